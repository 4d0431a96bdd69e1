"""`edit rename` for the parts of a story."""

import pytest
import yaml

from tests.conftest import ROOT, as_json, edit, open_case, sherlock, write_case
from tests.story.stories import ALIBI, messages, story

RECORD = "{format: 1, players: 1, revealed: [bar], answers: {who: %s}}"


def translate(folder):
    sherlock("translate", folder, "de")
    path = folder / "case.de.yaml"
    german = yaml.safe_load(path.read_text("utf-8"))
    for entry in german["words"].values():
        entry["translation"] = entry["source"].replace("Ada's", "Adas")
    path.write_text(yaml.safe_dump(german, allow_unicode=True, sort_keys=False), "utf-8")


@pytest.fixture(params=["yaml", "csv", "xlsx"])
def folder(request, tmp_path):
    more = "id: bar\n    speaker: tom\n    fields: {'Ada Finch': 'Seen by [[@tom]]'}"
    story(tmp_path, "id: bar", more, ALIBI, ALIBI.replace("tom", "[tom]"), "  locked:", "  shut: locked\n  locked:")
    sherlock("edit", "convert", tmp_path, "--to", request.param)
    translate(tmp_path)
    (tmp_path / "games").mkdir()
    for who in ("ada", "tom"):
        (tmp_path / "games" / f"{who}.yaml").write_text(RECORD % who)
    return tmp_path


def meaning(folder):
    games = as_json("replay", folder, folder / "games").json
    return (
        [each["gaps"] for each in as_json("analyze", folder).json["opportunity"]],
        [game["score"] for game in games["records"]],
        [each["rule"] for each in (*as_json("lint", folder).json["findings"], *games["findings"])],
    )


def test_every_id_can_be_renamed_and_all_stays_as_it_was(folder):
    before = meaning(folder)
    assert not messages(folder)
    for old in ("@ada", "@tom", "@pub", "@garden", "@greenhouse", "@locked", "@theft", "who"):
        outcome = sherlock("edit", "rename", folder, old, f"{old.lstrip('@')}-2")
        assert outcome.status == 0, outcome.out
    assert meaning(folder) == before
    case = open_case(folder).case
    assert case.questions[0].options == {"ada-2": "[[@ada-2]]", "tom-2": "[[@tom-2]]"}
    assert case.card("rain").misleads in ({"who-2": "tom-2"}, {"who-2": ["tom-2"]})
    assert "tom-2: Tom Reed  # the barman" in (folder / "case.yaml").read_text()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("@tom", "pub", "already taken"),
        ("@tom", "Tim Rudd", "give --name"),
        ("@locked", "9pm", "cannot be an id"),
        ("@tomm", "tim", 'Did you mean "@tom"?'),
        ("tom", "tim", "write @tom"),
    ],
)
def test_a_rename_that_cannot_be_changes_nothing(tmp_path, old, new, told):
    before = (story(tmp_path) / "case.yaml").read_bytes()
    outcome = sherlock("edit", "rename", tmp_path, old, new)
    assert (outcome.status, (tmp_path / "case.yaml").read_bytes()) == (1, before)
    assert told in outcome.out


def test_a_new_name_reaches_texts_aliases_quotes_and_translations(folder):
    before = meaning(folder)
    outcome = sherlock("edit", "rename", folder, "@ada", "eva", "--name", "Eva Stone", typed="y\n")
    assert outcome.out.index("+  story: Eva took it.") < outcome.out.index("Make these changes?")
    assert meaning(folder) == before
    case, german = open_case(folder).case, open_case(folder, language="de").case
    assert case.people["eva"].aliases == ["Eva", "E. S."]
    assert case.card("barrow").text == "The **barrow** is marked E. S. Eva Stone says that Eva's barrow was stolen."
    assert list(case.card("bar").fields) == ["Eva Stone"]
    assert "Evas barrow" in german.card("barrow").text
    assert german.name_of("eva") == "Eva Stone"


@pytest.mark.parametrize("typed", ["n\n", ""])
def test_a_name_changes_only_once_that_is_agreed(tmp_path, typed):
    before = (story(tmp_path) / "case.yaml").read_bytes()
    assert (
        "+  story: Eva took it." in sherlock("edit", "rename", tmp_path, "@ada", "--name", "Eva Stone", typed=typed).out
    )
    assert (tmp_path / "case.yaml").read_bytes() == before


def test_a_translation_s_own_form_of_the_name_is_told_of_and_can_follow(tmp_path):
    translate(story(tmp_path))
    edit(tmp_path / "case.de.yaml", "translation: Tom Reed", "translation: Thomas Rohr")
    assert '--alias "Thomas Rohr=NEW"' in sherlock("edit", "rename", tmp_path, "@tom", "--name", "Ben Oak", "--yes").out
    sherlock("edit", "rename", tmp_path, "@tom", "--alias", "Thomas Rohr=Benno Eiche", "--yes")
    assert open_case(tmp_path, language="de").case.name_of("tom") == "Benno Eiche"


def test_what_may_be_someone_else_stays_and_is_told_of(tmp_path):
    text = "ADA FINCH, the widow, met Tom Finch, Adam and Miss Finch."
    story(tmp_path, "tom: Tom Reed", "tom: Tom Finch", "It **rained** all evening.", text)
    edit(tmp_path / "case.yaml", "id: rain", "id: rain\n    image: note.svg")
    (tmp_path / "note.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text>Ada</text></svg>'
    )
    options = ("--name", "Eva *Stone", "--alias", "the widow=the heiress", "--yes")
    left = as_json("edit", "rename", tmp_path, "@ada", *options).json["left"]
    assert open_case(tmp_path).case.card("rain").text == (
        "EVA \\*STONE, the heiress, met Tom Finch, Adam and Miss Finch."
    )
    assert "It is on card 4." in left[0]
    assert "note.svg" in left[1]


@pytest.mark.parametrize(
    ("old", "language", "typed", "changed"),
    [
        ("Nora O'Dell", "en", "Nora O’Dell, Miss O’Dell and O'DELL.", "Tom Reed, Miss Reed and REED."),
        ("Nora O’Dell", "en", "Mrs O'Dell’s hat.", "Mrs Reed’s hat."),
        ("Giles Hobbs", "en", "Giles' boots, Hobbs’ dog, **Giles**' hat.", "Tom's boots, Reed’s dog, **Tom**'s hat."),
        ("Giles Hobbs", "en", "'It's Giles' he said, of Giles's hat.", "'It's Tom' he said, of Tom's hat."),
        ("Giles Hobbs", "de", "Giles' Stiefel.", "Toms Stiefel."),
    ],
)
def test_every_form_of_a_name_changes(tmp_path, old, language, typed, changed):
    case = {"format": 1, "title": "T", "draft": True, "language": language, "cast": {"x": old}}
    write_case(tmp_path, case | {"cards": [{"text": typed}]})
    assert as_json("edit", "rename", tmp_path, "@x", "--name", "Tom Reed", "--yes").json["left"] == []
    assert open_case(tmp_path).case.cards[0].text == changed


def test_what_is_left_of_a_name_is_listed():
    left = as_json("edit", "rename", ROOT / "cases/wendle-ghost", "@barn", "--name", "the mill", "--dry-run").json[
        "left"
    ]
    assert any('"barn"' in line and "cards 3 and 16" in line for line in left)
