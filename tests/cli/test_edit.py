"""`edit` and `lint --fix`: what they change, and all that they leave."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sherlock_tools import analyze_case, lint_cases
from sherlock_tools.case.texts import plain
from sherlock_tools.edit import rearrange
from sherlock_tools.edit.case_edit import CaseEdit, finish
from sherlock_tools.job import Job
from tests.conftest import DATA, as_json, edit, open_case, sherlock


def contents(folder):
    return {
        path: path.read_bytes()
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file() and ".history" not in path.parts
    }


def rich(folder):
    """The marrow case with every way of naming a card, a whole translation, and records of each sort."""
    case = folder / "case.yaml"
    edit(case, "needs: barrow", "needs: 1 of (14, barrow and 2)  # Two ways.")
    edit(case, "Friday night", "Unlike [[7]] and [[ padlock ]], Friday night")
    edit(case, "{padlock: without a scratch}", "{padlock: without a scratch, 4: key}")
    edit(case, "  - title: Weather", "  # Is it needed?\n  - title: Weather  # Dull.\n    x-by: [Ann, Bo]")
    sherlock("translate", folder, "es")
    spanish = yaml.safe_load((folder / "case.es.yaml").read_text("utf-8"))
    for entry in spanish["words"].values():
        entry["translation"] = f"¡{entry['source']}"
    (folder / "case.es.yaml").write_text(yaml.safe_dump(spanish, allow_unicode=True, sort_keys=False), "utf-8")
    sherlock("simulate", folder, "--games", 2, "--players", 1, "--save", folder / "games")
    tally = "{format: 1, players: 2, revealed: [5, 2], answers: {3: A, who: b}, card_notes: {5: Odd}}"
    (folder / "games" / "noted.yaml").write_text(tally)
    return folder


def meaning(folder):
    """All that an edit must keep, with cards known by their titles."""
    case, spanish = open_case(folder).case, open_case(folder, language="es").case
    title = {card.number: card.title for card in case.deck}
    analysis, games = analyze_case(folder), as_json("replay", folder, folder / "games").json
    weather = next(card for card in case.deck if card.title == "Weather")
    named = [title[int(word.strip(","))] for word in plain(case, weather.text).split()[1:4:2]]
    return (
        {title[card["number"]]: card["role"] for card in analysis["cards"]},
        sorted(
            (each["proofs"], each["chance"], sorted(map(title.get, each["vital"]))) for each in analysis["questions"]
        ),
        [(game["file"], game["score"], game["correct"]) for game in games["records"]],
        {title[card["number"]]: card["revealed"] for card in games["cards"]},
        all(other.text == f"¡{card.text}" for card, other in zip(case.deck, spanish.deck, strict=True)),
        named,
        sorted(
            found["rule"]
            for found in (*lint_cases(folder)["findings"], *games["findings"])
            if found["severity"] != "hint"
        ),
    )


NUMBERS = st.integers(2, 14)
EDITS = st.one_of(
    st.tuples(st.just("move"), NUMBERS, NUMBERS),
    st.tuples(st.just("shuffle"), st.just("--seed"), st.integers(0, 9)),
    st.tuples(
        st.just("rename"),
        NUMBERS | st.sampled_from(["had-key", "who", "carried"]),
        st.sampled_from(["no", "Ключ", "1e3"]),
    ),
    st.tuples(st.just("convert"), st.just("--to"), st.sampled_from(["yaml", "csv", "xlsx"])),
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return rich(Path(shutil.copytree(DATA / "marrow", tmp_path_factory.mktemp("edits") / "original")))


@settings(max_examples=settings().max_examples // 8)
@given(st.lists(EDITS, min_size=2, max_size=5))
def test_any_edits_keep_proofs_scores_translations_and_comments(original, edits):
    folder = original.with_name("copy")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(original, folder)
    before, lines = meaning(folder), (folder / "case.yaml").read_text().split("\n")
    for command, *arguments in [*edits, ("convert", "--to", "yaml")]:
        earlier = contents(folder)
        outcome = sherlock("edit", command, folder, *arguments)
        if outcome.status:
            assert (command, contents(folder)) == ("rename", earlier), outcome.out
            assert "already taken" in outcome.out or "There is no" in outcome.out
    assert meaning(folder) == before
    text = (folder / "case.yaml").read_text("utf-8")
    assert all(comment in text for comment in ("# Is it needed?", "# Dull.", "# Two ways."))
    assert [card.get("x-by") for card in yaml.safe_load(text)["cards"] if card["title"] == "Weather"] == [["Ann", "Bo"]]
    if all(command in ("move", "shuffle") for command, *_ in edits):
        changed = set(lines) - set(text.split("\n"))
        assert all(any(sign in line for sign in ("[[7]]", "1 of (14", "4: key")) for line in changed)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", "\r\n")])
def test_a_move_there_and_back_gives_the_same_bytes(marrow, encoding, line_end):
    case = rich(marrow) / "case.yaml"
    case.write_bytes(case.read_text().replace("\n", line_end).encode(encoding))
    before = contents(marrow)
    shown = sherlock("edit", "move", marrow, 5, 12, "--dry-run").out
    assert ("+++ marrow/case.yaml" in shown, "+++ marrow/games/noted.yaml" in shown, contents(marrow)) == (
        True,
        True,
        before,
    )
    assert sherlock("edit", "move", marrow, 5, 12).status == 0
    assert open_case(marrow).case.card(12).title == "Weather"
    assert "  # Is it needed?\n  - title: Weather  # Dull." in case.read_text(encoding)
    sherlock("edit", "move", marrow, 12, 5)
    assert all(contents(marrow)[path] == content for path, content in before.items() if path.parent == marrow)


def test_cards_that_cannot_change_places_get_numbers(marrow):
    edit(marrow / "case.yaml", "title: The door", "title: &door The door")
    edit(marrow / "case.yaml", "title: Weather", "title: *door")
    assert sherlock("edit", "move", marrow, "padlock", 6).status == 0
    case = open_case(marrow).case
    assert ([card.number for card in case.cards[:7]], "*door" in (marrow / "case.yaml").read_text()) == (
        [1, 6, 2, 3, 4, 5, 7],
        True,
    )


def test_a_shuffle_removes_a_tell_and_a_dry_run_shows_that_very_shuffle(marrow):
    assert "tell" in [found["rule"] for found in as_json("lint", marrow).found("hint")]
    shown = as_json("edit", "shuffle", marrow, "--dry-run").json
    assert (shown["files"], as_json("edit", "shuffle", marrow).json["diff"]) == ([], shown["diff"])
    assert "tell" not in [found["rule"] for found in as_json("lint", marrow).found("hint")]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("move 1 3", "stays where it is"),
        ("move 3 1", "stays where it is"),
        ("move 3 15", "from 2 to 14"),
        ("move padlok 3", 'Did you mean "padlock"'),
        ("rename padlock cooked", "already taken"),
        ("rename padlock and", "cannot be an id"),
        ("rename whom x", 'Did you mean "who"'),
    ],
)
def test_an_impossible_edit_changes_nothing(marrow, arguments, said):
    before, (command, *rest) = contents(marrow), arguments.split()
    outcome = sherlock("edit", command, marrow, *rest)
    assert (outcome.status, said in outcome.out, contents(marrow)) == (1, True, before)


def test_a_record_that_cannot_be_tied_stops_the_whole_edit(marrow):
    (marrow / "games" / "torn.yaml").write_text("format: 1\nplayers: 2\nrevealed: [2, 3")
    before = contents(marrow)
    assert (sherlock("edit", "move", marrow, 2, 3).status, contents(marrow)) == (1, before)


def changed(folder, change, *arguments):
    case_edit = CaseEdit(Job(folder))
    change(case_edit, *arguments)
    finish(case_edit)
    return open_case(folder).case


def test_questions_and_options_move_with_their_answers_translations_and_records(marrow):
    before = meaning(rich(marrow))
    changed(marrow, rearrange.reorder_options, 2, [1, 2, 0, 3])
    changed(marrow, rearrange.reorder_options, 0, [3, 2, 1, 0])
    case = changed(marrow, rearrange.reorder_questions, [2, 0, 1])
    assert (case.questions[0].options[2], case.solution.answers["carried"].answer) == ("In a barrow", "c")
    assert meaning(marrow) == before
    assert open_case(marrow, language="es").case.questions[0].options[2] == "¡In a barrow"


def test_what_is_added_or_deleted_never_rescores_a_record(marrow):
    before = as_json("replay", rich(marrow)).json["records"]
    case = changed(marrow, rearrange.add_card, 3, {"text": "New.", "relevant": False})
    assert (case.card(3).text, "[[8]]" in case.card(6).text) == ("New.", True)
    assert as_json("replay", marrow).json["records"] == before
    changed(marrow, rearrange.delete_card, "3")
    assert as_json("replay", marrow, marrow / "games").json["games"] == 8
    case = changed(marrow, rearrange.delete_option, 0, 0)
    assert (case.card("feud").misleads, list(case.questions[0].options)) == ({}, ["ada", "vicar", "goat"])
    case = changed(marrow, rearrange.delete_question, 1)
    assert (list(case.solution.answers), case.card(7).misleads) == (["who", "carried"], {"who": "goat"})
    assert as_json("replay", marrow).json["records"] == before


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("relevant: true", "relevent: true"),
        ("kind: document", "kind: documnet"),
        ("answer: ada", "answer: Ada Finch"),
        ("needs: barrow", "needs: 14"),
        ("needs: barrow", "needs: [barrow]"),
        ("    title: The door", "\ttitle: The door"),
    ],
)
def test_fix_restores_the_very_bytes(marrow, meant, typed):
    before = contents(marrow)
    edit(marrow / "case.yaml", meant, typed)
    faulty = contents(marrow)
    assert f"+{'' if meant[0] == ' ' else '  '}" in sherlock("lint", marrow, "--fix", "--dry-run").out
    assert contents(marrow) == faulty
    outcome = as_json("lint", marrow, "--fix", "--strict")
    assert (outcome.status, outcome.json["fixed"]) == (0, 1)
    assert (marrow / "case.yaml").read_bytes() == before[marrow / "case.yaml"]


@pytest.mark.parametrize("text", ["Warning: **wet**", "**Blood** on it", '"**Run**," she said', "[torn]"])
def test_fix_keeps_a_text_as_it_was_typed(marrow, text):
    edit(marrow / "case.yaml", "Friday night was dry, with a light **wind** from the west.", text)
    edit(marrow / "case.yaml", "relevant: true", "relevent: true")
    assert sherlock("lint", marrow, "--fix").status == 0
    assert open_case(marrow).case.card(5).text == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("needs: barrow", "needs: barow"),
        ("needs: barrow", "needs: barrow and feud"),
        ("needs: padlock and spare-key", "needs: [padlock, spare-key]"),
        ("title: Weather", 'title: "Weather'),
        ("title: Weather", "title: It is #trending"),
        ("{from: 6, title", "{from: 6 title"),
        ("tom: Tom Reed", "tom: Tom Reed, bo: Bo"),
    ],
)
def test_fix_never_guesses(marrow, old, new):
    edit(marrow / "case.yaml", old, new)
    before = contents(marrow)
    assert (sherlock("lint", marrow, "--fix", "--strict").status, contents(marrow)) == (1, before)


def test_fixing_a_reference_keeps_its_translation_in_step(marrow):
    rich(marrow)
    assert as_json("lint", marrow, "--fix").rules == []


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_own_keys_come_back_from_a_spreadsheet_as_what_they_were(marrow, form):
    own = {"x-stars": 5, "x-done": True, "x-code": "010", "x-by": ["ann"], "x-read": {"ann": 1, "bo": [2, "two"]}}
    edit(marrow / "case.yaml", "title: Weather", "\n    ".join(f"{key}: {json.dumps(own[key])}" for key in own))
    assert f"Wrote marrow/cards.{form}" in sherlock("edit", "convert", marrow, "--to", form).out
    assert sherlock("edit", "convert", marrow, "--to", "yaml").status == 0
    card = yaml.safe_load((marrow / "case.yaml").read_text())["cards"][4]
    assert {key: card[key] for key in own} == own


def test_records_are_tied_behind_a_linked_folder_and_an_empty_one_stops_nothing(marrow):
    (marrow / "games").rename(marrow / "archive")
    (marrow / "Games").mkdir()
    (marrow / "Games/next.yaml").touch()
    (marrow / "Games/old").symlink_to("../archive")
    (marrow / "Games/up").symlink_to("..")
    (marrow / "archive/again").symlink_to(".")
    assert sherlock("edit", "move", marrow, "feud", 5).status == 0
    assert "\ncode: " in (marrow / "archive/tally.yaml").read_text()


def test_a_read_only_file_stops_the_whole_edit(marrow, monkeypatch):
    (marrow / "games/tally.yaml").chmod(0o444)
    # As it is for anyone but root, who may be running the tests.
    monkeypatch.setattr("os.access", lambda path, mode: bool(Path(path).stat().st_mode & mode << 6 == mode << 6))
    before, outcome = contents(marrow), as_json("edit", "move", marrow, "feud", 5)
    [found] = outcome.found()
    assert (found["file"], "read-only" in found["message"]) == ("marrow/games/tally.yaml", True)
    assert (outcome.status, contents(marrow)) == (1, before)


def test_an_error_that_an_edit_would_bring_is_told_as_that(marrow):
    story = "cast: {ada: Ada}\nplaces: {pub: Pub}\ncrimes: {theft: {at: pub, from: 9pm, question: who}}"
    edit(marrow / "case.yaml", "language: en", story)
    before, outcome = contents(marrow), as_json("edit", "rename", marrow, "@ada", "z")
    [found] = outcome.found()
    assert (found["rule"], "would bring an error" in found["message"], contents(marrow)) == (
        "cannot-edit",
        True,
        before,
    )


@pytest.mark.parametrize(
    ("old", "meant", "typed"),
    [
        ("title: Weather", 'fields:\n      Seen by: "[[@tom]], twice"', "fields:\n      Seen by: [[@tom]], twice"),
        ("title: Weather", 'fields:\n      Subject: "Re: rain"', "fields:\n      Subject: Re: rain"),
        ("title: Weather", 'fields: {From: "[[@tom]]", To: me}', "fields: {From: [[@tom]], To: me}"),
        ("tom: Tom Reed", 'tom: "[[@tom]]"', "tom: [[@tom]]"),
        ("- On a sledge", '- "[[@tom]] bore it"', "- [[@tom]] bore it"),
        ("cards:", 'authors: ["[[@tom]]", Bo]\ncards:', "authors: [[[@tom]], Bo]\ncards:"),
        ("cards:", 'blurb: "Wanted: a marrow"\ncards:', "blurb: Wanted: a marrow\ncards:"),
    ],
)
def test_fix_puts_quotes_around_fields_options_and_names_of_the_story(marrow, old, meant, typed):
    edit(marrow / "case.yaml", old, meant)
    edit(marrow / "case.yaml", "language: en", "cast: {tom: Tom}")
    before = contents(marrow)
    edit(marrow / "case.yaml", meant, typed)
    assert (sherlock("lint", marrow, "--fix").status, contents(marrow)) == (0, before)


def test_fix_mends_a_slip_at_its_anchor(marrow):
    edit(marrow / "case.yaml", "language: en", "x-noise: &noise {relevant: false}")
    for _ in range(2):
        edit(marrow / "case.yaml", "    relevant: false", "    <<: *noise")
    before = contents(marrow)
    edit(marrow / "case.yaml", "{relevant", "{relevent")
    assert (sherlock("lint", marrow, "--fix").status, contents(marrow)) == (0, before)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_curly_quotes_and_what_a_draft_has_only_begun_go_through_a_spreadsheet(marrow, form):
    card = {
        "speaker": "ada",
        "fields": {"Motto": "“Grow”", "Said": "So: “hi”, and left"},
        "image": ["a.png", "b.png"],
        "alt": ["“Ada”", "One, “two”, three"],
        "claims": [{"who": "ada"}],
    }
    case = marrow / "case.yaml"
    case.write_text(yaml.safe_dump({"format": 1, "title": "Idea", "draft": True, "cards": [card]}))
    assert [sherlock("edit", "convert", marrow, "--to", to).status for to in (form, "yaml")] == [0, 0]
    assert yaml.safe_load(case.read_text("utf-8"))["cards"] == [card]
