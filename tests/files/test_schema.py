import io
import json
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from sherlock_tools import lint_cases
from tests.conftest import DATA, ROOT, edit, sherlock


def test_the_committed_schemas_are_up_to_date_and_describe_every_key(tmp_path):
    """If not, run: python -m sherlock_tools.files.editor_schema"""
    subprocess.run([sys.executable, "-m", "sherlock_tools.files.editor_schema", tmp_path], check=True)

    def described(schema):
        if "patternProperties" in schema:
            assert all(key["description"] for key in schema["properties"].values())
        return schema

    for path in (ROOT / "schemas").glob("*.json"):
        assert path.read_text("utf-8") == (tmp_path / path.name).read_text("utf-8")
        Draft202012Validator.check_schema(json.loads(path.read_bytes(), object_hook=described))


def check_jsonschema(name, *files):
    command = [sys.executable, "-m", "check_jsonschema", "--schemafile", ROOT / "schemas" / name, *files]
    return subprocess.run(command, capture_output=True, check=False).returncode


def test_another_validator_accepts_what_it_retypes_and_rejects_a_slip(marrow):
    edit(marrow / "case.yaml", "language: en", "version: 1.10\nx-mine: 1")
    edit(marrow / "case.yaml", "relevant: true", "relevant: Yes")
    edit(marrow / "case.yaml", "- By hand", "- true")
    edit(marrow / "case.yaml", "needs: barrow", "needs: 14")
    assert check_jsonschema("case.schema.json", marrow / "case.yaml") == 0
    assert check_jsonschema("record.schema.json", *(DATA / "marrow" / "games").iterdir()) == 0
    edit(marrow / "case.yaml", "kind: document", "kind: leaflet")
    assert check_jsonschema("case.schema.json", marrow / "case.yaml") == 1


@pytest.mark.parametrize("name", ["case", "record", "translation"])
def test_the_command_prints_each_schema(name):
    assert sherlock("schema", name).out == (ROOT / "schemas" / f"{name}.schema.json").read_text("utf-8")
    assert (sherlock("schema").json["title"], sherlock("schema", "deck").status) == ("Case", 2)


# The rules that look at one value, or at one card.
LOCAL_RULES = {"missing-key", "invalid-value", "unknown-key", "misread-text", "newer-format", "invalid-id"}
LOCAL_RULES |= {"empty-card", "needs-image", "untagged-card", "start-card-irrelevant"}
FULL = """\
format: 1
title: T
intro: I
language: en
authors: A
age: 8
minutes: 9
difficulty: 2
version: v
players:
  min: 1
rules:
  min_discards: 0
  shareable_style: bold
look:
  theme: modern
  colors:
    ink: "#000"
cards:
  - text: One
    relevant: true
    number: 1
  - id: two
    kind: note
    text: Two
    relevant: true
    fill: false
    framed: ""
    ignore:
      - tell
    misleads:
      who: b
deductions:
  - id: step
    text: S
    needs: two
questions:
  - id: who
    text: W
    options:
      - A
      - B
solution:
  story: S
  answers:
    who:
      answer: a
ranks:
  - title: R
    from: 1
""".splitlines()
TYPED = [
    *(
        "",
        '""',
        '" "',
        "0",
        "1",
        "2",
        "3",
        "4",
        "9",
        "-1",
        "+2",
        "03",
        "3.0",
        "2.5",
        '"3"',
        '"1"',
        '" 2 "',
        '"1.0"',
        '"9"',
    ),
    *(
        "1" * 16,
        "true",
        "False",
        "YES",
        "no",
        '"true"',
        "maybe",
        "Statement",
        "NOTE",
        "UNDERLINE",
        "Ink-Saver",
        "leaflet",
    ),
    *("pt-BR", "English!", '"#AbC"', '"#12"', "word", "two words", "None", "a.b", "ключ", "[]", "{}", "[a]", "[a, b]"),
    *("[a, [b]]", '[a, ""]', "{a: b}", "{a: b, b: c}", "{x-a: 1}", "{min: 1}"),
]
EDITOR = Draft202012Validator(json.loads((ROOT / "schemas/case.schema.json").read_text("utf-8")))


def retyped(lines, at, typed):
    """With this after the key or dash of one line, and without the lines under it. None removes the key's value too."""
    head = re.match(r" *(- )?(\w+:)?", lines[at])[0].rstrip()
    depth = len(re.match(r"[ -]*", lines[at])[0])
    end = at + 1
    while lines[at].endswith(":") and end < len(lines) and len(lines[end]) - len(lines[end].lstrip()) > depth:
        end += 1
    line = re.sub(r"\w+:", f"x-{at}:", head) if typed is None else f"{head} {typed}"
    return [*lines[:at], line, *lines[end:]]


def verdicts(folder, lines):
    text = "\n".join(lines)
    folder.mkdir(exist_ok=True)
    (folder / "case.yaml").write_text(text, encoding="utf-8")
    by_lint = not LOCAL_RULES & {found["rule"] for found in lint_cases(folder)["findings"]}
    return by_lint, EDITOR.is_valid(YAML(typ="safe").load(io.StringIO(text)))


@settings(max_examples=3 * settings().max_examples)
@given(
    st.lists(st.tuples(st.integers(0, len(FULL) - 1), st.sampled_from([*TYPED, None])), min_size=1, max_size=2),
    st.booleans(),
)
def test_an_editor_and_lint_agree(tmp_path_factory, changes, is_draft):
    lines = FULL
    for at, typed in sorted(dict(changes).items(), reverse=True):
        lines = retyped(lines, at, typed)
    by_lint, by_schema = verdicts(tmp_path_factory.getbasetemp() / "agreeing", [*lines, f"draft: {is_draft}"])
    assert by_lint == by_schema


@pytest.mark.parametrize(
    ("line", "typed", "accepted"),
    [
        *(("age: 8", typed, True) for typed in ("", "null", "~")),
        ("rules:", "", True),
        ("    kind: note", "Statement", True),
        ("difficulty: 2", '"3"', True),
        ("difficulty: 2", '"4"', False),
        ("title: T", "", False),
        ("    text: Two", None, False),
    ],
)
def test_they_agree_on_ordinary_files(tmp_path, line, typed, accepted):
    assert verdicts(tmp_path, retyped(FULL, FULL.index(line), typed)) == (accepted, accepted)
