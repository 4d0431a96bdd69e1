"""Changing an OpenDocument spreadsheet. Only content.xml is rewritten. A comment lives in its cell, and moves along."""

import re
from collections.abc import Iterator
from copy import deepcopy

from sherlock_tools.core.phrases import column_name
from sherlock_tools.edit.sheets.changes import MERE_TAG, CellChange, Move, Typed, WouldLose
from sherlock_tools.edit.sheets.package import Part, Xml, add, beside, name_of
from sherlock_tools.files.sheets.grid import Archive, Sheet
from sherlock_tools.files.sheets.ods import ROW_GROUPS

_VALUES = ("formula", "value-type", "value", "boolean-value", "date-value", "time-value", "string-value", "currency")
_CONTENT = ("p", "h", "list", "section")
_RANGES = {"target-range-address": "a filter or a conditional format", "print-ranges": "a print range"}
_ADDRESSES = {"cell-range-address": "a named range", "end-cell-address": "a picture", "expression": "a named formula"}
_UNSTYLED = "Unstyled_text"
_PREFIXES = {"text": "text", "style": "style", "fo": "xsl-fo-compatible"}


def changed(content: bytes, sheet: Sheet, change: CellChange) -> bytes:
    """The file after the change."""
    part = Part(Archive(content, sheet.path), "content.xml")
    table = part.root.findall("{*}body/{*}spreadsheet/{*}table")[int(sheet.part)]
    _check_cells(table, change)
    if change.move:
        _readdress(part.root, sheet.name, change.move)
        _move(table, change.move, change.head_row)
    for (number, column), value in change.cells.items():
        cell = _cell(_single(_rows(table), number, "rows"), column)
        if name_of(cell) != "table-cell":
            raise WouldLose(f"cell {column_name(column)}{number} is hidden under a merged cell")
        _fill(part.root, cell, value, change.firmly)
    _declare_columns(table, max((column for _, column in change.cells), default=0))
    return part.content()


def _rows(holder: Xml) -> list[Xml]:
    rows = []
    for child in holder:
        rows += [child] if name_of(child) == "table-row" else _rows(child) if name_of(child) in ROW_GROUPS else []
    return rows


def _cells(row: Xml) -> list[Xml]:
    return [cell for cell in row if name_of(cell).endswith("table-cell")]


def _repeats(element: Xml, what: str) -> int:
    return max(1, int(element.get(beside(element, f"number-{what}-repeated"), 1)))


def _repeat(element: Xml, what: str, times: int) -> Xml:
    element.attrib.pop(beside(element, f"number-{what}-repeated"), None)
    if times > 1:
        element.set(beside(element, f"number-{what}-repeated"), str(times))
    return element


def _numbered(elements: list[Xml], what: str) -> Iterator[tuple[int, Xml]]:
    number = 1
    for element in elements:
        yield number, element
        number += _repeats(element, what)


def _single(elements: list[Xml], wanted: int, what: str) -> Xml:
    """The row or cell of this number. Where one element stands for several alike, it is split."""
    first, element = [each for each in _numbered(elements, what) if each[0] <= wanted][-1]
    before, after = wanted - first, first + _repeats(element, what) - 1 - wanted
    if before:
        element.addprevious(_repeat(deepcopy(element), what, before))
    if after:
        element.addnext(_repeat(deepcopy(element), what, after))
    return _repeat(element, what, 1)


def _cell(row: Xml, column: int) -> Xml:
    if (lacking := column - sum(_repeats(cell, "columns") for cell in _cells(row))) > 0:
        _repeat(add(row, beside(row, "table-cell")), "columns", lacking)
    return _single(_cells(row), column, "columns")


def _declare_columns(table: Xml, needed: int) -> None:
    columns = list(table.iter("{*}table-column"))
    if columns and (lacking := needed - sum(_repeats(each, "columns") for each in columns)) > 0:
        columns[-1].addnext(_repeat(add(table, columns[-1].tag), "columns", lacking))


def _check_cells(table: Xml, change: CellChange) -> None:
    for number, row in _numbered(_rows(table), "rows"):
        last = number + _repeats(row, "rows") - 1
        for column, cell in _numbered(_cells(row), "columns"):
            spanned = int(cell.get(beside(cell, "number-rows-spanned"), 1))
            if spanned > 1 and change.move.touches(number, number + spanned - 1):
                raise WouldLose(f"the merged cell {column_name(column)}{number} depends on rows that would move")
            if (formula := cell.get(beside(cell, "formula"))) and not MERE_TAG.fullmatch(formula):
                columns = range(column, column + _repeats(cell, "columns"))
                is_set = any(number <= down <= last and across in columns for down, across in change.cells)
                if is_set or change.move.touches(number, last):
                    raise WouldLose(f"cell {column_name(column)}{number} holds a formula")
                change.keep_fresh(formula, column)
                change.move.keep_still(formula, "a formula")


