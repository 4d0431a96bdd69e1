"""A card's kind, its speaker, and how its pictures are shared out."""

from collections import defaultdict
from collections.abc import Iterator

from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.model import Card
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, Fix, KeyPath, RenameColumn, Rule, SetValue
from sherlock_tools.core.phrases import (
    Text,
    Words,
    cards,
    count,
    did_you_mean,
    is_slip_of,
    listed,
    near_miss,
    quoted,
)
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.validation import INVALID_VALUE
from sherlock_tools.lint.rules.common import cards_of, with_cards
from sherlock_tools.lint.rules.references import UNKNOWN_REFERENCE

_PART = "{image: pictures/house.svg, fill: true, slice: %s, relevant: false}"

SLICES_DO_NOT_JOIN = Rule(
    "slices-do-not-join",
    "warning",
    "A picture that runs across cards, with a part on no card, or on cards that do not all lie the same way.",
    "Players could not put the picture together.",
    failing=with_cards(_PART % "1 of 2", _PART % "1 of 2"),
    passing=with_cards(_PART % "1 of 2", _PART % "2 of 2"),
)

# A kind is a class in CSS, and these classes already mean something on a card.
_PARTS_OF_A_CARD = (
    "art back bold card clipped colon crammed deck dense face fields fill framed front head heading "
    "headlined landscape ltr number object picture pictured pictures plain portrait posed room roomy rtl said "
    "shape spaced text title turn underline who window in-a-hand is-signed typewritten unadorned cramped lid"
)


def check(file: CaseFile) -> Iterator[Finding]:
    """Finds kinds and speakers that do not exist, and pictures that cannot be shown as the card asks."""
    case = file.case
    for position, kind in enumerate(case.look.kinds):
        if kind in _PARTS_OF_A_CARD.split():
            cause = f"{quoted(kind)} cannot be a kind, since it names a part of every card."
            yield INVALID_VALUE.at(file.place("look", "kinds", position), cause, "Choose another name.")
    known = list(dict.fromkeys([*KINDS, *case.look.kinds]))
    for key, card in cards_of(case):
        if card.kind not in known and file.places.intact("look", "kinds"):
            yield _unknown_kind(file, key, card.kind, known)
        if card.speaker and fold(card.speaker) not in case.people and ("cast",) not in file.places.damaged:
            named = [id for id in case.cast if fold(case.name_of(id) or "") == fold(card.speaker)]
            how = did_you_mean(card.speaker, case.cast, 'Add them under "cast", and name them here by their id.')
            how = f"Name them by their id, {quoted(named[0])}." if named else how
            cause = f"There is no {quoted(card.speaker)} in the cast."
            is_own = file.sheet and not (case.cast or case.draft)
            fix = Fix("Keep this column for your own use", (RenameColumn("speaker", "x-speaker"),), True)
            cure = Words(how, "Choose someone from the cast, or add them to it.")
            yield UNKNOWN_REFERENCE.at(file.place(*key, "speaker"), cause, cure, fix if is_own else None)
        if card.image:
            yield from _pictures(file, key, card)
    yield from _slices(file)


def _unknown_kind(file: CaseFile, key: KeyPath, kind: str, known: list[str]) -> Finding:
    cure, fix = f'It takes {listed(known, "or", most=30)}. List a kind of your own under "kinds" in "look".', None
    if meant := near_miss(kind, known):
        cure = f"Did you mean {quoted(meant)}? {cure}"
        fix = Fix(f"Change it to {quoted(meant)}", (SetValue((*key, "kind"), meant),), is_slip_of(kind, meant))
    return INVALID_VALUE.at(file.place(*key, "kind"), f'"kind" cannot be {quoted(kind)}.', cure, fix)


def _pictures(file: CaseFile, key: KeyPath, card: Card) -> Iterator[Finding]:
    cure: Text
    has = f"Card {card.number} has {count(len(card.images), 'picture')}"
    if isinstance(card.alt, list) and len(card.alt) > len(card.images):
        cure = "Give it one text for each picture. Between [ ], put a text that holds a comma in quotes."
        yield INVALID_VALUE.at(file.places.name(*key, "alt"), f'{has}, but {len(card.alt)} texts under "alt".', cure)
    if card.fill and len(card.images) > 1:
        cure = Words(
            'Remove "fill", or give it one picture.', "Untick that the picture fills the card, or keep just one."
        )
        yield INVALID_VALUE.at(file.places.name(*key, "fill"), f"{has}, and only one can fill it.", cure)
    if card.slice and not card.part:
        cure = 'Write which part this is, and of how many: "1 of 2".'
        yield INVALID_VALUE.at(file.place(*key, "slice"), f"There is no part {card.slice}.", cure)
    elif card.slice and not card.fill and (*key, "fill") not in file.places.damaged:
        cause = Words(
            f'Card {card.number} has "slice", but its picture does not fill it, and so could not join the next.',
            f"Card {card.number} shows a part of a picture that does not fill it.",
        )
        yield INVALID_VALUE.at(
            file.places.name(*key, "slice"),
            cause,
            Words('Add "fill: true", or remove "slice".', "Let the picture fill the card, or show it whole."),
        )


def _slices(file: CaseFile) -> Iterator[Finding]:
    wholes: dict[tuple[str, int], list[tuple[KeyPath, Card]]] = defaultdict(list)
    for key, card in cards_of(file.case):
        if card.part and card.fill and card.images:
            wholes[fold(card.images[0]).replace("\\", "/").removeprefix("./"), card.part[1]].append((key, card))
    for (_, parts), members in wholes.items():
        (key, first), shown = members[0], {card.part for _, card in members}
        subject = f"{quoted(first.images[0])} runs across {cards(card.number for _, card in members)}"
        if absent := [f"{part} of {parts}" for part in range(1, parts + 1) if (part, parts) not in shown]:
            cause = f"{quoted(first.images[0])} is in {parts} parts, but no card shows {listed(absent, 'or')}."
            cure = Words(
                f"Add a card with that slice or, if it is lost on purpose, ignore {SLICES_DO_NOT_JOIN.id} here.",
                "Add a card with that part, or say that you mean it.",
            )
            yield SLICES_DO_NOT_JOIN.at(file.place(*key, "slice"), cause, cure)
        elif len({card.landscape for _, card in members}) > 1:
            cause = f"{subject}, of which only some lie on their side."
            yield SLICES_DO_NOT_JOIN.at(
                file.place(*key, "slice"),
                cause,
                Words('Give them all the same "landscape".', "Lay them all the same way."),
            )
