"""What is kept of replies, and what lint makes of it."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sherlock_tools.job import Job
from sherlock_tools.services.trials import add_reply, hand_out, write_packets
from tests.conftest import as_json, edit, line_of, sherlock
from tests.trial.helpers import biscuit, judged, packets, reply, saved, steps_in, trials, verdicts

FILE = Path("case/case.yaml")


def rules():
    return [(each["rule"], each["severity"]) for each in verdicts()]


def test_guessing_is_only_ever_a_hint():
    saved()
    for text in ("Q1: B, it is always the dog\nQ2: ?", "Q1: B\nQ2: B", "Q1: B"):
        result = reply("guess", text)
    standing = trials(result)["guess"]
    assert [(each["right"], each["asked"]) for each in standing.pop("kept")] == [(1, 2), (2, 2), (1, 2)]
    assert standing == {
        "packet": "guess",
        "readings": 3,
        "outdated": 0,
        "right": 4 / 6,
        "questions": [{"id": "who", "right": 1}, {"id": "when", "right": 1 / 3}],
    }
    [found] = verdicts()
    assert (found["rule"], found["severity"], found["line"]) == ("guessable-question", "hint", line_of(FILE, "id: who"))
    assert "it is always the dog" in found["message"]


def test_decoys_are_blamed_only_for_what_was_not_guessed():
    saved()
    reply("guess", "Q1: B\nQ2: A")
    reply("decoys", "Q1: B\nQ2: B")
    assert [(each["rule"], each["line"]) for each in verdicts()] == [
        ("guessable-question", line_of(FILE, "id: who")),
        ("decoy-gives-answer", line_of(FILE, "id: when")),
    ]


@pytest.mark.parametrize(
    ("answers", "severity"),
    [("BBB", None), ("A", "hint"), ("AA", "hint"), ("ABB", "hint"), ("AABB", "hint"), ("A?B", "warning")],
)
def test_it_takes_most_of_three_readers_to_warn(answers, severity):
    saved()
    for answer in answers:
        reply("solve", f"Q1: {answer}\nQ2: B", "--another-reader")
    assert rules() == [("reader-disagrees", severity)] * bool(severity)
    assert sherlock("lint", "case", "--strict").status == (severity == "warning")


def test_a_broken_alternative_is_reported_at_its_proof_until_it_is_overruled():
    saved()
    for _ in range(3):
        assert reply("steps", judged(packets()["steps"], "Crumbs", "paw prints"), "--another-reader").json["marked"]
    [found] = verdicts()
    assert (found["severity"], found["line"]) == ("warning", line_of(FILE, "2 of ("))
    assert "cards 2 and 5" in found["message"] and "the card says Saturday" in found["message"]
    assert reply("steps", "S1: yes", "--strict").json["marked"]
    edit(FILE, "- id: trail", "- id: trail\n  ignore: [step-not-supported]")
    assert verdicts() == []
    assert sherlock("lint", "case", "--strict").status == 0


def test_after_an_edit_only_the_steps_that_it_touched_are_asked_again():
    saved()
    first = packets()["steps"]
    reply("steps", judged(first, "vet"))
    reply("guess", "Q1: B")
    reply("solve", "Q1: A")
    before = FILE.read_text()
    edit(FILE, "until Friday", "until Sunday")
    assert rules() == [("guessable-question", "hint")]
    again = packets()["steps"]
    assert (len(steps_in(first)), ["Sunday" in text for text in steps_in(again).values()]) == (6, [True])
    number = re.search(r"Packet \w+", again)[0]
    assert trials(reply("steps", f"{number}\n{judged(again)}"))["steps"]["readings"] == 1
    FILE.write_text(before)
    assert "step-not-supported" in dict(rules())


def test_a_step_without_a_line_is_not_agreed_to_and_is_asked_again():
    saved()
    packets()
    steps = trials(reply("steps", "S1: yes"))["steps"]["steps"]
    assert sum(each["yes"] for each in steps) == 1
    assert "1 of 6 steps follow, to most readers; 5 still to be judged" in sherlock("trial", "case").out


def test_a_late_reply_is_marked_against_the_packet_as_it_was():
    data = biscuit()
    saved(data)
    old = packets()
    data["deductions"].insert(0, {"id": "wet", "text": "The lid was opened by a paw.", "needs": "paws"})
    data["cards"][1]["text"] = "**Crumbs** lead to the door."
    data["questions"].reverse()
    data["questions"][1]["options"] = {"dog": "The dog", "man": "A man", "cat": "The cat"}
    saved(data)
    assert trials(reply("guess", "Q1: B\nQ2: A"))["guess"]["questions"] == [
        {"id": "when", "right": 0},
        {"id": "who", "right": 1},
    ]
    result = reply("solve", "Q1: B\nQ2: B")
    assert result.json["marked"] == [{"packet": "solve", "asked": 2, "answered": 2, "right": 2, "outdated": 2}]
    assert trials(result)["solve"]["readings"] == 0
    packets(out="newer")
    code = re.search(r"Packet \d+", old["steps"])[0]
    assert reply("steps", f"{code}\n{judged(old['steps'], 'vet')}").json["marked"][0]["outdated"] == 2
    [found] = [each for each in verdicts() if each["rule"] == "step-not-supported"]
    assert found["line"] == line_of(FILE, "cat: vet")


def test_the_writer_is_told_when_it_is_not_certain_which_packet_was_answered():
    def told(text):
        return "no packet number" in sherlock("trial", "case", "--packet", "guess", "--reply", "-", typed=text).out

    saved()
    packets()
    assert not told("Q1: B")
    edit(FILE, "Who ate it?", "Who took it?")
    code = re.search(r"Packet \d+", packets()["guess"])[0]
    assert told("Q1: B") and not told(f"{code}\nQ1: B")


def test_a_changed_picture_outdates_its_steps():
    data = biscuit()
    data["cards"][5] |= {"image": "vet.svg", "alt": "A bill."}
    picture = saved(data) / "vet.svg"
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    reply("steps", judged(packets()["steps"], "vet"))
    assert len(verdicts()) == 1
    edit(picture, 'r="4"', 'r="2"')
    assert verdicts() == []


def test_verdicts_outlast_renumbering_renaming_and_snapshots():
    saved(biscuit() | {"version": "1"})
    assert sherlock("snapshot", "case").status == 0
    reply("steps", judged(packets()["steps"], "Crumbs", "paw prints", reason="card 5 has no bed"))
    reply("solve", "Q1: A\nQ2: B\nCards that matter: 2, 3, 4, 5")
    assert sherlock("lint", "case", "--strict").status == sherlock("snapshot", "case").status == 0
    before = rules()
    for change in (("move", "paws", 2), ("rename", "trail", "bed"), ("rename", "who", "eater"), ("move", "rain", 6)):
        assert sherlock("edit", change[0], "case", *change[1:]).status == 0
    assert trials()["solve"]["doubted_tags"] == [5, 6]
    assert "had other numbers then" in verdicts()[0]["message"]
    assert sherlock("edit", "shuffle", "case", "--seed", 1).status == 0
    assert sherlock("edit", "convert", "case", "--to", "csv").status == 0
    assert rules() == before != []
    assert trials()["steps"]["readings"] == 1


def test_a_translation_has_trials_of_its_own():
    saved()
    sherlock("translate", "case", "es")
    spanish = Path("case/case.es.yaml")
    spanish.write_text(
        re.sub(r'(until Friday.*\n\s*translation:) ""', r"\1 El gato estaba en **casa**.", spanish.read_text())
    )
    packet = packets("--language", "es")["steps"]
    assert "Friday" not in packet
    reply("steps", judged(packet, "El gato"), "--language", "es")
    [found] = verdicts()
    assert (found["file"], found["line"]) == (spanish.as_posix(), line_of(spanish, "El gato"))
    assert trials()["steps"]["readings"] == 0
    edit(FILE, "- id: who", "- id: who\n  ignore: [step-not-supported]")
    assert verdicts() == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text + "<<<<<<< HEAD\n",
        lambda text: text.replace("packet: guess", "packet: [gues]"),
        lambda text: text.replace("said:", "said: 3\n    sad:"),
        lambda text: text[: text.index("answer:")],
    ],
)
def test_a_damaged_file_gets_a_message_and_is_left_alone(damage):
    path = saved() / "trials.yaml"
    reply("guess", "Q1: B")
    path.write_text(damaged := damage(path.read_text()))
    linted = as_json("lint", "case")
    assert (linted.status, linted.rules, linted.found()[0]["file"]) == (0, ["damaged-trials"], path.as_posix())
    assert reply("guess", "Q1: B").status == sherlock("trial", "case", "--out", "out").status == 1
    assert path.read_text() == damaged


def test_a_writers_own_file_of_that_name_fails_nothing():
    (saved() / "trials.yaml").write_text("monday: with the neighbours\n")
    assert sherlock("lint", "case", "--strict").status == sherlock("lint", "case/trials.yaml").status == 0


def test_a_readers_words_stay_text():
    saved()
    reason = "\x1b]0;x\x07 <b onclick=x>: #{a} \"'\\n \u202e ##[error] %0A::error::"
    reply("steps", f"S1: no, {reason}\n::error::x")
    assert "<b onclick=x>: #{a}" in verdicts()[0]["message"]
    out = sherlock("lint", "case").out
    assert not re.search("[\x1b\x07\u202e]|##\\[|(?m:^::)", out)


def test_a_page_can_hand_out_a_packet_and_take_its_reply_as_text():
    folder = saved()
    text = hand_out(Job(folder), "steps").text
    shutil.copytree(folder, "copy")
    job = Job(Path("copy"))
    assert add_reply(job, "steps", judged(text, "vet")).marked[0].right == 5
    assert [found.rule for found in job.findings] == ["step-not-supported"]


@pytest.mark.parametrize("options", [["--reply", "case/case.yaml"], ["--out", "o", "--reader", "x"], ["--out", "case"]])
def test_wrong_usage(options):
    saved()
    assert sherlock("trial", "case", *options).status == 2
    assert [path.name for path in Path("case").iterdir()] == ["case.yaml"]


def test_a_draft_is_tried_once_it_has_answers():
    data = biscuit() | {"draft": True}
    data["cards"][1]["text"] = "**Crumbs**, see card [[rex-did-it]]."
    saved(data)
    assert "rex-did-it" not in packets()["solve"]
    del data["solution"]
    saved(data)
    assert "cannot-play" in as_json("trial", "case", "--out", "out").rules


def test_no_step_of_a_draft_starts_from_a_deduction_without_words():
    data = biscuit() | {"draft": True}
    del data["deductions"][0]["text"]
    saved(data)
    steps = steps_in(packets()["steps"])
    assert len(steps) == 2 and not any("Already known" in text for text in steps.values())


def test_simulate_sets_measured_guessing_beside_the_assumed():
    data = biscuit()
    data["cards"] += [{"text": f"It is **day {day}**.", "relevant": False} for day in range(6)]
    saved(data)
    assert as_json("simulate", "case", "--players", 1, "--games", 5).json["guessing"]["measured"] is None
    reply("guess", "Q1: B\nQ2: B")
    reply("guess", "Q1: B\nQ2: A")
    assert as_json("simulate", "case", "--players", 1, "--games", 5).json["guessing"] == {
        "assumed": pytest.approx(5 / 12),
        "measured": 0.75,
        "readings": 2,
        "questions": [{"id": "who", "assumed": 1 / 3, "measured": 1}, {"id": "when", "assumed": 0.5, "measured": 0.5}],
    }
    assert "2 blind readings, it is 75%" in sherlock("simulate", "case", "--players", 1, "--games", 5).out


@pytest.mark.parametrize("lost", ["intro", "cards", "deductions", "questions", "solution"])
def test_a_tried_case_can_become_a_draft_again(lost):
    saved()
    for packet, text in (("guess", "Q1: B"), ("solve", "Q1: A\nMatter: 2"), ("steps", "S1-S6: no")):
        reply(packet, text)
    saved({key: value for key, value in biscuit().items() if key != lost} | {"draft": True})
    assert sherlock("lint", "case").status == sherlock("report", "case", "--games", 5).status == 0


def test_packets_that_are_made_at_the_same_moment_are_all_made_and_noted():
    names = ("guess", "decoys", "solve", "steps")
    saved()
    for turn in range(10):
        Path("case/trials.yaml").unlink(missing_ok=True)
        with ThreadPoolExecutor(len(names)) as pool:
            made = [pool.submit(write_packets, Job(FILE), Path(f"out-{turn}", name), [name]) for name in names]
        assert [each.result().files[0].stem for each in made] == list(names)
        assert sorted(re.findall(r"packet: (\w+)", Path("case/trials.yaml").read_text("utf-8"))) == sorted(names)
