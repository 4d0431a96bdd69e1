"""A small case, and the editor of `write` without its page."""

from pathlib import Path

from sherlock_tools.job import Job
from sherlock_tools.studio.change import Change
from sherlock_tools.studio.editor import Editor
from tests.conftest import as_json
from tests.web.writers import jar

RECORD = (
    "format: 1\nplayers: 2\nrevealed: [boot, 3]  # They were quick.\nanswers: {who: a}\ncard_notes: {3: Too plain.}\n"
)


def played_jar():
    """With a record that was typed by hand, and that scores 1."""
    case = jar().parent
    (case / "games").mkdir()
    (case / "games" / "friday.yaml").write_text(RECORD)
    return case


def files(folder, *left_out):
    """But for the history."""
    paths = {path.relative_to(folder): path for path in Path(folder).rglob("*") if path.is_file()}
    skipped = (".history", *left_out)
    return {name.as_posix(): path.read_bytes() for name, path in paths.items() if name.parts[0] not in skipped}


def own_files(folder):
    return files(folder, "games", "versions")


def history(case):
    return as_json("history", case).json["entries"]


def told(case):
    return [entry["what"] for entry in history(case)]


def scores(case):
    result = as_json("replay", case).json
    return {Path(each["file"]).name: each["score"] for each in result["records"] or ()}


class Writer:
    """One start of `write`."""

    def __init__(self, case, tab="tab"):
        self.editor, self.tab = Editor(Job(Path(case))), tab
        self.editor.read()

    @property
    def outline(self):
        return self.editor.revision.outline

    def card(self, number):
        return ["cards", next(each["mark"] for each in self.outline["items"]["cards"] if each["number"] == number)]

    def question(self, number):
        return ["questions", self.outline["items"]["questions"][number - 1]["mark"]]

    def option(self, number, position):
        choice = self.outline["items"]["questions"][number - 1]["choices"][position]
        return [*self.question(number), "options", choice["mark"]]

    def text(self, number):
        position = self.editor.revision.marks["cards"].index(self.card(number)[1])
        return self.outline["case"]["cards"][position].get("text") or ""

    def do(self, action, key=(), **more):
        return self.editor.change(self.tab, Change(action=action, key=key, **more))

    def write(self, number, text):
        return self.do("set", [*self.card(number), "text"], value=text, bases=[self.text(number)])
