"""Fields, speakers, turns and lists of pictures are card text like any other."""

import csv
import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from sherlock_tools.case.card_words import says, shareable
from tests.conftest import as_json, edit, open_case, sherlock
from tests.render.printed import RED, case

CAST = {"ada": {"name": "Ada Finch", "portrait": "a.svg"}, "tom": "Tom Reed"}
FILES = {"a.svg": RED, "b.svg": RED}
MAIL = {
    "id": "mail",
    "kind": "chat",
    "speaker": "ada",
    "fields": {"From": "[[@tom]]", "See [[start]]": "The **key**, at #4"},
    "image": ["a.svg", "b.svg"],
    "alt": ["A door, open", "A key"],
    "text": "# Friday\n[[@ada]]: Meet at 21:40: ~~here~~\nTom: **No**\nNote\\: he left",
}
HALVES = [{"image": "a.svg", "alt": "A map", "fill": True, "slice": f"{part} of 2"} for part in (1, 2)]
SAID = """Ada Finch
Picture: A door, open
Picture: A key
From: Tom Reed
See 1: The key, at #4
Friday
Ada Finch: Meet at 21:40: ~~here~~
Tom: No
Note: he left"""


def made(folder, *cards, **keys):
    start = {"id": "start", "text": "It began."}
    return case(folder, start, *(cards or [MAIL, *HALVES]), files=FILES, **({"cast": CAST} | keys))


def said(folder, number=2):
    opened = open_case(folder).case
    return says(opened, opened.card(number))


def found(folder, *rules):
    findings = as_json("lint", folder).json["findings"]
    return [each for each in findings if each["rule"] in rules or (not rules and each["severity"] == "error")]


def test_all_that_a_card_says(tmp_path):
    opened = open_case(made(tmp_path)).case
    assert says(opened, opened.card(2)) == SAID
    assert "The **key**, at" in says(opened, opened.card(2), stars=True)
    assert says(opened, opened.card(4)) == "Picture (part 2 of 2, from the left): A map"
    assert shareable(opened, opened.card(2)) == ["key", "No"]


def test_a_released_kind_takes_no_new_markup(tmp_path):
    assert said(made(tmp_path, {"kind": "note", "text": "# 1\nTom: No"})) == "# 1\nTom: No"


@pytest.mark.parametrize(
    ("card", "rule", "told"),
    [
        ({"kind": "emial"}, "invalid-value", 'Did you mean "email"'),
        ({"kind": "telegram"}, "invalid-value", '"kinds" in "look"'),
        ({"kind": 'a" b'}, "invalid-value", "id-card"),
        ({"speaker": "adda"}, "unknown-reference", 'Did you mean "ada"'),
        ({"speaker": "Tom Reed"}, "unknown-reference", 'their id, "tom"'),
        ({"fields": {"To": "[[nobody]]"}}, "unknown-reference", "nobody"),
        ({"fields": {"[[nobody]]": "x"}}, "unknown-reference", "nobody"),
        ({"fields": ["a"]}, "invalid-value", "key: value"),
        ({"image": ["a.svg"] * 5}, "invalid-value", "at most 4"),
        ({"image": ["a.svg", "c.svg"]}, "missing-file", "c.svg"),
        ({"image": ["a.svg", "b.svg"], "fill": True}, "invalid-value", "only one can fill"),
        ({"image": "a.svg", "alt": ["a", "b"]}, "invalid-value", "one text for each"),
        ({"image": "a.svg", "slice": "1 of 2"}, "invalid-value", "fill: true"),
        ({"image": "a.svg", "fill": True, "slice": "3 of 2"}, "invalid-value", "no part 3 of 2"),
        ({"image": "a.svg", "fill": True, "slice": "half"}, "invalid-value", "1 of 2"),
        ({"slice": "1 of 2"}, "needs-image", "slice"),
    ],
)
def test_one_slip_gives_one_error(tmp_path, card, rule, told):
    [error] = found(made(tmp_path, {"text": "Words", **card}))
    assert (error["rule"], told in error["message"]) == (rule, True), error


