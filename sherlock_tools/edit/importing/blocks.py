"""Reading a Word, Markdown or text file as a row of headings, rules, paragraphs, tables and pictures."""

import base64
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import lxml.html
from lxml import etree

from sherlock_tools.case import markup
from sherlock_tools.case.markup import Paragraph, Span, Spans, Table
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.edit.importing.split import Picture
from sherlock_tools.files.plain_text import decode, unreadable


class Heading(NamedTuple):
    """The document's title has level 0."""

    level: int
    spans: Spans


class Rule(NamedTuple):
    pass


class Aside(NamedTuple):
    """A footnote, a comment, or the head or foot of a page."""

    words: str


Block = Heading | Rule | Aside | Paragraph | Table | Picture
# Gives the content of a file that the document names, if that lies beside it.
Beside = Callable[[str], bytes | None]

_RULE = re.compile(r"\s*(?:[-*_=~—–#]\s*){3,}")
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_STYLES = """
p[style-name='Title'] => h1.title:fresh
r[style-name='Emphasis'] => em
comment-reference => sup
"""


def of_text(content: bytes, path: Path, findings: list[Finding]) -> Iterator[Block]:
    """Stars and tables mean what they do on a card."""
    text = _with_clear_rules(as_meant(decode(content, path, findings)))
    text = re.sub(r"(?m)^(.+)\n(?:(=){3,}|-{3,}) *$", lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    for piece in re.split(r"(?m)^( *#{1,6} +[^#\s].*|(?: *[-*_=~—–#]){3,} *)$", text):
        if _RULE.fullmatch(piece):
            yield Rule()
        elif heading := re.fullmatch(r" *(#{1,6}) +(.+)", piece):
            yield Heading(len(heading[1]), tuple(span for spans in markup.parse(heading[2]).passages for span in spans))
        else:
            yield from markup.parse(piece.replace("\\", "\\\\").replace("[[", "\\[\\[")).blocks


def of_markdown(content: bytes, path: Path, findings: list[Finding], beside: Beside) -> Iterator[Block]:
    """A line break stays one, and HTML is text."""
    from markdown_it import MarkdownIt

    text = as_meant(decode(content, path, findings))
    if front := re.match(r"(?s)---\n(\w+:.*?)\n---\n", text):
        yield Aside(front[1])
        text = text[front.end() :]
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    yield from _Html(beside).blocks(parser.disable(["code", "reference"]).render(_with_clear_rules(text)))


def of_word(content: bytes, path: Path) -> list[Block]:
    """Nothing that the file links to is opened."""
    import mammoth

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > 4 * limits.EXPANDED_BYTES:
                raise limits.past_limit(Place(path), "Unzipped, the file", "200 MB", "Make its pictures smaller.")
            parts = {name: archive.read(name) for name in archive.namelist()}
        margins = [_words_of(part) for name, part in parts.items() if re.fullmatch(r"word/(head|foot)er\d*\.xml", name)]
        html = mammoth.convert_to_html(
            _with_borders_as_rules(parts), style_map=_WORD_STYLES, include_embedded_style_map=False
        )
    except Refusal:
        raise
    except Exception:  # The libraries raise what they will for a file that is not theirs.
        cause = "This file is damaged, locked with a password, or not really a Word document."
        raise unreadable(path, cause, "Open it in a word processor, and save it as .docx.") from None
    return [*_Html(lambda name: None).blocks(html.value), *map(Aside, dict.fromkeys(filter(None, margins)))]


def _with_clear_rules(text: str) -> str:
    """Dashes under a sentence are meant as a rule, and not to make it a heading."""
    return re.sub(r"(?m)^(.{60,}|.*[.!?\"”*|])\n(?=-{3,} *$)", "\\1\n\n", text)


def _xml(part: bytes) -> Any:
    return etree.fromstring(part, etree.XMLParser(resolve_entities=False))


def _words_of(part: bytes) -> str:
    lines = ("".join(run.text or "" for run in each.iter(f"{_WORD}t")) for each in _xml(part).iter(f"{_WORD}p"))
    return "\n".join(lines).strip()


def _with_borders_as_rules(parts: dict[str, bytes]) -> io.BytesIO:
    """Word turns three typed dashes into a line under the paragraph, which the library does not tell of."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, part in parts.items():
            if name == "word/document.xml":
                root = _xml(part)
                for border in root.findall(f"{_WORD}body/{_WORD}p/{_WORD}pPr/{_WORD}pBdr"):
                    if [side.tag for side in border if side.get(f"{_WORD}val") not in ("none", "nil")] == [
                        f"{_WORD}bottom"
                    ]:
                        border.getparent().getparent().addnext(rule := etree.Element(f"{_WORD}p"))
                        etree.SubElement(etree.SubElement(rule, f"{_WORD}r"), f"{_WORD}t").text = "---"
                part = etree.tostring(root)
            archive.writestr(name, part)
    return output


class _Html:
    """Of the plain sort that mammoth and markdown-it write."""

    def __init__(self, beside: Beside) -> None:
        self._beside = beside
        self._pictures: list[Picture] = []

    def blocks(self, html: str) -> Iterator[Block]:
        body = lxml.html.fromstring(
            f"<html><body>{html}</body></html>", parser=lxml.html.HTMLParser(huge_tree=True)
        ).body
        for element in body:
            yield from self._block(element)
            yield from self._pictures
            self._pictures = []

    def _block(self, element: Any) -> Iterator[Block]:
        tag = element.tag
        if tag == "dl" or element.xpath("li[starts-with(@id, 'footnote') or starts-with(@id, 'endnote')]"):
            yield from (Aside(each.text_content().replace("↑", "").strip()) for each in element)
        elif tag == "hr" or (tag == "p" and _RULE.fullmatch(element.text_content())):
            yield Rule()
        elif tag == "blockquote":
            yield from (block for each in element for block in self._block(each))
        elif tag == "table":
            rows = element.xpath("tr | */tr")
            cells = [[spans for cell in row for spans in self._cells(cell)] for row in rows]
            is_headed = bool(rows) and all(cell.tag == "th" for cell in rows[0])
            sides = (re.findall("left|center|right", cell.get("style", "")) for row in rows[:1] for cell in row)
            yield Table(tuple(map(tuple, cells)), is_headed, tuple("".join(side[:1]) for side in sides))
        elif (spans := tuple(self._spans(element, Span("")))) and any(span.text.strip() for span in spans):
            level = re.fullmatch(r"h([1-6])", tag)
            yield Heading(0 if element.get("class") == "title" else int(level[1]), spans) if level else Paragraph(spans)

    def _cells(self, cell: Any) -> list[Spans]:
        return [tuple(self._spans(cell, Span(""))), *[()] * (min(int(cell.get("colspan", 1)), 50) - 1)]

    def _spans(self, element: Any, style: Span) -> Iterator[Span]:
        def words(text: str | None) -> Iterator[Span]:
            is_kept = element.tag in ("pre", "code")
            yield style._replace(text=as_meant(text or "") if is_kept else as_meant((text or "").replace("\n", "")))

        tag, parent = element.tag, element.getparent()
        style = style._replace(**{_STYLES[tag]: True}) if tag in _STYLES else style  # type: ignore[arg-type]
        if tag == "img":
            yield from self._picture(element)
        elif tag == "li":
            yield Span(f"\n{int(parent.get('start', 1)) + parent.index(element)}. " if parent.tag == "ol" else "\n• ")
        elif tag == "br" or (tag in ("p", "td", "th") and element.getprevious() is not None):
            yield style._replace(text="\n")
        yield from words(element.text)
        for inner in element:
            yield from self._spans(inner, style)
            yield from words(inner.tail)
        address = element.get("href", "")
        if address and address[0] != "#" and element.text_content().strip() not in unquote(address):
            yield Span(f" ({unquote(address)})")

    def _picture(self, element: Any) -> Iterator[Span]:
        source, alt = unquote(element.get("src", "")), " ".join(as_meant(element.get("alt", "")).split())
        if data := re.fullmatch(r"(?s)data:image/(?:x-)?(\w+)[^,]*;base64,([A-Za-z0-9+/]*={0,2})", source):
            self._pictures.append(Picture(f"picture.{data[1]}", base64.b64decode(data[2] + "=="), alt))
        elif content := self._beside(source):
            self._pictures.append(Picture(source, content, alt))
        else:
            yield Span(f"(A picture that was not found: {' '.join(filter(None, (alt, source[:200])))})")
