import csv
import datetime
import io

import pytest
import yaml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from sherlock_tools.case.markup import parse
from tests.conftest import DATA, as_json, open_case, write_case
from tests.files.workbooks import write_ods, write_xlsx
from tests.strategies import bare_case

HEADS = ["number", "id", "title", "kind", "text", "relevant", "misleads"]
MARROW = yaml.safe_load((DATA / "marrow" / "case.yaml").read_text())


def marrow_rows(true="yes", false="no"):
    def cell(value):
        if isinstance(value, dict):
            return "; ".join(f"{question}: {option}" for question, option in value.items())
        return (true if value else false) if isinstance(value, bool) else value

    cards = [card | {"number": f"{number}.0"} for number, card in enumerate(MARROW["cards"], start=1)]
    return [HEADS, *([cell(card.get(head, "")) for head in HEADS] for card in cards)]


def cards_of(folder):
    return [
        card.model_dump() | {"misleads": str(card.misleads).replace("[", "").replace("]", "")}
        for card in open_case(folder).case.cards
    ]


def with_sheet(folder, name):
    return write_case(folder, bare_case(1, [{}]) | {"cards": name})


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.csv", as_csv(marrow_rows("1", "0")).encode()),
        ("cards.csv", as_csv(marrow_rows("VERDADERO", "FALSO"), ";").encode("utf-8-sig")),
        ("Cards.CSV", ("sep=|\r\n" + as_csv(marrow_rows("WAHR", "FALSCH"), "|")).encode()),
        ("cards.tsv", as_csv(marrow_rows("VRAI", "FAUX"), "\t").encode("utf-16")),
        (
            "cards.csv",
            as_csv([["My cards; draft, 2"], [], ["", *(f" {head.upper()} " for head in HEADS[::-1]), ""]]
                   + [line for row in marrow_rows()[1:] for line in (["", *row[::-1], ""], ["", ""])]).encode(),
        ),
    ],
)  # fmt: skip
def test_every_way_of_saving_gives_the_same_cards(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    write_case(tmp_path, MARROW | {"cards": name})
    assert as_json("lint", tmp_path).found() == []
    assert cards_of(tmp_path) == cards_of(DATA / "marrow")


def test_an_xlsx_file_with_real_numbers_and_tags(tmp_path):
    heads, *rows = marrow_rows(True, False)
    write_xlsx(tmp_path / "cards.xlsx", [["Draft"], heads, *([float(row[0]), *row[1:]] for row in rows)])
    assert cards_of(write_case(tmp_path, MARROW | {"cards": "cards.xlsx"})) == cards_of(DATA / "marrow")


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods"])
def test_files_that_libreoffice_saved(tmp_path, name):
    (tmp_path / name).write_bytes((DATA / name).read_bytes())
    cards = open_case(with_sheet(tmp_path, name)).case.cards
    assert [(card.number, card.text, card.relevant) for card in cards] == [
        (1, "Two  spaces\nand a break", None),
        (2, "The **padlock** is *shut*", True),
        (3, "**All bold**", False),
        (4, "sum 2", True),
        (5, "007", False),
    ]


def bold(text):
    return TextBlock(InlineFont(b=True), text)


@pytest.mark.parametrize(
    ("runs", "shared"),
    [
        (["The ", bold("padlock "), "hangs"], ["padlock"]),
        (["He said", bold('"Run"'), "then"], ["Run"]),
        ([bold("one\ntwo"), " three"], ["one", "two"]),
        ([bold("“Tom”"), "s bill: ", bold("£5")], ["Tom", "£5"]),
        (["un", bold("lock"), "ed"], ["lock"]),
        (["A ", bold("**key**"), " and a **door**"], ["key", "door"]),
        (["| ", bold("a | b"), " |"], ["a", "b"]),
    ],
)
def test_bold_words_are_shareable(tmp_path, runs, shared):
    write_xlsx(tmp_path / "cards.xlsx", [["text"], [CellRichText(runs)]])
    assert parse(open_case(with_sheet(tmp_path, "cards.xlsx")).case.cards[0].text).starred == shared


def test_a_cell_that_is_all_bold_is_all_shareable(tmp_path):
    write_xlsx(
        tmp_path / "cards.xlsx", [["text"], ["Help me"]], lambda sheet: setattr(sheet["A2"], "font", Font(b=True))
    )
    assert open_case(with_sheet(tmp_path, "cards.xlsx")).case.cards[0].text == "**Help me**"


@pytest.mark.parametrize(
    ("value", "said"),
    [
        (datetime.time(10, 30), "a time"),
        (datetime.date(1987, 3, 4), "a date"),
        ("=1+1", "never saved"),
        ("#N/A", "error"),
    ],
)
def test_an_unclear_cell_is_refused_at_its_row_and_column(tmp_path, value, said):
    write_xlsx(tmp_path / "cards.xlsx", [["Draft"], ["id", "text"], ["start", value]])
    (found,) = as_json("lint", with_sheet(tmp_path, "cards.xlsx")).found()
    assert (found["rule"], found["file"][-10:], found["line"], found["column"]) == ("unclear-cell", "cards.xlsx", 3, 2)
    assert said in found["message"]


def test_an_ods_time_prints_as_displayed_and_blank_repeats_cost_nothing(tmp_path):
    write_ods(
        tmp_path / "cards.ods",
        "<table:table-row><table:table-cell><text:p>Text</text:p></table:table-cell></table:table-row><table:table-row>"
        '<table:table-cell office:value-type="time" office:time-value="PT10H30M"><office:annotation><text:p>Mine'
        "</text:p></office:annotation><text:p>10:30 AM</text:p></table:table-cell></table:table-row>"
        '<table:table-row table:number-rows-repeated="1048574">'
        '<table:table-cell table:number-columns-repeated="16384"/>'
        "</table:table-row>",
    )
    assert [card.text for card in open_case(with_sheet(tmp_path, "cards.ods")).case.cards] == ["10:30 AM"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('id,text,relevant\na,"Two\nlines"\nb,Text,perhaps', ("invalid-value", 3, 3)),
        ("id,text,relevant\na,Text\nb,Text,", ("untagged-card", 3, 3)),
        ("text,Colour,x-mine\nText,red,1", ("unknown-column", 1, 2)),
        ("text,TEXT\nText,More", ("duplicate-key", 1, 2)),
        ('id,text\na,Text\nb,"Run," she said', ("unreadable-file", 3, 1)),
        ("text,misleads\nText,q0 b", ("invalid-value", 2, 2)),
        ('text,misleads\nText,"q0: b, z"', ("unknown-option", 2, 2)),
        ("id,text\na,#NAME?", ("unclear-cell", 2, 2)),
        ("a,b\n1,2", ("unreadable-file", 1, 1)),
    ],
)
def test_findings_point_to_the_row_and_column(tmp_path, content, expected):
    (tmp_path / "cards.csv").write_text(content)
    findings = as_json("lint", with_sheet(tmp_path, "cards.csv")).found()
    assert [(found["rule"], found["line"], found["column"]) for found in findings] == [expected]