@pytest.mark.parametrize(("kinds", "is_sound"), [(["Telegram"], True), (None, False)])
def test_lint_and_the_schema_agree_on_a_kind_of_the_cases_own(tmp_path, kinds, is_sound):
    made(tmp_path, MAIL, {"kind": "telegram", "fields": {"To": "Ada"}}, look={"kinds": kinds})
    schema = Draft202012Validator(json.loads(sherlock("schema").out))
    assert schema.is_valid(yaml.safe_load((tmp_path / "case.yaml").read_text())) == (not found(tmp_path)) == is_sound


def test_quotes_and_markup_are_checked_in_fields(tmp_path):
    quotes = {"mail": ["From: Tom Reed", "the key", "Tom: no", "a door", "the lock"]}
    solution = {"story": "So.", "answers": {"who": {"answer": "a", "needs": "mail", "quotes": quotes}}}
    made(tmp_path, MAIL, {"fields": {"To": "**Ada"}}, solution=solution)
    markup, quote = found(tmp_path, "quote-not-found", "unclosed-markup", "doubtful-markup")
    assert (markup["rule"], '"the lock"' in quote["message"]) == ("unclosed-markup", True)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_through_a_spreadsheet_and_back(tmp_path, form):
    made(tmp_path)
    for step in (("convert", "--to", form), ("rename", "start", "first"), ("rename", "@ada", "ida")):
        assert sherlock("edit", step[0], tmp_path, *step[1:]).status == 0
        assert (said(tmp_path), found(tmp_path)) == (SAID, [])
    assert sherlock("edit", "convert", tmp_path, "--to", "yaml").status == 0
    assert (said(tmp_path), open_case(tmp_path).case.card(4).part) == (SAID, (2, 2))


def in_sheet(folder, head, cell, **keys):
    made(folder, **keys)
    data = yaml.safe_load((folder / "case.yaml").read_text()) | {"cards": "cards.csv"}
    (folder / "case.yaml").write_text(yaml.safe_dump(data))
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["text", "relevant", head], ["One", "yes", ""], ["Two", "yes", cell]])
    return folder


@pytest.mark.parametrize(
    "cell", ['{To: "Ada, Tom", At: 21:40}', "To: Ada, Tom\nAt: 21:40", "{To: “Ada, Tom”, At: 21:40}"]
)
def test_fields_as_people_type_them_in_a_cell(tmp_path, cell):
    assert said(in_sheet(tmp_path, "fields", cell)) == "To: Ada, Tom\nAt: 21:40\nTwo"


@pytest.mark.parametrize(
    ("head", "cell"), [("fields", "wheat, barley"), ("speaker", "ada"), ("speaker", "Mrs Hudson"), ("slice", "thin")]
)
def test_a_column_of_notes_under_a_keys_name_is_kept_by_fix(tmp_path, head, cell):
    in_sheet(tmp_path, head, cell, cast=None)
    assert sherlock("lint", tmp_path, "--fix").status == 0
    assert (said(tmp_path), open_case(tmp_path).as_written()["cards"][1][f"x-{head}"]) == ("Two", cell)


def test_a_translation_has_the_labels_too(tmp_path):
    sherlock("translate", made(tmp_path), "es")
    path = tmp_path / "case.es.yaml"
    data = yaml.safe_load(path.read_text("utf-8"))
    words = {"fields.from.label": "De", "fields.2.label": "De", "fields.2": "La llave", "alt.2": "Una llave"}
    for name, text in words.items():
        data["words"][f"cards.mail.{name}"]["translation"] = text
    path.write_text(yaml.safe_dump(data), "utf-8")
    assert len(found(tmp_path, "translation-lost-markup")) == 2  # The stars, and the reference.
    report = tmp_path / "report.html"
    assert sherlock("report", tmp_path, "--language", "es", "--out", report, "--games", 1).status == 0
    page = report.read_text("utf-8")
    assert all(each in page for each in ("<td>De<td>Tom Reed", "<td>De<td>La llave", "Una llave", "Ada Finch"))


@pytest.mark.parametrize(("old", "new"), [("Tom Reed", "Tom Rudd"), ("From:", "To:"), ("speaker: ada", "speaker: tom")])
def test_a_diff_sees_fields_and_speakers(tmp_path, old, new):
    before, after = made(tmp_path / "old"), made(tmp_path / "new")
    edit(after / "case.yaml", old, new)
    result = as_json("diff", after, before).json
    assert (result["reprint"], result["changes"][0]["kind"]) == ([2], "reworded")
