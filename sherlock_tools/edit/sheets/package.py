"""One XML part of an .xlsx or .ods file, to be changed and put back."""

import io
import zipfile
import zlib
from copy import copy
from typing import Any

from lxml import etree  # type: ignore[import-untyped, unused-ignore]

from sherlock_tools.files.sheets.grid import Archive

# An element of lxml, which has no type annotations.
Xml = Any


class Part:
    """Through lxml: ElementTree renames prefixes and drops those that only values use, and Excel then refuses."""

    def __init__(self, archive: Archive, name: str) -> None:
        self.archive, self.entry = archive, archive.entry(name)
        if self.entry is None:
            raise archive.damaged()
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        try:
            self.root: Xml = etree.fromstring(self._read(self.entry), parser)
        except etree.XMLSyntaxError:
            raise archive.damaged() from None

    def content(self) -> bytes:
        """The whole file. The other parts keep their bytes and their order."""
        xml = etree.tostring(self.root.getroottree(), encoding="UTF-8", xml_declaration=True)
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as written:
            written.comment = self.archive.zip.comment
            for entry in self.archive.zip.infolist():
                written.writestr(copy(entry), xml if entry is self.entry else self._read(entry))
        return file.getvalue()

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.archive.damaged()
        try:
            with self.archive.zip.open(entry) as file:
                return file.read(entry.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
            raise self.archive.damaged() from None


def name_of(element: Xml) -> str:
    """A tag without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def beside(element: Xml, name: str) -> str:
    """A tag or attribute of this name in the element's own namespace."""
    return str(element.tag).removesuffix(name_of(element)) + name


def add(parent: Xml, tag: str, attributes: dict[str, str] | None = None) -> Xml:
    """A new last child."""
    return etree.SubElement(parent, tag, attributes or {})
