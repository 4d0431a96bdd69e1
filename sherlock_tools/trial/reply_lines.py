"""A reply as plain lines, whatever it came dressed in, and the labels among them."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

JOINT = " \t:=.,;)]}|-–—→>\"'“”‘’«»„<…"
MATTER = re.compile(r"(?i)(?:the )?(?:cards?[ _](?:(?:that|which)[ _])?)?matters?(?: most)?\s*(?:[:=|–—-]|$)")
INCONSISTENT = re.compile(r"(?i)(?:what (?:seems|is) )?inconsisten(?:t|cy|cies)\s*(?:[:=|?–—-]|$)")

_LONGEST_LINE, _MOST_FALSE_STARTS = 5000, 20
_THOUGHTS = re.compile(
    r"(?is)\A(?:(?!<think).)*?</think(?:ing)?>|<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)"
    r"|\AThinking\.\.\..*?\.\.\.done thinking\."
)
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# Ollama wraps a line by going back over the word that it has begun, and printing it again on the next.
_WRAP = re.compile(r"(?:\x1b\[([0-9]{1,3})D)?\x1b\[K\r?\n")
_BREAKS = re.compile(r"(?i)<br ?/?>|</(?:p|li|tr)>")
_STYLES = re.compile(r"~~[^~]+~~|[*`]+|(?<!\w)_+|_+(?!\w)|</?(?:b|i|strong|em|p|li|tr|td|th)>|\$?\\boxed\{")
_BULLET = re.compile(r"(?:\[[ xX]\]|[\s>#|•·▪◦‣+\-–—\[{(\"'])*")
# What a reader may copy back from the packet. A card can say anything, "S1: no" included.
_CARD = re.compile(r"(?:> ?)+Card \d+(?:$|:| \[)")
_COPIED = re.compile(r"(?:Claim|Already known|Players are asked):|(?:Cards that matter|Inconsistent): <[a-z, ]+>$")

_JSON_START = re.compile(r"(?m)^[ \t]*(?=[\[{]\s*[\[{\"])")
_JSON_LABELS = ("label", "id", "question", "step", "number", "q", "s")
_JSON_ANSWERS = ("answer", "letter", "choice", "option", "guess", "verdict", "follows", "supported", "result")
_JSON_REASONS = ("why", "reason", "reasoning", "because", "explanation")

_WORDS_FOR = {"Q": "Q|Questions?|Preguntas?|Fragen?", "S": "S|Steps?|Pasos?|Schritte?"}
_TO = r"(?:-|–|to|through)"
_NUMBERED = re.compile(r"[APF]?(\d{1,4})(?:\s*[.):\-–|=]\s*| ?(?=(?i:[a-h?]|yes|no)$))")
_NUMBER_AND_ANSWER = re.compile(r"(?i)(\d{1,4}) ?[.):=\-–]? ?([a-h?]|yes|no)(?:[ ,;.]+|$)")
_INTRODUCES = re.compile(r"(?i)(?:^|[.,;] )(?:(?:and |as )?for|(?:my |the )?answer (?:to|for)) $")
_MENTIONS = re.compile(r"(?i)\b(?:with|see|unlike|like|as|in|to|from|of|for|than|and|or|cf) $")


class Entry(NamedTuple):
    """What follows a label: on its line, and beneath. `is_aside` if it is quoted, or for a whole range."""

    numbers: list[int]
    rest: str
    below: list[str]
    is_aside: bool = False


def plain_line(line: str) -> str:
    """Without styles, struck words, control characters or runs of spaces."""
    line = unicodedata.normalize("NFKC", line[:_LONGEST_LINE]).replace("</td>", "|").replace("’", "'")
    line = _STYLES.sub("", re.sub(r"^\s*\* ", "- ", line))
    return " ".join("".join(each for each in line if each.isprintable() or each == "\t").split())


def _unwrapped(reply: str) -> str:
    parts = [*_WRAP.split(reply), None]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return "".join(line[: -int(back)] if line and back and int(back) else line or "" for line, back in pairs)


def lines_of(reply: str) -> list[str]:
    """The reader's own words, without a model's thoughts and what was copied from the packet."""
    text = _TERMINAL_CODES.sub("", _unwrapped(reply)).lstrip()
    text = _BREAKS.sub("\n", _without_json(_THOUGHTS.sub("", text)))
    lines, in_card = [], False
    for line in map(plain_line, text.splitlines()):
        in_card = bool(_CARD.match(line)) or (in_card and line.startswith(">"))
        if not in_card and not _COPIED.match(bare(line)):
            lines.append(line)
    return list(_upright(lines))


def bare(line: str) -> str:
    """Without its bullet."""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def numbers_in(text: str, most: int) -> list[int]:
    """Of "2, 4 and 7-9". A range ends at `most`."""
    ranges = re.findall(rf"(\d{{1,5}})(?:\s*{_TO}\s*[A-Za-z]*\s?(\d{{1,4}})\b)?", text)
    return [
        each for first, last in ranges for each in (int(first), *range(int(first) + 1, min(int(last or 0), most) + 1))
    ]


def labelled(lines: list[str], letter: str, most: int) -> list[Entry]:
    """For each label that begins an answer. `letter` is Q or S."""
    one = rf"(?:{_WORDS_FOR[letter]})\s?[#.-]?\s?\d{{1,5}}(?:(?!\w)|(?=[A-H]\b))"
    label = re.compile(rf"(?i)(?<![\w']){one}(?:[-–]\d{{1,4}}\b(?!:\d))?(?:\s*(?:, and|,|&|and|{_TO})\s*{one})*")
    entries: list[Entry] = []
    is_open = False
    for whole in lines:
        line = bare(whole)
        if (numbered := _NUMBERED.match(line)) and label.match(line, numbered.end()):
            line = line[numbered.end() :]
        starts: list[re.Match[str]] = []
        for found in label.finditer(line):
            if _begins_answer(line, found, starts[-1] if starts else None):
                starts.append(found)
        for found, following in zip(starts, [*starts[1:], None], strict=False):
            numbers, rest = numbers_in(found[0], most), line[found.end() : following.start() if following else None]
            is_aside = whole.startswith(">") or len(numbers) > len(re.findall(r"\d+", found[0]))
            entries.append(Entry(numbers, rest, [], is_aside))
        if starts:
            is_open = True
        elif line == "Your reply" or MATTER.match(line) or INCONSISTENT.match(line):
            is_open = False
        elif is_open:
            entries[-1].below.append(line)
    return entries


def numbered(lines: list[str]) -> Iterator[Entry]:
    """For a friend who writes "3. B", or "1B 2C 3A", and leaves out the Q."""
    for line in map(bare, lines):
        if not _NUMBER_AND_ANSWER.sub("", line):
            yield from (Entry([int(number)], answer, []) for number, answer in _NUMBER_AND_ANSWER.findall(line))
        elif found := _NUMBERED.match(line):
            yield Entry([int(found[1])], line[found.end() :], [])


def _begins_answer(line: str, label: re.Match[str], earlier: re.Match[str] | None) -> bool:
    """A reason may name another label: "no, unlike S7, no card says so"."""
    has_colon = line[label.end() :].lstrip("\"' ").startswith((":", "="))
    before = line[earlier.end() if earlier else 0 : label.start()]
    if not earlier:
        return has_colon or not any(map(str.isalnum, before)) or bool(_INTRODUCES.search(before[-40:]))
    if re.fullmatch(r"(?i)(?:is )?(?!no$).{0,3}", before.strip(JOINT)):
        return True
    return has_colon and not _MENTIONS.search(before[-10:])


def _upright(lines: list[str]) -> Iterator[str]:
    """Turns a table with the labels along its top into a line for each."""
    labels: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if sum(bool(re.fullmatch(r"[QS]\d+", cell)) for cell in cells[-2:]) == 2:
            labels = cells
        elif len(cells) != len(labels):
            labels = []
            yield line
        elif line.strip("|-: "):
            yield from (f"{label}: {cell}" for label, cell in zip(labels, cells, strict=True))
            labels = []


def _without_json(text: str) -> str:
    """The same, with each piece of JSON written out as the lines that were asked for."""
    pieces, done, false_starts = [], 0, 0
    for start in _JSON_START.finditer(text):
        if start.end() >= done and false_starts < _MOST_FALSE_STARTS:
            try:
                value, end = json.JSONDecoder().raw_decode(text, start.end())
                pieces += [text[done : start.start()], *_json_lines("", value)]
                done = end
            except (ValueError, RecursionError):
                false_starts += 1
    return "\n".join([*pieces, text[done:]])


def _json_lines(key: str, value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _json_lines(key, item)
    elif isinstance(value, dict):
        fields = {name.lower(): _json_word(each) for name, each in value.items() if not isinstance(each, dict | list)}
        labels = (*(fields.get(name, "") for name in _JSON_LABELS), key)
        label = next((each for each in labels if re.fullmatch(r"[A-Za-z]* ?\d+", each)), None)
        if label and (answer := next((fields[name] for name in _JSON_ANSWERS if name in fields), None)):
            reason = next((fields[name] for name in _JSON_REASONS if name in fields), "")
            yield " ".join(f"{label}: {answer}; {reason}".split())
        else:
            for name, each in value.items():
                yield from _json_lines(name, each)
    else:
        yield f"{key}: {_json_word(value)}"


def _json_word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "?" if value is None else str(value)
