import shutil

import pytest

from tests.conftest import DATA, ROOT, as_json, edit, line_of, sherlock
from tests.story.stories import ALIBI, claiming, messages, story

EARLY = ALIBI.replace("22:00", "21:10")


def gaps(folder, who="tom"):
    return next(each["gaps"] for each in as_json("analyze", folder).json["opportunity"] if each["who"] == who)


def test_a_sound_story_has_no_findings(tmp_path):
    assert as_json("lint", story(tmp_path)).json["findings"] == []


def test_analyze_tells_who_had_the_time(tmp_path):
    assert as_json("analyze", story(tmp_path)).json["opportunity"] == [
        {"crime": "theft", "who": "ada", "possible": True, "gaps": [[1080, 1320]]},
        {"crime": "theft", "who": "tom", "possible": False, "gaps": []},
    ]
    assert "Tom Reed   suspect  cannot have done it" in sherlock("analyze", tmp_path).out
    assert as_json("analyze", DATA / "marrow").json["opportunity"] == []


def test_a_gap_is_told_as_a_story(tmp_path):
    told = messages(story(tmp_path, ALIBI, EARLY + "\n      - {who: tom, at: pub, from: 10pm}"))
    assert list(told) == ["alibi-has-gap"]
    assert "Tom Reed leaves the Plough at 21:10 (card 2) and is next seen at 22:00" in told["alibi-has-gap"]
    assert "20 minutes away, so Tom Reed could be there from 21:30 to 21:40." in told["alibi-has-gap"]


@pytest.mark.parametrize(
    ("claim", "rules"),
    [
        ("who: ada, at: pub, from: 6pm, to: 10pm", {"culprit-has-alibi", "claim-contradicts-timeline"}),
        ("who: ada, at: pub, from: 6pm, to: 10pm, lie: true", set()),
        ("who: ada, at: pub, from: 6pm, to: 10pm, sometime: true", set()),
        ("who: ada, at: pub, from: 9.20pm, to: 10pm, sometime: true", {"claim-contradicts-timeline"}),
        ("who: ada, not_at: garden, from: 7pm, to: 11pm", {"claim-contradicts-timeline"}),
        ("who: ada, not_at: garden, from: 7pm, to: 9.30pm", set()),
        ("who: ada, at: garden, from: 9.35pm", set()),
        ("who: ada, at: garden, from: 9.35pm, lie: true", {"lie-is-true"}),
        ("who: [ada, tom], at: garden, from: 9.35pm, lie: true", set()),
        ("who: tom, at: garden, from: 10.19pm", {"two-places-at-once"}),
        ("who: tom, at: garden, from: 10.20pm", set()),
        ("who: tom, not_at: pub, from: 7pm, to: 8pm", {"claims-contradict"}),
    ],
)
def test_one_more_claim(tmp_path, claim, rules):
    assert set(messages(story(tmp_path, *claiming("barrow", f"{{{claim}}}")))) == rules


@pytest.mark.parametrize(
    ("time", "minute"),
    [
        ("21:40", 1300),
        ("21.40", 1300),
        ("9:40 pm", 1300),
        ("9.40PM", 1300),
        ("9pm", 1260),
        ("12am", 0),
        ("12pm", 720),
        ("24:00", 1440),
        ("day 2 9am", 1980),
        ("day 0 23:00", -60),
        ("day -1 0:00", -2880),
        ("1928-03-10 1.05", 1505),
        ("LOCKED", 1080),
    ],
)
def test_each_way_to_write_a_time(tmp_path, time, minute):
    assert gaps(story(tmp_path, 'from: locked, to: "22:00", minutes', f"from: {time}, minutes"), "ada") == [
        [minute, minute + 10]
    ]


@pytest.mark.parametrize(("time", "rules"), [("5.45pm", ["two-places-at-once"]), ("10.05pm", [])])
def test_a_way_may_be_quicker_downhill(tmp_path, time, rules):
    downhill = ("pub: the Plough", "pub: {name: the Plough, minutes_to: {garden: 5}}")
    assert (
        list(messages(story(tmp_path, *downhill, *claiming("barrow", f"{{who: tom, at: garden, from: {time}}}"))))
        == rules
    )


def test_an_end_is_on_the_day_of_its_start(tmp_path):
    story(tmp_path, 'from: locked, to: "22:00", minutes', "from: day 3 1am, to: 2am, minutes")
    assert gaps(tmp_path) == [[2940, 3000]]


