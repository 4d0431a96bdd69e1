"""A text as the page edits it: a document in ProseMirror's JSON.

Markup is read and written only here, on the server.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from sherlock_tools.case import kinds, markup, markup_writing
from sherlock_tools.case.markup import Paragraph, Span, Spans, Table

Json = dict[str, Any]

_STYLES = ("bold", "italic", "struck")
# It stands in for a colon that was escaped, so as not to begin a turn of a conversation.
_COLON = "\ue000\ue001"
_HAS_MARKUP = re.compile(r"[*~\[\\|\n#]")


class Mark(BaseModel):
    type: str


class Node(BaseModel):
    """A mention has the `name` that stands between its brackets, or the `mark` of a card that may have no id yet."""

    type: str
    text: str = ""
    attrs: dict[str, Any] = {}
    marks: list[Mark] = []
    content: list["Node"] = []


def is_document(value: Any) -> bool:
    """Whether the page sent this for a text."""
    return isinstance(value, dict) and value.get("type") == "doc"


def has_markup(text: str) -> bool:
    """If not, the page takes it as one plain paragraph."""
    return bool(_HAS_MARKUP.search(text.strip()))


@lru_cache(maxsize=8192)
def as_document(text: str, with_headings: bool = False) -> Json:
    """Do not change what it gives."""
    guarded = re.sub(r"\\.", lambda escape: _COLON if escape[0] == "\\:" else escape[0], text)
    blocks = kinds.blocks(guarded, "letter") if with_headings else markup.parse(guarded).blocks
    return {"type": "doc", "content": [_block(block) for block in blocks] or [{"type": "paragraph"}]}


def as_markup(document: Json, earlier: str, name_of: Callable[[str], str], kind: str | None = None) -> str:
    """A paragraph or table that is as it was in the `earlier` text keeps its characters.

    `kind` is that of a card's text.
    """
    with_headings = kind is not None and kind not in kinds.PLAIN_KINDS

    def pieces(of: Json) -> list[str]:
        return [piece for node in Node.model_validate(of).content for piece in _pieces(node, name_of, kind)]

    wanted = pieces(document)
    if wanted == pieces(as_document(earlier, with_headings)):
        return earlier
    chunks = [(chunk, pieces(as_document(chunk, with_headings))) for chunk in re.split(r"\n\s*\n", earlier.strip())]
    written = []
    while wanted:
        chunk, same = next(
            ((chunk, same) for chunk, same in chunks if same and wanted[: len(same)] == same), (wanted[0], [""])
        )
        written.append(chunk)
        wanted = wanted[len(same) :]
    return "\n\n".join(written) + "\n" * bool(written and earlier.endswith("\n"))


def _block(block: kinds.Block) -> Json:
    if not isinstance(block, Table):
        return {
            "type": "paragraph" if isinstance(block, Paragraph) else "heading",
            "content": list(_inline(block.spans)),
        }
    width = max(map(len, block.rows))
    alignment = (*block.alignment, *[""] * width)
    rows = [
        [
            {
                "type": "table_header" if block.headed and not at else "table_cell",
                "attrs": {"align": alignment[column]},
                "content": [{"type": "paragraph", "content": list(_inline(cell))}],
            }
            for column, cell in enumerate((*row, *[()] * (width - len(row))))
        ]
        for at, row in enumerate(block.rows)
    ]
    return {"type": "table", "content": [{"type": "table_row", "content": row} for row in rows]}


def _inline(spans: Spans) -> Iterator[Json]:
    for span in spans:
        marks = [{"type": style} for style in _STYLES if getattr(span, style)]
        if span.reference:
            yield {"type": "mention", "attrs": {"name": span.text}, "marks": marks}
            continue
        for piece in filter(None, re.split(f"(\n|{_COLON})", span.text)):
            if piece == _COLON:
                yield {"type": "text", "text": ":", "marks": [*marks, {"type": "literal"}]}
            else:
                yield (
                    {"type": "hard_break", "marks": marks}
                    if piece == "\n"
                    else {"type": "text", "text": piece, "marks": marks}
                )


def _pieces(node: Node, name_of: Callable[[str], str], kind: str | None) -> list[str]:
    """The markup of a block."""
    if node.type == "table":
        rows = [[spans for cell in row.content for spans in _cells(cell, name_of)] for row in node.content]
        first = node.content[0].content if node.content else []
        alignment = tuple(
            each if (each := cell.attrs.get("align")) in ("left", "center", "right") else "" for cell in first
        )
        is_headed = bool(first) and all(cell.type == "table_header" for cell in first)
        pieces = [markup_writing.table(Table(tuple(map(tuple, rows)), is_headed, alignment))]
    elif node.type == "heading" and kind is not None and kind not in kinds.PLAIN_KINDS:
        pieces = [f"# {words}"] if (words := markup_writing.line(_spans(node, name_of))) else []
    else:
        pieces = markup_writing.paragraphs(_spans(node, name_of))
        pieces = pieces if kind is None else [*map(kinds.without_headings, pieces)]
    return [piece.replace(_COLON, "\\:") for piece in pieces if piece]


def _cells(cell: Node, name_of: Callable[[str], str]) -> list[Spans]:
    """One that spans several columns leaves the others empty."""
    spans = tuple(span for paragraph in cell.content for span in (Span(" "), *_spans(paragraph, name_of)))
    width = cell.attrs.get("colspan")
    return [spans, *[()] * (min(width, 50) - 1 if isinstance(width, int) else 0)]


def _spans(node: Node, name_of: Callable[[str], str]) -> Iterator[Span]:
    for each in node.content:
        marks = {mark.type for mark in each.marks}
        bold, italic, struck = (style in marks for style in _STYLES)
        if each.type == "mention":
            name = name_of(str(each.attrs["mark"])) if each.attrs.get("mark") else str(each.attrs.get("name") or "")
            yield Span(markup_writing.as_meant(name), bold, italic, struck, reference=bool(name))
        else:
            words = "\n" if each.type == "hard_break" else markup_writing.as_meant(each.text)
            yield Span(words.replace(":", _COLON) if "literal" in marks else words, bold, italic, struck)
