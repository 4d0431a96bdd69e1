"""Reading a reply as people and models write it: with bullets, bold, tables, and talk around the answers."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

from sherlock_tools.core.phrases import shortened
from sherlock_tools.trial.reply_lines import INCONSISTENT, MATTER, Entry, bare, labelled, lines_of, numbered, numbers_in
from sherlock_tools.trial.reply_words import Word, choice, verdict
from sherlock_tools.trial.seen import digest
from sherlock_tools.trial.store import SILENT, YES, Asked, Handout, Reading, Said

_LONGEST_REASON, _MOST_REMARKS, _MOST_REPEATS = 400, 12, 20
_CODE = re.compile(r"(?i)\bpacket\W{0,6}([0-9]{6})\b")
_NOTHING = re.compile(r"(?i)(?:(?:none|nothing|nada|nichts|keine)(?: \w+){0,4}|no|n/a)?\W*$")


def code_in(reply: str) -> str | None:
    """The packet's number, if the reader has copied it."""
    found = _CODE.search(reply)
    return found[1] if found else None


def fingerprint_of_reply(reply: str, handout: Handout) -> str:
    """The same however the reply was spaced when it was copied, and with or without its packet's number."""
    return digest(handout.code, re.findall(r"[\w?]+", _CODE.sub("", reply)))


def fitting(reply: str, handouts: Sequence[Handout]) -> list[Handout]:
    """For a reply without a packet's number: those that it may answer, the latest first, if it matters which."""
    entries = labelled(lines_of(reply), "S", max(len(each.asked) for each in handouts))
    highest = max((number for entry in entries for number in entry.numbers), default=0)
    long_enough = [each for each in handouts if each.packet != "steps" or len(each.asked) >= highest]
    latest, *earlier = reversed(long_enough or handouts)
    meaning = read_reply(reply, latest)
    return [latest, *(each for each in earlier if read_reply(reply, each) != meaning)]


def read_reply(reply: str, handout: Handout) -> Reading | None:
    """None if it has no usable line."""
    lines = lines_of(reply)
    words = _words(labelled(lines, "S" if handout.packet == "steps" else "Q", len(handout.asked)), handout)
    # Any list has numbers, so "1. No key was found" is no verdict.
    words = words or {number: word for number, word in _words(numbered(lines), handout).items() if word.is_plain}
    if not words:
        return None
    said = []
    for number, asked in enumerate(handout.asked, start=1):
        answer, reason, _ = words.get(number, Word(SILENT, ""))
        said.append(Said(fingerprint=asked.fingerprint, answer=answer, reason="" if answer == YES else _short(reason)))
    reading = Reading(packet=handout.packet, language=handout.language, fingerprint=handout.fingerprint, said=said)
    if handout.packet == "solve":
        named = set(map(str, numbers_in(" ".join(_under(MATTER, lines)), len(handout.cards))))
        reading.matter = [mark for number, mark in handout.cards.items() if number in named]
        remarks = [_short(line) for line in _under(INCONSISTENT, lines) if not _NOTHING.match(line)]
        reading.inconsistent = remarks[:_MOST_REMARKS]
    spoken = set(re.findall("[0-9]+", " ".join([*(each.reason for each in said), *reading.inconsistent])))
    reading.numbers = {number: mark for number, mark in handout.cards.items() if number in spoken}
    return reading


def _words(entries: Iterable[Entry], handout: Handout) -> dict[int, Word]:
    by_number: dict[int, deque[Entry]] = defaultdict(lambda: deque(maxlen=_MOST_REPEATS))
    for entry in entries:
        for number in entry.numbers:
            by_number[number].append(entry)
    said = ((number, _last_word(by_number[number], asked, handout)) for number, asked in enumerate(handout.asked, 1))
    return {number: word for number, word in said if word}


def _last_word(entries: Iterable[Entry], asked: Asked, handout: Handout) -> Word | None:
    """Where a label is answered twice, the later word stands, unless it is only said in passing."""
    last, firmest = None, 0
    for entry in entries:
        word = verdict(entry) if handout.packet == "steps" else choice(entry, asked)
        if word and (firmness := word.is_plain + (not entry.is_aside)) >= firmest:
            firmest = firmness
            # A closing summary repeats the answers without their reasons.
            if not last or last.answer != word.answer or _short(word.reason):
                last = word
    return last


def _under(heading: re.Pattern[str], lines: list[str]) -> Iterator[str]:
    """What follows each such heading: on its line, or in a list beneath."""
    # Under a heading that stands alone, the first paragraph is a list even without bullets.
    is_open = takes_any = has_begun = False
    for whole in lines:
        line = bare(whole)
        if found := heading.match(line):
            is_open, takes_any, has_begun = True, not line[found.end() :].strip(), False
            yield line[found.end() :].strip()
        elif MATTER.match(line) or INCONSISTENT.match(line) or re.match(r"(?i)Q\d+\s*:|packet\b", line):
            is_open = False
        elif not line:
            takes_any = takes_any and not has_begun
        elif is_open and ((is_item := line != whole or line[0].isdigit()) or takes_any):
            takes_any, has_begun = takes_any and not is_item, True
            yield line
        else:
            is_open = False


def _short(reason: str) -> str:
    reason = reason.lstrip(" \t:=.,;)]}|-–—→>").rstrip(" |,;}")
    reason = reason[1:-1] if reason[:1] + reason[-1:] == "()" else reason
    reason = reason.strip('" ,') if reason.count('"') % 2 else reason
    return shortened(reason, _LONGEST_REASON) if any(map(str.isalnum, reason)) else ""
