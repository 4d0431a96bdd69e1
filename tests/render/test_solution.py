import itertools
import re
from types import SimpleNamespace

import pytest
from hypothesis import given

from sherlock_tools.case.expression import parse
from sherlock_tools.files import phrasebook
from sherlock_tools.render.documents.evidence import Sentences
from tests.render.printed import case, pages, pdf, prose, text
from tests.strategies import holds, trees, written

CARDS = [{"title": "The *key* {last}", "text": "One"}, *[{"text": "Clue"}] * 11]
STEPS = [{"id": "key", "text": "He had the key.", "needs": "2 of (2, 3, 4)"}]
QUESTIONS = [{"id": id, "text": "Who?", "options": ["Cook", "Maid", "Vicar"]} for id in ("who", "why")]
ANSWERS = {
    "who": {"answer": "a", "needs": "(key and 1) or 5", "rules_out": {"b": "1", "c": "1"}},
    "why": {"answer": "a", "needs": "key and (6 or 7 or 8)", "because": "Greed."},
}


def solution(folder, **keys):
    answers = {"story": "So.", "answers": ANSWERS}
    return text(pdf(case(folder, *CARDS, deductions=STEPS, questions=QUESTIONS, solution=answers, **keys), "solution"))


def test_a_proof_is_told_in_sentences(tmp_path):
    book = solution(tmp_path)
    for expected in (
        "He had the key. See cards 2, 3 and 4.",
        # Without a `because`, the cards are named.
        "from card 1 (The key {last}), together with any 2 of cards 2 (Clue), 3 (Clue) and 4 (Clue); or from card 5",
        "You can rule out B (Maid) and C (Vicar) with card 1.",
        "Greed. The answer follows from any 2 of cards 2, 3 and 4, together with card 6, 7 or 8.",
    ):
        assert expected in book
    assert "step" not in book.lower()


def test_a_card_without_a_title_goes_by_what_it_has(tmp_path):
    cards = [
        {"speaker": "ada", "text": "No."},
        {"kind": "email", "fields": {"From": "Bo", "Subject": "The *van*"}, "text": "Soon."},
        {"text": "A **glove**, lying in the long wet grass, by the gate."},
    ]
    told = [each | {"relevant": False, "because": "Chance."} for each in cards]
    book = text(pdf(case(tmp_path, "One", *told, cast={"ada": "Ada Finch"}), "solution"))
    for name in ("Ada Finch", "The van", "A glove, lying in the long wet…"):
        assert f"{name} Chance." in book


@pytest.mark.parametrize(
    ("lowest", "files", "expected"),
    [
        ((4, 1), {}, "4 Top 1–3 Middle Below 1 Last"),
        ((9, -2), {}, "9 or more Top -2 or more Middle"),
        ((9, -2), {"wording/en.yaml": "rank_from: From {score}"}, "From 9 Top From -2 Middle"),
    ],
)
def test_ranks_have_ranges(tmp_path, lowest, files, expected):
    ranks = [{"from": lowest[1], "title": "Middle"}, {"title": "Last"}, {"from": lowest[0], "title": "Top"}]
    assert expected in solution(tmp_path, ranks=ranks, files=files)


@pytest.mark.parametrize(
    ("language", "expected"),
    [("es", "junto con la carta 6, 7 o 8."), ("de", "aus beliebigen 2 von den Karten 2, 3 und 4")],
)
def test_the_sentences_are_translated(tmp_path, language, expected):
    assert expected in solution(tmp_path, language=language)


def read(sentence, known):
    """Whether these cards are enough, as a player would read the sentence."""
    for part in sentence.split("together with"):
        cards = set(map(int, re.findall(r"\d", part.partition("card")[2])))
        some = re.search(r"any\s(\d) of", part)
        if len(cards & known) < (int(some[1]) if some else 1 if " or " in part else len(cards)):
            return False
    return True


@given(trees(list("12345")))
def test_the_sentences_say_what_the_proof_says(tree):
    needs = parse(written(tree), int)
    # It is reached through a deduction, which the sentence must see through.
    logic = SimpleNamespace(steps={"it": SimpleNamespace(needs=needs)}, case=None, cards_behind=lambda needs: [1])
    told = Sentences(logic, phrasebook.built_in("en")).for_answer("it", True)
    ways = told.split(".")[0].split("; or from")
    for size in range(6):
        for known in map(set, itertools.combinations(range(1, 6), size)):
            is_enough = any(read(way, known) for way in ways)
            assert is_enough == holds(tree, set(map(str, known))) or (not is_enough and "more ways" in told)


@pytest.mark.parametrize("words", [20, 45, 70])
def test_no_answer_is_split_over_pages(tmp_path, words):
    questions = [{"id": f"q{n}", "text": f"Start{n}x?", "options": ["Yes", "No"]} for n in range(10)]
    steps = [{"id": f"s{n}", "text": f"{prose(words)} End{n}x.", "needs": "1"} for n in range(10)]
    answers = {f"q{n}": {"answer": "a", "needs": f"s{n}", "because": prose(words)} for n in range(10)}
    folder = case(tmp_path, questions=questions, deductions=steps, solution={"story": "So.", "answers": answers})
    book = pages(pdf(folder, "solution"))
    assert len(book) > 2
    for page in book:
        assert re.findall(r"Start(\d)x", page) == re.findall(r"End(\d)x", page)
        assert page.count("Start") == page.count("The answer follows from card")


def test_an_untitled_card_is_listed_without_the_sign_of_its_heading(tmp_path):
    printed = text(
        pdf(
            case(tmp_path, "One", {"kind": "newspaper", "relevant": False, "text": "# Cup stolen!\n\nIt is gone."}),
            "solution",
        )
    )
    assert "Cup stolen!" in printed and "#" not in printed
