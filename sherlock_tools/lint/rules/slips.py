"""Slips in the plain text. Each could be meant, so all are hints."""

import re
from collections.abc import Iterator, Mapping

from sherlock_tools.case import markup
from sherlock_tools.case.misnamed import question_name
from sherlock_tools.case.model import START_CARD
from sherlock_tools.case.names import base_language, fold
from sherlock_tools.case.story import TITLES
from sherlock_tools.case.texts import plain, texts
from sherlock_tools.core.findings import Finding, KeyPath, Rule
from sherlock_tools.core.phrases import Words, cards, count, filled, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules import dates
from sherlock_tools.lint.rules.common import cards_of, heeded, with_cards

SAME_TEXT = Rule(
    "same-text",
    "hint",
    "Two cards with the same text, and no picture, speaker or field to tell them apart.",
    "One was copied to start another, and never rewritten.",
    failing=with_cards('{text: "**Crumbs** lead to the basket.", relevant: false}'),
    passing=with_cards('{text: "**Crumbs** lie on the mat.", relevant: false}'),
)
PLACEHOLDER = Rule(
    "placeholder",
    "hint",
    "TODO, TBD, FIXME or Lorem ipsum in a text that is printed.",
    "It marks something that you meant to come back to.",
    failing="intro: The tin is empty. TODO say whose it is.",
    passing="intro: The tin is empty.",
)
NO_SUCH_CARD = Rule(
    "no-such-card",
    "hint",
    'A text that sends players to a card past the end of the deck, as in "see card 41".',
    "They will look for a card that is not there.",
    failing="intro: The tin is empty (see card 41).",
    passing='intro: "The tin is empty (see card [[crumbs]])."',
)
TYPED_CARD_NUMBER = Rule(
    "typed-card-number",
    "hint",
    'A text that names a card by a typed number, as in "see card 3".',
    "When cards move, it sends players to another card.",
    failing="intro: The tin is empty (see card 2).",
    passing='intro: "The tin is empty (see card [[crumbs]])."',
)
PICTURE_WITHOUT_ALT = Rule(
    "picture-without-alt",
    "hint",
    "A card with a picture and no `alt`.",
    "Where the picture cannot be seen, as in `play`, its clue is lost.",
    failing=with_cards("{image: pictures/photo.png, relevant: false}"),
    passing=with_cards("{image: pictures/photo.png, alt: A dark pantry., relevant: false}"),
)
DECOY_STATES_ANSWER = Rule(
    "decoy-states-answer",
    "hint",
    "An irrelevant card with a sentence that repeats a question's words together with its right answer.",
    "It gives the answer away, and yet costs a point to reveal.",
    failing=with_cards('{text: "The **dog** ate it.", relevant: false}'),
    passing=with_cards('{text: "The **dog** barked at it.", relevant: false}'),
)


