"""Cards: their numbers, ids, tags and content, and whom they can be dealt to."""

from collections.abc import Iterable, Iterator

from sherlock_tools.case.model import START_CARD, Card
from sherlock_tools.case.names import RESERVED, fold, stray_character
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Rule, SetValue
from sherlock_tools.core.phrases import Text, Words, cards, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.validation import INVALID_VALUE
from sherlock_tools.game.rules import Rules
from sherlock_tools.lint.rules.common import cards_of, with_cards

DUPLICATE_NUMBER = Rule(
    "duplicate-number",
    "error",
    "Two cards with the same number.",
    "The solution names cards by number, so players could not tell which it means.",
    failing=with_cards("{number: 3, text: It rained., relevant: false}"),
    passing=with_cards("{number: 4, text: It rained., relevant: false}"),
)
MISSING_NUMBER = Rule(
    "missing-number",
    "error",
    "A gap in the card numbers.",
    "Players would think that a card was lost.",
    failing=with_cards("{number: 5, text: It rained., relevant: false}"),
    passing=with_cards("{number: 4, text: It rained., relevant: false}"),
)
DUPLICATE_ID = Rule(
    "duplicate-id",
    "error",
    "An id that two cards or deductions share, or two questions. Letter case does not tell ids apart.",
    "A proof that names it could mean either.",
    failing=with_cards("{id: Basket, text: It rained., relevant: false}"),
    passing=with_cards("{id: rain, text: It rained., relevant: false}"),
)
INVALID_ID = Rule(
    "invalid-id",
    "error",
    "An id that is all digits, is a word of the proof language, or holds more than letters, digits, `-` and `_`.",
    "A proof could not name it.",
    failing=with_cards("{id: heavy rain, text: It rained., relevant: false}"),
    passing=with_cards("{id: heavy-rain, text: It rained., relevant: false}"),
)
UNTAGGED_CARD = Rule(
    "untagged-card",
    "error",
    "A card, other than the first, without `relevant`.",
    "The tag decides whether revealing the card costs a point.",
    failing=with_cards("{text: It rained.}"),
    passing=with_cards("{text: It rained., relevant: false}"),
)
START_CARD_IRRELEVANT = Rule(
    "start-card-irrelevant",
    "error",
    "Card 1 tagged `relevant: false`.",
    "It lies face up from the start, so every team would lose a point for it.",
    failing=with_cards().replace("noon.}", "noon., relevant: false}"),
    passing=with_cards(),
)
EMPTY_CARD = Rule(
    "empty-card",
    "error",
    "A card with no `text`, `fields` or `image`.",
    "It would print blank.",
    failing=with_cards("{title: Weather, relevant: false}"),
    passing=with_cards("{title: Weather, text: It rained., relevant: false}"),
)
NEEDS_IMAGE = Rule(
    "needs-image",
    "error",
    "`framed`, `fill` or `slice` on a card without a picture.",
    "The frame is fastened to the picture, so its words would be lost.",
    failing=with_cards("{text: Our house., framed: Noon, relevant: false}"),
    passing=with_cards("{image: pictures/house.svg, framed: Noon, relevant: false}"),
)
CANNOT_DEAL = Rule(
    "cannot-deal",
    "warning",
    "A stated number of players for whom the deck has too few cards.",
    "The cover would promise a game that cannot start.",
    failing="players: {min: 2, max: 3}\n" + with_cards(*["{text: It rained., relevant: false}"] * 4),
    passing="players: {min: 1, max: 2}\n" + with_cards(*["{text: It rained., relevant: false}"] * 4),
)

_ONE_BY_ONE = 5


def check(file: CaseFile) -> Iterator[Finding]:
    """Checks the deck as a whole, and then each card."""
    cause: Text
    case = file.case
    if file.places.intact("cards", None, "number"):
        yield from _numbers(file)
        yield from _players(file)
    steps = [(("deductions", position), step.id) for position, step in enumerate(case.deductions)]
    yield from _ids(file, [*((key, card.id) for key, card in cards_of(case)), *steps])
    yield from _ids(file, [(("questions", position), each.id) for position, each in enumerate(case.questions)])
    untagged = [each for each in cards_of(case) if each[1].relevant is None and each[1].number != START_CARD]
    cure = Words(
        'Give it "relevant": true if the card matters to the solution, or else false.',
        "Say whether it matters to the solution.",
    )
    yield from _lacking(file, UNTAGGED_CARD, untagged, "relevant", "no tag, relevant or irrelevant", cure)
    pictured = {key for key, card in cards_of(case) if card.image or (*key, "image") in file.places.damaged}
    empty = [(key, card) for key, card in cards_of(case) if card.is_blank and key not in pictured]
    empty = [(key, card) for key, card in empty if (*key, "fields") not in file.places.damaged]
    yield from _lacking(
        file,
        EMPTY_CARD,
        empty,
        "text",
        "no text and no picture",
        Words('Give it "text", "image" or both.', "Write on it, or give it a picture."),
    )
    for key, card in cards_of(case):
        if card.relevant is False and card.number == START_CARD:
            cause = "Card 1 is tagged irrelevant, but it lies face up from the start."
            yield START_CARD_IRRELEVANT.at(
                file.place(*key, "relevant"),
                cause,
                "Remove the tag.",
                Fix("Remove the tag", (SetValue((*key, "relevant"), None),)),
            )
        for name in ("framed", "fill", "slice") if key not in pictured else ():
            if getattr(card, name):
                cause = Words(
                    f'Card {card.number} has "{name}", which needs a picture.',
                    f"Card {card.number} is laid out for a picture, and has none.",
                )
                yield NEEDS_IMAGE.at(
                    file.places.name(*key, name),
                    cause,
                    Words(f'Add "image", or remove "{name}".', "Give it one, or take off its frame and its filling."),
                )


