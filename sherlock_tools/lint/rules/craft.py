"""Hints on writing: cards that cannot be talked about, and questionnaires that can be guessed."""

import re
from collections.abc import Iterator

from sherlock_tools.case.card_words import shareable
from sherlock_tools.case.logic import UNDECIDED, Goal
from sherlock_tools.case.misnamed import question_name
from sherlock_tools.case.model import LETTERS, START_CARD, Case
from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Finding, KeyPath, Rule
from sherlock_tools.core.phrases import Text, Words, cards, filled, listed_words, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import cards_of, heeded, ignored, with_answer, with_cards


def _asking(options: str, *more: str) -> str:
    return "\n  - ".join(["questions:", f'{{id: who, text: "Who ate it?", options: {{{options}}}}}', *more])


def _lettered(letters: str) -> str:
    ids = [f"q{number}" for number in range(len(letters))]
    questions = [f'{{id: {name}, text: "Which?", options: [Red, Tan, Blue, Pink]}}' for name in ids]
    answers = [f"{name}: {{answer: {letter}}}" for name, letter in zip(ids, letters, strict=True)]
    return f"{_asking('dog: The dog, cat: The cat', *questions)}\n{with_answer('answer: dog', *answers)}"


def _following(text: str) -> str:
    second = f'{{id: why, text: "{text}", options: [Hunger, Spite]}}'
    return f"{_asking('dog: Rex, cat: Tibbles', second)}\n{with_answer('answer: dog', 'why: {answer: b}')}"


NO_SHAREABLE_WORDS = Rule(
    "no-shareable-words",
    "hint",
    "A card with no `**starred words**` and no `framed` text.",
    "Its holder can tell the team nothing, and has to decide alone.",
    failing=with_cards("{text: It rained., relevant: false}"),
    passing=with_cards("{text: It **rained**., relevant: false}"),
)
RIGHT_OPTION_LONGEST = Rule(
    "right-option-longest",
    "hint",
    "A right option that is markedly longer than every wrong one.",
    "Quiz-wise players pick the longest option, and are right without a clue.",
    failing=_asking("dog: The dog that sleeps in the basket, cat: The cat"),
    passing=_asking("dog: The dog, cat: The cat"),
)
SAME_LETTER = Rule(
    "same-letter",
    "hint",
    "One letter that is right more often than chance explains.",
    "Players notice the pattern, and tick that letter when in doubt.",
    failing=_lettered("aaaa"),
    passing=_lettered("cadb"),
)
CATCH_ALL_OPTION = Rule(
    "catch-all-option",
    "hint",
    '"All of the above" or "none of the above" (in English, Spanish or German).',
    "It can be settled by knowing a part of the answer, or right without saying what happened.",
    failing=_asking("dog: The dog, cat: The cat, other: None of the above"),
    passing=_asking("dog: The dog, cat: The cat, other: The postman"),
)
GIVEAWAY_QUESTION = Rule(
    "giveaway-question",
    "hint",
    "A question that names the right option of another, when no question names its wrong ones.",
    "Players read the whole questionnaire before they answer.",
    failing=_following("Why did Rex eat it?"),
    passing=_following("Why was it eaten?"),
)

_CATCH_ALL = re.compile(
    r"\b(all|none|both|neither) of (the above|these)\b|^(all|none|both|neither) of them\W*$"
    r"|\b(tod[ao]s|ningun[ao]s?)( de)? l[ao]s anteriores\b"
    r"|\b(alle|keine[rs]?)( der| die)? (oben ?)?(genannten|obigen)\b",
    re.IGNORECASE,
)
_BY_CHANCE = 0.05


