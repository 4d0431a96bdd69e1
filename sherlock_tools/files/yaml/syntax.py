"""YAML that does not parse: which line is to blame, and how it should read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from sherlock_tools.core.findings import Finding, Fix, Place, Refusal, RetypeLine, Rule
from sherlock_tools.core.phrases import count, quoted
from sherlock_tools.files.yaml.quotes import TEXT_KEYS, requoted, split_line
from sherlock_tools.files.yaml.tree import Node, Unparsed, compose

YAML_SYNTAX = Rule(
    "yaml-syntax",
    "error",
    "A line that YAML cannot read: a colon, star, bracket or quotation mark in an unquoted text, or bad indentation.",
    "Nothing after it can be trusted to mean what you typed.",
    failing="intro: Warning: wet paint",
    passing='intro: "Warning: wet paint"',
)

# Each mend parses the file again, so large files get fewer.
_MENDING_BYTES = 3_000_000
_MOST_MENDS = 60
_STRANGE_SPACE = r"[^\S \n]"
_STORY_NAME = re.compile(r"\[\[@[\w-]+\]\]")
_SPACING = re.compile(r"^(?:\s|-(?=\s))*(?:[\w-]+:[^\S\n]+)?")


def parse(text: str, path: Path, findings: list[Finding]) -> tuple[Node | None, str]:
    """The tree, and the text that it came from. Each line that can be mended is reported, and reading goes on."""
    mends_left = min(_MOST_MENDS, _MENDING_BYTES // (len(text) + 1)) if path.suffix.lower() != ".json" else 0
    outcome = _attempt(text, path)
    while isinstance(outcome, Unparsed):
        fault, lines = outcome, text.split("\n")
        for finding, mended in _mends(lines, fault) if mends_left > 0 else ():
            outcome = _attempt(mended, path)
            if not isinstance(outcome, Unparsed) or _further(outcome, fault, finding.place.line):
                findings.append(replace(finding, fix=_fix(lines, mended, finding.place)))
                text, mends_left = mended, mends_left - 1
                break
        else:
            raise Refusal(_unexplained(lines, fault))
    return outcome, text


def _fix(lines: list[str], mended: str, place: Place) -> Fix:
    pairs = enumerate(zip(lines, mended.split("\n"), strict=True), start=1)
    edits = tuple(RetypeLine(number, old, new) for number, (old, new) in pairs if old != new)
    if all(old.split() == new.split() for _, old, new in edits):
        return Fix("Indent with spaces", edits, is_certain=True)
    # Under another key, or with a quotation mark left open, the line could have been meant in another way.
    _, key, value = split_line(lines[place.line - 1]) or ("", "", "")
    is_text = key.strip(": ") in TEXT_KEYS or edits[0].new.endswith(" |")
    # A field's label and an option's key are the writer's own, and a name of the story starts nothing but a text.
    is_one_pair = bool(key) and not re.search(r", *[\w-]+: ", value)
    is_text = is_text or (is_one_pair and _holder(lines, place.line) in ("fields:", "options:"))
    is_text = is_text or value.startswith("[[@") or edits[0].new == _STORY_NAME.sub(r'"\g<0>"', edits[0].old)
    is_certain = is_text and value.count('"') % 2 == 0 and not _may_hold_comment(lines, edits[0])
    return Fix("Keep this as text", edits, is_certain)


def _may_hold_comment(lines: list[str], edit: RetypeLine) -> bool:
    """Only the writer knows whether words after a # are to print, unless two spaces set them apart."""
    if not edit.new.endswith(" |"):
        return bool(re.search(r"\s#", re.split(r"  # (?!\d)", edit.old)[0]))
    below = takewhile(lambda line: not line.strip() or _indent(line) > _indent(edit.old), lines[edit.line :])
    return any(re.search(r"\s#", line) for line in below)


def _holder(lines: list[str], number: int) -> str:
    """The line that this one is indented under."""
    depth = _indent(lines[number - 1])
    return next((line.strip(" -") for line in reversed(lines[:number]) if line.strip() and _indent(line) < depth), "")