def _lacking(
    file: CaseFile, rule: Rule, found: list[tuple[KeyPath, Card]], name: str, what: str, cure: Text
) -> Iterator[Finding]:
    """Many such cards have one cause, such as a misspelt column head, and get one finding."""
    found = [(key, card) for key, card in found if (*key, name) not in file.places.damaged]
    if len(found) > _ONE_BY_ONE:
        cause = f"This card has {what}. The same goes for {cards(card.number for _, card in found[1:])}."
        yield rule.at(file.places.name(*found[0][0], name), cause, cure)
    else:
        yield from (
            rule.at(file.places.name(*key, name), f"Card {card.number} has {what}.", cure) for key, card in found
        )


def _numbers(file: CaseFile) -> Iterator[Finding]:
    total = len(file.case.cards)
    free = sorted(set(range(1, total + 1)).difference(card.number for card in file.case.cards))
    cure = f"Numbers run from 1 to {total}, and there is no {cards(free)}." if free else ""
    first: dict[int, KeyPath] = {}
    # Written numbers last, so that a clash with a mere position is reported where a number can be changed.
    for key, card in sorted(cards_of(file.case), key=lambda each: "number" in each[1].model_fields_set):
        if (other := first.setdefault(card.number, key)) != key:
            where = f"{'in row' if file.place(*other).file != file.path else 'on line'} {file.place(*other).line}"
            cause, change = f"The card {where} is number {card.number} too.", "Renumber one."
            if "number" not in file.case.cards[int(other[1])].model_fields_set:
                cause = (
                    f'The card {where} has no "number", so its position in the list makes it card {card.number} too.'
                )
                change = 'Remove this "number" and move the card to its place, or give that card a "number" as well.'
            yield DUPLICATE_NUMBER.at(file.place(*key, "number"), cause, f"{change} {cure}")
    if beyond := [number for number in first if number > total]:
        cause = f"This is card {min(beyond)}, but the case has {total} cards."
        yield MISSING_NUMBER.at(file.place(*first[min(beyond)], "number"), cause, f"Close the gap. {cure}")


def _ids(file: CaseFile, named: Iterable[tuple[KeyPath, str | None]]) -> Iterator[Finding]:
    first: dict[str, KeyPath] = {}
    for key, name in named:
        if not name:
            continue
        place = file.place(*key, "id")
        if (other := first.setdefault(fold(name), key)) != key:
            cause = f"The id {quoted(name)} is already taken on line {file.place(*other, 'id').line}."
            yield DUPLICATE_ID.at(place, cause, "Rename one of the two.")
        elif stray := stray_character(name):
            cause = f"The id {quoted(name)} holds {'a space' if stray.isspace() else quoted(stray)}."
            yield INVALID_ID.at(place, cause, 'Use only letters, digits, "-" and "_".')
        elif name.isdecimal():
            cause = f"The id {quoted(name)} is all digits, like a card's number."
            yield INVALID_ID.at(place, cause, f"Add a letter, as in {quoted(str(key[0])[0] + name)}.")
        elif fold(name) in RESERVED:
            yield INVALID_ID.at(place, f"{quoted(name)} is a word of the proof language.", "Choose another id.")


def _players(file: CaseFile) -> Iterator[Finding]:
    if not (players := file.case.players) or not file.case.cards:
        return
    rules, place = Rules.of(file.case), file.place("players")
    if players.min > players.max:
        yield INVALID_VALUE.at(
            place,
            Words(f'"min" is {players.min}, which is more than "max".', "The fewest players are more than the most."),
            "Swap them.",
        )
    if unable := [number for number in range(players.min, players.max + 1) if not rules.can_deal(number)]:
        cause, cure = rules.cannot_deal(unable[0])
        yield CANNOT_DEAL.at(
            place,
            cause,
            Words(
                f'{cure} Make "min" and "max" agree with that.', f"{cure} Make the number of players agree with that."
            ),
        )