def _readdress(root: Xml, name: str, move: Move) -> None:
    for element in root.iter("{*}*"):
        for key, value in element.attrib.items():
            short = key.rpartition("}")[2]
            if name.replace("'", "''") not in value:
                continue
            if short in _RANGES:
                element.set(key, move.readdressed(value, _RANGES[short]))
            elif short in _ADDRESSES or short == "formula":
                move.keep_still(value, _ADDRESSES.get(short, "a formula"))


def _move(table: Xml, move: Move, head_row: int) -> None:
    if move.inserted:
        above, filler = _single(_rows(table), move.inserted - 1, "rows"), _rows(table)[-1]
        new = add(table, above.tag)
        add(new, beside(table, "table-cell"))
        if move.inserted - 1 > head_row:
            new[:] = [_blank(new, cell) for cell in _cells(above)]
        # A card does not belong among the rows that are repeated on each printed page.
        is_last_head = name_of(above.getparent()) == "table-header-rows" and above.getnext() is None
        (above.getparent() if is_last_head else above).addnext(new)
        # Empty rows often run to the very end of the sheet, where there is no room for one more.
        if _repeats(filler, "rows") > 1 and not any(len(cell) for cell in _cells(filler)):
            _repeat(filler, "rows", _repeats(filler, "rows") - 1)
    if move.deleted:
        gone = _single(_rows(table), move.deleted, "rows")
        while len(gone.getparent()) == 1 and gone.getparent() is not table:
            gone = gone.getparent()
        gone.getparent().remove(gone)
    traded = {old: _single(_rows(table), old, "rows") for old in move.traded}
    copies = {new: deepcopy(traded[old]) for old, new in move.traded.items()}
    for new, row in copies.items():
        traded[new].getparent().replace(traded[new], row)


def _blank(row: Xml, model: Xml) -> Xml:
    """An empty cell with the look and the list of choices of another."""
    kept = [beside(model, key) for key in ("style-name", "content-validation-name", "number-columns-repeated")]
    return add(row, beside(row, "table-cell"), {key: model.get(key) for key in kept if key in model.attrib})


def _tag(root: Xml, prefix: str, name: str) -> str:
    standard = f"urn:oasis:names:tc:opendocument:xmlns:{_PREFIXES[prefix]}:1.0"
    return f"{{{root.nsmap.get(prefix, standard)}}}{name}"


def _fill(root: Xml, cell: Xml, value: Typed, unstyled: bool) -> None:
    for key in [key for key in cell.attrib if key.rpartition("}")[2] in _VALUES]:
        del cell.attrib[key]
    cell[:] = [child for child in cell if name_of(child) not in _CONTENT]
    if value == "":
        return
    kind = "boolean" if isinstance(value, bool) else "float" if isinstance(value, int) else "string"
    cell.set(beside(root, "value-type"), kind)
    if kind != "string":
        cell.set(beside(root, "boolean-value" if kind == "boolean" else "value"), str(value).lower())
    for line in (value if isinstance(value, str) else str(value).upper()).split("\n"):
        holder = add(cell, _tag(root, "text", "p"))
        if unstyled:
            holder = add(holder, beside(holder, "span"), {beside(holder, "style-name"): _unstyled(root)})
        holder.text, *rest = re.split(r"(\t|^ | \Z|(?<= ) )", line)
        for blank, words in zip(rest[::2], rest[1::2], strict=True):
            add(holder, beside(holder, "tab" if blank == "\t" else "s")).tail = words


def _unstyled(root: Xml) -> str:
    """The name of a style that overrules a cell's bold, italic and lines."""
    styles = root.find("{*}automatic-styles")
    if styles is None:
        styles = add(root, beside(root, "automatic-styles"))
        root.find("{*}body").addprevious(styles)
    name = _tag(root, "style", "name")
    if not any(style.get(name) == _UNSTYLED for style in styles):
        style = add(styles, _tag(root, "style", "style"), {name: _UNSTYLED, _tag(root, "style", "family"): "text"})
        font = {_tag(root, "fo", key): "normal" for key in ("font-weight", "font-style")}
        lines = {beside(style, key): "none" for key in ("text-line-through-style", "text-underline-style")}
        add(style, beside(style, "text-properties"), font | lines)
    return _UNSTYLED