# Patterns are compiled when first used, and only for a text that has their words: most cases have none.
_PLACEHOLDER_WORDS = ("todo", "tbd", "fixme", "lorem", "placeholder", "insert")
_PLACEHOLDER = (
    r"\b(?:TBD|FIXME|PLACEHOLDER)\b|(?:^|[.!?\[(<] ?)TODO(?::|$)|\(TODO\)"
    r"|(?i:\blorem ipsum\b|[\[<](?:todo|tbd|placeholder|insert [^\]>]{1,40})[\]>]|^(?:tbd|fixme|placeholder)\.?$)"
)
# Among capitals, it may be a shout in Spanish. In these languages it is a common word.
_BARE_TODO = r"(?<![A-ZÁÉÍÓÚ]{2} )\bTODO\b(?! [A-ZÁÉÍÓÚ]{2})|(?i:^todo\b|\btodo:|\(todo\))"
_SAY_TODO = ("es", "pt", "gl")
# "Library card 41" is no card of the game.
_CARD_NUMBER = (
    r"(?i)(?:^|[(.,;:] ?|\b(?:see|see also|on|in|at|to|with|and|from|read|compare|check|consult|draw|reveal"
    r"|turn over|of|like|unlike|than|las?|ver|véase|siehe|auf|mit|voir) )"
    r"(?:cards?|cartas?|tarjetas?|karten?|cartes?) (?:(?:no|nr|n\.?[º°]|núm)\.? ?|number |número |nummer |#)?"
    r"((?:\d{1,3}(?:, | and | or | y | und |–))*\d{1,3})\b(?![ ./-]?\d)"
    # Nor is a sum, a count or a time that happens to follow the word.
    r"(?! ?[€£$%]|:\d| (?:pounds?|dollars?|euros?|times|minut|hours|days|years|veces|horas|días|años|mal\b|tage|jahre))"
)
_SMALL_WORDS = (
    "a an the of in on at to by for from with is was were are did does do has had have it its s who whom whose what "
    "which when where why how really el la los las un una de del en por con que qué quién cuál cuándo dónde cómo se lo "
    "der die das den dem ein eine im wer wann wo warum wie hat ist war"
)
_MEANINGLESS = frozenset(_SMALL_WORDS.split())
_DOUBTS = (
    "not no never nobody neither cannot t if whether unless maybe perhaps might could denies denied "
    "nunca jamás nadie ni tampoco si quizá quizás nicht kein keine keinen nie niemals niemand weder ob vielleicht"
)
# The deeds that most cases ask about, in the forms that no cutting short makes alike.
_SAME_DEED = dict.fromkeys(("took", "taken", "takes", "steal", "steals", "stole", "stolen"), "take")
_SAME_DEED |= dict.fromkeys(("kills", "killed", "killer", "murder", "murders", "murdered", "murderer"), "kill")
_PREPOSITIONS = ("of", "for", "to", "from", "with", "de", "del", "von", "vom", "für")


def check(file: CaseFile) -> Iterator[Finding]:
    """In whatever language the case is read."""
    printed = {key: plain(file.case, text) for key, text in texts(file.case)}
    yield from _same_texts(file, printed)
    yield from _slips(file, printed)
    for key, text in texts(file.case):
        if any(word in text.lower() for word in ("card", "cart", "tarjeta", "karte")):
            yield from _card_numbers(file, key, text)
    yield from dates.check(file, printed)
    yield from _stated_answers(file, printed)


def without_alt(file: CaseFile) -> Iterator[Finding]:
    """One finding for all such cards."""
    bare = [((*key, "image"), card.number) for key, card in cards_of(file.case) if card.image and not card.alt]
    key, numbers = heeded(file.case, PICTURE_WITHOUT_ALT, bare)
    if numbers:
        cause = f"Nothing says what the picture shows on {cards(numbers)}."
        yield PICTURE_WITHOUT_ALT.at(
            file.place(*key),
            cause,
            Words('Describe it under "alt", with any clue that it holds.', "Describe it, with any clue that it holds."),
        )


def _same_texts(file: CaseFile, printed: Mapping[KeyPath, str]) -> Iterator[Finding]:
    first: dict[tuple[str, ...], int] = {}
    for key, card in cards_of(file.case):
        if text := printed.get((*key, "text")):
            others = (*card.images, card.slice or "", card.speaker or "", card.framed or "", *card.fields.values())
            other = first.setdefault((fold(text).replace("’", "'"), *others), card.number)
            if other != card.number:
                cause = f"Card {card.number} has the same text as card {other}: {quoted(text)}."
                yield SAME_TEXT.at(file.place(*key, "text"), cause, "Rewrite one, or remove it.")


def _slips(file: CaseFile, printed: Mapping[KeyPath, str]) -> Iterator[Finding]:
    case = file.case
    says_todo = base_language(case.language) in _SAY_TODO
    placeholder = _PLACEHOLDER if says_todo else f"{_PLACEHOLDER}|{_BARE_TODO}"
    for key, text in printed.items():
        lowered = text.lower()
        if any(word in lowered for word in _PLACEHOLDER_WORDS) and (found := re.search(placeholder, text)):
            cause = f"{quoted(text[found.start() :].lstrip('.!? '), 40)} looks like a placeholder, and will be printed."
            yield PLACEHOLDER.at(
                file.place(*key),
                cause,
                Words(
                    'Write the text. A reminder can go under a card\'s "note".',
                    "Write the text. A reminder can go in a card's note.",
                ),
            )


