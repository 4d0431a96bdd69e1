"""What proofs and quotes name."""

import re
from collections.abc import Iterator

from sherlock_tools.case import mentions
from sherlock_tools.case.expression import TooDeep
from sherlock_tools.case.markup import parse
from sherlock_tools.case.misnamed import name_a_card, no_such, no_such_card, step_name
from sherlock_tools.case.model import START_CARD, Case
from sherlock_tools.case.names import as_number, fold
from sherlock_tools.case.texts import field_labels, on_card, plain, texts
from sherlock_tools.core.findings import Finding, Fix, KeyPath, RenameKey, Rule, SetValue
from sherlock_tools.core.limits import LIMIT_EXCEEDED
from sherlock_tools.core.phrases import Words, cards, count, did_you_mean, filled, near_miss, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import heeded, with_answer

_STEPS = "deductions:\n  - {id: hungry, text: Rex begged., needs: near}\n  - {id: near, text: Rex was near., needs: "

MALFORMED_NEEDS = Rule(
    "malformed-needs",
    "error",
    "A `needs` or `rules_out` that does not parse, mixes `and` and `or` without brackets, or has an impossible `k of`.",
    "A proof that can be read in two ways proves nothing.",
    failing=with_answer("answer: dog, needs: crumbs and basket or crumbs"),
    passing=with_answer("answer: dog, needs: crumbs and basket"),
)
UNKNOWN_REFERENCE = Rule(
    "unknown-reference",
    "error",
    "A name in a proof, in `quotes` or in `[[double brackets]]` that no card, deduction or part of the story has.",
    "The evidence that it stood for may have been cut from the case.",
    failing=with_answer("answer: dog, needs: crumbs and baskit"),
    passing=with_answer("answer: dog, needs: crumbs and basket"),
)
CYCLE = Rule(
    "cycle",
    "error",
    "Deductions that need one another.",
    "Players can reach none of them.",
    failing=_STEPS + "hungry}",
    passing=_STEPS + "crumbs}",
)
REFERENCE_BY_POSITION = Rule(
    "reference-by-position",
    "warning",
    "A reference by number to a card whose number is only its position.",
    "Add or move one card, and the reference points to another without a word.",
    failing=with_answer("answer: dog, needs: crumbs and 3"),
    passing=with_answer("answer: dog, needs: crumbs and basket"),
)
QUOTE_NOT_FOUND = Rule(
    "quote-not-found",
    "warning",
    "A phrase in `quotes` that is no longer on its card.",
    "The card was rewritten, and the step may have lost its evidence.",
    failing=with_answer("answer: dog, needs: crumbs and basket, quotes: {basket: the basket is Rex's}"),
    passing=with_answer("answer: dog, needs: crumbs and basket, quotes: {basket: belongs to Rex}"),
)

_QUOTATION_MARKS = re.compile("[\"'`´‘’‚‛“”„‟«»‹›「」『』]")


def check(file: CaseFile) -> Iterator[Finding]:
    """Checks that each proof can be read, runs in no circle, and names only what is there."""
    case, logic = file.case, file.logic
    for key, fault in logic.malformed:
        yield (LIMIT_EXCEEDED if isinstance(fault, TooDeep) else MALFORMED_NEEDS).at(
            file.place(*key), fault.cause, fault.cure
        )
    for cycle in logic.cycles:
        ids = [step.deduction.id for step in (cycle if len(cycle) < 9 else cycle[:4] + cycle[-4:])]
        ids[4:4] = ["..."] if len(cycle) >= 9 else []
        cause = Words(
            f"This reasoning goes in a circle: {' needs '.join([*ids, ids[0]])}.", "This reasoning goes in a circle."
        )
        yield CYCLE.at(file.place(*cycle[0].key, "needs"), cause, "Make one of these steps rest on cards instead.")
    if not file.names_are_read:
        return
    known = [*(card.id for card in case.cards if card.id), *(step.id for step in case.deductions)]
    for key, name in logic.unknown[:200]:
        advice = did_you_mean(name, known, name_a_card(case, "the id of a card or deduction"))
        told = no_such("a card or deduction", f"There is no card or deduction {quoted(name)}.", advice)
        yield UNKNOWN_REFERENCE.at(file.place(*key), *told, _respelt(case, key, name, known))
    yield from _quotes(file)
    yield from _by_position(file)


