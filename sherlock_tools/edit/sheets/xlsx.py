"""Changing an Excel workbook. Only the part of the one sheet is rewritten, so new text goes in its cell."""

import re
from collections.abc import Iterator

from sherlock_tools.core.phrases import column_name
from sherlock_tools.edit.sheets.changes import MERE_TAG, CellChange, Move, Typed, WouldLose
from sherlock_tools.edit.sheets.package import Part, Xml, add, beside, name_of
from sherlock_tools.files.sheets import xlsx
from sherlock_tools.files.sheets.grid import Archive, Sheet

_RANGED = {
    "hyperlink": "a link",
    "dataValidation": "a list of choices",
    "conditionalFormatting": "a conditional format",
    "autoFilter": "a filter",
    "sortState": "a sorted range",
    "sortCondition": "a sorted range",
    "protectedRange": "a protected range",
    "sqref": "a rule",
}


def changed(content: bytes, sheet: Sheet, change: CellChange) -> bytes:
    """The file after the change."""
    archive = Archive(content, sheet.path)
    part = Part(archive, sheet.part)
    data = part.root.find("{*}sheetData")
    rows = _numbered(data)
    for formula in data.iterfind("{*}row/{*}c/{*}f"):
        if MERE_TAG.fullmatch(formula.text or ""):
            continue
        row, column = xlsx.address(formula.getparent().get("r"))
        if change.move.touches(row, row) or (row, column) in change.cells:
            raise WouldLose(f"cell {column_name(column)}{row} holds a formula")
        change.keep_fresh(formula.text or "", column)
    if change.move:
        _check_other_parts(archive, sheet, change.move)
        _readdress(part.root, change.move)
        rows = _moved(data, rows, change.move, change.head_row)
    merged = [each.get("ref", "") for each in part.root.iterfind("{*}mergeCells/{*}mergeCell")]
    for (number, column), value in change.cells.items():
        _check_uncovered(merged, number, column)
        _fill(_cell(rows[number], column), value, change.firmly)
    for dimension in part.root.iterfind("{*}dimension"):
        columns = [xlsx.address(cell.get("r"))[1] for cell in data.iterfind("{*}row/{*}c")]
        dimension.set("ref", f"A1:{column_name(max(columns))}{max(rows)}")
    return part.content()


