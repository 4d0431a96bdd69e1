"""Starting a translation's file, or bringing it up to date. Entries keep their text, and the comments in them."""

import json
import re
import textwrap

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import Entry, originals
from sherlock_tools.reading.scalars import SOFT_BREAK_STAND_IN
from sherlock_tools.reading.translations import TranslationFile

_HEAD = """\
# Write each "translation" in quotes, or under a | like its "source". Leave "source" as it is.
# Keep the **starred words** starred, and copy what stands in [[double brackets]].
# A picture needs a translation (the path of another picture) only if it holds words.
# When an original changes, its entry gains a "was". Revise the translation, and then delete the "was".
format: 1
language: {language}
"""
_MARGIN = "  "


def updated(case: Case, language: str, earlier: TranslationFile | None) -> str:
    wanted = {name: words for name, (_, words) in originals(case).items()}
    entries = dict(earlier.translation.words) if earlier else {}
    head, typed, tail = _pieces(earlier) if earlier else (_HEAD.format(language=language), {}, "")
    chosen = _matched(wanted, entries)
    blocks = []
    for name, source in wanted.items():
        old = chosen.get(name)
        entry = entries.pop(old) if old else Entry()
        changed = entry.source.split() != source.split()
        if old and fold(old) == name and not changed and old in typed:
            blocks.append(typed[old][0])
        else:
            was = entry.was or (entry.source if changed and entry.translation else None)
            blocks.append(
                _block(name, Entry(source=source, was=was, translation=entry.translation), typed.get(old or ""))
            )
    for name, entry in entries.items():
        if entry.translation or (name in typed and typed[name][1]):
            unused = name if fold(name) not in wanted else f"left-over.{name}"
            while unused != name and unused in entries:
                unused += "-again"
            blocks.append(_block(unused, entry, typed.get(name)))
    return f"{head}words:\n{''.join(blocks)}{tail}".replace(SOFT_BREAK_STAND_IN, "\u2028")


def _matched(wanted: dict[str, str], entries: dict[str, Entry]) -> dict[str, str]:
    """For each name, its entry: the one with its name and words, else with its words (it moved), else with its name."""
    by_name = {fold(name): name for name in entries}
    chosen = {
        name: old
        for name, words in wanted.items()
        if (old := by_name.get(name)) and entries[old].source.split() == words.split()
    }
    taken = set(chosen.values())
    by_words = {
        tuple(entry.source.split()): name for name, entry in entries.items() if name not in taken and entry.translation
    }
    chosen |= {
        name: old
        for name, words in wanted.items()
        if name not in chosen and (old := by_words.pop(tuple(words.split()), None))
    }
    taken = set(chosen.values())
    return chosen | {
        name: old for name in wanted if name not in chosen and (old := by_name.get(name)) and old not in taken
    }


def _pieces(file: TranslationFile) -> tuple[str, dict[str, tuple[str, list[str]]], str]:
    """The text above `words`; each entry's text and its notes (comments and x- keys); and the text below."""
    source, root = file.document.source.rstrip("\n") + "\n", file.document.root
    label, words = next(((key, value) for key, value in root.pairs or () if key.text == "words"), (None, None))
    if root.style:
        return _HEAD.format(language=file.translation.language), {}, ""
    if not label or not words:
        return source, {}, ""

    def line_end(offset: int) -> int:
        return source.index("\n", min(max(offset - 1, 0), len(source) - 1)) + 1

    typed, start = {}, line_end(label.end)
    for name, entry in words.pairs or () if not words.style else ():
        end = line_end(max(entry.end, name.end))
        outside, done = "", start
        for _, value in entry.pairs or ():
            outside, done = outside + source[done : value.start], max(done, value.end)
        notes = re.findall(r"(?:^|(?<=\s))#.*", outside + source[done:end])
        notes += [
            f"# {' '.join(source[key.start : value.end].split())}"
            for key, value in entry.pairs or ()
            if key.text.startswith("x-")
        ]
        margin = " " * (name.position[2] - 1)
        typed[name.text.strip()] = (re.sub(f"(?m)^{margin}", _MARGIN, source[start:end]), notes)
        start = end
    return source[: label.start], typed, source[max(start, line_end(words.end)) :]


def _block(name: str, entry: Entry, typed: tuple[str, list[str]] | None) -> str:
    label = name if re.fullmatch(r"[\w.-]+", name) else json.dumps(name, ensure_ascii=False)
    lines = [*(typed[1] if typed else ()), f"{label}:"]
    for key, text in (("source", entry.source), ("was", entry.was), ("translation", entry.translation or "")):
        if text is not None:
            lines.append(textwrap.indent(f"{key}: {_scalar(text)}", "  "))
    return textwrap.indent("\n".join(lines), _MARGIN) + "\n"


def _scalar(text: str) -> str:
    if "\n" in text or '"' in text or "\\" in text or len(text) > 100:
        return "|\n" + textwrap.indent(text, "  ", lambda line: line != "\n")
    return f'"{text}"'
