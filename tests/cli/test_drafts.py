"""A draft works at every stage, and what it lacks is a list of things to do."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sherlock_tools import analyze_case, lint_cases, simulate_games
from tests.conftest import DATA, as_json, edit, sherlock, write_case
from tests.render.printed import pages

MARROW = json.dumps(yaml.safe_load((DATA / "marrow" / "case.yaml").read_text()) | {"draft": True})


@st.composite
def unfinished(draw):
    """The marrow case with keys taken out, and lists cut short."""
    case = json.loads(MARROW)
    for _ in range(draw(st.integers(1, 8))):
        owner, slots = case, []
        pending = [case]
        while pending:
            owner = pending.pop()
            inner = list(owner.values()) if isinstance(owner, dict) else owner
            pending += [each for each in inner if isinstance(each, dict | list)]
            slots += [(owner, key) for key in (owner if isinstance(owner, dict) else range(len(owner))[-1:])]
        # An option that is taken away while others stay leaves a wrong answer behind, not a missing one.
        options = [question.get("options") for question in case.get("questions", [])]
        slots = [
            (o, key)
            for o, key in slots
            if not (o is case and key in ("format", "title", "draft")) and not any(o is each for each in options)
        ]
        if slots:
            owner, key = slots[draw(st.integers(0, len(slots) - 1))]
            del owner[key]
    return case


def errors(result):
    return [found for found in result["findings"] if found["severity"] == "error"]


@given(unfinished())
def test_whatever_is_left_out_is_no_error(tmp_path_factory, case):
    folder = write_case(tmp_path_factory.getbasetemp() / "unfinished", case)
    assert [found for found in errors(lint_cases(folder)) if found["rule"] != "duplicate-rank"] == []
    if not errors(lint_cases(folder)):
        assert len(analyze_case(folder)["questions"]) == len(case.get("questions", []))
        played = simulate_games(folder, games=3, players=1)
        assert played["games"] == 3 or [found["rule"] for found in errors(played)] == ["cannot-play"]
        assert sherlock("report", folder, "--games", 3, "--out", folder / "report.html").status == 0


@pytest.mark.pdf
@settings(max_examples=settings().max_examples // 12)
@given(unfinished().filter(lambda case: all("from" in rank for rank in case.get("ranks", [])[:-1])))
def test_whatever_is_left_out_it_prints(tmp_path_factory, case):
    folder = write_case(tmp_path_factory.getbasetemp() / "unfinished-print", case)
    assert errors(as_json("build", folder, "--layout", "fronts", "--out", folder).json) == []


@pytest.mark.pdf
@pytest.mark.parametrize("options", [[], ["--spreadsheet"]])
def test_a_new_draft_lists_what_to_do_and_says_draft_on_every_page(marrow, options):
    sherlock("new", "idea", "--draft", *options)
    linted = as_json("lint", "idea")
    assert (linted.status, linted.rules, {found["rule"] for found in linted.found("hint")}) == (0, ["draft"], {"to-do"})
    assert [
        sherlock(*each.split(), "idea").status
        for each in ("lint --strict", "analyze", "report", "simulate", "play", "export")
    ] == [1, 0, 0, 1, 1, 1]
    files = as_json("build", "idea", "--layout", "fronts").json["files"]
    assert len(files) == 4
    assert all("DRAFT" in page for name in files for page in pages(Path(name).read_bytes()))


@pytest.mark.pdf
def test_no_template_or_style_hides_the_mark_and_a_missing_picture_stops_nothing(marrow):
    (marrow / "mine").mkdir()
    (marrow / "mine/card.html").write_text("<p>{{ card.text }}")
    (marrow / "mine/rulebook.html").write_text("<p>Rules.")
    edit(marrow / "case.yaml", "language: en", "draft: true\nlook: {templates: mine}\ncover: soon.png")
    edit(marrow / "case.yaml", "title: The door", "image: door.png\n    framed: Shut")
    assert sherlock("build", marrow, "--layout", "single", "--sealed").status == 0
    assert [("DRAFT" in page) for page in pages(Path("build/marrow/cards.pdf").read_bytes())] == [True, False] * 14
    assert all(page.count("DRAFT") == 2 for page in pages(Path("build/marrow/sealed.pdf").read_bytes()))
    assert "DRAFT" in pages(Path("build/marrow/rulebook.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("relevant: true", "relevent: true", "unknown-key"),
        ("answer: ada", "answer: eve", "unknown-option"),
        ("    carried:", "    caried:", "unknown-question"),
        ("needs: barrow", "needs: barrow and feud", "irrelevant-card-used"),
        ("needs: barrow", "needs: barrow and", "malformed-needs"),
        ("title: The Missing Marrow", "", "missing-key"),
    ],
)
def test_what_is_wrong_stays_wrong_and_the_warning_cannot_be_ignored(marrow, old, new, rule):
    edit(marrow / "case.yaml", "language: en", "draft: true\nignore: [draft]")
    edit(marrow / "case.yaml", old, new)
    assert sorted(as_json("lint", marrow).rules) == sorted(["draft", "invalid-ignore", rule])


def test_a_draft_is_played_once_nothing_that_play_needs_is_missing(marrow):
    case = json.loads(MARROW)
    del case["intro"], case["solution"]["story"]
    tally = (marrow, marrow / "games/tally.yaml")
    write_case(marrow, case)
    assert [sherlock("simulate", marrow, "--games", 5).status, sherlock("replay", *tally).status] == [0, 0]
    case["solution"]["answers"]["carried"]["needs"] = "barrow or tracks"
    assert analyze_case(write_case(marrow, case))["questions"][2]["proofs"] == 1
    assert [sherlock("simulate", marrow).status, sherlock("replay", *tally).status] == [1, 0]
    del case["cards"][4]["relevant"]
    write_case(marrow, case)
    assert "a tag on card 5" in sherlock("replay", *tally).out
    assert sherlock("translate", marrow, "es").status == sherlock("analyze", marrow, "--language", "es").status == 0


def draft(marrow, text):
    (marrow / "case.yaml").write_text(f"format: 1\ntitle: Idea\ndraft: true\n{text}")
    return marrow


@pytest.mark.parametrize("text", ["", "intro:\ncards: []\nquestions: []\nsolution:\n"])
def test_a_fresh_draft_is_told_what_to_do_next(marrow, text):
    assert [found["message"] for found in as_json("lint", draft(marrow, text)).found("hint")] == [
        'The case has no intro yet. Write what players read before they start, under "intro".',
        'The case has no cards yet. Write the first card, which shows what has happened, under "cards".',
        'The case has no questions yet. Ask what players must find out, such as who did it, under "questions".',
        'The case has no solution yet. Tell what really happened, and give the answers, under "solution".',
    ]
    assert "format: 1" not in sherlock("lint", marrow).out


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("questions: [{id: how, options: [aa, bb]}]\nsolution:\n  answers:\n    how:", '"how" is still empty.'),
        ("questions: [{id: how, options: [aa]}]", "Question 1 has only one option. Add another"),
        ("questions: [{id: who}]\ncards: [{misleads: {who: tom}}]", "Add it to the question's options."),
        ("questions: [{id: who, options: [aa, bb]}]\ncards: [{misleads: {who: ['']}}]", "is still empty."),
        ("cards: [{number: 2, claims: [{who: ada, at: pub}]}, {number: 1}]", "Claim 1 of card 2 has no time yet."),
        ("cards: [{claims: [{who: ada, at: pub, from: 9pm}]}]", 'There is no member of the cast "ada". Add it'),
        ("crimes: {theft: {question: who}}", 'There is no question "who". Write a question with that id.'),
        ("deductions: [{needs: knife}]", '"knife". Write that card, or name another.'),
        ("cover: soon.png", "Put the picture in the case's folder"),
        ("cast:\n  ada:", 'The person "ada" has no name yet.'),
    ],
)
def test_what_is_begun_and_not_finished_is_a_step_to_take(marrow, text, told):
    linted = as_json("lint", draft(marrow, text))
    assert (linted.rules, sherlock("analyze", marrow).status) == (["draft"], 0)
    assert any(found["rule"] == "to-do" and told in found["message"] for found in linted.found("hint"))


def test_a_slip_for_someone_in_the_cast_stays_an_error(marrow):
    text = "cast: {adam: Adam}\nplaces: {pub: Pub}\ncards: [{claims: [{who: adan, at: pub, from: 9pm}]}]"
    assert as_json("lint", draft(marrow, text)).rules == ["draft", "unknown-name"]
