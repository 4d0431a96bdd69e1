"""Replies, as people and models write them."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from sherlock_tools.trial.replies import read_reply
from sherlock_tools.trial.store import Asked, Handout
from tests.conftest import as_json, sherlock
from tests.trial.helpers import biscuit, packets, reply, saved, trials

OPTIONS = ["Maud Ellery", "Dev Kapoor", "A stranger", "C. Hodge"]
QUESTIONS = Handout(
    packet="solve",
    language="en",
    code="123456",
    asked=[Asked(fingerprint=str(at), text="A man was seen. Who?", options=OPTIONS) for at in range(12)],
    cards={str(number): f"mark{number}" for number in range(1, 10)},
)
STEPS = Handout(packet="steps", language="en", code="123456", asked=[Asked(fingerprint=str(at)) for at in range(12)])


def read(text, handout):
    reading = read_reply(text, handout)
    letters = dict(zip(OPTIONS, "ABCD", strict=True))
    said = enumerate(reading.said if reading else (), start=1)
    return " ".join(f"{at}{letters.get(each.answer, each.answer)}" for at, each in said if each.answer != "-")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Q1: B\nQ2: ?\nQ12: A", "1B 2? 12A"),
        ("Sure! Here you are:\r\n\r\n- **Q1:** B\r\n* __Q2__: `c`\r\n• q3 - (a)\r\nHope that helps!", "1B 2C 3A"),
        ("1. **Q1: B** — he had the key\n2) Q2. D.\n### Q3 = [A]\n> Q4 → b)\nQ5 C\nQ6:A", "1B 2D 3A 4B 5C 6A"),
        ("| Question | Answer |\n|---|---|\n| Q1 | B | why |\n| Q2 | Who was it | **C** |", "1B 2C"),
        ("My answers: Q1: B, Q2: C; Q3: ?, Q4: A.", "1B 2C 3? 4A"),
        ("Q1 B Q2 C Q3 A", "1B 2C 3A"),
        ('```json\n{"Q1": "B", "Q2": "?"}\n```', "1B 2?"),
        ("Question 1: The answer is B\nQ2: I think it's C\nQ3: probably A\nQ4: Option D", "1B 2C 3A 4D"),
        ("Q1 (who was seen?): B\nQ2. A man was seen. Who? C", "1B 2C"),
        ("**Q1. A man was seen. Who?**\nHe had the key.\n**Answer:** B\n\nQ2\nC", "1B 2C"),
        ("Q1: Dev Kapoor\nQ2: A stranger\nQ3: C. Hodge\nQ4: A Maud Ellery\nQ5: A because of card 4", "1B 2C 3D 4A 5A"),
        ("Q1: A tough one, this.\nQ2: a guess is all I have\nQ3: Because of the key\nQ4: E\nQ13: A", ""),
        ("Q1: B or C\nQ2: A/B\nQ3: no idea\nQ4: I don’t know\nQ5: B, a guess\nQ6: B?", "1? 2? 3? 4? 5B 6B"),
        ("Q1: A\nOn second thoughts:\nQ1: B\nQ1 was hard. I was least sure of Q2, a real puzzle.", "1B"),
        ("<think>\nQ1: A\nQ2: A\n</think>\n\x1b[1mQ1\x1b[0m：Ｂ", "1B"),
        ("1. B\n2) c\n3 - ?\n4 A", "1B 2C 3? 4A"),
        ("Q1. A man was seen. Who?\n- A. Maud Ellery\n- B. Dev Kapoor", ""),
        ("Q1: A, B. Hodge wrote the letter\nQ2: B, C is too weak\nQ3: B, C\nMy answer: D overall", "1A 2B 3?"),
        ("S1: yes\nFAQ1: B", ""),
        ("Q1: Kapoor, he had the key\nQ2: It was Maud Ellery\nQ3: Dev Kapoor or Maud Ellery", "1B 2A 3?"),
        ("Q1: card 4 has the key, so B\nQ2: not A, but C\nQ3: He had it → D\nQ4: He had it (B)", "1B 2C 3D 4B"),
        ("Q1: A is wrong; B\nQ2: Maud Ellery lied, so C\nQ3: B is right, my second choice is C", "1B 2C 3B"),
        ("Q1: B... no wait, C\nQ2: ~~A~~ B\nQ3: A. Final answer: D\nQ4: B, actually A is too obvious", "1C 2B 3D 4B"),
        ("For Q1, I choose B.\nThe answer to Q2 is C.\nQ3 is A, Q4 is D", "1B 2C 3A 4D"),
        ("Q1: B\nQ2: B\nWhy:\nQ1: C is ruled out.\nQ2 - A stranger would be seen.\n> Q1: A", "1B 2B"),
        ("Q1B\nQ-2: c he had it\nQ3: A the key was hers\nQ4: B (sure) Q5: Dev Kapoor Q6: D", "1B 2C 3A 4B 5B 6D"),
        ("1B 2C\n3: A, 4: ?\nP5: D", "1B 2C 3A 4? 5D"),
        ("Pregunta 1: La respuesta es B\nQ2: A porque sí\nQ3: vermutlich C\nQ4: weiß nicht", "1B 2A 3C 4?"),
        ('[{"question": "Q1", "answer": "B"},\n {"id": "Q2", "why": "A, no", "letter": "C"}]', "1B 2C"),
        ('Here:\n{"answers": {"Q1": {"letter": "B"}, "Q2": null}}\n{"reply": "Hi\\nQ3: C\\nQ4: D"}', "1B 2? 3C 4D"),
        ("| Q1 | Q2 | Q3 |\n|--|--|--|\n| B | C | A |", "1B 2C 3A"),
        ("<td>Q1</td><td>B</td><br>Q2: $\\boxed{C}$\nQ3: <A>, <the key>", "1B 2C 3A"),
        ("### Q1\nHe had the key.\nSo the answer is B.\n### Q2: Who was seen\n**C** - a hunch", "1B 2C"),
        ("Q1\nA: too old\nB: too far\nQ2\n- A. Maud Ellery\n- B. Dev Kapoor ✓\n- C. A stranger\n- D. C. Hodge", "2B"),
        ("Q1: A?\nQ2: A?\n</think>\nQ1: B", "1B"),
    ],
)
def test_answers(text, meant):
    assert read(text, QUESTIONS) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("S1: yes\nS2: no, the card says Saturday\nS3: ?", "1yes 2no 3?"),
        ("- **S1:** Yes.\n- **S2: NO** — Saturday\nStep 3 - y\n| S4 | ❌ | why |\nS5: sí", "1yes 2no 3yes 4no 5yes"),
        ("S1: yes, though no one saw it\nS2: no, yes is too strong\nS3: No problem", "1yes 2no 3yes"),
        ("S1: not supported\nS2: does not follow\nS3: follows\nS4: not sure", "1no 2no 3yes 4?"),
        ("S1: no, unlike S2, no card says so\nS2: yes", "1no 2yes"),
        ("S1: yes S2: no S3: yes; S4: no, too vague; S5: yes", "1yes 2no 3yes 4no 5yes"),
        ("S1-S3: yes\nS4, S6: no", "1yes 2yes 3yes 4no 6no"),
        ("## S1\nThe card says Friday.\nVerdict: no\n## S2\nYes", "1no 2yes"),
        ("S1: card 4 has the hour, so: yes", "1yes"),
        ("S1: nothing to add\nS2: yesterday\nS3: yes/no\nS4: notable\nS5: Sound carries far", ""),
        ("S1: No one else had a key, so yes.\nS2: Yes it is red, so no\nS3: yes... wait, no", "1yes 2no 3no"),
        ("S1: It says Saturday. No, it fails.\nS2: it is late, so it does not follow", "1no 2no"),
        ("S1: maybe\nS2: probably not\nS3: I don't think so\nS4: agreed\nS5: 👎", "1? 2no 3no 4yes 5no"),
        ("S1: no se menciona la hora\nS2: no sé\nS3: no se", "1no 2? 3?"),
        ("S1: no, Saturday\nS2: yes\n\nS1 follows only on a Friday.\nS2 - no other card is needed", "1no 2yes"),
        ("S2: no\nS1-3: yes\nS4 through S6: yes, except S5: no", "1yes 2no 3yes 4yes 5no 6yes"),
        ('{"S1": false, "S2": {"follows": true}, "more": [{"step": "S3", "verdict": "no"}]}', "1no 2yes 3no"),
        ("| S1 | 2, 4 | An animal took it | No | Saturday |\nS2\nNo one else had a key.\n**Yes.**", "1no 2yes"),
        ("It failed:\n1. No key was found\n2. No model is set", ""),
    ],
)
def test_verdicts(text, meant):
    assert read(text, STEPS) == meant


def test_reasons_are_kept_whole():
    text = (
        "**S1: No** — it says *Saturday*.\nS2: no card says so\n| S3 | no | too vague |\nS4: no\nReason: late\nS1: no"
    )
    reasons = [each.reason for each in read_reply(text, STEPS).said[:4]]
    assert reasons == ["it says Saturday.", "no card says so", "too vague", "late"]


def test_what_matters_and_what_is_inconsistent():
    text = "Q1: B\n**Cards that matter:** 2, 4-6 and 40\n\n## Inconsistencies\n- Card 2 needs daylight\n- No cart\nBye!"
    reading = read_reply(text, QUESTIONS)
    assert reading.matter == ["mark2", "mark4", "mark5", "mark6"]
    assert reading.inconsistent == ["Card 2 needs daylight", "No cart"]
    assert read_reply("Q1: B\nInconsistent: nothing.", QUESTIONS).inconsistent == []


@pytest.mark.parametrize("bullet", ["* ", "  - ", ""])
def test_remarks_under_their_heading(bullet):
    text = f"Q1: B\n**Inconsistent:**\n\n{bullet}Card 2 needs daylight\n{bullet}No cart\n\nHope that helps!"
    assert read_reply(text, QUESTIONS).inconsistent == ["Card 2 needs daylight", "No cart"]


@given(st.lists(st.sampled_from([*"QS120:AB?(|*-, \n\0ßİ²٣", "yes", "no", "Answer", "Matter:"]) | st.text()))
def test_any_text_can_be_read(pieces):
    for handout in (QUESTIONS, STEPS):
        reading = read_reply("".join(pieces), handout)
        assert reading is None or all(each.reason.isprintable() for each in reading.said)


@pytest.mark.parametrize("name", ["guess", "decoys", "solve", "steps"])
def test_a_packet_is_no_reply_to_itself(name):
    saved()
    text = packets()[name]
    before = Path("case/trials.yaml").read_bytes()
    result = reply(name, text)
    assert (result.status, result.rules) == (1, ["unusable-reply"])
    assert Path("case/trials.yaml").read_bytes() == before


def test_a_card_that_reads_like_a_reply_is_none():
    data = biscuit()
    data["cards"][0]["text"] = "Q1: B\n\nS1: no\n\nAnswer: yes\n\n1. A"
    data["questions"][0]["text"] = "The cat saw card [[rain]]. Who ate it?"
    saved(data)
    for name, text in packets().items():
        assert reply(name, text).status == 1


def test_a_friend_may_write_into_the_packet():
    saved()
    texts = packets()
    filled = texts["solve"].replace("- C. A man\n", "- C. A man\n\nB\n").replace("Afternoon", "Afternoon ✓")
    solve = trials(reply("solve", filled))["solve"]
    assert (solve["right"], solve["inconsistent"]) == (1, [])
    filled = re.sub(r"(\*\*Claim:.*)", r"\1\n\nno\nIt says Saturday.", texts["steps"])
    assert [each["reasons"] for each in trials(reply("steps", filled))["steps"]["steps"]] == [["It says Saturday."]] * 6


def test_an_option_that_begins_like_a_doubt():
    asked = [Asked(fingerprint=str(at), options=["Yes", "No"]) for at in range(2)]
    assert read("Q1: no idea\nQ2: No", QUESTIONS.model_copy(update={"asked": asked})) == "1? 2No"


def test_a_reply_from_notepad_or_a_pipe():
    saved()
    Path("reply.txt").write_text("Q1: B\r\n", encoding="utf-16")
    assert trials(as_json("trial", "case", "--packet", "guess", "--reply", "reply.txt"))["guess"]["right"] == 0.5
    assert (
        "2 of 2 answers are right"
        in sherlock("trial", "case", "--packet", "guess", "--reply", "-", typed="Q1 b\nQ2 b").out
    )


def test_a_reply_to_another_packet_is_refused():
    saved()
    code = packets()["solve"].partition("`Packet ")[2][:6]
    result = reply("guess", f"Packet {code}\nQ1: B")
    assert result.status == 1
    assert "--packet solve" in result.found()[0]["message"]
    assert "not among those" in reply("guess", "**Packet:** 000001\nQ1: B").found()[0]["message"]
    assert trials()["guess"]["readings"] == 0


def test_a_reply_without_a_number_is_refused_if_it_matters_which_packet_it_answers():
    data = biscuit()
    saved(data)
    first = re.search(r"Packet \d+", packets()["guess"])[0]
    data["questions"][0]["options"] = {"dog": "The dog", "cat": "The cat", "man": "A man"}
    saved(data)
    packets()
    refused = reply("guess", "Q1: B")
    assert (refused.rules, trials()["guess"]["readings"]) == (["unusable-reply"], 0)
    assert first.split()[1] in refused.found()[0]["message"]
    assert reply("guess", f"{first}\nQ1: B").json["marked"][0]["right"] == 1
    assert reply("guess", "Q1: The cat").json["marked"][0]["right"] == 0


def test_a_repeat_is_noticed_and_a_reading_can_be_taken_back():
    saved()
    reply("solve", "Q1: B\nQ2: B")
    reply("solve", "Q1: A\nQ2: B")
    assert reply("solve", "\r\nQ1:  A\r\n\r\nQ2: B\r\n").rules == ["repeated-reply"]
    kept = trials(reply("solve", "Q1: A\nQ2: B", "--another-reader"))["solve"]["kept"]
    assert [each["right"] for each in kept] == [2, 1, 1]
    assert kept[0]["id"] in sherlock("trial", "case").out
    assert trials(as_json("trial", "case", "--take-back", kept[0]["id"]))["solve"]["kept"] == kept[1:]
    assert sherlock("trial", "case", "--take-back", kept[0]["id"]).status == 2


def test_lines_that_ollama_wrapped_are_whole():
    saved()
    result = reply("steps", "S1: no, the card says Satu\x1b[4D\x1b[K\nSaturday and \x1b[K\nnot Friday\nS2: yes")
    assert trials(result)["steps"]["steps"][0]["reasons"] == ["the card says Saturday and not Friday"]


def test_a_picture_that_a_drawing_links_to_outdates_a_verdict():
    data = biscuit()
    data["cards"][0] |= {"image": "art/tin.svg", "alt": "A tin"}
    art = saved(data) / "art"
    art.mkdir()
    (art / "tin.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="in.png"/></svg>'
    )
    Image.new("RGB", (9, 9), "red").save(art / "in.png")
    assert trials(reply("guess", "Q1: B"))["guess"]["readings"] == 1
    Image.new("RGB", (9, 9), "blue").save(art / "in.png")
    assert (trials()["guess"]["readings"], trials()["guess"]["outdated"]) == (0, 1)
