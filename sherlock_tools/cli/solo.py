"""The conversation of a solo game in the terminal."""

import re
import shutil
import sys
import textwrap

import typer

from sherlock_tools.case import kinds, markup
from sherlock_tools.case.card_words import says
from sherlock_tools.case.model import LETTERS
from sherlock_tools.case.texts import plain, printed
from sherlock_tools.cli import game_summary
from sherlock_tools.cli.terminal import say, table
from sherlock_tools.core.phrases import cards, count, listed
from sherlock_tools.game.replay import parse_move
from sherlock_tools.game.session import Observation
from sherlock_tools.game.state import IllegalMove
from sherlock_tools.services.play import SavedGame

_SHORT = {"r": "reveal", "d": "discard", "h": "hold"}
_HELP = 'Type "reveal 7", "discard 7" or "hold 7" (or "r 7", "d 7", "h 7"); "hand" or "table" to read again; or "quit".'
_REVIEW_HELP = 'Type "table" or "answers" to read them again, or "1 b" to answer question 1 with B.'
_CHANGE = re.compile(r"([0-9]{1,3})[ .:]*([a-h])")


class Quit(Exception):
    pass


class Solo:
    """One game, played by typing."""

    def __init__(self, saved: SavedGame) -> None:
        self.logic, self.case, self.rules = saved.file.logic, saved.file.case, saved.session.game.rules
        self.session, self.save = saved.session, saved.save
        self.width = max(40, min(shutil.get_terminal_size().columns, 100) - 2)

    def play(self) -> None:
        """The whole game, from the intro to the solution."""
        say(plain(self.case, self.case.title), "heading")
        self.prose(self.case.content_warning, self.case.intro)
        rules = self.rules
        self.prose(
            f"Reveal the cards that matter, and discard at least {rules.min_discards}. A right answer scores "
            f"{listed(sorted(set(rules.worth)), 'or')}; an irrelevant card revealed costs {rules.penalty_per_card}. "
            f"Held cards come back once the draw pile is empty and you have discarded {rules.solo_reshuffle_at}."
        )
        session = self.session
        self.show("On the table", self.seen.table)
        if session.phase == "playing":
            self.show("In your hand", self.seen.hand)
            self.prose(_HELP)
        while not session.is_decided:
            if session.phase == "playing":
                self.turn()
            elif session.phase == "review":
                self.review()
            elif session.unanswered:
                self.question(session.unanswered[0])
                self.save()
            else:
                self.hand_in()
                self.save()
        if session.phase == "failed":
            self.prose(*game_summary.result(self.logic, session.ending))
            if self.ask('Type "solution" to read it anyway, or press Enter to keep the case unspoilt') != "solution":
                return
            session.go_on()
        self.solution()

    @property
    def seen(self) -> Observation:
        """What the player may know now."""
        return self.session.seen_by(0)

    def turn(self) -> None:
        """Asks for one move, or for a look at the hand or the table."""
        seen = self.seen
        typed = self.ask(
            f"Hand: {listed(seen.hand)} ({seen.to_draw} to draw, {seen.discards} discarded, {seen.held} held)"
        )
        word, _, name = typed.partition(" ")
        if word in ("hand", "table"):
            return self.show(*(("In your hand", seen.hand) if word == "hand" else ("On the table", seen.table)))
        # Cards go by number only: an id could give something away.
        if name.strip() not in map(str, seen.hand):
            return self.prose(f"Choose a card of your hand. {_HELP}")
        try:
            drawn = self.session.move(0, *parse_move(self.case, f"{_SHORT.get(word, word)} {name}"))
        except IllegalMove as illegal:
            return self.prose(f"{illegal.cause} {illegal.cure}")
        self.save()
        if seen.may_hold and not self.seen.may_hold:
            held = count(len(self.session.game.reshuffled or ()), "held card")
            self.prose(f"You take back {held} as the draw pile. No more holding.")
        return self.show("You draw", [drawn]) if drawn else None

    def review(self) -> None:
        """Shows the table once more before the questionnaire opens."""
        self.show("Your hand is empty. On the table", self.seen.table)
        self.ask("Work out what happened. Press Enter to open the questionnaire")
        self.session.go_on()
        self.prose(f"You can change your answers until you hand them in. {_REVIEW_HELP}")

    def question(self, position: int) -> None:
        """Asks the question at this position."""
        question = self.case.questions[position]
        letters = [option.letter.lower() for option in question.choices]
        options = "\n".join(f"{each.letter}) {each.text}" for each in question.choices)
        self.prose(f"\n{position + 1}. {question.text}\n{options}")
        while (typed := self.ask(f"Your answer (A to {letters[-1].upper()})")) not in letters:
            if not self.looks_back(typed):
                say("Type one of the letters.")
        self.session.answer(position, letters.index(typed))

    def hand_in(self) -> None:
        """Shows the answers, and hands them in or changes one."""
        self.show_answers()
        try:
            typed = self.ask('Press Enter to hand these in, or change one, as in "1 b"')
        except Quit:
            if sys.stdin.isatty():
                raise
            typed = ""  # A script's input may end with its last answer.
        if not typed:
            self.session.go_on()
        elif typed.isdecimal() and (position := int(typed[:4]) - 1) in self.session.answers:
            self.question(position)
        elif not self.looks_back(typed):
            self.prose(f"{_REVIEW_HELP} A question's number alone asks it again.")

    def looks_back(self, typed: str) -> bool:
        """Whether this asks for the table or the answers, or changes an answer. If so, it is done."""
        if typed == "table":
            self.show("On the table", self.seen.table)
        elif typed == "answers":
            self.show_answers()
        elif change := _CHANGE.fullmatch(typed):
            try:
                self.session.answer(int(change[1]) - 1, LETTERS.index(change[2].upper()))
                self.save()
                say(f"Question {change[1]} now has the answer {change[2].upper()}.")
            except IllegalMove as illegal:
                self.prose(f"{illegal.cause} {illegal.cure}")
        else:
            return False
        return True

    def show_answers(self) -> None:
        """Lists the answers given so far."""
        say("\nYour answers:", "heading")
        for position, chosen in sorted(self.session.answers.items()):
            question = self.case.questions[position]
            option = question.choices[chosen]
            line = (
                f"{position + 1:3}: {plain(self.case, question.text)} {option.letter}) {plain(self.case, option.text)}"
            )
            say(textwrap.fill(line, self.width, subsequent_indent="     "))

    def solution(self) -> None:
        """Tells the story, and how each answer fared."""
        ending = self.session.ending
        say("\nThe solution", "heading")
        self.prose(self.case.solution.story)
        for verdict, goal in zip(game_summary.answers(self.logic, ending), self.logic.goals, strict=True):
            say(
                textwrap.fill(
                    f"{verdict}. {plain(self.case, goal.answer.because)}", self.width, subsequent_indent="     "
                )
            )
        say(f"\nIrrelevant: {cards(self.case.irrelevant, most=999)}.")
        for line in game_summary.result(self.logic, ending):
            say(line, "heading")

    def ask(self, prompt: str) -> str:
        """The next line typed, in lower case. Raises Quit when the player leaves."""
        typer.echo(f"{prompt} > ", nl=False)
        line = sys.stdin.readline()
        if not line or line.strip().lower() in ("quit", "q", "exit"):
            raise Quit
        return line.strip().lower()

    def show(self, heading: str, numbers: list[int]) -> None:
        """Prints the cards with these numbers under a heading."""
        say(f"\n{heading}:", "heading")
        for card in (self.case.deck[number - 1] for number in numbers):
            say(f"[{card.number}] {plain(self.case, card.title) or self.case.speaker_of(card)}", "heading")
            above = says(self.case, card, title=False, text=False)
            for line in above.replace("not described.", "not described. See the printed card.").splitlines():
                say(textwrap.fill(line, self.width, initial_indent="    ", subsequent_indent="    "))
            self.prose(card.text, indent="    ", kind=card.kind)

    def prose(self, *texts: str | None, indent: str = "", kind: str = "clue") -> None:
        """Prints texts that hold markup."""

        def words(spans: markup.Spans) -> str:
            return "".join(
                f"~~{printed(self.case, span)}~~" if span.struck else printed(self.case, span) for span in spans
            )

        for block in (block for text in texts if text for block in kinds.blocks(text, kind)):
            if isinstance(block, markup.Table):
                columns = max(map(len, block.rows))
                rows = [[*map(words, row), *[""] * (columns - len(row))] for row in block.rows]
                say(textwrap.indent("\n".join(table(rows, "<" * columns)), indent))
            else:
                name = f"{words(block.name)}: " if isinstance(block, kinds.Turn) else ""
                for line in (name + words(block.spans)).split("\n"):
                    say(textwrap.fill(line, self.width, initial_indent=indent, subsequent_indent=indent))
        say()
