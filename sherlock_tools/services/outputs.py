"""Where what is made of a case goes, and what it replaces there."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Finding, Place
from sherlock_tools.core.phrases import quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import OUTPUT_REPLACED, write_all
from sherlock_tools.job import Job


def default_folder(job: Job, file: CaseFile) -> Path:
    """A translation gets a folder of its own, so that it does not replace the original."""
    name = file.folder.resolve().name
    return Path("build", f"{name}-{file.case.language}" if job.language else name)


def write_output(job: Job, file: CaseFile, files: Iterable[tuple[Path, bytes]], *, is_part: bool = False) -> list[Path]:
    """Writes all or none, and tells if that replaces another case's files or, `is_part` of a deck, an earlier deck."""
    title = plain(file.case, file.case.title)
    findings: list[Finding] = []

    def checked() -> Iterator[tuple[Path, bytes]]:
        for path, content in files:
            if path.is_file() and not findings:
                findings.extend(_replacing(path, content, title, is_part))
            yield path, content

    written = write_all(checked())
    job.note(file, findings)
    return written


def _replacing(path: Path, content: bytes, title: str, is_part: bool) -> Iterator[Finding]:
    earlier = _title_in(path)
    if earlier and earlier != title:
        cause = f"This replaced the output of a case with another title, {quoted(earlier)}."
        yield OUTPUT_REPLACED.at(Place(path), cause, "If that is another case, give each its own folder with --out.")
    elif is_part and path.name in ("cards.pdf", "deck.json") and path.read_bytes() != content:
        cause = f"This replaced the earlier {path.name}, and holds only the cards that you chose, not the whole deck."
        yield OUTPUT_REPLACED.at(Place(path), cause, "To keep both next time, name another folder with --out.")


def _title_in(path: Path) -> str | None:
    """The title of the case that this output was made of."""
    try:
        if path.suffix == ".pdf":
            import pikepdf

            with pikepdf.open(path) as pdf:
                return str(pdf.docinfo.get("/Title", "")).rpartition(": ")[0]
        if path.suffix == ".png":
            from PIL import Image

            with Image.open(path) as picture:
                return str(picture.info.get("Title", ""))
        if path.suffix == ".zip":
            import zipfile

            with zipfile.ZipFile(path) as archive:
                return archive.comment.decode()
        if path.suffix == ".json":
            return str(json.loads(path.read_bytes())["SaveName"])
        found = re.search(r"<title>(.*?)</title>", path.read_text("utf-8"))
        title = html.unescape(found[1]) if found else None
        return title and (title if path.name == "index.html" else title.rpartition(": ")[0])
    except Exception:  # Any file at all may stand there.
        return None
