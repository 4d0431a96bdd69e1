"""The tags and the questions, held against what the proof shows."""

from collections import deque
from collections.abc import Iterator

from sherlock_tools.case.expression import Expression, leaves
from sherlock_tools.case.logic import UNDECIDED, Logic
from sherlock_tools.case.misnamed import choice_name, question_name, step_name
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Rule, SetValue
from sherlock_tools.core.phrases import Text, Words, cards, filled, listed, listed_words, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import cards_of, heeded, with_answer
from sherlock_tools.proof.analysis import Analysis, Figures
from sherlock_tools.proof.diagram import TRUE

_PROVED = with_answer("answer: dog, needs: crumbs and basket")
_STEP = "deductions:\n  - {id: trail, text: The eater went to the basket., needs: crumbs}\n"

IRRELEVANT_CARD_USED = Rule(
    "irrelevant-card-used",
    "error",
    "A card tagged irrelevant that helps to prove an answer, or to rule out an option.",
    "Players lose a point for revealing a card that they were right to want.",
    failing=with_answer("answer: dog, needs: crumbs and basket and rain"),
    passing=_PROVED,
)
RELEVANT_CARD_UNUSED = Rule(
    "relevant-card-unused",
    "warning",
    "A card tagged relevant that no proof needs, even if one names it, as `b` in `a or (a and b)`.",
    "Either the tag is wrong or the proof has a gap, and the solution cannot say why the card mattered.",
    failing=with_answer("answer: dog, needs: crumbs or (crumbs and basket)"),
    passing=_PROVED,
)
DEDUCTION_UNUSED = Rule(
    "deduction-unused",
    "warning",
    "A deduction that leads to no answer.",
    "It is not printed in the solution, and an answer may be missing a step.",
    failing=_STEP + _PROVED,
    passing=_STEP + with_answer("answer: dog, needs: trail and basket"),
)
SOLVED_BY_START_CARD = Rule(
    "solved-by-start-card",
    "warning",
    "A question that card 1 answers by itself.",
    "Every team gets its points without playing.",
    failing=with_answer("answer: dog, needs: 1 or (crumbs and basket)"),
    passing=with_answer("answer: dog, needs: 1 and crumbs and basket"),
)
NO_PROOF = Rule(
    "no-proof",
    "hint",
    "A question whose answer has no proof.",
    "Nothing shows that the cards can answer it, and until something does, unused cards cannot be found.",
    failing=with_answer("answer: dog"),
    passing=_PROVED,
)
HANGS_ON_ONE_CARD = Rule(
    "hangs-on-one-card",
    "hint",
    "A question that cannot be solved without one particular card.",
    "One unlucky discard, often made before anyone could know better, loses it.",
    failing="ignore: []\n" + _PROVED,
    passing="ignore: []\n" + with_answer("answer: dog, needs: crumbs or basket"),
)
ANALYSIS_TOO_LARGE = Rule(
    "analysis-too-large",
    "warning",
    "A proof too tangled to work out within the budget of steps.",
    "Its figures are left out, and faults in its tags can go unseen. Printing and replaying still work.",
    failing="# run: lint tangled",
    passing="# run: lint marrow",
)


def check(file: CaseFile, analysis: Analysis, sound: bool) -> Iterator[Finding]:
    """Unless the proof is `sound`, parts of it are missing, and only what the rest shows for certain is reported."""
    yield from _irrelevant_used(file, analysis)
    if not sound:
        return
    goals = analysis.logic.goals
    if tangled := [goal.key for goal, compiled in zip(goals, analysis.compiled, strict=True) if not compiled]:
        yield too_large(
            file, tangled[0], Words(f"The proof of {listed(quoted(key[-1]) for key in tangled)}", "This proof")
        )
    for goal, compiled in zip(goals, analysis.compiled, strict=True):
        if compiled and compiled.solved == TRUE:
            cause = filled("{} is solved by the start card alone.", question_name(file.case, goal.question, "Question"))
            place = file.place(*goal.key, "needs" if compiled.needs == TRUE else "rules_out")
            yield SOLVED_BY_START_CARD.at(place, cause, "Move a part of its evidence to another card.")
    if analysis.whole:
        yield from _unused(file, analysis)
    unproved = [
        (goal.key, question_name(file.case, goal.question))
        for goal, proved in zip(goals, analysis.proved, strict=True)
        if not proved and goal.right != UNDECIDED
    ]
    key, ids = heeded(file.case, NO_PROOF, unproved)
    if ids:
        cause = filled("Nothing proves the answer to {}, so unused cards are not looked for.", listed_words(ids))
        yield NO_PROOF.at(
            file.places.name(*key),
            cause,
            Words('Say under "needs" which cards lead to each answer.', "Pick the cards that lead to each answer."),
        )
    hanging = [
        (goal.key, filled("{} ({})", question_name(file.case, goal.question), cards(vital)))
        for goal, vital in zip(goals, analysis.vital, strict=True)
        if vital
    ]
    key, questions = heeded(file.case, HANGS_ON_ONE_CARD, hanging)
    if questions:
        cause = filled("A single discard can lose {}.", listed_words(questions))
        yield HANGS_ON_ONE_CARD.at(file.places.name(*key), cause, "Consider a second way to the answer.")


