import re

import pytest

from tests.render.printed import case, pages, pdf, prose, text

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


def test_the_writers_words_come_first_and_cards_are_marks(tmp_path):
    book = solution(tmp_path)
    assert re.search(r"He had the key\. 2 3 4 See 1 5 · Against B or C: 1 .*Greed\. See 2 3 4 6 7 8", book)
    assert "follows from" not in book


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


def test_an_untitled_card_is_listed_without_the_sign_of_its_heading(tmp_path):
    printed = text(
        pdf(
            case(tmp_path, "One", {"kind": "newspaper", "relevant": False, "text": "# Cup stolen!\n\nIt is gone."}),
            "solution",
        )
    )
    assert "Cup stolen!" in printed and "#" not in printed
