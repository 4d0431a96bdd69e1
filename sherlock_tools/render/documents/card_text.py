"""The words of a card as HTML: its fields, and its text with headings and turns."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from sherlock_tools.case import kinds, markup, texts
from sherlock_tools.case.hands import hand_of
from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.names import fold
from sherlock_tools.render.documents import prose

_VOICES = 3
_NUMBER = re.compile(r"\d{1,2}[.)] ")
# By its name, and not by its sum: a total that is wrong may be a clue, and must look like any other.
_TOTAL = re.compile(r"\b(total|totale|totaal|in all|sum|suma|summe|gesamt|insgesamt)\b", re.IGNORECASE)


def text(case: Case, card: Card, words: str | None = None) -> Markup:
    """The card's text or, if given, these words in its place."""
    blocks = kinds.blocks((card.text or "") if words is None else words, card.kind)
    sides = _sides(case, card, [block for block in blocks if isinstance(block, kinds.Turn)])
    html = []
    for block in blocks:
        if isinstance(block, kinds.Heading):
            html.append(f'<div class="heading">{prose.inline(case, block.spans)}</div>')
        elif isinstance(block, kinds.Turn):
            name = f'<span class="who">{prose.inline(case, block.name)}<span class="colon">:</span></span>'
            said = f'<div class="said">{name} {prose.inline(case, block.spans)}</div>'
            html.append(f'<div class="turn {sides[_name(case, block)]}">{said}</div>')
        elif isinstance(block, markup.Paragraph):
            html.append(_paragraph(case, block, hand_of(case, card).is_written))
        elif card.kind == "receipt" and block.rows[1:] and _TOTAL.search(texts.joined(case, block.rows[-1][0])):
            html.append(str(prose.block(case, block)).replace("<table>", '<table class="totalled">', 1))
        else:
            html.append(prose.block(case, block))
    return Markup("".join(html))


def fields(case: Case, pairs: Sequence[tuple[str, str]]) -> list[dict[str, Markup]]:
    """Each `label` with its `text`, in which an e-mail address may break before its @."""
    return [
        {"label": prose.line(case, label), "text": Markup(str(prose.line(case, words)).replace("@", "<wbr>@"))}
        for label, words in pairs
    ]


def _paragraph(case: Case, paragraph: markup.Paragraph, is_handwritten: bool) -> str:
    """In a list, each line is a box of its own, so that what runs over can be indented."""
    lines = texts.joined(case, paragraph.spans).split("\n")
    is_numbered = len(lines) > 1 and all(map(_NUMBER.match, lines))
    is_list = len(lines) > 2 and all(
        line.startswith(("- ", "• ")) or (line[:1].isupper() and not is_handwritten) for line in lines
    )
    html = str(prose.inline(case, paragraph.spans))
    parts = html.split("<br>")
    # A style that runs on into the next line cannot be parted.
    if not (is_numbered or is_list) or any(part.count("<") != 2 * part.count("</") for part in parts):
        return f"<p>{html}</p>"
    boxes = "\n".join(f'<span class="typed-line">{part}</span>' for part in parts)
    return f'<p class="numbered">{boxes}</p>' if is_numbered else f"<p>{boxes}</p>"


def _name(case: Case, turn: kinds.Turn) -> str:
    return fold(texts.joined(case, turn.name))


def _sides(case: Case, card: Card, turns: list[kinds.Turn]) -> dict[str, str]:
    """Classes for each name. The phone is that of the first whom the title does not name, or else of the second."""
    names = list(dict.fromkeys(_name(case, turn) for turn in turns))
    heading = set(fold(f"{texts.plain(case, card.title)} {case.speaker_of(card)}").replace("@", "").split())
    unnamed = [name for name in names if heading.isdisjoint(name.split())]
    owner = next(iter(unnamed if 0 < len(unnamed) < len(names) else names[1:]), None)
    others = [name for name in names if name != owner]
    return {name: "sent" if name == owner else f"received voice-{others.index(name) % _VOICES + 1}" for name in names}
