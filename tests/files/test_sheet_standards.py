"""Spreadsheets as other programs write them: what the cell shows is read, or there is a finding."""

import datetime

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from sherlock_tools.case.markup import parse
from tests.files.workbooks import ods_bytes, parts, read, xlsx_bytes, zipped

SIMPLE = xlsx_bytes([["text"], ["One"]])
STRICT = {
    "schemas.openxmlformats.org/spreadsheetml/2006/main": "purl.oclc.org/ooxml/spreadsheetml/main",
    "schemas.openxmlformats.org/officeDocument/2006/relationships": "purl.oclc.org/ooxml/officeDocument/relationships",
}
STYLES = "".join(
    f'<style:style style:name="{name}"><style:{sort}-properties {value}/></style:style>'
    for name, sort, value in [
        ("up", "text", 'style:text-position="super 58%"'),
        ("down", "text", 'style:text-position="-33% 58%"'),
        ("level", "text", 'style:text-position="0% 100%"'),
        ("line", "text", 'style:text-underline-style="solid"'),
        ("hid", "table", 'table:display="false"'),
    ]
)


def replaced(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def rewritten(content, names, texts):
    return zipped({replaced(name, names): replaced(xml.decode(), texts) for name, xml in parts(content).items()})


@pytest.mark.parametrize(
    ("names", "texts"),
    [
        ({"workbook.xml": "book.xml"}, {"workbook.xml": "book.xml"}),
        ({"xl/": "deep/er/"}, {"xl/": "deep/er/"}),
        ({"xl/": ""}, {"xl/": ""}),
        ({"xl/": "XL/", "sheet1": "Sheet1", "_rels/.rels": "_RELS/.rels"}, {}),
        ({"sheet1": "my cards"}, {"sheet1": "my%20cards"}),
        ({"sheet1": "caf%C3%A9"}, {"sheet1": "café"}),
        ({"/": "\\"}, {}),
        ({}, {"/xl/worksheets/": "../xl/./worksheets/"}),
        ({}, STRICT),
        ({}, {' r="A1"': "", ' r="A2"': "", ' r="1"': "", ' r="2"': ""}),
        ({}, {"<font>": "<AlternateContent><Fallback><font>", "</font>": "</font></Fallback></AlternateContent>"}),
    ],
)
def test_parts_are_found_by_their_relationships(names, texts):
    content = rewritten(SIMPLE, names, texts)
    assert parts(content) != parts(SIMPLE)
    assert read(content, ".xlsx") == ([{"text": "One"}], [])


def styled(text, **font):
    return TextBlock(InlineFont(**font), text)


def rich(*runs):
    return CellRichText(runs)


@pytest.mark.parametrize(
    ("value", "text", "rules"),
    [
        (rich("10", styled("-3", vertAlign="superscript")), "10⁻³", []),
        (rich("H", styled("2", vertAlign="subscript", b=True), "O"), "H**₂**O", []),
        (rich("the 4", styled("th", vertAlign="superscript")), "the 4th", []),
        (rich("2", styled("x", vertAlign="superscript")), "2x", ["style-not-printed"]),
        (rich("The ", styled("key", u="single")), "The key", ["style-not-printed"]),
        (rich("The ", styled("key", u="single", b=True)), "The **key**", []),
        (rich("See ", styled("www.example.org", u="single")), "See www.example.org", []),
        (4000123412341230, "?", ["unclear-cell"]),
        (400012341234123, "400012341234123", []),
        (0.00001, "0.00001", []),
        ("4.00012E+15", "4.00012E+15", ["rounded-number"]),
        ("5_x20AC_ _xD83D__xDE00_ _x005F_x0041_", "5€ 😀 _x0041_", []),
    ],
)
def test_xlsx_cells(value, text, rules):
    assert read(xlsx_bytes([["text"], [value]]), ".xlsx") == ([{"text": text}], rules)


def test_bold_from_inside_one_word_to_inside_another_stays_bold():
    [card], rules = read(xlsx_bytes([["text"], [rich("un", styled("locked do", b=True), "or")]]), ".xlsx")
    assert (parse(card["text"]).plain, parse(card["text"]).starred, rules) == ("unlocked door", ["locked", "do"], [])


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


@pytest.mark.parametrize(
    ("xml", "text", "rules"),
    [
        ("One,\n     folded", "One, folded", []),
        (f"\n  One\n  {span('none', chr(10) + 'two')}", "One two", []),
        ('a<text:s text:c="2"/>b<text:line-break/>c', "a  b\nc", []),
        (f"10{span('up', 3)} H{span('down', 2)}O {span('level', 5)}", "10³ H₂O 5", []),
        (f"The {span('line', 'key')}", "The key", ["style-not-printed"]),
        ("#REF!", "#REF!", []),
    ],
)
def test_ods_cells(xml, text, rules):
    assert read(ods_bytes([["text"], [xml]], STYLES), ".ods") == ([{"text": text}], rules)


@pytest.mark.parametrize(
    "attributes",
    [
        'office:value-type="string" table:formula="of:=[.#REF!]" office:string-value=""',
        'table:value-type="error" office:value-type="string"',
    ],
)
def test_an_ods_error_is_refused(attributes):
    cell = f"<table:table-cell {attributes}><text:p>#REF!</text:p></table:table-cell>"
    assert read(ods_bytes([["text"], [cell]]), ".ods")[1] == ["unclear-cell"]


def test_a_hidden_ods_sheet_is_read_only_for_want_of_another():
    old = ods_bytes([["text"], ["Old"]], STYLES)
    hidden = {"<table:table>": '<table:table table:name="cards" table:style-name="hid">'}
    new = parts(ods_bytes([["text"], ["New"]]))["content.xml"].decode().partition("<office:spreadsheet>")[2]
    both = hidden | {"</office:spreadsheet></office:body></office:document-content>": new}
    assert read(rewritten(old, {}, both), ".ods") == ([{"text": "New"}], [])
    assert read(rewritten(old, {}, hidden), ".ods") == ([{"text": "Old"}], ["unknown-column"])


@pytest.mark.parametrize(
    ("cell", "is_error"),
    [("#HELP!", False), ("#WHY?", False), ("#REF!", True), ("#¡VALOR!", True), ("#ЗНАЧ!", True), ("Err:502", True)],
)
def test_only_real_errors_are_refused_in_csv(cell, is_error):
    expected = ([{"text": "?"}], ["unclear-cell"]) if is_error else ([{"text": cell}], [])
    assert read(f"text\n{cell}".encode(), ".csv") == expected


def test_columns_of_ones_own_reach_the_card_and_never_get_a_finding():
    rows = [
        ["text", "X-Artist", "x-due", "x-odd", "x-odd"],
        ["One", rich(styled("Ann", u="single")), datetime.date(2031, 3, 4), "#N/A", "again"],
        [None, "Not a card"],
    ]
    assert read(xlsx_bytes(rows), ".xlsx") == ([{"text": "One", "x-Artist": "Ann", "x-due": "2031-03-04"}], [])
