"""Random edits, undos, restores, outside saves, playtests and restarts, against a simple model."""

import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.records import replay_file
from sherlock_tools.game.record import Record
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import add_playtest
from tests.conftest import sherlock
from tests.history.helpers import Writer, history, own_files
from tests.web.writers import CASE, jar, read

ANY = st.integers(0, 99)


class Writing(RuleBasedStateMachine):
    """The model: the bytes of each entry, the score of each record, every id seen, and what undo should give."""

    @initialize(has_sheet=st.booleans())
    def begin(self, has_sheet):
        self.home, self.top = Path.cwd(), tempfile.mkdtemp()
        os.chdir(self.top)
        self.case = jar(CASE.replace("boot and 4", "1").replace(", as on card [[boot]]", "")).parent
        sherlock("translate", self.case, "es")
        if has_sheet:
            sherlock("edit", "convert", self.case, "--to", "csv")
        self.words = (f"word{number}" for number in count())
        self.writer, self.states, self.scores, self.ids = Writer(self.case), {}, {}, set()
        self.undone, self.done = [], []

    def teardown(self):
        if hasattr(self, "home"):
            try:
                for id, state in self.states.items():
                    assert sherlock("history", self.case, "--restore", id).status == 0
                    assert own_files(self.case) == state
                self.no_score_moves()
            finally:
                os.chdir(self.home)
                shutil.rmtree(self.top)

    def number(self, choice, first=2):
        return first + choice % (len(read(self.case).cards) - first + 1)

    def act(self, action, key=(), **more):
        before = own_files(self.case)
        result = self.writer.do(action, key, **more)
        if own_files(self.case) != before:
            self.done, self.undone = [*self.done, before], []
        return result

    @rule(choice=ANY, keeps=st.booleans())
    def type(self, choice, keeps):
        number = self.number(choice, 1)
        old, word = self.writer.text(number), next(self.words)
        # Typing goes on as one step only in the same tab, and the model has no clock.
        self.writer.editor.memory._typing.clear()
        self.act("set", [*self.writer.card(number), "text"], value=f"{old.strip() * keeps} {word}".strip(), bases=[old])
        assert read(self.case).deck[number - 1].text.endswith(word)

    @rule(choice=ANY)
    def add(self, choice):
        key = self.act("add", self.writer.card(self.number(choice, 1)))["key"]
        assert (
            self.writer.outline["case"]["cards"][self.writer.editor.revision.marks["cards"].index(key[1])]["id"]
            not in self.ids
        )
        self.act("set", [*key, "relevant"], value=False, bases=[None])

    @precondition(lambda self: len(read(self.case).cards) > 3)
    @rule(choice=ANY)
    def delete(self, choice):
        self.act("delete", self.writer.card(self.number(choice)))

    @rule(choice=ANY, to=ANY)
    def move(self, choice, to):
        self.act("move", self.writer.card(self.number(choice)), number=self.number(to))

    @rule(choice=ANY)
    def retag(self, choice):
        tag = read(self.case).deck[self.number(choice) - 1].relevant
        self.act(
            "set", [*self.writer.card(self.number(choice)), "relevant"], value=not tag, bases=[tag, "TRUE", "FALSE"]
        )

    @rule()
    def swap_the_options(self):
        self.act("move-option", self.writer.option(1, 0), number=2)

    @precondition(lambda self: self.done)
    @rule()
    def undo(self):
        self.undone.append(own_files(self.case))
        self.writer.do("undo")
        assert own_files(self.case) == self.done.pop()

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.done.append(own_files(self.case))
        self.writer.do("redo")
        assert own_files(self.case) == self.undone.pop()

    @rule(choice=ANY)
    def restore(self, choice):
        id = list(self.states)[choice % len(self.states)]
        self.act("restore", id=id)
        assert own_files(self.case) == self.states[id]

    @rule(then_undo=st.booleans())
    def save_in_another_program(self, then_undo):
        path, word = self.case / "case.yaml", next(self.words)
        path.write_bytes(path.read_bytes().replace(b"The jar is", f"The jar is {word}".encode()))
        self.writer.editor.read()
        self.states[history(self.case)[0]["id"]] = own_files(self.case)
        self.done, self.undone = [], []
        with suppress(WrongUsage):
            if then_undo:
                self.writer.do("undo")
        assert word in read(self.case).intro

    @precondition(lambda self: all(card.relevant is not None and card.text for card in read(self.case).deck[1:]))
    @rule(choice=ANY, answer=st.sampled_from("ab"), by_hand=st.booleans())
    def play(self, choice, answer, by_hand):
        case, number = read(self.case), self.number(choice)
        if by_hand:
            path = self.case / "games" / f"{next(self.words)}.yaml"
            path.parent.mkdir(exist_ok=True)
            path.write_text(f"format: 1\nplayers: 2\nrevealed: [{number}]\nanswers: {{who: {answer}}}\n")
        else:
            record = Record(format=1, players=2, revealed=[str(number)], answers={"who": answer})
            [path] = add_playtest(Job(self.case), record).files
        self.scores[path] = 2 * (case.solution.answers["who"].answer == answer) - (not case.deck[number - 1].relevant)

    @rule()
    def restart(self):
        self.writer = Writer(self.case, next(self.words))

    @invariant()
    def the_latest_entry_is_the_case(self):
        state = own_files(self.case)
        assert self.states.setdefault(history(self.case)[0]["id"], state) == state
        self.ids |= {card.id for card in read(self.case).cards}

    @invariant()
    def no_score_moves(self):
        decks, findings = Decks(Job(self.case).load()), []
        assert {path: replay_file(decks, path, findings).ending.score for path in self.scores} == self.scores
        assert not findings


TestWriting = Writing.TestCase
TestWriting.settings = settings(max_examples=max(25, settings.default.max_examples // 20), stateful_step_count=25)
