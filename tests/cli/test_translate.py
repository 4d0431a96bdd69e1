import pytest
import yaml

from tests.conftest import as_json, edit, line_of, open_case, sherlock


@pytest.fixture
def spanish(marrow):
    """A whole translation: each text with ¡ in front."""
    assert sherlock("translate", marrow, "es").status == 0
    file = marrow / "case.es.yaml"
    data = yaml.safe_load(file.read_text("utf-8"))
    data["words"] = {name: entry | {"translation": f"¡{entry['source']}"} for name, entry in data["words"].items()}
    file.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=200), encoding="utf-8")
    return file


def words(file):
    return yaml.safe_load(file.read_text("utf-8"))["words"]


def test_a_new_translation_holds_words_only_and_is_all_missing(marrow):
    sherlock("translate", marrow, "pt-BR")
    entries = words(marrow / "case.pt-BR.yaml")
    assert entries["questions.who.options.ada"] == {"source": "Ada Finch", "translation": ""}
    assert {name.rpartition(".")[2] for name in entries if name.startswith(("cards", "solution"))} == {
        "title",
        "text",
        "story",
        "because",
    }
    assert "translation-missing" in as_json("lint", marrow).rules


def test_every_command_shows_the_translation_and_keeps_the_logic(marrow, spanish):
    assert as_json("lint", marrow, "--strict").status == 0
    for command in (["analyze"], ["simulate", "--games", 20], ["replay", marrow / "games" / "tally.yaml"]):
        arguments = [command[0], marrow, *command[1:]]
        assert "¡" in sherlock(*arguments, "--language", "ES-mx").out
        assert "¡" not in sherlock(*arguments, "--language", "en").out
    assert as_json("analyze", marrow, "--language", "es").json == as_json("analyze", marrow).json


def test_an_update_with_nothing_to_do_changes_nothing(marrow, spanish):
    edit(spanish, "  cards.padlock.text:", "  # Ask Ana.\n  cards.padlock.text:")
    before = spanish.read_text("utf-8")
    sherlock("translate", marrow, "es")
    assert spanish.read_text("utf-8") == before


def test_a_changed_source_is_stale_until_it_is_revised(marrow, spanish):
    edit(spanish, "  cards.padlock.title:", "  # Ask Ana.\n  cards.padlock.title:  # Twice.\n    x-by: Luis")
    edit(marrow / "case.yaml", "title: The door", "title: The gate")
    (found,) = as_json("lint", marrow).found()
    assert (found["rule"], found["line"]) == ("translation-stale", line_of(spanish, "¡The door"))
    sherlock("translate", marrow, "es")
    assert words(spanish)["cards.padlock.title"] == {
        "x-by": "Luis",
        "source": "The gate",
        "was": "The door",
        "translation": "¡The door",
    }
    assert all(note in spanish.read_text("utf-8") for note in ("# Ask Ana.", "# Twice.", "x-by: Luis"))
    assert as_json("lint", marrow).rules == ["translation-stale"]
    edit(spanish, '    was: "The door"\n', "")
    assert as_json("lint", marrow).rules == []


def test_translations_follow_swapped_options_and_moved_cards(marrow, spanish):
    edit(marrow / "case.yaml", "- On a sledge\n      - In a car", "- In a car\n      - On a sledge")
    assert as_json("lint", marrow).rules == ["translation-stale"] * 2
    edit(marrow / "case.yaml", "  - title: Weather", "  - {text: A **new** card., relevant: false}\n  - title: Weather")
    edit(marrow / "case.yaml", "id: feud", "id: rival")
    sherlock("translate", marrow, "es")
    case = open_case(marrow, language="es").case
    assert [option.text for option in case.questions[2].choices][1:3] == ["¡In a car", "¡On a sledge"]
    assert [card.title for card in case.cards[2:6]] == ["¡Tom Reed", "¡Mrs Okafor", None, "¡Weather"]
    assert as_json("lint", marrow).rules == ["translation-missing"]


