"""What the readings that still hold say about the case as it is now."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sherlock_tools.case.logic import UNDECIDED, Goal
from sherlock_tools.case.model import START_CARD
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.trial.seen import SeenCase, digest, unnumbered
from sherlock_tools.trial.steps import TrialStep, steps_of
from sherlock_tools.trial.store import NO, SILENT, UNSURE, YES, PacketName, Reading, Said, Trials, read_trials

# With fewer readings than this, no majority is sure enough for a warning.
ENOUGH_READINGS = 3


def cards_in(seen_case: SeenCase, packet: PacketName) -> list[int]:
    """The cards that a packet of questions shows, by number."""
    shown = {START_CARD} if packet == "guess" else {START_CARD, *seen_case.case.irrelevant}
    return sorted(number for number in seen_case.cards if packet == "solve" or number in shown)


def fingerprint_of(seen_case: SeenCase, packet: PacketName) -> str:
    """Of a whole packet of questions, since any part of it may have helped with any answer."""
    told = [seen_case.title, seen_case.intro, seen_case.content_warning, seen_case.mark_of(seen_case.cover)]
    return seen_case.fingerprint(
        cards_in(seen_case, packet), [*told, *sorted(each.mark for each in seen_case.questions)]
    )


class Opinion(NamedTuple):
    """A reader's word. `is_renumbered` tells that a card's number in its reason may no longer be that card's."""

    answer: str
    reason: str
    is_renumbered: bool = False


@dataclass(frozen=True)
class QuestionVerdict:
    """What each reading of one packet answered to the question at `position`."""

    position: int
    goal: Goal
    right_answer: str
    opinions: list[Opinion]

    @property
    def wrong(self) -> list[Opinion]:
        """With those that could not tell, or said nothing."""
        return [each for each in self.opinions if each.answer != self.right_answer]

    @property
    def right(self) -> float | None:
        """The share of the readings that were right."""
        return (len(self.opinions) - len(self.wrong)) / len(self.opinions) if self.opinions else None


@dataclass(frozen=True)
class StepVerdict:
    """What each reading that was asked this step said of it."""

    step: TrialStep
    opinions: list[Opinion]

    @property
    def answered(self) -> int:
        """How many readings gave an answer on this step."""
        return sum(each.answer != SILENT for each in self.opinions)

    @property
    def objections(self) -> list[Opinion]:
        """A reader who cannot tell whether a step follows has not followed it."""
        return [each for each in self.opinions if each.answer in (NO, UNSURE)]

    @property
    def is_supported(self) -> bool:
        """Whether more than half of the readings said yes."""
        return 2 * sum(each.answer == YES for each in self.opinions) > len(self.opinions)


class Kept(NamedTuple):
    """A reading that holds, for a writer who may want to take it back."""

    id: str
    asked: int
    right: int


def id_of(reading: Reading) -> str:
    """It stays the same whatever other readings come and go."""
    return digest(reading.model_dump())[:6]