@pytest.mark.parametrize(
    ("old", "new", "rule", "cure"),
    [
        (ALIBI, ALIBI.replace('"22:00"', "1am"), "invalid-time", 'next day, write "day 2 1am"'),
        (ALIBI, ALIBI.replace("22:00", "24:01"), "invalid-time", "Write a time such as"),
        (ALIBI, ALIBI.replace("22:00", "13pm"), "invalid-time", "Write a time such as"),
        (ALIBI, ALIBI.replace("locked", "lockd"), "invalid-time", 'Did you mean "locked"?'),
        ("1928-03-09", "1928-02-30", "invalid-time", "The calendar has no"),
        ("minutes: 10", "minutes: 241", "invalid-time", "Widen the window"),
        ("who: tom, at", "who: Tom Reed, at", "unknown-name", 'Use the id, "tom"'),
        ("who: tom, at: pub", "who: tom, at: ada", "unknown-name", "the id of a member of the cast"),
        ("who: tom, at: pub", "who: tom, at: moon", "unknown-name", 'Add it under "places"'),
        ("who: tom, at: pub", "who: tom, not_at: garden, at: pub", "invalid-value", "two claims"),
        ("{pub: 20}", "{greenhouse: 20}", "invalid-place", "Remove it"),
        ("within: garden", "within: greenhouse", "invalid-place", 'Take "within" off'),
        ("theft: {", "pub: {", "duplicate-id", "share one set of ids"),
        ("question: who", "question: whom", "unknown-question", 'Did you mean "who"?'),
    ],
)
def test_a_fault_has_its_place_and_its_cure(tmp_path, old, new, rule, cure):
    [found] = as_json("lint", story(tmp_path, old, new)).found()
    assert (found["rule"], found["severity"]) == (rule, "error")
    assert found["line"] == line_of(tmp_path / "case.yaml", new)
    assert cure in found["message"]


def test_a_draft_may_leave_its_story_unfinished(tmp_path):
    story(tmp_path, "format: 1", "format: 1\ndraft: true", ALIBI, "{who: tom}", "{at: greenhouse, from: locked,", "{")
    assert list(messages(tmp_path)) == ["draft"]
    assert as_json("analyze", tmp_path).json["opportunity"] == []


def test_claims_are_checked_in_a_spreadsheet(tmp_path):
    assert sherlock("edit", "convert", story(tmp_path, ALIBI, EARLY), "--to", "csv").status == 0
    assert list(messages(tmp_path)) == ["alibi-has-gap"]
    assert gaps(tmp_path) == [[1290, 1320]]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("until ten", "until eleven", "claim-differs-from-text"),
        ("until ten", "until 10.30", "claim-differs-from-text"),
        ("until ten", "until ten on Monday", "claim-differs-from-text"),
        ("until ten", "until ten on Friday, and spent £4.50", None),
        ("until ten", "until closing time", None),
        ("Ada took it.", "Ada Fynch took it.", "name-misspelt"),
        ("Ada took it.", "She took it to St Ida on a day when it was ALL RED.", None),
        ("title: The Prize Marrow", "title: The Red Marrow", None),
        ('tom: "[[@tom]]"', "tom: Tom Rudd", "name-misspelt"),
        ('tom: "[[@tom]]"', "tom: The barman", None),
        ("Ada took it.", "It went on Monday 9 March.", "wrong-weekday"),
        ("Ada took it.", "It went on Friday 9 March.", None),
        ("Ada took it.", "TODO", "placeholder"),
        ("Ada took it.", "Lorem ipsum dolor.", "placeholder"),
        ("Ada took it.", "Ada took it (see card 41).", "no-such-card"),
        ("Ada took it.", "Ada has library card 41. See card 5.", "typed-card-number"),
        ("The **cat** slept.", "It **rained** all  evening.", "same-text"),
        ("It **rained** all evening.", "Ada Finch took the **marrow**.", "decoy-states-answer"),
        ("It **rained** all evening.", "It was Ada who took the **marrow**.", "decoy-states-answer"),
        ("It **rained** all evening.", "Ada Finch never took the **marrow**.", None),
        ("It **rained** all evening.", "The **marrow** was taken by Ada Finch.", "decoy-states-answer"),
        ("It **rained** all evening.", "Ada stole the prize **marrow** and nobody saw.", "decoy-states-answer"),
        ("It **rained** all evening.", "Ada took a photograph of the **marrow**.", None),
        ("until ten", "until 11 o’clock", "claim-differs-from-text"),
        ("until ten", "until he paid 2.50", None),
        ("Ada took it.", "Ada took it to the Red Lion in Pinch Lane.", None),
        ("Ada took it.", "It went on Monday 9 Mar 1928.", "wrong-weekday"),
        ("Ada took it.", "Ada took it [insert motive].", "placeholder"),
        ("Ada took it.", "Ada took it. Check cards 41 and 1.", "no-such-card"),
        ("Ada took it.", "Ada took it, and read card 2 and 40 minutes passed.", "typed-card-number"),
        ("Ada took it.", "Ada paid in cash, card 20 pounds.", None),
    ],
)
def test_slips_in_the_words_are_hints(tmp_path, old, new, rule):
    assert not messages(story(tmp_path, old, new))
    assert list(messages(tmp_path, "hint")) == [rule] * bool(rule)