def test_work_on_a_removed_text_is_kept_and_reported(marrow, spanish):
    before = sorted(entry["translation"] for entry in words(spanish).values())
    edit(marrow / "case.yaml", "  - {from: 6, title: Sleuth}\n", "")
    sherlock("translate", marrow, "es")
    assert sorted(entry["translation"] for entry in words(spanish).values()) == before
    assert as_json("lint", marrow).rules == ["translation-left-over"]


def test_a_broken_translation_is_not_rewritten_and_does_not_stop_the_original(marrow, spanish):
    edit(spanish, "translation: ¡The door", "translation: Puerta #4")
    before = spanish.read_bytes()
    assert (sherlock("translate", marrow, "es").status, spanish.read_bytes()) == (1, before)
    assert [sherlock("analyze", marrow, *each).status for each in ([], ["--language", "es"])] == [0, 1]


def test_cards_without_ids_keep_their_translations_when_they_move_and_change(marrow, spanish):
    for old in ("title: Weather", "title: The goat"):
        edit(marrow / "case.yaml", old, "title: Note")
    sherlock("translate", marrow, "es")
    edit(marrow / "case.yaml", "  - title: Note", "  - {text: A **new** card., relevant: false}\n  - title: Note")
    edit(marrow / "case.yaml", "was dry", "was cold")
    sherlock("translate", marrow, "es")
    cards = open_case(marrow, language="es").case.cards
    assert [cards[5].title, cards[7].title] == ["¡Weather", "¡The goat"]
    assert [cards[4].text[:8], cards[5].text[:8]] == ["A **new*", "¡Friday "]


def test_an_edit_that_is_undone_leaves_nothing_stale_and_aliases_survive(marrow, spanish):
    edit(spanish, "translation: ¡The door", "translation: &same Puerta")
    edit(spanish, "translation: ¡Weather", "translation: *same")
    for old, new in (("The door", "The gate"), ("The gate", "The door")):
        edit(marrow / "case.yaml", old, new)
        sherlock("translate", marrow, "es")
    assert as_json("lint", marrow).rules == []
    assert words(spanish)["cards.5.title"]["translation"] == "Puerta"


def test_a_file_whose_encoding_was_guessed_is_not_rewritten(marrow, spanish):
    spanish.write_bytes(before := spanish.read_text("utf-8").replace("¡", "Ж").encode("cp1251"))
    assert (sherlock("translate", marrow, "es").status, spanish.read_bytes()) == (1, before)


def test_a_backup_of_the_case_is_no_translation(marrow):
    (marrow / "case.old.yaml").write_bytes((marrow / "case.yaml").read_bytes())
    assert as_json("lint", marrow).rules == []


@pytest.mark.parametrize("language", ["en", "../es", "Spanish!"])
def test_a_wrong_language_is_wrong_usage(marrow, language):
    assert sherlock("translate", marrow, language).status == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_update_keeps_comments_line_ends_encoding_mode_and_link(marrow, spanish, encoding):
    edit(spanish, "words:", "words:  # By Ana.")
    edit(spanish, "translation: ¡The door", "translation: |  # Ask.\n      Puerta")
    before, real = spanish.read_text("utf-8").replace("\n", "\r\n"), marrow / "real.yaml"
    real.write_bytes(before.encode(encoding))
    real.chmod(0o600)
    spanish.unlink()
    spanish.symlink_to("real.yaml")
    edit(marrow / "case.yaml", "title: The door", "title: The gate")
    assert sherlock("translate", marrow, "es").status == 0
    after = before.replace("source: The door", 'source: "The gate"\r\n    was: "The door"')
    assert (real.read_bytes(), real.stat().st_mode & 0o777, spanish.is_symlink()) == (
        after.encode(encoding),
        0o600,
        True,
    )


def test_a_phrase_that_the_tool_no_longer_has_is_set_aside_by_fix(marrow):
    (marrow / "wording").mkdir()
    (marrow / "wording/en.yaml").write_text("step_label: Clue {number}\n")
    assert (as_json("lint", marrow).status, as_json("lint", marrow).rules) == (0, ["broken-wording"])
    assert as_json("lint", marrow, "--fix").rules == []
    assert (marrow / "wording/en.yaml").read_text() == "x-step_label: Clue {number}\n"