def too_large(file: CaseFile, key: KeyPath, what: Text) -> Finding:
    """The finding for a figure that was given up, since it is past the budget."""
    cause = filled(
        "{} takes more steps to work out than the budget allows, so some figures and checks are left out.", what
    )
    return ANALYSIS_TOO_LARGE.at(file.places.name(*key), cause, "Let fewer deductions share the same cards.")


def uncounted(file: CaseFile, figures: list[Figures]) -> Iterator[Finding]:
    """Lint does not count proofs, so a count that outruns the budget is found only by what does."""
    for each in figures:
        if each.proofs is None and each.smallest is not None:
            yield too_large(file, each.goal.key, f"The number of proofs of {quoted(each.goal.question.id)}")


def _irrelevant_used(file: CaseFile, analysis: Analysis) -> Iterator[Finding]:
    for key, card in cards_of(file.case):
        if card.number not in file.case.irrelevant or analysis.roles[card.number] not in ("vital", "supporting"):
            continue
        position = next(position for position, used in enumerate(analysis.uses) if card.number in used)
        goal, compiled = analysis.logic.goals[position], analysis.compiled[position]
        asked = question_name(file.case, goal.question)
        ends = [filled("the answer to {}", asked)]
        ends += [filled("ruling out {} in {}", choice_name(goal.question, option), asked) for option in goal.rules_out]
        matters = (
            [card.number in compiled.diagram.support(root) for root in (compiled.needs, *compiled.rules_out)]
            if compiled
            else []
        )
        routes = [
            (end, _chain(analysis.logic, each, card.number)) for end, each in zip(ends, goal.expressions, strict=True)
        ]
        end, steps = routes[matters.index(True)] if matters else next(each for each in routes if each[1] is not None)
        steps = steps or []
        steps = steps if len(steps) < 8 else [*steps[:3], "...", *steps[-3:]]
        chain = " -> ".join([f"card {card.number}", *steps, end.in_file])
        cause = filled(
            "Card {} is tagged irrelevant, but the proof uses it{}.",
            str(card.number),
            Words(f": {chain}", f" for {end.on_page}"),
        )
        yield IRRELEVANT_CARD_USED.at(
            file.place(*key, "relevant"), cause, "Tag it relevant, or take it out of the proof.", _tagging(key, True)
        )


def _tagging(card: KeyPath, is_relevant: bool) -> Fix:
    return Fix(f"Tag it {'relevant' if is_relevant else 'irrelevant'}", (SetValue((*card, "relevant"), is_relevant),))


def _chain(logic: Logic, expression: Expression, card: int) -> list[str] | None:
    """The ids of the fewest deductions that lead from the card to the expression."""
    leads_to: dict[int | str, str | None] = dict.fromkeys(leaves(expression))
    pending = deque(leads_to)
    while pending and card not in leads_to:
        if isinstance(name := pending.popleft(), str):
            new = [leaf for leaf in leaves(logic.steps[name].needs) if leaf not in leads_to]
            leads_to |= dict.fromkeys(new, name)
            pending += new
    if card not in leads_to:
        return None
    chain, step = [], leads_to[card]
    while step:
        chain.append(logic.steps[step].deduction.id)
        step = leads_to[step]
    return chain


def _unused(file: CaseFile, analysis: Analysis) -> Iterator[Finding]:
    cause: Text
    logic = analysis.logic
    reached = set(logic.behind(*(expression for goal in logic.goals for expression in goal.expressions)))
    named = {leaf for step in logic.steps.values() for leaf in leaves(step.needs)}
    for key, card in cards_of(file.case):
        if card.relevant and analysis.roles[card.number] == "unused":
            why = "no proof uses it"
            if card.number in reached:
                why = "wherever a proof names it, the other cards are enough without it"
            elif card.number in named:
                why = "it only feeds a deduction that leads to no answer"
            cause = f"Card {card.number} is tagged relevant, but {why}."
            yield RELEVANT_CARD_UNUSED.at(
                file.place(*key, "relevant"), cause, "Use it in a proof, or tag it irrelevant.", _tagging(key, False)
            )
    # Of a chain that leads nowhere, only the end is reported: it is the one to connect.
    for name, step in logic.steps.items():
        if name not in reached and name not in named:
            cause = filled("{} leads to no answer.", step_name(file.case, step.deduction, "Deduction"))
            yield DEDUCTION_UNUSED.at(
                file.place(*step.key, "id"),
                cause,
                Words('Name it in a "needs", or remove it.', "Use it in a proof, or delete it."),
            )
