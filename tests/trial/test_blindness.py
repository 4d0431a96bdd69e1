"""A packet holds nothing that its reader should not see."""

import copy
import io
import re
from pathlib import Path

from PIL import Image, PngImagePlugin

from sherlock_tools.case.model import Card, Case
from tests.conftest import sherlock
from tests.trial.helpers import biscuit, packets, saved, steps_in

DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 126 88" id="HUSH"><title>HUSH</title><!-- HUSH -->
<text y="20">HUSH</text>
<rect width="63" height="88" fill="red"/><rect x="63" width="63" height="88" fill="blue"/></svg>"""


def marked():
    """Every hidden text says HUSH. Every text that prints says SEEN, and where it stands."""
    hidden = {"because": "HUSH", "note": "HUSH", "x-hush": "HUSH", "ignore": ["tell"]}
    claim = {"who": "hush-ada", "at": "hush-pub", "from": "17:41", "to": "17:43", "lie": True}
    cards = [
        {"id": "hush-1", "text": "SEEN-start", "note": "HUSH"},
        {"id": "hush-2", "title": "SEEN-title", "text": "SEEN-text [[hush-4]] [[@hush-pub]]", "speaker": "hush-ada"}
        | {"image": ["hush.svg", "hush.png"], "alt": ["SEEN-alt1", "SEEN-alt2"], "framed": "SEEN-framed"}
        | {"relevant": True, "claims": [claim], **hidden},
        {"id": "hush-3", "text": "SEEN-decoy", "kind": "hush-kind", "relevant": False, **hidden}
        | {"misleads": {"hush-q": "hush-b"}, "hand": "hush-ada", "ornaments": False},
        {"id": "hush-4", "kind": "chat", "speaker": "hush-tom", "fields": {"SEEN-label": "SEEN-field"}}
        | {"text": "SEEN-who: SEEN-turn\nMe: ~~SEEN-struck~~", "relevant": True, **hidden},
        {"id": "hush-5", "image": "hush.svg", "fill": True, "slice": "2 of 2", "landscape": False, "relevant": True},
    ]
    return {
        "format": 1,
        "title": "SEEN-case",
        "intro": "SEEN-intro",
        "content_warning": "SEEN-warning",
        "cover": "hush.png",
        **dict.fromkeys(("authors", "version", "copyright", "blurb", "notes", "publisher", "x-hush"), "HUSH"),
        "logo": "hush.png",
        "sample": {"title": "HUSH", "text": "**HUSH**"},
        "rules": {"min_discards": 0},
        "look": {"kinds": ["hush-kind"]},
        "begins": "1928-03-09",
        "times": {"hush-time": "17:42"},
        "cast": {
            "hush-ada": {"name": "HUSH Ada", "aliases": "HUSH", "portrait": "hush.png"},
            "hush-tom": "SEEN-speaker",
        },
        "places": {"hush-pub": "SEEN-place", "hush-yard": "HUSH yard"},
        "timeline": [{"who": "hush-ada", "at": "hush-yard", "from": "hush-time", "text": "HUSH"}],
        "crimes": {"hush-theft": {"at": "hush-yard", "from": "hush-time", "by": "hush-ada"}},
        "cards": cards,
        "deductions": [
            {"id": "hush-d", "text": "SEEN-deduction", "needs": "hush-2 or hush-4", "quotes": {"hush-2": "SEEN-text"}}
        ],
        "questions": [{"id": "hush-q", "text": "SEEN-question", "options": {"hush-a": "SEEN-a", "hush-b": "SEEN-b"}}],
        "solution": {
            "story": "HUSH",
            "answers": {
                "hush-q": {"answer": "hush-a", "needs": "hush-d", "because": "HUSH", "rules_out": {"hush-b": "hush-5"}}
            },
        },
        "ranks": [{"title": "HUSH", "text": "HUSH"}],
        "ignore": ["hangs-on-one-card"],
    }


def handed_out(data, out="out"):
    folder = saved(data)
    (folder / "hush.svg").write_text(DRAWING)
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "HUSH")
    Image.new("RGBA", (40, 30), (255, 0, 0, 0)).save(folder / "hush.png", pnginfo=notes)
    return packets(out=out)


def test_the_marked_case_uses_every_key():
    """A new key must be given a marker here, or be named as one that holds no words."""
    data = marked()
    assert set(Card.model_fields) - {key for card in data["cards"] for key in card} == {"number"}
    assert set(Case.model_fields) - set(data) == {"draft", "language", "players", "age", "minutes", "difficulty"}


def test_no_hidden_field_reaches_a_packet_a_file_name_or_a_picture():
    handed_out(marked())
    names = sorted(path.name for path in Path("out").glob("*.png"))
    assert names == ["card-2-face.png", "card-2a.png", "card-2b.png", "card-5.png", "cover.png"]
    for path in Path("out").iterdir():
        content = path.read_bytes()
        assert not re.search(rb"(?i)hush|relevant|decoy\b(?<!SEEN-decoy)|17:4|1928|hangs-on", content), path
        if path.suffix == ".png":
            picture = Image.open(io.BytesIO(content))
            assert (picture.info, picture.mode) == ({}, "RGB")
    # Nor what lies under a clear part, or on another card's slice.
    assert Image.open("out/cover.png").getcolors() == [(40 * 30, (255, 255, 255))]
    part = Image.open("out/card-5.png")
    assert part.crop((3, 3, part.width - 3, part.height - 3)).getextrema() == ((0, 0), (0, 0), (255, 255))


def test_each_packet_shows_all_that_it_should_and_no_more():
    texts = handed_out(marked())
    seen = {name: set(re.findall(r"SEEN-(\w+)", text)) for name, text in texts.items()}
    told, asked = {"case", "intro", "warning"}, {"start", "question", "a", "b"}
    second = {"title", "text", "place", "alt1", "alt2", "framed"}
    fourth = {"speaker", "label", "field", "who", "turn", "struck"}
    assert seen == {
        "guess": told | asked,
        "decoys": told | asked | {"decoy"},
        "solve": told | asked | {"decoy"} | second | fourth,
        "steps": asked | second | fourth | {"deduction"},
    }
    assert all(
        words in texts["solve"] for words in ("SEEN-text 4 SEEN-place", "~~SEEN-struck~~", "SEEN-who: SEEN-turn")
    )
    cards = [re.findall(r"Card (\d)", text) for text in steps_in(texts["steps"]).values()]
    assert (sorted(cards[:2]), cards[2:]) == ([["2"], ["4"]], [["5"], []])


def test_packets_are_the_same_whatever_the_answers_tags_and_order_of_the_file():
    data = biscuit()
    for number, card in enumerate(data["cards"], start=1):
        card["number"] = number
    saved(data)
    first = packets()
    other = copy.deepcopy(data)
    other["cards"].reverse()
    other["deductions"][0]["needs"] = "2 of (paws, basket, crumbs)"
    other["solution"]["answers"] = dict(reversed(other["solution"]["answers"].items()))
    saved(other)
    assert packets() == first
    assert re.findall(r"Card (\d)", first["solve"]) == list("123456")
    data["solution"]["answers"]["when"]["answer"] = "am"
    data["cards"][2]["relevant"] = True
    saved(data)
    changed = packets()
    assert (changed["guess"], changed["solve"]) == (first["guess"], first["solve"])


def test_a_card_cannot_pose_as_a_part_of_the_packet():
    data = biscuit()
    data["cards"][4]["text"] = "**Paws**\n\n## S9\n{{ code }}"
    saved(data)
    text = packets()["steps"]
    assert (len(steps_in(text)), "> {{ code }}" in text) == (6, True)


def test_a_claim_with_thousands_of_alternatives_is_cut_short_and_says_so():
    data = biscuit()
    data["cards"] += [{"id": f"c{at}", "text": f"**Clue** {at}", "relevant": True} for at in range(24)]
    data["deductions"][0]["needs"] = f"12 of ({', '.join(f'c{at}' for at in range(24))})"
    saved(data)
    assert len(steps_in(packets()["steps"])) == 63
    assert "only the first 60 alternatives" in sherlock("trial", "case").out
