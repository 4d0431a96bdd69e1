"""Every rule's documentation is true."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from sherlock_tools.core import print_rules
from sherlock_tools.core.phrases import on_page
from sherlock_tools.job import Job
from sherlock_tools.lint.checks import RULES
from sherlock_tools.lint.reference import reference
from tests.conftest import DATA, ROOT, as_json, edit, run_alone, sherlock, write_case
from tests.files.workbooks import write_example_sheets
from tests.strategies import tangled_case

PRINT_RULES = list(vars(print_rules).values())
# Their cures are made in the file or the spreadsheet itself.
ONLY_IN_FILES = [RULES["duplicate-key"], RULES["picture-in-sheet"]]
EACH_RULE = [
    pytest.param(rule, id=rule.id, marks=[pytest.mark.pdf] * (rule in PRINT_RULES or "run: build" in rule.failing))
    for rule in RULES.values()
]


def run_example(rule, example, folder):
    shutil.copytree(DATA / "example", folder, dirs_exist_ok=True)
    write_example_sheets(folder)
    for name, size in (("thumbnail.png", (80, 50)), ("photo.png", (800, 500))):
        Image.new("RGB", size).save(folder / "pictures" / name)
    command = (re.findall(r"(?m)^# run: (.*)", example) or ["lint ." + " --layout" * (rule in PRINT_RULES)])[0].split()
    if command[1] == "tangled":
        write_case(folder / "tangled", tangled_case())
    elif "." not in command:
        shutil.copytree(DATA / "marrow", folder / command[1])
    if command[1] == "linked-to-thousands":
        for number in range(2001):
            (folder / ".far" / str(number)).mkdir(parents=True)
        (folder / command[1] / "link").symlink_to(folder / ".far")
    if command[1] == "with-snapshot-of-1":
        edit(folder / "case.yaml", "format: 1", 'format: 1\nversion: "1"')
        sherlock("snapshot", ".")
        command[1] = "."
    if command[1] == "translated":
        sherlock("translate", "translated", "es")
        file = folder / "translated" / "case.es.yaml"
        same = re.sub(
            r'(?s)    source:(.*?)    translation: ""\n', r"    source:\1    translation:\1", file.read_text()
        )
        file.write_text(same)
    keys, *files = re.split(r"(?m)^# file: (.*)\n", example)
    case = (folder / "case.yaml").read_text()
    for key in re.findall(r"(?m)^([\w-]+):", keys):
        case = re.sub(rf"(?m)^{key}:.*\n( .*\n)*", "", case)
    (folder / "case.yaml").write_text(f"{case}{keys}\n", encoding="utf-8")
    for name, content in zip(files[::2], files[1::2], strict=True):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"{content}\n", encoding="utf-8")
    for _ in range(2 * ("# three times:" in example)):
        sherlock(*command)
    return as_json(*command)


@pytest.mark.parametrize("rule", EACH_RULE)
def test_the_failing_example_fails(rule, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = [each for each in run_example(rule, rule.failing, tmp_path).found(rule.severity) if each["rule"] == rule.id]
    assert found
    assert all(each["line"] >= 1 and each["column"] >= 1 for each in found)


@pytest.mark.parametrize("rule", EACH_RULE)
def test_the_passing_example_passes(rule, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run_example(rule, rule.passing, tmp_path)
    assert result.status == 0
    assert rule.id not in [each["rule"] for each in result.json["findings"]]


def test_the_registry_reaches_every_rule_of_the_source():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "sherlock_tools").rglob("*.py"))
    declared = re.findall(r'= Rule\(\s*"([^"]+)"', sources)
    listed = re.findall(r"(?m)^([a-z0-9]+(?:-[a-z0-9]+)*) +(?:error|warning|hint) ", run_alone("explain").stdout)
    assert sorted(declared) == sorted(listed)


def test_the_reference_is_up_to_date():
    """If not, run: python -m sherlock_tools.lint.reference > docs/lint-rules.md"""
    assert Path(ROOT, "docs", "lint-rules.md").read_text("utf-8") == reference()


def test_explain():
    out = sherlock("explain", "cycle").out
    assert all(part in out for part in ("cycle (error)", "Players can reach none", "needs: hungry}", "needs: crumbs}"))
    wrong = sherlock("explain", "cicle")
    assert (wrong.status, 'Did you mean "cycle"' in wrong.err) == (2, True)


@pytest.mark.parametrize(
    "rule",
    [each for each in RULES.values() if "# " not in each.failing and each not in (*PRINT_RULES, *ONLY_IN_FILES)],
    ids=lambda each: each.id,
)
def test_the_page_hears_no_word_of_the_format(rule, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_example(rule, rule.failing, tmp_path)
    job = Job(tmp_path)
    job.load(hints=True)
    said = " ".join(on_page(words) for each in job.findings for words in (each.problem, each.advice))
    assert not re.findall(r'"(?:needs|rules_out|alt|min|relevant|misleads|quotes|image|answer)"|case\.yaml|\[\[', said)
