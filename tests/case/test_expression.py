import pytest
from hypothesis import given
from hypothesis import strategies as st

from sherlock_tools.case.expression import AtLeast, Malformed, parse
from tests.conftest import as_json, edit, line_of
from tests.strategies import trees, written


@given(trees(["a", "b", "c-1", "ключ", "चाबी", "7"]))
def test_what_is_written_is_read_back(tree):
    assert parse(written(tree), str) == tree


@given(
    st.lists(st.sampled_from(["a", "b", "2", "0", "of", "and", "OR", "not", "(", ")", ",", "&", "²", "٢"]))
    | st.lists(st.text())
)
def test_any_text_is_an_expression_or_is_refused_with_a_cure(words):
    try:
        assert isinstance(parse(" ".join(words), str), str | AtLeast)
    except Malformed as fault:
        assert fault.cause and fault.cure


@pytest.mark.parametrize(
    ("needs", "said"),
    [
        ("soup and peel or grocer", "brackets"),
        ("2 of (soup, peel and grocer or rota)", "brackets"),
        ("0 of (soup, peel)", "from 1 to 2"),
        ("3 of (soup, peel)", "from 1 to 2"),
        ("2 of (soup, SOUP, peel)", "twice"),
        ("2 of (start, 01, peel)", "twice"),
        ("2 of (soup and peel, peel and soup)", "twice"),
        ("any of (soup, peel)", "needs a number"),
        ("soup peel", "not joined"),
        ("soup, peel", "comma"),
        ("(soup and peel", "never closed"),
        ("soup and peel)", "never opened"),
        ("soup and", "stops"),
        ("not soup", '"not"'),
        ("soup&peel", "no meaning"),
        ("(" * 51 + "soup" + ")" * 51, "50"),
    ],
)
def test_a_malformed_proof_gives_one_error_at_its_line(marrow, needs, said):
    edit(marrow / "case.yaml", "- title: The greenhouse", "- id: start")
    edit(marrow / "case.yaml", "2 of (soup, peel, grocer)", needs)
    (found,) = as_json("lint", marrow).found()
    assert (found["severity"], found["line"]) == ("error", line_of(marrow / "case.yaml", f"needs: {needs}"))
    assert said in found["message"]


def test_names_compare_after_folding(marrow):
    edit(marrow / "case.yaml", "id: peel", "id: Straße-é")
    edit(
        marrow / "case.yaml",
        "2 of (soup, peel, grocer)",
        "2 OF (SOUP, STRASSE-E\u0301, " + "(" * 49 + "grocer" + ")" * 50,
    )
    assert as_json("lint", marrow).found() == []