@pytest.mark.parametrize(
    ("language", "text", "rule"),
    [
        ("es", "Véase la carta n.º 41.", "no-such-card"),
        ("es", "Leyó la carta 20 veces (todo).", None),
        ("es", "Fue el lunes, 9 de marzo del 1928.", "wrong-weekday"),
        ("es", "Ada Finch se llevó el calabacín.", "decoy-states-answer"),
        ("es", "Ada Finch jamás se llevó el calabacín.", None),
        ("de", "Siehe Karte Nr. 41.", "no-such-card"),
        ("de", "Er zahlte mit Karte 20 Euro.", None),
        ("de", "Es war Montag, 9.3.1928.", "wrong-weekday"),
        ("de", "Ada Finch hat keinen Kürbis gestohlen.", None),
    ],
)
def test_slips_in_other_languages(tmp_path, language, text, rule):
    question = {"es": "¿Quién se llevó el calabacín?", "de": "Wer hat den Kürbis gestohlen?"}[language]
    changes = ("format: 1", f"format: 1\nlanguage: {language}", "Who took the marrow?", question)
    story(tmp_path, *changes, "It **rained** all evening.", f"{text} **Ja**.")
    assert list(messages(tmp_path, "hint")) == [rule] * bool(rule)


def test_the_claimed_time_nearest_to_the_stray_one_is_named(tmp_path):
    story(tmp_path, "from [[@locked]] until ten", "until eleven")
    assert "says 22:00, but" in messages(tmp_path, "hint")["claim-differs-from-text"]


def test_todo_is_spanish(tmp_path):
    story(tmp_path, "format: 1", "format: 1\nlanguage: es", "Ada took it.", "Todo pasó. Se lo llevó TODO, y todo bien.")
    assert "placeholder" not in messages(tmp_path, "hint")


def test_the_shipped_cases_raise_no_false_alarm():
    rules = {each["rule"] for each in as_json("lint", ROOT / "cases").found("hint")}
    assert not rules & {"same-text", "placeholder", "no-such-card", "decoy-states-answer", "wrong-weekday"}


def test_a_new_name_is_printed_and_reprinted_wherever_it_is_referred_to(tmp_path):
    new = story(tmp_path / "new")
    shutil.copytree(new, tmp_path / "old")
    edit(new / "case.yaml", "tom: Tom Reed", "tom: Tim *Reed")
    assert not messages(new)
    told = as_json("diff", new, tmp_path / "old").json
    assert told["reprint"] == [2]
    assert "is reworded" in told["changes"][0]["message"]
    assert "Tim *Reed" in told["changes"][0]["message"]


@pytest.mark.parametrize(
    ("span", "told"),
    [
        ('from: "15:00", to: "17:00"', "leaves the Plough at 17:00"),
        ('from: "23:00"', "is first seen at 23:00"),
        ('from: "06:00"', "leaves the Plough at 06:00"),
        ('from: "05:59"', None),
        ('from: "day 2 10:01"', None),
    ],
)
def test_an_alibi_that_misses_the_window_has_a_gap(tmp_path, span, told):
    message = messages(story(tmp_path, ALIBI, f"{{who: tom, at: pub, {span}}}")).get("alibi-has-gap")
    assert told in message and "from 18:00 to 22:00" in message if told else message is None


@pytest.mark.parametrize("window", ['from: "21:30"', 'from: "21:30", to: "21:30"'])
def test_a_crime_without_a_length_is_an_instant(tmp_path, window):
    folder = story(
        tmp_path,
        *('from: locked, to: "22:00", minutes: 10', window),
        *(ALIBI, '{who: tom, not_at: garden, from: "21:30"}'),
        *claiming("barrow", '{who: ada, at: pub, from: "22:05"}', '{who: ada, at: pub, from: "21:10"}'),
    )
    assert [each["gaps"] for each in as_json("analyze", folder).json["opportunity"]] == [[[1290, 1290]], []]
    assert "an instant at the greenhouse" in sherlock("analyze", folder).out
    assert not messages(folder)


@pytest.mark.parametrize(
    ("changes", "is_found"),
    [
        (("by: ada", "by: tom"), True),
        (("by: ada", "by: [tom, ADA]"), False),
        (("by: ada, ", ""), False),
        (("by: ada", "by: tom", 'options: {ada: "', 'options: {first: "', "answer: ada", "answer: first"), True),
        (("by: ada", "by: tom", '{ada: "[[@ada]]"', "{wind: The wind", "answer: ada", "answer: wind"), False),
    ],
)
def test_the_culprit_is_the_answer(tmp_path, changes, is_found):
    assert ("culprit-is-not-answer" in messages(story(tmp_path, *changes))) == is_found
