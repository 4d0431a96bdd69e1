"""Who had the time for each crime, held against who did it and whom the proof clears."""

from collections.abc import Iterator

from sherlock_tools.case.logic import UNDECIDED
from sherlock_tools.case.misnamed import question_name
from sherlock_tools.case.model import START_CARD
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Finding
from sherlock_tools.core.phrases import Words, cards, filled, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.fairness import ANALYSIS_TOO_LARGE
from sherlock_tools.lint.rules.story.rules import (
    ALIBI_HAS_GAP,
    CULPRIT_ELSEWHERE,
    CULPRIT_HAS_ALIBI,
    CULPRIT_IS_NOT_ANSWER,
    IRRELEVANT_CARD_CLEARS,
)
from sherlock_tools.proof.analysis import TASK_STEPS, Analysis
from sherlock_tools.proof.diagram import Diagram, OverBudget
from sherlock_tools.story import sentences
from sherlock_tools.story.alibis import leaky_proof
from sherlock_tools.story.facts import Deed
from sherlock_tools.story.opportunity import cuts, gaps
from sherlock_tools.story.times import during


def check(file: CaseFile, analysis: Analysis | None) -> Iterator[Finding]:
    """For each crime: its culprits, and then its suspects."""
    budget = Diagram(())
    budget.steps_left = TASK_STEPS
    for deed in file.story.deeds:
        yield from _answer(file, deed)
        for who in deed.by:
            yield from _culprit(file, deed, who)
        for who in deed.suspects:
            yield from _cleared_by_decoy(file, deed, who)
            if analysis:
                yield from _ruled_out(file, deed, who, analysis, budget)


def _answer(file: CaseFile, deed: Deed) -> Iterator[Finding]:
    case, story = file.case, file.story
    for goal in file.logic.goals:
        is_asked = case.position_of_question(goal.question.id) == deed.question
        if not (is_asked and deed.by) or goal.right == UNDECIDED:
            continue
        key, words = fold(goal.right_option.key), fold(plain(case, goal.right_option.text))
        # An option stands for a person by its key or, failing that, by being just their name.
        named = [key] if key in case.people else [who for who in case.people if fold(story.name(who)) == words]
        if named and not set(named) & set(deed.by):
            asked, culprits = question_name(case, goal.question, "question"), listed(map(story.name, deed.by))
            cause = filled(
                "The right answer to {} is {}, but {} was done by {}.",
                asked,
                story.name(named[0]),
                quoted(deed.id),
                culprits,
            )
            yield CULPRIT_IS_NOT_ANSWER.at(file.place("crimes", deed.id, "by"), cause, "Change one of the two.")


def _culprit(file: CaseFile, deed: Deed, who: str) -> Iterator[Finding]:
    story, place = file.story, file.place("crimes", deed.id, "by")
    for rule, stays, cure in (
        (
            CULPRIT_HAS_ALIBI,
            story.claims,
            Words(
                'Change a time or, if a card lies, give its claim "lie: true".',
                "Change a time or, if a card lies, mark its claim as a lie.",
            ),
        ),
        (CULPRIT_ELSEWHERE, story.timeline, "Change the timeline, or the crime's window."),
    ):
        away = cuts(story.atlas, deed.place, stays[who])
        if not gaps(deed, away):
            yield rule.at(place, f"The culprit cannot have done it. {sentences.alibi(story, deed, away)}", cure)


def _cleared_by_decoy(file: CaseFile, deed: Deed, who: str) -> Iterator[Finding]:
    story, irrelevant = file.story, file.case.irrelevant
    away = cuts(story.atlas, deed.place, story.claims[who])
    if gaps(deed, away) or not (left := gaps(deed, [cut for cut in away if cut.stay.card not in irrelevant])):
        return
    decoys = [cut.stay for cut in away if cut.stay.card in irrelevant and any(cut.takes_from(*gap) for gap in left)]
    numbers = {stay.card or 0 for stay in decoys}
    cause = (
        f"{sentences.whereabouts(story, decoys)} Without {cards(numbers)}, tagged irrelevant,"
        f" {story.name(who)} could be at {story.name(deed.place)} {during(*left[0])}, in time for {quoted(deed.id)}."
    )
    cure = Words(
        'Tag it relevant and name it under "rules_out", or make its times vaguer.',
        "Tag it relevant and use it to rule them out, or make its times vaguer.",
    )
    yield IRRELEVANT_CARD_CLEARS.at(file.place(*decoys[0].key), cause, cure)


def _ruled_out(file: CaseFile, deed: Deed, who: str, analysis: Analysis, budget: Diagram) -> Iterator[Finding]:
    story, option = file.story, deed.suspects[who]
    for goal, compiled in zip(analysis.logic.goals, analysis.compiled, strict=True):
        is_asked = file.case.position_of_question(goal.question.id) == deed.question
        if not is_asked or not compiled or option not in goal.rules_out:
            continue
        written = next(name for name in goal.answer.rules_out if goal.question.position_of(name) == option)
        place = file.place(*goal.key, "rules_out", written)
        away = cuts(story.atlas, deed.place, story.claims[who])
        root = compiled.rules_out[list(goal.rules_out).index(option)]
        try:
            proof = leaky_proof(deed, away, compiled.diagram, root, budget)
        except OverBudget:
            cause = f"There are too many ways to rule out {story.name(who)} to tell whether each leaves a gap."
            yield ANALYSIS_TOO_LARGE.at(place, cause, "Give it fewer alternatives.")
            continue
        if proof is not None:
            known = [cut for cut in away if cut.stay.card in (START_CARD, *proof)]
            told = sentences.opening(story, deed, who, known, gaps(deed, known)[0])
            cause = f"With {cards(proof or [START_CARD])}, the solution rules out {story.name(who)}. But {told}"
            cause += f" {sentences.demand(deed)}."
            yield ALIBI_HAS_GAP.at(
                place,
                cause,
                Words(
                    'Change a time, or add to "rules_out" a card that closes the gap.',
                    "Change a time, or rule them out with a card that closes the gap.",
                ),
            )