def _attempt(text: str, path: Path) -> Node | Unparsed | None:
    try:
        return compose(text, path)
    except Unparsed as fault:
        return fault


def _further(fault: Unparsed, earlier: Unparsed, mended_line: int) -> bool:
    # An open quotation mark fails far below its line, so what fails next may well be above that.
    far_below = earlier.place.line > mended_line + 1 and fault.place != earlier.place
    return fault.place.line > (mended_line if far_below else max(mended_line, earlier.place.line))


def _mends(lines: list[str], fault: Unparsed) -> Iterator[tuple[Finding, str]]:
    path = fault.place.file
    suspects = [number for number in dict.fromkeys(fault.suspects) if number <= len(lines)]
    for number in suspects:
        if strange := re.search(_STRANGE_SPACE, _spacing(lines[number - 1])):
            yield from _respaced(lines, Place(path, number, strange.start() + 1), strange[0])
            return
    for number in suspects:
        line = lines[number - 1]
        parts, mended = split_line(line), requoted(line)
        if parts and mended and (parts[1] or "-" in parts[0]) and (cause := _cause(parts[2])):
            place = Place(path, number, len(parts[0] + parts[1]) + 1)
            below = next((other for other in lines[number : number + 3] if other.strip()), "")
            runs_on = parts[1] and _indent(below) > len(parts[0])
            if runs_on and parts[2][0] not in "[{":
                head = f"{parts[0]}{parts[1].rstrip()} |"
                mended = f"{head}\n{' ' * _indent(below)}{parts[2]}"
                raise Refusal(YAML_SYNTAX.at(place, cause, f"Start the text on its own line, under a bar:\n{mended}"))
            finding = YAML_SYNTAX.at(
                place, cause, f"Write:\n{mended}" if mended.endswith("}") else f"Put the text in quotes:\n{mended}"
            )
            yield finding, "\n".join([*lines[: number - 1], mended, *lines[number:]])
    for number in (number for number in suspects if number > 1):
        above, line = lines[number - 2].rstrip(), lines[number - 1]
        if above.endswith(":") and above.strip(" -:") in TEXT_KEYS and (cause := _cause(line.strip() or "-")):
            cure = f"Put a bar after the key:\n{above} |"
            finding = YAML_SYNTAX.at(Place(path, number - 1, len(above)), cause, cure)
            yield finding, "\n".join([*lines[: number - 2], f"{above} |", *lines[number - 1 :]])


def _cause(value: str) -> str | None:
    if re.fullmatch(r"[|>][-+\d]*(\s+#.*)?|[&*][\w-]+ *[\[{].*", value):
        return None
    if value[0] == '"' and re.search(r'\\[^"]|\\"$', value):
        return "Between double quotes, YAML reads a backslash as the start of a code."
    if value[0] in "\"'":
        return "A text that starts with a quotation mark must end at the matching one."
    if value[0] in "[{":
        closed = value.count("[") + value.count("{") <= value.count("]") + value.count("}")
        return (
            f"YAML reads {quoted(value[0])} as the start of a list, and cannot follow what is in it."
            if closed
            else None
        )
    if value[0] in "*&!%@`|>," or value[:2] in ("- ", "? "):
        return f"At the start of a text, YAML takes {quoted(value[0])} for a sign of its own."
    if ": " in value or value.endswith(":"):
        return "YAML reads the colon in this text as the end of a key."
    return None