class Verdicts:
    """For the case in one language."""

    def __init__(self, seen_case: SeenCase, trials: Trials) -> None:
        self.seen_case = seen_case
        self._all = [each for each in trials.readings if each.language == seen_case.case.language.lower()]
        self._fingerprints: dict[PacketName, str] = {}

    def holds(self, reading: Reading) -> bool:
        """Whether any of it is about the case as it is now."""
        if reading.packet == "steps":
            return any(each.fingerprint in self._step_fingerprints for each in reading.said)
        if reading.packet not in self._fingerprints:
            self._fingerprints[reading.packet] = fingerprint_of(self.seen_case, reading.packet)
        return reading.fingerprint == self._fingerprints[reading.packet]

    def readings(self, packet: PacketName) -> list[Reading]:
        """Those that hold."""
        return [each for each in self._all if each.packet == packet and self.holds(each)]

    def kept(self, packet: PacketName) -> list[Kept]:
        """Those that hold, the oldest first. `right` counts right answers, or steps that follow."""
        asked = () if packet == "steps" else self.questions(packet)
        rights = {self.seen_case.questions[each.position].mark: each.right_answer for each in asked}
        return [
            Kept(id_of(each), len(each.said), sum(one.answer == rights.get(one.fingerprint, YES) for one in each.said))
            for each in self.readings(packet)
        ]

    def outdated(self, packet: PacketName) -> int:
        """How many readings an edit has left nothing of."""
        return sum(each.packet == packet and not self.holds(each) for each in self._all)

    def count(self, packet: PacketName) -> int:
        """How often the packet has been read. Of the steps: how often the least read one has."""
        if packet == "steps":
            return min((len(each.opinions) for each in self.steps), default=0)
        return len(self.readings(packet))

    def questions(self, packet: PacketName) -> list[QuestionVerdict]:
        """For each question that has an answer."""
        opinions, verdicts = self._opinions(packet), []
        for goal in (goal for goal in self.seen_case.file.logic.goals if goal.right != UNDECIDED):
            position = self.seen_case.case.questions.index(goal.question)
            seen = self.seen_case.questions[position]
            verdicts.append(QuestionVerdict(position, goal, unnumbered(seen.options[goal.right]), opinions[seen.mark]))
        return verdicts

    def right(self, packet: PacketName) -> float | None:
        """The share of right answers, over all questions and readings."""
        verdicts = self.questions(packet)
        given = sum(len(each.opinions) for each in verdicts)
        return (given - sum(len(each.wrong) for each in verdicts)) / given if given else None

    @cached_property
    def steps(self) -> list[StepVerdict]:
        """In the order of asking."""
        opinions = self._opinions("steps")
        return [StepVerdict(step, opinions[step.fingerprint]) for step in self._steps]

    def steps_due(self) -> list[TrialStep]:
        """Those that lag behind the rest, as after an edit. If none does, all are due for another reading."""
        least = self.count("steps")
        return [each.step for each in self.steps if len(each.opinions) == least or not each.answered]

    def doubted_tags(self) -> list[int]:
        """The cards that most of those who said which cards matter would tag the other way."""
        lists = [each.matter for each in self.readings("solve") if each.matter]
        tagged = (card for card in self.seen_case.case.deck if card.relevant is not None and card.number != START_CARD)
        return [
            card.number
            for card in tagged
            if 2 * sum((self.seen_case.marks[card.number] in named) != card.relevant for named in lists) > len(lists)
        ]

    def inconsistencies(self) -> list[Opinion]:
        """What those who read all the cards thought did not fit."""
        readings = self.readings("solve")
        said = (self._opinion(each, "", text) for each in readings for text in each.inconsistent)
        return list(dict.fromkeys(said))

    @cached_property
    def _steps(self) -> list[TrialStep]:
        return steps_of(self.seen_case)

    @cached_property
    def _step_fingerprints(self) -> set[str]:
        return {step.fingerprint for step in self._steps}

    def _opinions(self, packet: PacketName) -> dict[str, list[Opinion]]:
        opinions = defaultdict(list)
        for reading in self.readings(packet):
            once: dict[str, Said] = {each.fingerprint: each for each in reading.said}
            for fingerprint, said in once.items():
                opinions[fingerprint].append(self._opinion(reading, said.answer, said.reason))
        return opinions

    def _opinion(self, reading: Reading, answer: str, reason: str) -> Opinion:
        now = {mark: str(number) for number, mark in self.seen_case.marks.items()} if reason else {}
        moved = (then for then, mark in reading.numbers.items() if now.get(mark, then) != then)
        return Opinion(answer, reason, any(number in reason for number in moved))


def kept_verdicts(file: CaseFile) -> Verdicts | None:
    """To show beside other things. None if there are no readings, or their file is damaged, which lint tells."""
    try:
        trials = read_trials(file)
    except Refusal:
        return None
    return Verdicts(SeenCase(file), trials) if trials.readings else None
