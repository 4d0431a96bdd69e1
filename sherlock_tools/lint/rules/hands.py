"""Handwritings that players would take for one person's."""

from collections.abc import Iterator

from sherlock_tools.case.hands import TYPED, hand_of
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, Fix, RenameColumn, Rule
from sherlock_tools.core.phrases import Words, cards, did_you_mean, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.handwriting import handwritings
from sherlock_tools.lint.rules.common import cards_of, with_cards
from sherlock_tools.lint.rules.references import UNKNOWN_REFERENCE

_NOTE = "{kind: note, hand: %s, text: '**%s**', relevant: false}"


def _written_by(people: str, words: str) -> str:
    cast = ", ".join(f"{id * 2}: {id.upper()}{id}" for id in people)
    return f"cast: {{{cast}}}\n" + with_cards(*(_NOTE % (id * 2, f"{words} {id}") for id in people))


HANDS_LOOK_ALIKE = Rule(
    "hands-look-alike",
    "warning",
    "More people who write by hand than there are handwritings, or a script that their handwriting lacks.",
    "Players would take two people's cards for one person's.",
    failing=_written_by("bcdefghij", "Hello"),
    passing=_written_by("bc", "Hello"),
)
NO_HAND = Rule(
    "no-hand",
    "hint",
    "Several handwritten cards that do not say whose hand they are in.",
    "They all print in one handwriting, which players may take for a clue.",
    failing=with_cards(*(f"{{kind: note, text: '**{word}**', relevant: false}}" for word in ("Milk", "Eggs"))),
    passing=with_cards(_NOTE % (TYPED, "Milk"), _NOTE % (TYPED, "Eggs")),
)


def check(file: CaseFile) -> Iterator[Finding]:
    """Finds hands that are nobody's."""
    case = file.case
    for key, card in cards_of(case):
        if card.hand and fold(card.hand) not in (TYPED, *case.people) and ("cast",) not in file.places.damaged:
            how = did_you_mean(card.hand, [*case.cast, TYPED], f'Give the id of someone under "cast", or "{TYPED}".')
            is_own = file.sheet and not any(fold(each.hand or "") in (TYPED, *case.people) for each in case.cards)
            fix = Fix("Keep this column for your own use", (RenameColumn("hand", "x-hand"),), not case.cast)
            cure = Words(how, "Choose someone from the cast, or add them to it.")
            cause = f"There is no {quoted(card.hand)} in the cast."
            yield UNKNOWN_REFERENCE.at(file.place(*key, "hand"), cause, cure, fix if is_own else None)


def in_print(file: CaseFile) -> Iterator[Finding]:
    """In the case's language, whose letters decide which fonts there are."""
    case = file.case
    written = [(key, card, hand) for key, card in cards_of(case) if (hand := hand_of(case, card)).is_written]
    unnamed = [(key, card) for key, card, hand in written if hand.person is None]
    if unnamed[1:] and not file.original:
        cause = f"{cards(card.number for _, card in unnamed).capitalize()} print in one handwriting."
        cure = Words(
            f'Give each a "hand": someone in the cast, or "{TYPED}".', "Say whose hand each is in, or that it is typed."
        )
        yield NO_HAND.at(file.place(*unnamed[1][0], "kind"), cause, cure)
    if len({hand.person for *_, hand in written}) < 2:
        return
    for person, (_, is_shared, lacks) in handwritings(case).items():
        if person is not None and (is_shared or lacks):
            key, card = next((key, card) for key, card, hand in written if hand.person == person)
            name = list(case.people.values())[person].name
            why = (
                "Every handwriting is taken"
                if is_shared
                else f"No handwriting is left that has {listed(lacks, most=4)}"
            )
            cause = f"{why}, so players could not tell that of {name} from another's."
            cure = Words(
                f'Give their cards "hand: {TYPED}", or show them as pictures.',
                "Have their cards typed, or show them as pictures.",
            )
            yield HANDS_LOOK_ALIKE.at(file.place(*key, "hand" if card.hand else "speaker"), cause, cure)
