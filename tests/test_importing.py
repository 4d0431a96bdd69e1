"""`new --from`: a draft from what the writer has, with no word lost."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from sherlock_tools.case import markup
from sherlock_tools.job import Job
from sherlock_tools.studio.rich_text import as_document, as_markup
from tests.conftest import as_json, open_case, sherlock

SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    outcome = sherlock("new", "shed", "--from", name)
    assert outcome.status == 0, outcome.out + outcome.err
    assert as_json("lint", "shed").found("error") == []
    return Job(Path("shed")).load().case, outcome.out


def run(words, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def paragraph(*runs, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


def png():
    Image.new("RGB", (900, 600), "red").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def word_file(*blocks):
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/image"
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {SPACES}><w:body>{''.join(blocks)}</w:body></w:document>")
        archive.writestr("word/header1.xml", f"<w:hdr {SPACES}>{paragraph(run('Second try'))}</w:hdr>")
        archive.writestr("word/media/a.png", png())
        archive.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f'<Relationship Id="p" Type="{relation}" Target="media/a.png"/></Relationships>',
        )
    return content.getvalue()


def test_a_word_document_keeps_styles_breaks_tables_and_pictures():
    cells = "".join(f"<w:tc>{paragraph(run(words))}</w:tc>" for words in ("Tea", "2d."))
    styled = [run("A "), run("red", "<w:b/>"), run(" "), run("old", "<w:i/>"), run(" "), run("hat", "<w:strike/>")]
    case, said = imported(
        "notes.docx",
        word_file(
            paragraph(run("The shed"), style="Heading1"),
            paragraph(run("Who had the key?")),
            paragraph(run("The door"), style="Heading2"),
            paragraph(*styled, "<w:r><w:br/></w:r>", run("2*3* [[x]]")),
            paragraph(run("The bill"), style="Heading2"),
            f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>",
            paragraph('<w:r><w:pict><v:shape><v:imagedata r:id="p"/></v:shape></w:pict></w:r>'),
        ),
    )
    door, bill = case.deck
    assert (door.title, bill.title, bill.text, case.draft) == ("The door", "The bill", "| Tea | 2d. |", True)
    assert door.text.startswith("A **red** *old* ~~hat~~\n")
    assert markup.parse(door.text).plain.endswith("2*3* [[x]]")
    assert Path("shed", bill.image).read_bytes() == png()
    assert all(words in case.notes for words in ("The shed", "Who had the key?", "Second try"))
    assert "Each heading of level 2 starts a card" in said


@pytest.mark.parametrize(
    ("name", "text", "cards"),
    [
        (
            "a.md",
            "# All\n\n## One\nA __key__.\n\n### Aside\nHm.\n\n## Two\n- x\n- y\n",
            ["A **key**.\n\nAside\n\nHm.", "• x\n• y"],
        ),
        (
            "a.txt",
            "A key.\nA lock.\n\nMore.\n---\nA **hat**.\n***\nA cat.",
            ["A key.\nA lock.\n\nMore.", "A **hat**.", "A cat."],
        ),
        ("a.txt", "A key.\r\nA lock.\r\n\r\nA hat, niño.\r\n".encode("cp1252"), ["A key.\nA lock.", "A hat, niño."]),
    ],
)
def test_headings_rules_or_paragraphs_start_the_cards(name, text, cards):
    assert [card.text for card in imported(name, text)[0].deck] == cards


def test_a_sheet_with_heads_of_its_own():
    book = openpyxl.Workbook()
    for row in (["Name", "Act", "What it says", "Relevant"], ["Key", 1, "It lay under the mat.", "yes"]):
        book.active.append(row)
    book.create_sheet("Ideas").append(["A twin?"])
    book.save(content := io.BytesIO())
    case, said = imported("deck.xlsx", content.getvalue())
    [card] = case.deck
    assert (card.title, card.text, card.note, card.relevant) == ("Key", "It lay under the mat.", "Act: 1", True)
    assert ("A twin?" in case.notes, "What it says" in said) == (True, True)


@pytest.mark.parametrize(
    ("name", "content"), [("a.docx", b"PK\x03\x04"), ("a.pdf", b"%PDF"), ("a.md", b" \n"), ("a.xlsx", b"x")]
)
def test_a_file_that_cannot_be_read_creates_nothing(name, content):
    Path(name).write_bytes(content)
    outcome = sherlock("new", "shed", "--from", name)
    assert (outcome.status, name in outcome.out + outcome.err, Path("shed").exists()) == (1, True, False)


def test_notes_never_leave_the_case():
    sherlock("new", "shed")
    path = Path("shed/case.yaml")
    text = re.sub(
        r"(?m)^cards:", "notes: secretone\ncast: {zed: {name: Zed, note: secrettwo}}\ncards:", path.read_text()
    )
    path.write_text(text)
    for command in (
        ("translate", "shed", "es"),
        ("report", "shed", "--games", 10),
        ("trial", "shed", "--out", "packets"),
    ):
        assert sherlock(*command).status == 0
    assert [each.name for each in Path().rglob("*.*") if each.is_file() and b"secrett" in each.read_bytes()] == [
        "case.yaml"
    ]
    assert [each.name for each in Path().rglob("*.*") if each.is_file() and b"secreto" in each.read_bytes()] == [
        "case.yaml"
    ]


PIECES = st.lists(
    st.tuples(
        st.text("ab1 *~_[]|\\#:-.é", min_size=1, max_size=6), st.sets(st.sampled_from(["bold", "italic", "struck"]))
    ),
    max_size=6,
)


@settings(max_examples=300)
@given(PIECES, st.sampled_from([None, "clue", "letter", "chat"]))
def test_no_typed_word_is_changed_by_its_markup(pieces, kind):
    content = [{"type": "text", "text": text, "marks": [{"type": each} for each in marks]} for text, marks in pieces]
    text = as_markup({"type": "doc", "content": [{"type": "paragraph", "content": content}]}, "", str, kind)
    document = as_document(text, kind in ("letter", "chat"))
    [block] = document["content"]
    assert block["type"] == "paragraph"
    assert (
        "".join(each["text"] for each in block.get("content", ())).split()
        == "".join(text for text, _ in pieces).split()
    )
    assert as_markup(document, "", str, kind) == text


def test_the_title_and_the_truth_are_no_cards(tmp_path):
    notes = "# The Flat Loaf\n\n## What really happened\n\nEdith did it.\n\n## Oven\n\nIt is cold.\n\n## Key\n\nGone.\n"
    (tmp_path / "notes.md").write_text(notes)
    assert sherlock("new", tmp_path / "loaf", "--from", tmp_path / "notes.md").status == 0
    case = open_case(tmp_path / "loaf").case
    assert (case.title, case.solution.story) == ("The Flat Loaf", "Edith did it.")
    assert [card.title for card in case.deck] == ["Oven", "Key"]