def check(file: CaseFile) -> Iterator[Finding]:
    """Gives the hints on how cards and questions are written."""
    cause: Text
    case = file.case
    goals: list[tuple[KeyPath, Goal]] = [
        (("questions", at), goal)
        for at, goal in enumerate(file.logic.goals)
        if goal.right != UNDECIDED and len(goal.question.choices) > 1
    ]
    silent = (
        (key, card.number)
        for key, card in cards_of(case)
        if card.number != START_CARD and not card.is_blank and not shareable(case, card)
    )
    key, numbers = heeded(case, NO_SHAREABLE_WORDS, silent)
    if numbers:
        cause = f"Nothing on {cards(numbers)} may be read aloud, since no word is bold."
        yield NO_SHAREABLE_WORDS.at(
            file.place(*key), cause, Words("Put **stars** around a word or two.", "Make a word or two bold.")
        )
    longest = ((key, question_name(case, goal.question)) for key, goal in goals if _stands_out(case, goal))
    key, ids = heeded(case, RIGHT_OPTION_LONGEST, longest)
    if ids:
        cause = filled("In {}, the right option is much the longest.", listed_words(ids))
        yield RIGHT_OPTION_LONGEST.at(file.places.name(*key, "options"), cause, "Shorten it, or lengthen a wrong one.")
    lazy = ((key, goal) for key, goal in goals if any(_CATCH_ALL.search(each.text) for each in goal.question.choices))
    key, ids = heeded(case, CATCH_ALL_OPTION, ((key, question_name(case, goal.question)) for key, goal in lazy))
    if ids:
        cause = filled("In {}, an option only points at the others.", listed_words(ids))
        yield CATCH_ALL_OPTION.at(file.places.name(*key, "options"), cause, "Write an option that could have happened.")
    yield from _letters(file, heeded(case, SAME_LETTER, goals)[1])
    yield from _giveaways(file, goals)


def _stands_out(case: Case, goal: Goal) -> bool:
    lengths = [len(plain(case, option.text)) for option in goal.question.choices]
    right = lengths.pop(goal.right)
    return right >= 1.6 * max(lengths) and right >= max(lengths) + 12


def _letters(file: CaseFile, goals: list[Goal]) -> Iterator[Finding]:
    letters = max((len(goal.question.choices) for goal in goals), default=0)
    for letter in range(letters):
        odds = [1.0]  # Of each number of hits, were the options shuffled.
        for options in (len(goal.question.choices) for goal in goals):
            hit = (letter < options) / options
            odds = [same * (1 - hit) + fewer * hit for same, fewer in zip([*odds, 0], [0, *odds], strict=True)]
        hits = sum(goal.right == letter for goal in goals)
        if sum(odds[hits:]) * letters < _BY_CHANCE:
            cause = f"The right option is {LETTERS[letter]} in {hits} of {len(goals)} questions."
            yield SAME_LETTER.at(file.places.name("questions"), cause, "Reorder the options of some of them.")


def _giveaways(file: CaseFile, goals: list[tuple[KeyPath, Goal]]) -> Iterator[Finding]:
    def words(text: str) -> list[str]:
        return re.findall(r"\w+", plain(file.case, text))

    asked = [words(goal.question.text) for _, goal in goals]
    said = [{word.casefold() for word in each} for each in asked]
    # A capital inside a sentence marks a name, and one name is enough to point at an option. German nouns all have one.
    german = file.case.language.lower().startswith("de")
    names = [
        {word.casefold() for word in each[1:] if word.istitle() and len(word) > 2 and not german} for each in asked
    ]
    found = []
    for own, (key, goal) in enumerate(goals):
        options = [{word.casefold() for word in words(option.text)} for option in goal.question.choices]
        mentions = []
        for option in options:
            unique = option.difference(said[own], *(other for other in options if other is not option))
            long = {word for word in unique if len(word) > 3}
            mentions.append([at for at in range(len(goals)) if unique & names[at] or (long and long <= said[at])])
        of_wrong_options = mentions[: goal.right] + mentions[goal.right + 1 :]
        if not any(of_wrong_options) and not ignored(file.case, GIVEAWAY_QUESTION.id, key):
            answer = quoted(goal.question.choices[goal.right].text), question_name(file.case, goal.question)
            for at in mentions[goal.right][:1]:
                giver = question_name(file.case, goals[at][1].question)
                found.append((goals[at][0], filled("{} points to {}, the answer to {}", giver, *answer)))
    key, leaks = heeded(file.case, GIVEAWAY_QUESTION, found)
    if leaks:
        yield GIVEAWAY_QUESTION.at(
            file.place(*key, "text"),
            filled(f"The wording of {'; '.join(['{}'] * len(leaks[:5]))}.", *leaks[:5]),
            "Ask it without those words.",
        )
