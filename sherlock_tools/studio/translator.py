"""Reading and writing a translation's texts by the key paths of their originals."""

from pathlib import Path
from typing import Any

from sherlock_tools.case.named_files import is_picture
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import translations
from sherlock_tools.files.yaml.emit import Quoted


class Translator:
    """`originals` holds the texts that can be translated."""

    def __init__(self, edit: CaseEdit, path: Path) -> None:
        self._edit, self.path = edit, path
        self._file = YamlFile(edit.read(path) or b"", path)
        entries = self._file.get(("words",))
        spelt = {fold(name): name for name in entries} if isinstance(entries, dict) else {}
        texts = {name: found for name, found in originals(edit.file.case).items() if not is_picture(found[0])}
        self._entries = {key: ("words", spelt.get(name, name)) for name, (key, _) in texts.items()}
        self.originals = dict(texts.values())

    @classmethod
    def of(cls, edit: CaseEdit, language: str | None) -> "Translator | None":
        """None for the case's own language."""
        path = translations.choose(edit.file, language)
        return cls(edit, path) if path else None

    def words(self) -> dict[KeyPath, Any]:
        """Empty where there is no translation yet."""
        return {key: self.get(key) for key in self._entries}

    def get(self, key: KeyPath) -> Any:
        """The translation of the text at this key path."""
        return self._file.get((*self._entries[key], "translation")) or "" if key in self._entries else None

    def set(self, key: KeyPath, words: Any) -> None:
        """Also notes that it was made from the original as that is now."""
        if key not in self._entries:
            raise WrongUsage("This text is no longer in the original, so it cannot be translated.")
        entry = self._entries[key]
        if str(self._file.get((*entry, "source"))).split() != self.originals[key].split():
            self._file.set((*entry, "source"), Quoted(self.originals[key]))
        self._file.remove((*entry, "was"))
        self._file.set((*entry, "translation"), words or "")
        self._edit.put_file(self.path.name, self._file.content())
