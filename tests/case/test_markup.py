import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sherlock_tools.case.markup import Table, parse


def styles_by_character(text):
    return [(each, *span[1:4]) for spans in parse(text).passages for span in spans for each in span.text]


def by_markdown_it(text):
    depth, characters = {"strong": 0, "em": 0, "s": 0}, []
    for token in MarkdownIt("zero").enable(["emphasis", "strikethrough", "escape"]).parseInline(text)[0].children:
        if token.nesting:
            depth[token.tag] += token.nesting
        characters += [(each, *(level > 0 for level in depth.values())) for each in token.content]
    return characters


@given(
    st.lists(st.sampled_from(["*", "**", "***", "~~", "a", "é", " ", ".", '"', "“", "\\*", "\\\\", "€"]), max_size=14)
)
def test_emphasis_is_that_of_commonmark(pieces):
    text = "".join(pieces).strip().replace("~~~~", "~~a~~").replace("~~~~", "~~a~~")
    assert styles_by_character(text) == by_markdown_it(text)


@given(st.text(alphabet="*~[]|\\\n -a:", max_size=40) | st.text())
def test_no_letter_is_ever_lost(text):
    assert [each for each in parse(text).plain if each.isalnum()] == [each for each in text if each.isalnum()]


@pytest.mark.parametrize(
    "text", ["<b>x</b> & _y_ __z__", "# 1. {{ x }}", "2 * 3", "a 5* hotel", "~5 min", "[a] `b`", "* * *"]
)
def test_nothing_else_is_markup(text):
    assert (parse(text).plain, parse(text).unclosed) == (text, ())


@pytest.mark.parametrize("text", ["**open", "a **b ** c", "shut** it", "~~gone", "*lean", "see [[key"])
def test_a_marker_that_never_closes_prints_as_typed_and_is_noted(text):
    assert parse(text).plain == text
    assert parse(text).unclosed


def test_lines_paragraphs_and_tables():
    first, second, table = parse("  one **two\nthree**\n\n\nfour\n| a | b\\|c |\n|---|---|\n| **d** | |\n").blocks
    assert [span.text for span in first.spans] == ["one ", "two\nthree"]
    assert second.spans[0].text == "four"
    assert isinstance(table, Table)
    assert table.headed
    assert [["".join(span.text for span in cell) for cell in row] for row in table.rows] == [["a", "b|c"], ["d", ""]]


def test_references():
    assert parse("**[[key]]**, [[ 7 ]], [[a b]], \\[[not]], [[]]").references == ["key", "7", "a b", ""]
