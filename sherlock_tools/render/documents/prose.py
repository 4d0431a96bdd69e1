"""A text's markup as HTML. This is the only way from a case's words into a page, so they always stay text."""

import re
import unicodedata
from itertools import accumulate, takewhile, zip_longest

from markupsafe import Markup

from sherlock_tools.case import markup, punctuation, texts
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import is_mark
from sherlock_tools.files.locales import direction
from sherlock_tools.render.documents import bidi

_BREAKS = str.maketrans(dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n") | {"\t": " "})
_ENDLESS_WORD = re.compile(r"([^ \n]{200})")
# Arabic letters that join the one before them, and those among them that do not join the next.
_JOINS = re.compile("[\u0620\u0622-\u064a\u066e\u066f\u0671-\u0673\u0675-\u06d3\u06d5\u06ee\u06ef\u06fa-\u06fc\u06ff]")
_ENDS_JOIN = re.compile(
    "[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf"
    "\u06d2-\u06d5\u06ee\u06ef]"
)
_JOINER = "\u200d"
_TIME = re.compile(r"\b\d{1,2}(?:[.:]\d\d)? (?:[AaPp]\.?[Mm]|Uhr|o’clock)\b")


def blocks(case: Case | None, text: str | None) -> Markup:
    """Paragraphs and tables."""
    return Markup("").join(block(case, each) for each in markup.parse(text or "").blocks)


def block(case: Case | None, parsed: markup.Paragraph | markup.Table) -> Markup:
    """One paragraph or table."""
    return Markup(
        f"<p>{_spans(case, parsed.spans)}</p>" if isinstance(parsed, markup.Paragraph) else _table(case, parsed)
    )


def inline(case: Case | None, spans: markup.Spans) -> Markup:
    """Words in their styles, with nothing around them."""
    return Markup(_spans(case, spans))


def line(case: Case | None, text: str | None) -> Markup:
    """For a title or a label, which needs no paragraph around it."""
    parsed = markup.parse(text or "").blocks
    if len(parsed) == 1 and isinstance(parsed[0], markup.Paragraph):
        return Markup(_spans(case, parsed[0].spans))
    return blocks(case, text)


def literal(text: str) -> Markup:
    """For words that take no markup, such as a name."""
    text = unicodedata.normalize("NFC", text).translate(_BREAKS)
    # HTML would close up the spaces that a writer lined things up with.
    text = re.sub(" (?= )", "\xa0", text)
    # The time that WeasyPrint takes to break a word grows with the square of its length.
    return Markup("<wbr>").join(_ENDLESS_WORD.split(text))


def _table(case: Case | None, table: markup.Table) -> str:
    html = ["<table>"]
    columns = max(map(len, table.rows))
    for position, row in enumerate(table.rows):
        tag = "th" if table.headed and position == 0 else "td"
        html.append("<tr>")
        for cell, side in zip_longest(row, table.alignment[: len(row)]):
            aligned = f' class="to-{side}"' if side else ""
            html.append(f"<{tag}{aligned}>{_spans(case, cell)}</{tag}>")
        # One cell fills up a short row, so that its rule runs across the table.
        html.append(f'<{tag} colspan="{columns - len(row)}"></{tag}></tr>' if len(row) < columns else "</tr>")
    return "".join(html) + "</table>"


def _joined(pieces: list[str]) -> list[str]:
    """Each style is shaped apart. So a vowel sign or accent stays with its letter, and Arabic is told where to join."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        marks = "".join(takewhile(is_mark, piece))
        before, piece = joined.pop() + marks, piece[len(marks) :]
        letter = next((each for each in reversed(before) if not is_mark(each)), "")
        joiner = _JOINER if _JOINS.match(piece) and _JOINS.match(letter) and not _ENDS_JOIN.match(letter) else ""
        joined += [before + joiner, joiner + piece]
    return joined


def _spans(case: Case | None, spans: markup.Spans) -> str:
    printed = [texts.printed(case, span) if case else span.text for span in spans]
    if case and case.look.punctuation == "typeset":
        printed = punctuation.typeset(printed, case.language)
    worded = [span._replace(text=words) for span, words in zip(spans, _joined(printed), strict=True)]
    main = direction(case.language) if case else bidi.direction_of("".join(printed))
    return _in_order(worded, main).replace("\n", "<br>")


def _in_order(spans: list[markup.Span], main: str, depth: int = 0) -> str:
    """Numbers within a stretch from right to left turn round once more, and no further."""
    text, other = "".join(span.text for span in spans), "ltr" if main == "rtl" else "rtl"
    html: list[str] = []
    done = 0
    for start, end in bidi.stretches(text, main) if depth < 2 else ():
        inside = _between(spans, start, end)
        if len(inside) > 1 or _TIME.search(text, start, end) or "@" in text[start:end]:
            html += map(_styled, _between(spans, done, start))
            html.append(f'<span dir="{other}">{_in_order(inside, other, depth + 1)}</span>')
            done = end
    html += map(_styled, _between(spans, done, len(text)))
    # WeasyPrint breaks a line far too early when a run of text ends in a space that only just fails to fit. And where a
    # stretch ends a line with a space, it shifts the line, so there the space goes to the next line.
    space = "\u200b\xa0" if depth else " "
    for position in range(1, len(html)):
        if html[position - 1].endswith(" "):
            html[position - 1], html[position] = html[position - 1][:-1], f"<span>{space}{html[position]}</span>"
    return "".join(html)


def _between(spans: list[markup.Span], start: int, end: int) -> list[markup.Span]:
    offsets = accumulate((len(span.text) for span in spans), initial=0)
    cut = ((span, span.text[max(0, start - at) : max(0, end - at)]) for span, at in zip(spans, offsets, strict=False))
    return [span._replace(text=text) for span, text in cut if text]


def _styled(span: markup.Span) -> str:
    html = _TIME.sub(r"<time>\g<0></time>", str(literal(span.text)))
    for tag, applies in (("s", span.struck), ("em", span.italic), ("strong", span.bold)):
        if applies:
            html = f"<{tag}>{html}</{tag}>"
    return html
