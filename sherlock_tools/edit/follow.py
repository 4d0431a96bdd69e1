"""Keeping a case's translations and game records in step when it renames or renumbers something."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sherlock_tools.case import mentions
from sherlock_tools.case.mentions import Names, spelt
from sherlock_tools.case.names import as_number, fold
from sherlock_tools.core.findings import Finding, KeyPath, Place, Refusal, has_errors
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import translations
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.files.records import Versions, read_record, records_under
from sherlock_tools.game.record import Record, fingerprint


@dataclass(frozen=True)
class NewNames:
    """Each maps old names, as `mentions.spelt` gives them, to new ones.

    `questions` has ids and printed numbers, and `options` goes by its question's old id, folded. `entries` renames the
    entries of translations by how they start, as in {"cards.5": "cards.7"}. `references` is for [[double brackets]].
    """

    cards: Names = field(default_factory=dict)
    questions: Names = field(default_factory=dict)
    options: Mapping[str, Names] = field(default_factory=dict)
    entries: Names = field(default_factory=dict)
    references: Names = field(default_factory=dict)


def follow(edit: CaseEdit, before: CaseFile, names: NewNames, *, keeps_scores: bool = True) -> None:
    """Call it once the case itself has changed from `before`. Records of a snapshot are left alone."""
    follow_in_translations(edit, before, names)
    versions = Versions(before)
    for path in records_under(before):
        if not (edit.read(path) or b"").strip():  # Not yet filled in.
            continue
        record = _record(edit, path)
        if versions.played(record) is not before:
            continue
        earlier = fingerprint(before.case, record)
        with edit.changing(path) as file:
            file.set_all(*_in_record(before, record, names))
        if keeps_scores and record.fingerprint == earlier:
            _stamp(edit, path, fingerprint(edit.case, _record(edit, path)))
        elif not keeps_scores and not record.fingerprint:
            _stamp(edit, path, earlier)  # So that it says that it no longer fits, and is not rescored in silence.


def follow_in_translations(edit: CaseEdit, before: CaseFile, names: NewNames) -> None:
    """Renames entries, and the [[references]] in all their texts."""
    for path in translations.beside(before).values():
        with edit.changing(path) as file:
            file.set_all(*_in_translation(file, names))


def _in_translation(file: YamlFile, names: NewNames) -> mentions.Renaming:
    words = file.get(("words",))
    entries: dict[str, Any] = words if isinstance(words, dict) else {}
    renaming = mentions.Renaming({}, {})
    for name, entry in entries.items():
        for part in ("source", "was", "translation"):
            if isinstance(entry, dict) and isinstance(text := entry.get(part), str):
                renaming.values["words", name, part] = mentions.in_references(text, {**names.cards, **names.references})
        for old, new in names.entries.items():
            if f"{fold(name)}.".startswith(f"{old}."):
                renaming.keys["words", name] = fold(new) + fold(name)[len(old) :]
    taken = {fold(name) for name in entries if ("words", name) not in renaming.keys}
    for key, name in renaming.keys.items():
        while name in taken:  # By an entry that was left over, which `translate` sorts out by its words.
            name = renaming.keys[key] = f"left-over.{name}"
        taken.add(name)
    return renaming


def _in_record(before: CaseFile, record: Record, names: NewNames) -> mentions.Renaming:
    def card(name: str) -> str | int:
        new = names.cards.get(spelt(name), name)
        return int(new) if new.isdecimal() else new

    renaming = mentions.Renaming({}, {})
    for part in ("deck", "reshuffle", "revealed"):
        for position, name in enumerate(getattr(record, part) or ()):
            if spelt(name) in names.cards:
                renaming.values[part, position] = card(name)
    for position, move in enumerate(record.moves or ()):
        if spelt(name := move.split()[-1]) in names.cards:
            renaming.values["moves", position] = f"{move.removesuffix(name)}{card(name)}"
    for name in record.card_notes:
        renaming.keys["card_notes", name] = str(card(name))
    questions = before.case.questions
    for name, option in record.answers.items():
        key: KeyPath = ("answers", name)
        number = as_number(name) or 0
        question = questions[number - 1].id if 0 < number <= len(questions) else name
        renaming.keys[key] = names.questions.get(spelt(name), name)
        if new := names.options.get(fold(question), {}).get(fold(option)):
            renaming.values[key] = new.upper() if option.isupper() and len(new) == 1 else new
    return renaming


def _record(edit: CaseEdit, path: Path) -> Record:
    """One that cannot be read cannot follow, and would be wrong for ever once it was mended."""
    findings: list[Finding] = []
    try:
        record = read_record(edit.read(path) or b"", path, findings).value
        if not has_errors(findings):
            return record
    except Refusal as refusal:
        findings += refusal.findings
    cause = "An edit must reach every record under games/, and this one cannot be read. Nothing was changed."
    raise Refusal(*findings, CANNOT_EDIT.at(Place(path), cause, "Mend it, or move it out of that folder."))


def _stamp(edit: CaseEdit, path: Path, digest: str) -> None:
    with edit.changing(path) as file:
        file.set(("fingerprint",), digest, before=["players"])
