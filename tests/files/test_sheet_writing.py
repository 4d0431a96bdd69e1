"""Edits to a spreadsheet give the cards that were meant, and leave the rest of the file alone."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

from sherlock_tools.core.findings import Refusal
from sherlock_tools.edit.sheets.deck_sheet import DeckSheet, new_sheet, other_cells
from sherlock_tools.files.sheets.cards import tidy
from tests.conftest import DATA
from tests.files.workbooks import ods_bytes, parts, read, xlsx_bytes

ROWS = [
    ["My cards"],
    ["id", "Text", "relevant", "Colour", "x-mine"],
    ["a", "One, two", "", "red", "m1"],
    [""],
    ["b", 'Say "when"', "ja", "", "m2"],
    ["c", "Three", "nein", "blue"],
]


def delimited(delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(ROWS)
    return text.getvalue()


FILES = {
    "plain.csv": delimited().encode(),
    "unended.csv": delimited(";", lineterminator="\n").rstrip("\n").encode("utf-8-sig"),
    "declared.csv": ("sep=|\r" + delimited("|", lineterminator="\r", quoting=csv.QUOTE_ALL)).encode(),
    "excel.tsv": delimited("\t").encode("utf-16"),
    "google.tsv": "\n".join("\t".join(row) for row in ROWS).replace("Three", '"Three," I said').encode(),
    "openpyxl.xlsx": xlsx_bytes(ROWS),
    "small.ods": ods_bytes(ROWS),
    "libreoffice.xlsx": (DATA / "libreoffice.xlsx").read_bytes(),
    "libreoffice.ods": (DATA / "libreoffice.ods").read_bytes(),
}
PIECES = [*" \t\n,;|\"'=+-@*#<&\\é鍵😀", "No", "007", "10:30", "#REF!", "_x0041_", "_x005F_", "text", ": ", "sep=;"]
words = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
texts = (words | st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn"))).map(tidy)).filter(str.strip)
names = st.sampled_from(["ann", "tom-2", "é", "7"])
VALUES = {
    **dict.fromkeys(("title", "text", "framed", "note", "x-mine", "x-New"), texts),
    "number": st.integers(1, 999),
    "relevant": st.booleans(),
    "ignore": st.lists(names, min_size=1, max_size=3),
    "misleads": st.dictionaries(names, st.lists(names, min_size=1, max_size=2), min_size=1, max_size=2),
}
cards = st.fixed_dictionaries({"id": names}, optional=VALUES)


def as_read(card):
    spelt = {key: str(value).lower() for key, value in card.items() if isinstance(value, int)}
    return {key: value for key, value in (card | spelt).items() if value is not None}


def opened(content, suffix):
    return DeckSheet(content, Path(f"cards{suffix}"), suffix)


def others(content, suffix):
    return other_cells(content, Path(f"cards{suffix}"), suffix)


@pytest.mark.parametrize("name", [name for name in FILES if not name.startswith("libreoffice")])
@settings(max_examples=max(25, settings().max_examples // 4))
@given(st.data())
def test_any_edits_give_the_cards_that_were_meant(name, data):
    suffix = Path(name).suffix
    sheet = opened(FILES[name], suffix)
    model = list(zip(read(FILES[name], suffix)[0], others(FILES[name], suffix), strict=True))
    for step in data.draw(st.lists(st.sampled_from(["set", "set", "insert", "delete", "reorder"]), max_size=6)):
        position = data.draw(st.integers(0, max(0, len(model) - (step != "insert"))))
        if step == "insert" or not model:
            sheet.insert(position, card := data.draw(cards))
            model.insert(position, (as_read(card), {}))
        elif step == "set":
            key = data.draw(st.sampled_from(list(VALUES)))
            sheet.set(position, key, value := data.draw(VALUES[key] | st.none()))
            model[position] = (as_read(model[position][0] | {key: value}), model[position][1])
        elif step == "delete":
            sheet.delete(position)
            del model[position]
        else:
            sheet.reorder(order := data.draw(st.permutations(range(len(model)))))
            model = [model[old] for old in order]
    now, rules = read(sheet.content(), suffix)
    assert list(zip(now, others(sheet.content(), suffix), strict=True)) == model
    assert set(rules) <= {"unknown-column"}


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith("sv")])
@settings(max_examples=25)
@given(st.permutations(range(3)), st.integers(0, 3))
def test_edits_that_are_undone_leave_every_byte(name, order, position):
    sheet = opened(FILES[name], Path(name).suffix)
    sheet.reorder(order)
    sheet.insert(position, {"id": "new"})
    sheet.set(order.index(0) + (position <= order.index(0)), "id", "other")
    sheet.delete(position)
    sheet.reorder([order.index(old) for old in range(3)])
    assert sheet.content() != FILES[name]
    sheet.set(0, "id", "a")
    assert sheet.content() == FILES[name]


def test_a_csv_file_changes_by_the_fewest_bytes():
    sheet = opened(b'Caf\xe9\r\nid;text;relevant\r\n"a"; One;ja\r\nb;"Two";nein', ".csv")
    sheet.set(1, "relevant", True)
    sheet.set(1, "text", "Zw\xf6lf")
    sheet.set(0, "title", "=1+1")
    assert sheet.content() == b'Caf\xe9\r\nid;text;relevant;title\r\n"a"; One;ja;" =1+1"\r\nb;"Zw\xf6lf";ja'


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods"])
def test_one_part_of_a_workbook_changes_and_a_bold_cell_takes_plain_text(name):
    suffix = Path(name).suffix
    sheet, (before, _) = opened(FILES[name], suffix), read(FILES[name], suffix)
    sheet.set(2, "text", "Only **this**")
    sheet.reorder([1, 0, 2, 3, 4])
    sheet.set(0, "relevant", False)
    sheet.insert(5, {"id": "last"})
    changed = [before[1] | {"relevant": "false"}, before[0], before[2] | {"text": "Only **this**"}]
    moved = [*changed, *before[3:], {"id": "last"}]
    assert read(sheet.content(), suffix) == (moved, [])
    old, new = parts(FILES[name]), parts(sheet.content())
    assert list(old) == list(new)
    assert [part for part in old if old[part] != new[part]] in (["content.xml"], ["xl/worksheets/sheet1.xml"])


def test_styles_links_and_lists_of_choices_follow_their_rows():
    def dress(page):
        page["B5"].font, page["D6"].hyperlink = Font(color="FF0000"), "https://example.org/"
        page["A1"].comment = Comment("Mine", "Ann")
        page.add_data_validation(DataValidation(type="list", formula1='"ja,nein"', sqref="C3:C6"))

    sheet = opened(xlsx_bytes(ROWS, dress), ".xlsx")
    sheet.reorder([2, 0, 1])
    sheet.insert(1, {"text": "=1+1"})
    page = load_workbook(io.BytesIO(sheet.content())).active
    assert (page["B5"].value, page["B5"].data_type) == ("=1+1", "s")
    assert (page["B7"].value, page["B7"].font.color.rgb) == ('Say "when"', "00FF0000")
    assert (page["D3"].hyperlink.target, page["A1"].comment.text) == ("https://example.org/", "Mine")
    assert str(page.data_validations.dataValidation[0].sqref) == "C3:C7"


def with_cell(name, value):
    return lambda page: page.__setitem__(name, value)


FORMULA = '<table:table-cell table:formula="of:=[.A2]"><text:p>a</text:p></table:table-cell>'


@pytest.mark.parametrize(
    ("content", "edit", "said"),
    [
        (xlsx_bytes(ROWS, with_cell("E6", "=LEN(B6)")), ("reorder", [0, 2, 1]), "E6 holds a formula"),
        (xlsx_bytes(ROWS, with_cell("E6", "=LEN(B6)")), ("set", 2, "text", "New"), "a formula depends"),
        (xlsx_bytes(ROWS, with_cell("B1", "=B5")), ("delete", 0), "a formula depends"),
        (xlsx_bytes(ROWS, lambda page: page.parent.create_sheet().append(["=Sheet!B6"])), ("delete", 0), "another"),
        (xlsx_bytes(ROWS, lambda page: setattr(page["B6"], "comment", Comment("?", ""))), ("delete", 0), "comment"),
        (xlsx_bytes(ROWS, lambda page: page.merge_cells("D5:D6")), ("reorder", [1, 0, 2]), "merged cell D5:D6"),
        (xlsx_bytes(ROWS, lambda page: page.merge_cells("B3:C3")), ("set", 0, "relevant", True), "hidden under"),
        (xlsx_bytes(ROWS, lambda page: page.add_table(Table(1, "T", ref="A2:E6"))), ("delete", 1), "table"),
        (ods_bytes([["id", "text"], ["a", FORMULA], ["b"]]), ("set", 0, "text", "New"), "B2 holds a formula"),
        (ods_bytes([["id", "text"], ["a", FORMULA], ["b"]]), ("set", 0, "id", "z"), "a formula depends"),
        (ods_bytes([["id", "text"], ["a", FORMULA], ["b"]]), ("reorder", [1, 0]), "B2 holds a formula"),
        (b"text\nCaf\xe9", ("set", 0, "text", "鍵"), "UTF-8"),
        (b"text\nOne\nTwo", ("set", 0, "text", None), "no longer be a card"),
        (b"text\nOne", ("set", 0, "text", "a\x07"), "control character"),
        (b"text\nOne", ("set", 0, "misleads", {"who": "a, b"}), "would not read back"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_be_lost_is_refused(content, edit, said):
    sheet = opened(content, ".ods" if b"content.xml" in content else ".xlsx" if content[:2] == b"PK" else ".csv")
    with pytest.raises(Refusal) as refused:
        getattr(sheet, edit[0])(*edit[1:])
    [found] = refused.value.findings
    assert (found.rule, sheet.content()) == ("cannot-edit-sheet", content)
    assert said in found.cause
    assert "edit convert CASE --to yaml" in found.cure


def test_repeated_cells_are_split_and_a_comment_stays_with_its_cell():
    twice = '<table:table-cell table:number-columns-repeated="2"><text:p>same</text:p></table:table-cell>'
    noted = "<table:table-cell><office:annotation><text:p>Why?</text:p></office:annotation></table:table-cell>"
    sheet = opened(ods_bytes([["id", "title", "text"], ["a", twice], ["b", noted]]), ".ods")
    sheet.set(0, "text", "other")
    sheet.set(1, "title", "new")
    sheet.reorder([1, 0])
    assert read(sheet.content(), ".ods")[0] == [
        {"id": "b", "title": "new"},
        {"id": "a", "title": "same", "text": "other"},
    ]
    assert others(sheet.content(), ".ods") == [{"comment": "Why?"}, {}]


def test_other_cells_are_all_that_the_cards_do_not_carry():
    def annotate(page):
        page["A5"].comment, page["B5"].comment, page["G6"] = Comment("One", "Ann"), Comment("Two", "Ann"), "stray"

    expected = [{"Colour": "red"}, {"comment": "One\nTwo"}, {"Colour": "blue", "column G": "stray"}]
    assert others(xlsx_bytes(ROWS, annotate), ".xlsx") == expected


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@settings(max_examples=max(40, settings().max_examples // 4))
@given(st.lists(cards, max_size=4))
def test_a_new_sheet_reads_back(suffix, deck):
    content = new_sheet(deck, suffix)
    assert read(content, suffix) == ([as_read(card) for card in deck], [])
    if suffix == ".csv":
        cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_new_workbook_is_fit_to_write_in():
    page = load_workbook(
        io.BytesIO(new_sheet([{"text": "=" + "word " * 40, "id": "a", "x-by": "Ann"}], ".xlsx"))
    ).active
    assert [(cell.value, cell.font.b) for cell in page[1]] == [("id", True), ("text", True), ("x-by", True)]
    assert (page.freeze_panes, page["B2"].data_type, page["B2"].alignment.wrap_text) == ("A2", "s", True)
    assert page.column_dimensions["A"].width < page.column_dimensions["B"].width <= 60
