"""A new file from rows of values. The first row holds the heads."""

import io

from sherlock_tools.core.phrases import column_name
from sherlock_tools.edit.sheets.changes import Typed
from sherlock_tools.edit.sheets.delimited import written
from sherlock_tools.edit.sheets.xlsx import escaped

_NARROWEST, _WIDEST = 10, 60


def as_csv(rows: list[list[Typed]]) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    return "".join(",".join(written(str(cell), ",") for cell in row) + "\n" for row in rows).encode("utf-8-sig")


def as_xlsx(rows: list[list[Typed]]) -> bytes:
    """Its columns are formatted as Text, so that what is typed later, such as 10:30 or 007, stays as typed too."""
    from openpyxl import Workbook  # type: ignore[import-untyped, unused-ignore]
    from openpyxl.styles import Alignment, Font  # type: ignore[import-untyped, unused-ignore]

    book, file = Workbook(), io.BytesIO()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "cards", "A2"
    for column, values in enumerate(zip(*rows, strict=True), start=1):
        whole = sheet.column_dimensions[column_name(column)]
        longest = max(len(line) for value in values for line in str(value).split("\n"))
        whole.width = min(_WIDEST, max(_NARROWEST, longest + 2))
        cells = [sheet.cell(number, column) for number in range(1, len(values) + 1)]
        for each in (whole, *cells):
            each.alignment = Alignment(vertical="top", wrap_text=True)
            each.number_format = "@" if all(isinstance(value, str) for value in values) else "General"
        for cell, value in zip(cells, values, strict=True):
            cell.value = (escaped(value) or None) if isinstance(value, str) else value
            if value and isinstance(value, str):
                cell.data_type = "s"  # Or openpyxl would make a formula of "=1+1", and an error of "#N/A".
        cells[0].font = Font(name=cells[0].font.name, size=cells[0].font.size, bold=True)
    book.save(file)
    return file.getvalue()