@pytest.mark.parametrize(
    ("cells", "texts", "rules"),
    [
        (['"Run," she said'], ['"Run," she said'], []),
        (['"Run."'], ['"Run."'], []),
        (['"Dear Tom', 'goodbye."'], ['"Dear Tom', 'goodbye."'], []),
        (['"""Run."""', '"Yes, no"'], ['"Run."', "Yes, no"], []),
        (['"Yes, no"'], ["Yes, no"], ["doubtful-text"]),
    ],
)
def test_quotation_marks_in_tab_separated_cells(tmp_path, cells, texts, rules):
    (tmp_path / "cards.tsv").write_text("\n".join(["text\trelevant", *(f"{cell}\tyes" for cell in cells)]))
    opened = open_case(with_sheet(tmp_path, "cards.tsv"))
    assert [card.text for card in opened.case.cards] == texts
    assert as_json("analyze", tmp_path).rules == rules


def test_a_cell_merged_over_two_cards_is_refused_and_unticked_boxes_are_no_cards(tmp_path):
    rows = [["text", "kind", "relevant"], ["One", "note", True], ["Two", None, True], [None, None, False]]
    write_xlsx(tmp_path / "cards.xlsx", rows, lambda sheet: sheet.merge_cells("B2:B3"))
    (found,) = as_json("lint", with_sheet(tmp_path, "cards.xlsx")).found()
    assert "B2 is merged" in found["message"]


def test_a_misspelt_head_does_not_give_an_error_for_every_card(tmp_path):
    (tmp_path / "cards.csv").write_text(as_csv(marrow_rows()).replace("relevant", "relevent"))
    assert as_json("lint", write_case(tmp_path, MARROW | {"cards": "cards.csv"})).rules == [
        "unknown-column",
        "untagged-card",
    ]


def test_unknown_heads_are_named_with_those_that_are_wanted(tmp_path):
    (tmp_path / "case.yaml").write_text("format: 1\ntitle: T\ndraft: true\ncards: cards.csv\n")
    (tmp_path / "cards.csv").write_text("Name,Description\nBoot,A muddy boot\n")
    (found,) = as_json("lint", tmp_path).found("error")
    assert '"Name" and "Description"' in found["message"] and '"text"' in found["message"]