def _respelt(case: Case, key: KeyPath, name: str, known: list[str]) -> Fix | None:
    # Ids that the page made up, such as card-e and card-f, are alike by chance.
    if not (meant := near_miss(name, known)) or re.fullmatch(r"(card|step)-[a-z]+", name):
        return None
    needs = next(text for each, text in mentions.proofs(case) if each == key)
    return Fix(f"Change it to {quoted(meant)}", (SetValue(key, mentions.in_proof(needs, {fold(name): meant})),))


def _pinned(case: Case, numbers: list[int]) -> Fix:
    """A card with an id goes by that from now on, and one without gets its number written."""
    named = [card for card in case.cards if card.number in numbers]
    values, keys = mentions.of_cards(case, {str(card.number): card.id for card in named if card.id})
    edits = [SetValue(key, value) for key, value in values.items()]
    edits += [
        SetValue(("cards", case.position_of_card(card.number) or 0, "number"), card.number)
        for card in named
        if not card.id
    ]
    return Fix("Name each by its id", (*edits, *(RenameKey(key, name) for key, name in keys.items())), is_certain=True)


def _bare(text: str) -> str:
    """Without what typesetting changes."""
    text = _QUOTATION_MARKS.sub("'", "".join(fold(text).split()))
    return re.sub("[-–—]+", "-", text.replace("…", "..."))


def _quotes(file: CaseFile) -> Iterator[Finding]:
    case = file.case

    said: dict[int, list[str]] = {}
    for key, name, phrases in mentions.quotes(case):
        if not (card := case.card(name)):
            yield UNKNOWN_REFERENCE.at(file.places.name(*key), *no_such_card(case, name))
            continue
        if card.number not in said:
            said[card.number] = [_bare(text) for text in on_card(case, card)]
        for phrase in phrases:
            wanted = _bare(plain(case, phrase))
            if not any(wanted in text for text in said[card.number]):
                step = (
                    step_name(case, case.deductions[key[1]])
                    if isinstance(key[1], int)
                    else Words(f"the answer to {quoted(key[2])}", "this answer")
                )
                cause = filled("Card {} does not say {}, which {} rests on.", str(card.number), quoted(phrase), step)
                cure = "Put the evidence back on the card or, if the step still holds, quote the new words."
                yield QUOTE_NOT_FOUND.at(file.place(*key), cause, cure)


def _by_position(file: CaseFile) -> Iterator[Finding]:
    case = file.case
    names = [*file.logic.names, *((key, name) for key, name, _ in mentions.quotes(case))]
    names += [
        (key, name)
        for key, text in (*texts(case), *field_labels(case))
        if "[[" in text
        for name in parse(text).references
    ]
    numbered = [(key, card) for key, name in names if as_number(name) and (card := case.card(name))]
    loose = [(key, card.number) for key, card in numbered if "number" not in card.model_fields_set]
    key, numbers = heeded(case, REFERENCE_BY_POSITION, (each for each in loose if each[1] != START_CARD))
    if numbers:
        more = f" and in {count(len(numbers) - 1, 'more place')}" if len(numbers) > 1 else ""
        cause = f"Here{more}, a card is named by a number that is only its position: {cards(set(numbers))}."
        yield REFERENCE_BY_POSITION.at(
            file.place(*key),
            cause,
            Words(
                'Give such a card an "id" and use that, or give it a "number".',
                "Tie it to the card, wherever that moves.",
            ),
            _pinned(case, numbers),
        )
