"""Whatever is done to a case, the result is figures or findings."""

import json
import shutil

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from sherlock_tools import analyze_case, build_case, lint_cases, simulate_games
from tests.conftest import DATA, ROOT, open_case, sherlock, write_case
from tests.files.workbooks import write_example_sheets

SOURCE = (DATA / "marrow" / "case.yaml").read_text()
SCHEMA = Draft202012Validator(json.loads((ROOT / "schemas" / "case.schema.json").read_text("utf-8")))
PIECES = [
    *"\n\t\"'#:,-[]{}*&!|>?%\\\x00\x1b\xa0\u2028",
    ": ",
    "\n  ",
    "- ",
    "**",
    "[[",
    "]]",
    "<<: ",
    "*a",
    "&a ",
    "---\n",
    "漢",
]
WORDS = [
    "",
    "1",
    "0",
    "2",
    "14",
    "-1",
    "999999999999999999999",
    "soup",
    "cooked",
    "who",
    "ada",
    "a",
    "b",
    "yes",
    "**x",
    "[[2]]",
]
WORDS += ["2 of (1, 2)", "soup and cooked", "no-proof", "<b>{{ x }}", "| a |\n| b | c |", "word " * 300, "../x", "\\"]
KEYS = [
    "number",
    "id",
    "text",
    "image",
    "framed",
    "misleads",
    "needs",
    "rules_out",
    "quotes",
    "ignore",
    "from",
    "min",
    "x-a",
    "who",
    "a",
]
values = st.recursive(
    st.sampled_from(WORDS) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=4,
)


def has_errors(result):
    return any(found["severity"] == "error" for found in result["findings"])


def use(folder):
    """Whether the case is without errors. If so, every command must take it."""
    faulty = has_errors(lint_cases(folder))
    assert sherlock("lint", folder).status == faulty
    assert has_errors(analyze_case(folder)) == faulty
    if not faulty:
        # What the models accept without asking jsonschema, jsonschema accepts too.
        SCHEMA.validate(open_case(folder).case.model_dump(by_alias=True, exclude_unset=True))
        result = simulate_games(folder, games=3)
        assert result["games"] == 3 or "cannot-play" in [found["rule"] for found in result["findings"]]
    return not faulty


@st.composite
def mutated(draw, most):
    case = yaml.load(SOURCE, yaml.CBaseLoader)
    for _ in range(draw(st.integers(1, most))):
        slots, pending = [], [case]
        while pending:
            owner = pending.pop()
            for key in range(len(owner)) if isinstance(owner, list) else owner if isinstance(owner, dict) else ():
                slots.append((owner, key))
                pending.append(owner[key])
        owner, key = slots[draw(st.integers(0, len(slots) - 1))]
        change = draw(st.sampled_from(["set", "set", "drop", "add"]))
        if change == "drop":
            del owner[key]
        elif change == "add" and isinstance(owner, list):
            owner.append(json.loads(json.dumps(owner[key])))
        else:
            owner[draw(st.sampled_from(KEYS)) if change == "add" else key] = draw(values)
    return case


@given(st.lists(st.tuples(st.integers(0, len(SOURCE)), st.integers(0, 12), st.sampled_from(PIECES)), max_size=4))
def test_mistyped_text(tmp_path_factory, slips):
    text, folder = SOURCE, tmp_path_factory.getbasetemp() / "mistyped"
    for at, cut, piece in slips:
        text = text[:at] + piece + text[at + cut :]
    folder.mkdir(exist_ok=True)
    (folder / "case.yaml").write_text(text, encoding="utf-8")
    use(folder)


@given(mutated(4))
def test_mutated_values(tmp_path_factory, case):
    use(write_case(tmp_path_factory.getbasetemp() / "mutated", case))


@st.composite
def reworded(draw):
    """Only texts that print are changed, so that the case reaches a build."""
    case = yaml.load(SOURCE, yaml.CBaseLoader)
    owners = [case, case["solution"], *case["cards"], *case["deductions"], *case["questions"], *case["ranks"]]
    slots = [(owner, key) for owner in owners for key in ("title", "intro", "story", "text") if key in owner]
    words = st.sampled_from([word for word in WORDS if word]) | st.text(
        st.characters(categories=["L", "N"]), min_size=1
    )
    for at, text in draw(st.lists(st.tuples(st.integers(0, len(slots) - 1), words), min_size=1, max_size=6)):
        slots[at][0][slots[at][1]] = text
    return case


@pytest.mark.pdf
@settings(max_examples=settings().max_examples // 8)
@given(reworded())
def test_whatever_lints_clean_builds_or_is_refused_by_name(tmp_path_factory, case):
    folder = write_case(tmp_path_factory.getbasetemp() / "built", case)
    shutil.rmtree(folder / "out", ignore_errors=True)
    assert use(folder)
    errors = {found["rule"] for found in build_case(folder, folder / "out")["findings"] if found["severity"] == "error"}
    assert errors <= {"text-overflow", "missing-glyph"}
    assert len(list(folder.glob("out/*.pdf"))) == (0 if errors else 4)


@given(st.sampled_from(["saved-as-utf-8.csv", "cards.xlsx"]), st.integers(0, 6000), st.binary(max_size=4))
def test_damaged_spreadsheets(tmp_path_factory, name, at, junk):
    folder = tmp_path_factory.getbasetemp() / "damaged"
    write_case(folder, yaml.safe_load((DATA / "example" / "case.yaml").read_text()) | {"cards": name})
    write_example_sheets(folder)
    content = (folder / name).read_bytes()
    at %= len(content)
    (folder / name).write_bytes(content[:at] + junk + content[at + len(junk) :])
    use(folder)
