"""A splice changes what was asked, and nothing else."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sherlock_tools.core.findings import Refusal
from sherlock_tools.edit.yaml_file import CannotSplice, YamlFile, as_typed

ODD = """\
# Head.
title: 'One'  # Kept.
empty:
x-base: &base {kind: note, relevant: true}
intro: >
  Wrapped over
  two lines.

cards:
# About the first.
- id: a   # Its id.
  text: |  # After the bar.
    One
    # no comment

  alt: &alt "Sky"
  # Under it.

- {id: b, text: Two, misleads: {who: [x, y]}}
- <<: *base
  text: *alt
  ignore:
    - one
    - two
ranks: [
  {from: 2},
  {title: Low},
]
last: plain over
  two lines"""
PIECES = [*"\n\"'#:,-[]{}*&!|>?%@`\\ \té\u2028\xa0😀", ": ", " #", "No", "010", "null", "word", "C:", "~", "1e3", "---"]
# Unicode reserves these two for a program's own use, and the editor uses them.
LETTERS = st.characters(codec="utf-8", exclude_characters="\ufdd0\ufdd1")
texts = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(LETTERS, max_size=5)
values = texts | st.booleans() | st.lists(texts, max_size=2) | st.dictionaries(st.sampled_from("pq"), texts, max_size=2)


def edited(text=ODD, name="case.yaml"):
    return YamlFile(text.encode(), Path(name))


def paths(data, key=()):
    for part, inner in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*key, part)
        yield from paths(inner, (*key, part))


def without_last_breaks(data):
    if isinstance(data, dict):
        return {name: without_last_breaks(value) for name, value in data.items()}
    return [without_last_breaks(item) for item in data] if isinstance(data, list) else data.rstrip("\n")


@settings(max_examples=3 * settings().max_examples)
@given(st.data(), st.booleans())
def test_any_edits_are_made_and_another_reader_agrees(data, is_json):
    plain = ODD.replace("<<: *base", "kind: note")
    file = edited(json.dumps(yaml.safe_load(plain), indent="\t"), "case.json") if is_json else edited(plain)
    for _ in range(data.draw(st.integers(1, 4))):
        key, value = data.draw(st.sampled_from(list(paths(file.data)))), data.draw(values)
        action = data.draw(st.sampled_from(["set", "set", "insert", "remove"]))
        if action == "remove":
            file.remove(key)
            continue
        key = (*key[:-1], "new") if action == "insert" and isinstance(key[-1], str) else key
        (file.insert if action == "insert" and isinstance(key[-1], int) else file.set)(key, value)
        assert YamlFile(file.content(), file.path).get(key) == as_typed(value)
    read = as_typed(json.loads(file.content())) if is_json else yaml.load(file.content(), yaml.BaseLoader)
    assert without_last_breaks(read) == without_last_breaks(file.data)
    assert is_json or file.content().startswith(b"# Head.\n")


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        (("title",), "It's", "'One'", "'It''s'"),
        (("title",), "a\nb", "'One'  # Kept.", "|-  # Kept.\n  a\n  b"),
        (("empty",), "No", "empty:", 'empty: "No"'),
        (("intro",), "Wrapped over three lines.", "two lines.\n\n", "three lines.\n\n"),
        (("last",), "plainly over two lines", "plain over", "plainly over"),
        (("cards", 0, "text"), "Uno\n# no comment", "    One", "    Uno"),
        (("cards", 0, "id"), "z", "id: a ", "id: z "),
        (("cards", 0, "title"), "T", "  # Under it.\n", "  title: T\n  # Under it.\n"),
        (("cards", 1, "text"), "a, b", "text: Two", 'text: "a, b"'),
        (("cards", 1, "misleads", "who"), ["x", "z", "y"], "[x, y]", "[x, z, y]"),
        (("cards", 2, "text"), "Own", "text: *alt", "text: Own"),
        (("cards", 2, "kind"), "clue", "    - two\n", "    - two\n  kind: clue\n"),
        (("ranks", 2), {"title": "X"}, "{title: Low}", "{title: Low},\n  {title: X}"),
    ],
)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_only_the_value_changes(key, value, old, new, encoding, line_end):
    file = YamlFile(ODD.replace("\n", line_end).encode(encoding), Path("case.yaml"))
    file.set(key, value)
    assert file.content() == ODD.replace(old, new).replace("\n", line_end).encode(encoding)


def test_an_anchored_text_changes_alone():
    file = edited()
    file.set(("cards", 0, "alt"), "Sea")
    assert file.content().decode() == ODD.replace('"Sky"', '"Sea"').replace("*alt", "Sky")


def test_items_move_with_their_comments_but_never_before_their_anchors():
    file = edited()
    assert file.comments(("cards", 0)) == ["About the first.", "Its id.", "After the bar.", "Under it."]
    file.reorder(("cards",), [1, 0, 2])
    assert sorted(file.content().decode().split("\n")) == sorted(ODD.split("\n"))
    assert file.comments(("cards", 1))[0] == "About the first."
    with pytest.raises(CannotSplice):
        file.reorder(("cards",), [2, 1, 0])
    assert [card.get("id") for card in file.data["cards"]] == ["b", "a", None]


def test_mixed_line_ends_and_decomposed_accents_stay():
    content = "a: Cafe\u0301\r\nb: x\nc: y\r\n".encode()
    file = YamlFile(content, Path("case.yaml"))
    file.set(("c",), "z")
    assert file.content() == content.replace(b"y", b"z")


@pytest.mark.parametrize("old", ["  - one", "  one: two"])
@pytest.mark.parametrize(("value", "written"), [("", '""'), ("word", "word"), ([], "[]")])
def test_an_anchored_block_becomes_one_line(old, value, written):
    file = edited(f"x-base: &base  # Kept.\n{old}\ntitle: One\n")
    file.set(("x-base",), value)
    assert file.content().decode() == f"x-base: &base {written}  # Kept.\ntitle: One\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [("-\n    - one", "- []"), ("-  # Kept.\n    - one", "- []  # Kept."), ("- - one\n    - two", "- - two")],
)
def test_a_list_within_a_list_loses_its_first_item(old, new):
    file = edited(f"x-lists:\n  {old}\n  - last\n")
    file.remove(("x-lists", 0, 0))
    assert file.content().decode() == f"x-lists:\n  {new}\n  - last\n"


def test_a_reserved_character_is_refused_and_changes_nothing():
    file = edited()
    with pytest.raises(Refusal):
        file.set(("title",), "\ufdd0")
    assert file.content().decode() == ODD


@pytest.mark.parametrize(
    "typed",
    [
        "k:\n  - a  # on a\n  # above b\n  - b  # on b\n  - c  # on c\nz: 1\n",
        "k:\n- a  # on a\n- b  # on b\n- c  # on c\n",
        "k: [\n  a,  # on a\n  b,  # on b\n  c  # on c\n  ]\n",
        "k: [a,  # on a\n  b,  # on b\n  c]\n",
    ],
)
@pytest.mark.parametrize("value", [["a", "c"], ["b"], ["a", "b"], ["x", "b", "y", "c"], ["c", "a", "b"], "a", "b", "c"])
def test_items_that_stay_keep_their_comments(typed, value):
    file = YamlFile(typed.encode(), Path("case.yaml"))
    file.set(("k",), value)
    text = file.content().decode()
    assert yaml.safe_load(text)["k"] == value
    for comment, item in re.findall(r"(# \w+ (\w))", typed):
        assert item not in value or comment in text
    if "on c" in typed:
        assert all(item == named for item, named in re.findall(r"([abc]),? +# on (\w)", text))


def test_renaming_in_a_list_keeps_its_comments():
    file = YamlFile(b"k:\n  - a  # one\n  - b  # two\n", Path("case.yaml"))
    file.set_all({("k",): ["b", "a"]})
    assert file.content() == b"k:\n  - b  # one\n  - a  # two\n"