def _spacing(line: str) -> str:
    return spacing[0] if (spacing := _SPACING.match(line)) else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _respaced(lines: list[str], place: Place, space: str) -> Iterator[tuple[Finding, str]]:
    """All such lines at once, since one editor setting or one paste caused them. A tab's width is found by trial."""
    name = "a tab" if space == "\t" else "a no-break space" if space == "\xa0" else "an unusual sort of space"
    for width in (2, 4, 8, 6, 1, 3) if space == "\t" else (1, 0):
        mended = []
        for line in lines:
            spacing = _spacing(line)
            mended.append(re.sub(_STRANGE_SPACE, " ", spacing.replace(space, " " * width)) + line[len(spacing) :])
        others = sum(before != after for before, after in zip(lines, mended, strict=True)) - 1
        elsewhere = f", here and on {count(others, 'other line')}" if others else ""
        cure = f"Type ordinary spaces instead{elsewhere}:\n{mended[place.line - 1]}"
        finding = YAML_SYNTAX.at(place, f"This line is spaced with {name}, and YAML takes only spaces.", cure)
        yield finding, "\n".join(mended)
    raise Refusal(YAML_SYNTAX.at(place, finding.cause, f"Type ordinary spaces instead{elsewhere}."))


def _unexplained(lines: list[str], fault: Unparsed) -> Finding:
    place, problem = fault.place, fault.problem
    opened = Place(place.file, min([*fault.suspects[1:2], place.line]))
    line = "".join(lines[place.line - 1 : place.line])
    section = next((above for above in reversed(lines[: place.line]) if above[:1].isalpha()), "")
    if section != line and re.match(r"cards: +[^\s#\[&]", section):
        cause = '"cards" names a spreadsheet, and has a list of cards under it too.'
        return YAML_SYNTAX.at(place, cause, "Delete the list, or the spreadsheet's name.")
    for number in fault.suspects:
        if tight := re.match(r"( *-)([\w-]+: .*)", "".join(lines[number - 1 : number])):
            cure = f"Write:\n{tight[1]} {tight[2]}"
            return YAML_SYNTAX.at(Place(place.file, number), "A list's dash needs a space after it.", cure)
    if line.startswith("```"):
        cause = "This line of backticks marks a block of code in Markdown, and is no part of the file."
        return YAML_SYNTAX.at(place, cause, "Delete it, and the one at the other end.")
    if "quoted scalar" in problem and "escape" not in problem:
        return YAML_SYNTAX.at(opened, "A quotation mark on this line is never closed.", "Add the closing mark.")
    if "flow" in problem and place.file.suffix.lower() != ".json":
        cause = f"The bracket on this line is not closed, or what is in it goes wrong on line {place.line}."
        return YAML_SYNTAX.at(opened, cause, "Close it, put commas between the items, and put texts in quotes.")
    if "escape" in problem:
        cause = "Between double quotes, a backslash starts a code, and this is none."
        return YAML_SYNTAX.at(place, cause, "Type the backslash twice.")
    if place.file.suffix.lower() == ".json":
        return YAML_SYNTAX.at(
            place, "This is not valid JSON.", "Look for a missing comma, bracket or quote, or a comment."
        )
    if "simple key" in problem:
        cure = 'Write "key: value", with a space after the colon. If the line continues a text, indent it further.'
        return YAML_SYNTAX.at(opened, "YAML expects a key and a colon on this line.", cure)
    above = fault.suspects[-1] if fault.suspects else place.line
    parts = split_line(lines[above - 1]) if above < place.line <= len(lines) else None
    if parts and "mapping values" in problem and not parts[1] and re.match(r"[\w-]+:\S", parts[2]):
        mended = parts[0] + parts[2].replace(":", ": ", 1)
        return YAML_SYNTAX.at(Place(place.file, above), "A key's colon needs a space after it.", f"Write:\n{mended}")
    if parts and "mapping values" in problem and parts[1]:
        block = f"{parts[0]}{parts[1].rstrip()} |\n{' ' * _indent(lines[place.line - 1])}{parts[2]}"
        cause = f"This line holds a colon, but is indented as if it continued the text of line {above}."
        return YAML_SYNTAX.at(
            place, cause, f"If it is a key, indent it less. If it is text, start line {above} so:\n{block}"
        )
    cure = "Line it up with its neighbours, and see that each item of a list starts with a dash and a space."
    return YAML_SYNTAX.at(place, "This line does not fit the indentation of the lines above it.", cure)
