"""The changes that the page of `write` asks for, in any order."""

import shutil
from pathlib import Path
from random import Random

import pytest

from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.installation import CASES
from sherlock_tools.edit.case_edit import CaseEdit, finish
from sherlock_tools.edit.convert import convert
from sherlock_tools.job import Job
from sherlock_tools.studio.change import Change
from sherlock_tools.studio.editor import Editor
from sherlock_tools.studio.merge import merged_words
from tests.history.helpers import own_files as files
from tests.web.writers import CASE, jar

TEXTS = ["", "No", "a: b # c", "*x* ", " 'y'", "two\n\nlines\n", "7"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def possible(random, outline):
    """One of each change that the page offers just now."""
    case, items = outline["case"], outline["items"]
    for section in ("cards", "deductions", "questions", "ranks"):
        yield Change(action="add", key=(section,))
        first = 1 if section == "cards" else 0
        if len(items[section]) <= first:
            continue
        at = random.randrange(first, len(items[section]))
        key, typed = (section, items[section][at]["mark"]), case[section][at]
        part = random.choice(["text", "title"] if section in ("cards", "ranks") else ["text"])
        yield Change(action="set", key=(*key, part), value=random.choice(TEXTS), bases=[typed.get(part)])
        yield Change(action="move", key=key, number=random.randint(first + 1, len(items[section])))
        yield Change(action="delete", key=key)
        marks = [{"mark": random.choice(items["cards"])["mark"]} for _ in range(random.randrange(4))]
        proof = {"kind": random.choice(["all", "any", "some"]), "least": 2, "parts": marks}
        quote = Change(action="quote", key=key, card=random.choice(items["cards"])["mark"], phrase="the")
        if section == "cards":
            yield Change(action="copy", key=key)
        elif section == "deductions":
            yield from (quote, Change(action="prove", key=(*key, "needs"), value=proof, bases=[typed.get("needs")]))
        elif section == "questions":
            options, answer, choices = typed["options"], typed["answer"] or {}, items[section][at]["choices"]
            assert len(choices) == len(options)
            yield Change(action="add-option", key=key)
            if choices:
                option = random.randrange(len(choices))
                own = (*key, "options", choices[option]["mark"])
                yield Change(action="move-option", key=own, number=1)
                if len(choices) > 2:
                    yield Change(action="delete-option", key=own)
                yield Change(action="set", key=own, value="", bases=[options[option]])
                yield Change(action="answer", key=own)
                tempter = ("cards", random.choice(items["cards"])["mark"])
                yield Change(action="mislead", key=tempter, option=own, value=random.random() < 0.7)
            if answer.get("answer"):
                yield quote
                yield Change(action="prove", key=(*key, "answer", "needs"), value=proof, bases=[answer.get("needs")])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("form", ["finished", "draft", "csv", "shipped"])
def test_any_changes_work_and_undo_restores_every_byte(form, seed):
    if form == "shipped":
        folder = shutil.copytree(CASES / "wendle-ghost", Path("ghost"))
    else:
        text = CASE.replace("[Ann, Bob]", "{ann: Ann, bob: Bob, cy: Cy}") if seed else CASE
        folder = jar(text + "draft: true\n" * (form == "draft")).parent
    if form == "csv":
        convert(edit := CaseEdit(Job(folder)), "csv")
        finish(edit)
    editor, random, before = Editor(Job(folder)), Random(seed), files(folder)
    editor.read()
    for _ in range(8 if form == "shipped" else 50):
        change = random.choice(list(possible(random, editor.revision.outline)))
        told = editor.change("tab", change)
        if change.action == "set":
            assert (told["now"] or "", told["key"]) == (change.value, change.key)
    assert files(folder) != before
    while editor.memory.labels("tab")["undo"]:
        editor.change("tab", Change(action="undo"))
    assert files(folder) == before


@pytest.mark.parametrize("draft", ["", "draft: true\n"])
@pytest.mark.parametrize("options", ["[Ann, Bob]", "{ann: Ann, bob: Bob}"])
def test_an_emptied_option_keeps_its_place(options, draft):
    editor = Editor(Job(jar(CASE.replace("[Ann, Bob]", options) + draft)))
    key = ("questions", editor.read().marks["questions"][0])
    first = editor.revision.marks[f"{key[1]}/options"][0]
    editor.change("tab", Change(action="set", key=(*key, "options", first), value="", bases=["Ann"]))
    editor.change("tab", Change(action="add-option", key=key))
    [question] = editor.revision.outline["items"]["questions"]
    assert [choice["label"] == "Bob" for choice in question["choices"]] == [False, True, False]
    assert (question["choices"][0]["mark"], question["right"]) == (first, first)


def test_undo_never_takes_away_what_another_wrote():
    case = jar()
    editor = Editor(Job(case))
    editor.change("one", Change(action="set", key=("title",), value="The tin", bases=["The jar"]))
    editor.change("other", Change(action="set", key=("title",), value="The box", bases=["The tin"]))
    editor.memory.is_open("other")
    with pytest.raises(WrongUsage, match="changed again"):
        editor.change("one", Change(action="undo"))
    assert case.read_text() == CASE.replace("title: The jar", "title: The box")


def test_an_emptied_field_goes_unless_it_has_a_comment():
    text = CASE.replace("rules:", "copyright: Mine\nauthors: Ann  # and Bob?\nrules:")
    editor = Editor(Job(case := jar(text)))
    for name, was in (("copyright", "Mine"), ("authors", "Ann")):
        editor.change("tab", Change(action="set", key=(name,), value="", bases=[was]))
    assert case.read_text() == CASE.replace("rules:", 'authors: ""  # and Bob?\nrules:')


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("A red door was open", "A door was shut", "A red door was shut"),
        ("A door was ajar", "A door was ajar", "A door was ajar"),
        ("A door was ajar", "A door was shut", None),
        ("A red door was open", "A blue door was open", None),
        ("A door was wide open", "", None),
    ],
)
def test_words_are_merged_only_where_they_do_not_meet(mine, theirs, merged):
    assert merged_words("A door was open", mine, theirs) == merged_words("A door was open", theirs, mine) == merged
