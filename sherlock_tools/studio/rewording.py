"""Findings in the page's words. Those of `lint` speak of keys and ids, which a writer there never sees."""

import re
from fnmatch import fnmatchcase

from sherlock_tools.case.model import LETTERS, Case
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, KeyPath

_LACKS = ("to-do", "missing-key", "empty-card", "untagged-card", "unanswered-question")
# For something that is not written yet: a pattern for its key on the page, its cause and its cure.
_LACKING = [
    ("title", "The case has no title.", ""),
    ("intro", "There is no intro yet.", "Players read it before they start."),
    ("solution", "The ending is not written yet.", "Tell what really happened."),
    ("solution.story", "The ending is not written yet.", "Tell what really happened."),
    ("deductions.*.text", "This deduction has no words yet.", "Say what players can conclude."),
    ("questions.*.text", "This question has no words yet.", ""),
    ("questions.*.options.*", "Option {letter} is empty.", "Fill it in, or delete it."),
    ("cast.*.name", "Someone in the cast has no name yet.", ""),
    ("places.*.name", "A place has no name yet.", ""),
    ("times.*", "This time is not set yet.", "Type one such as 21:40."),
    ("timeline.*.from", "This happening has no time yet.", "Type one such as 21:40."),
    ("crimes.*.from", "This crime has no time yet.", "Type one such as 21:40."),
    ("cards.*.claims.*.from", "This claim has no time yet.", "Type one such as 21:40."),
    ("sample*", "The sample card has no words yet.", "Write some, or go back to the theme's card."),
    ("ranks.*.title", "This rank has no name yet.", ""),
]
# Anywhere in a cause or a cure: a pattern, and what takes its place.
_PHRASES = [
    (r'The case has no "?(cards|questions)"?( yet)?\.', r"There are no \1 yet."),
    (r"Name the cards that it follows from", "Pick the cards that it follows from"),
    (r"Write that card, or name another", "Pick another card, or take this out"),
    (r'(Add "cards:"\. )?The clue cards, or the path of .*', "Begin with the one that shows what has happened."),
    (r'(Add "questions:"\. )?The questionnaire\.', "Players answer them at the end."),
    (r'has no "needs"', "has no proof"),
    (r"(Add .*)?The cards and deductions that it follows from.*", "Pick the cards that it follows from."),
    (r'Give it "needs".*|Add "needs".*', "Pick the cards that prove it."),
    (r"has no tag", "is not yet marked as relevant or irrelevant"),
    (r'Give it "relevant": true .*', "Say whether it matters to the solution."),
    (r'Give it "text", "image" or both\.', "Write on it, or drop a picture on it."),
    (r'Under the solution\'s "answers", add .*', "Choose the letter of the right option."),
    (r'remove "draft"', "mark it as finished"),
    (r'"min_discards" under "rules"', "the number of discards, under Opening"),
    (r'Leave "from" out of the lowest rank', "Leave the score of the lowest rank empty"),
    (r"Use the id of a card or deduction, .*", "Take it out of the proof, or pick another."),
    (r"\*\*(stars|starred words)\*\*", "bold"),
    (r' ?If the reader is wrong, add "ignore.*', ""),
    (r"`sherlock-tools lint` lists", "The checklist shows"),
    (r"Add it with --packet .*", "Paste it under that packet, with the case open in that language."),
    (r'Add it under "(cast|places)"\.', "Add it under Story, or choose another."),
    (r'or an id from "times"', "or one that you have named under Story"),
    (r'A time under "times", printed with \S+', "A named time, mentioned with the @ button,"),
    (r'change "begins"', "change the date of day 1"),
    (r'Tag it relevant and name it under "rules_out"', "Mark it as relevant and use it to rule them out"),
    (r'put this rule under the card.s "ignore"', "say that you mean it"),
    (r'add that to their "aliases"', "add that name to them, under Story"),
    (r'Add them under "cast", and name them here by their id', "Add them under Story, or choose another"),
    (r'Remove "fill", or', "Untick that the picture fills the card, or"),
    (r'Add "begins: .*', "Give the date of day 1, under Story and Times."),
    (r'two places with the same "within"', "within the same place"),
    (r'Widen the window, or lower "minutes"', "Give it more time, or fewer minutes"),
    (r'Widen the window, or leave out "to"', "Give it more time, or leave its end empty"),
    (r', under "\w+"\.$', "."),
]


def reworded(case: Case, found: Finding, key: KeyPath) -> tuple[str, str]:
    """Its cause and its cure. `key` is the page's."""
    path = ".".join(map(str, key))
    for pattern, cause, cure in _LACKING if found.rule in _LACKS else ():
        if fnmatchcase(path, pattern) and "[[" not in found.cause and re.search("empty|has no|is no", found.cause):
            return cause.format(letter=_letter(case, found.place.key)), cure
    # A reader's own words stay as they are.
    cause, said, reasons = found.cause.partition(" One said: ")
    return _by_number(case, in_page_words(cause)) + said + reasons, _by_number(case, in_page_words(found.cure))


def in_page_words(text: str) -> str:
    """A cause or a cure, as far as it can be reworded without the case."""
    for pattern, words in _PHRASES:
        text = re.sub(pattern, words, text)
    return text


def _letter(case: Case, key: KeyPath) -> str:
    match key:
        case (_, _, "options", int(option)) if option < len(LETTERS):
            return LETTERS[option]
        case (_, int(position), "options", str(name)) if (at := case.questions[position].position_of(name)) is not None:
            return LETTERS[at]
    return ""


def _by_number(case: Case, text: str) -> str:
    """`Question "who"` becomes `Question 2`. A bare id does only if it cannot be a word of the story."""
    names = {fold(card.id): ("card", card.number) for card in case.cards if card.id}
    names |= {fold(step.id): ("deduction", at) for at, step in enumerate(case.deductions, start=1)}
    questions = {fold(each.id): ("question", at) for at, each in enumerate(case.questions, start=1)}

    def after_noun(found: re.Match[str]) -> str:
        noun, number = (questions if found[1].lower() == "question" else names).get(fold(found[2]), ("", 0))
        return f"{found[1]} {number}" if noun == found[1].lower() else found[0]

    def bare(found: re.Match[str]) -> str:
        noun, number = (names | questions).get(found[2], ("", 0))
        return f"{noun} {number}" if noun else found[0]

    text = re.sub(r'\b([Qq]uestion|[Dd]eduction|[Cc]ard) "([^"\s]+)"', after_noun, text)
    return re.sub(r'("?)\b((?:card|step|question)-[a-z]+)\b\1', bare, text)