def _card_numbers(file: CaseFile, key: KeyPath, typed: str) -> Iterator[Finding]:
    """Card 1 never moves."""
    case, passages = file.case, markup.parse(typed).passages
    text = "\n".join("".join("…" if span.reference else span.text for span in spans) for spans in passages)
    cure = Words(
        "Put the card's id in [[double brackets]], which always print its number.",
        "Press @ and mention the card, so that its number always follows it.",
    )
    for number in dict.fromkeys(map(int, re.findall(r"\d+", " ".join(re.findall(_CARD_NUMBER, text))))):
        if not case.card(number) and not case.draft:
            cause = f"This text names card {number}, but the deck has {count(len(case.cards), 'card')}."
            yield NO_SUCH_CARD.at(file.place(*key), cause, cure)
        elif case.card(number) and number != START_CARD:
            cause = f"This text names card {number} by a typed number, which will not follow it when cards move."
            yield TYPED_CARD_NUMBER.at(file.place(*key), cause, cure)


def _stems(text: str) -> set[str]:
    """The words that carry the meaning, cut short so that "poisons" is "poisoned"."""
    return {_SAME_DEED.get(word, word)[:6] for word in re.findall(r"\w+", fold(text)) if word not in _MEANINGLESS}


def _clauses(text: str) -> Iterator[str]:
    """Each sentence that is no question, without an ending such as "and nobody saw", which casts no doubt on it."""
    for sentence in re.findall(r"[^.!?]+[.!?]?", re.sub(r"\b(Mrs?|Ms|Dr|St|Sra?)\.", r"\1", text)):
        if not sentence.endswith("?"):
            yield re.split(r", not [A-Z]| and (?:nobody|no one) ", sentence)[0]


def _is_about_more(sentence: str, asked: set[str], answer: set[str]) -> bool:
    """Whether something else comes between the question's words, as in "took a photograph of the marrow"."""
    words = re.findall(r"\w+", fold(sentence))
    places = [at for at, word in enumerate(words) if _stems(word) & asked]
    between = range(places[0], places[-1]) if places else ()
    return any(_stems(words[at]) - asked - answer and words[at + 1] in _PREPOSITIONS for at in between)


def _stated_answers(file: CaseFile, printed: Mapping[KeyPath, str]) -> Iterator[Finding]:
    case = file.case
    sentences = [
        (key, sentence, _stems(sentence))
        for key, text in printed.items()
        if key[0] == "cards" and key[2] != "because" and case.cards[int(key[1])].number in case.irrelevant
        for sentence in _clauses(text)
    ]
    for goal in file.logic.goals if sentences else ():
        asked, answer = _stems(plain(case, goal.question.text)), _stems(plain(case, goal.right_option.text))
        others = [_stems(plain(case, each.text)) for each in goal.question.choices if each != goal.right_option]
        doubts = _stems(_DOUBTS) - asked - answer
        # "Ada" says as much as "Ada Finch", if no other option has it.
        parts = plain(case, goal.right_option.text).split()
        is_name = all(part.istitle() for part in parts)
        own = answer.difference(asked, TITLES, *others) if is_name else set()
        for key, sentence, words in sentences if answer - asked and asked else ():
            # Of a long question, a word in four may be put another way.
            is_stated = (answer <= words or own & words) and len(asked - words) <= len(asked) // 4
            if (
                is_stated
                and words.isdisjoint(doubts)
                and not any(other - answer and other <= words for other in others)
                and not _is_about_more(sentence, asked, answer)
            ):
                number = case.cards[int(key[1])].number
                cause = filled(
                    "Card {} is tagged irrelevant, but {} answers {}.",
                    str(number),
                    quoted(sentence),
                    question_name(case, goal.question),
                )
                yield DECOY_STATES_ANSWER.at(file.place(*key), cause, "Reword it, or tag it relevant and use it.")
