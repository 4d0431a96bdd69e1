"""Starting a translation's file, or bringing it up to date. Entries keep their text, and the comments in them."""

import difflib
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import Entry, originals
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.yaml_file import CannotSplice, YamlFile
from sherlock_tools.files.translations import TranslationFile
from sherlock_tools.files.yaml.emit import Quoted

_HEAD = """\
# Write each "translation" in quotes, or under a | like its "source". Leave "source" as it is.
# Keep the **starred words** starred, and copy what stands in [[double brackets]].
# A picture needs a translation (the path of another picture) only if it holds words.
# When an original changes, its entry gains a "was". Revise the translation, and then delete the "was".
format: 1
language: {language}
"""
_MOST_COMPARED = 60


def updated(case: Case, language: str, earlier: TranslationFile | None, path: Path) -> bytes:
    """The file with an entry for each text of the case, in the case's order. Those of no text come last."""
    wanted = {name: words for name, (_, words) in originals(case).items()}
    entries = earlier.translation.words if earlier else {}
    file = YamlFile(earlier.content if earlier else _HEAD.format(language=language).encode(), path)
    chosen = _matched(wanted, entries)
    names = {old: name for name, old in chosen.items() if fold(old) != name}
    for old in [old for old in entries if old not in chosen.values()]:
        key = ("words", old)
        if not (entries[old].translation or file.comments(key) or file.get(key).keys() - Entry.model_fields.keys()):
            file.remove(key)
        elif fold(old) in wanted:
            names[old] = f"left-over.{old}"
            while names[old] in entries:
                names[old] += "-again"
    _note_changes(file, {old: (entries[old], wanted[name]) for name, old in chosen.items()})
    file.set_all({}, {("words", old): name for old, name in names.items()})
    new = {name: {"source": Quoted(words), "translation": ""} for name, words in wanted.items() if name not in chosen}
    if new and not file.get(("words",)):
        file.set(("words",), new)
    file.set_all({("words", name): entry for name, entry in new.items()})
    order = {name: position for position, name in enumerate(wanted)}
    positions = [order.get(fold(name), len(order)) for name in file.get(("words",))]
    with suppress(CannotSplice):  # An alias would come before its anchor, and the order is only a convenience.
        file.reorder(("words",), sorted(range(len(positions)), key=positions.__getitem__))
    return file.content()


def _note_changes(file: YamlFile, entries: dict[str, tuple[Entry, str]]) -> None:
    """Each entry comes with the words that the case has now."""
    values: dict[KeyPath, str] = {}
    for name, (entry, words) in entries.items():
        if entry.source.split() == words.split():
            continue
        values["words", name, "source"] = Quoted(words)
        if entry.was and entry.was.split() == words.split():
            file.remove(("words", name, "was"))
        elif entry.translation and entry.source and not entry.was:
            values["words", name, "was"] = Quoted(entry.source)
    file.set_all(values, before=["translation"])


def _matched(wanted: dict[str, str], entries: dict[str, Entry]) -> dict[str, str]:
    """For each name, its entry. A card without an id changes its name when it moves, so words count before names."""
    chosen: dict[str, str] = {}
    by_words: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for old, entry in entries.items():
        by_words[tuple(entry.source.split())].append(old)
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, words in wanted.items():
        alike[tuple(words.split())].append(name)
    for same, names in alike.items():
        olds = {fold(old): old for old in by_words[same]}
        # Equal texts keep their order, unless their names still tell them apart.
        stayed = [name for name in names if name in olds and (len(olds) != len(names) or not _by_position(name))]
        chosen |= {name: olds.pop(name) for name in stayed}
        chosen |= zip((name for name in names if name not in chosen), olds.values(), strict=False)
    taken = set(chosen.values())
    free = {fold(old): old for old in entries if old not in taken}
    moved = {name: old for name, old in free.items() if _by_position(name)}
    for name in [name for name in wanted if name not in chosen and _by_position(name)][:_MOST_COMPARED]:
        earlier = {entries[old].source[:300]: key for key, old in moved.items() if key in free}
        if close := difflib.get_close_matches(wanted[name][:300], list(earlier)[:_MOST_COMPARED], n=1, cutoff=0.75):
            chosen[name] = free.pop(earlier[close[0]])
    return chosen | {name: free[name] for name in wanted if name not in chosen and name in free}


def _by_position(name: str) -> bool:
    return any(part.isdecimal() for part in name.split("."))