def escaped(text: str) -> str:
    """Excel would read _x0041_ as A."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def _numbered(data: Xml) -> dict[int, Xml]:
    """The rows by number. Rows and cells may leave out their addresses, and get them here."""
    rows, number = {}, 0
    for row in data.iterfind("{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        row.set("r", str(number))
        rows[number] = row
        for cell in row.iterfind("{*}c"):
            column = xlsx.address(cell.get("r", ""))[1] or column + 1
            cell.set("r", f"{column_name(column)}{number}")
    return rows


def _check_other_parts(archive: Archive, sheet: Sheet, move: Move) -> None:
    for link in xlsx.relations(archive, sheet.part):
        root = archive.parse(link.part if link.kind in ("comments", "drawing", "table") else "")
        for comment in root.iter("comment"):
            move.keep_still(comment.get("ref", ""), f"the comment on cell {comment.get('ref')}")
        for anchor in root.iterfind("*/from/row"):
            move.keep_still(f"A{int(anchor.text or 0) + 1}", "a picture or a chart")
        if link.kind == "table" and move.readdressed(root.get("ref", ""), "a table") != root.get("ref", ""):
            raise WouldLose("its cards are formatted as a table, which would have to change its size")
    for formula in _formulas_elsewhere(archive, sheet):
        if sheet.name.replace("'", "''").lower() in formula.lower():
            move.keep_still(formula, "a named range, or a formula on another sheet,")


def _formulas_elsewhere(archive: Archive, sheet: Sheet) -> Iterator[str]:
    workbook = xlsx.workbook_part(archive)
    for name in archive.parse(workbook).iter("definedName"):
        # A filter has a hidden name too, which spreadsheet programs put right by themselves.
        if name.get("name") != "_xlnm._FilterDatabase":
            yield name.text or ""
    for other in xlsx.related(archive, workbook, "worksheet"):
        if other != sheet.part:
            yield from (formula.text or "" for formula in archive.parse(other).iter("f"))


def _readdress(root: Xml, move: Move) -> None:
    for element in root.iter():
        name, key = name_of(element), "sqref" if "sqref" in element.attrib else "ref"
        if name == "f" and name_of(element.getparent()) == "c":
            move.keep_still(f"{element.text or ''} {element.get('ref', '')}", "a formula")
        elif name == "mergeCell":
            move.keep_still(element.get("ref", ""), f"the merged cell {element.get('ref')}")
        elif name == "sqref":
            element.text = move.readdressed(element.text or "", _RANGED[name])
        elif name in _RANGED and (old := element.get(key)):
            element.set(key, move.readdressed(old, _RANGED[name]))
            # A rule's formula is written from its first cell, so it holds while that cell keeps its address.
            if xlsx.address(element.get(key)) != xlsx.address(old):
                move.keep_still(" ".join(element.itertext()), _RANGED[name])


def _moved(data: Xml, rows: dict[int, Xml], move: Move, head_row: int) -> dict[int, Xml]:
    moved = {move.row(number): row for number, row in rows.items() if move.row(number)}
    if move.inserted:
        # The new row looks like the card before it or, as the first card, like the one after.
        model = rows.get(move.inserted - 1 if move.inserted - 1 > head_row else move.inserted)
        moved[move.inserted] = add(data, beside(data, "row"))
        for cell in model.iterfind("{*}c[@s]") if model is not None else ():
            add(moved[move.inserted], cell.tag, {"r": cell.get("r"), "s": cell.get("s")})
    for number, row in moved.items():
        row.set("r", str(number))
        for cell in row.iterfind("{*}c"):
            cell.set("r", f"{column_name(xlsx.address(cell.get('r'))[1])}{number}")
    data[:] = [moved[number] for number in sorted(moved)]
    return moved


def _check_uncovered(merged: list[str], row: int, column: int) -> None:
    for first, _, last in (each.partition(":") for each in merged):
        (top, left), (bottom, right) = xlsx.address(first), xlsx.address(last)
        if top <= row <= bottom and left <= column <= right and (row, column) != (top, left):
            raise WouldLose(f"cell {column_name(column)}{row} is hidden under the merged cell {first}")


def _cell(row: Xml, column: int) -> Xml:
    cells = {xlsx.address(cell.get("r"))[1]: cell for cell in row.iterfind("{*}c")}
    if column not in cells:
        cells[column] = add(row, beside(row, "c"), {"r": f"{column_name(column)}{row.get('r')}"})
        row.insert(sorted(cells).index(column), cells[column])
        row.attrib.pop("spans", None)
        # An empty cell shows the style of its row or else its column.
        styles = [row.get("s")] if row.get("customFormat") in ("1", "true") else []
        for each in row.getparent().getparent().iterfind("{*}cols/{*}col[@style]"):
            styles += [each.get("style")] if int(each.get("min", 0)) <= column <= int(each.get("max", 0)) else []
        if styles and styles[0]:
            cells[column].set("s", styles[0])
    return cells[column]


def _fill(cell: Xml, value: Typed, unstyled: bool) -> None:
    del cell[:]
    for key in ("t", "cm", "vm"):
        cell.attrib.pop(key, None)
    if not isinstance(value, str):
        cell.set("t", "b" if isinstance(value, bool) else "n")
        add(cell, beside(cell, "v")).text = str(int(value))
    elif value:
        cell.set("t", "inlineStr")
        holder = add(cell, beside(cell, "is"))
        if unstyled:
            holder = add(holder, beside(cell, "r"))
            font = add(holder, beside(cell, "rPr"))
            for style in ("b", "i", "strike"):
                add(font, beside(cell, style), {"val": "0"})
        add(holder, beside(cell, "t"), {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}).text = escaped(
            value
        )
