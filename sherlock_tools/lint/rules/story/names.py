"""The cast's names, as the texts spell them."""

import re
from collections import defaultdict
from collections.abc import Iterator

from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.story import TITLES, Person
from sherlock_tools.case.texts import on_card, option_keys, plain, texts
from sherlock_tools.core.findings import Finding
from sherlock_tools.core.phrases import Words, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.dates import MONTHS, WEEKDAYS
from sherlock_tools.lint.rules.story.rules import NAME_MISSPELT, SUSPECT_ON_NO_CARD

_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_NAME = 30
# A shorter word at the start of a sentence is too often an ordinary one: "What" beside Wat, "Then" beside Theo.
_SURE_LENGTH = 6
_SAINT = re.compile(r"\b(?:St\.?|Saint|San|Santa|Santo|Sankt) $")
_NO_NAMES = {*MONTHS["en"].split(), *WEEKDAYS["en"], "dad", "god", "mom", "mum"}


def misspelt(file: CaseFile) -> Iterator[Finding]:
    """Words that are nearly someone's name, and options that call a suspect something else."""
    if file.case.cast:
        yield from _near_misses(file)
        yield from _options(file)


def absent_suspects(file: CaseFile) -> Iterator[Finding]:
    """A draft's cards may be still to come."""
    case, story = file.case, file.story
    unseen = {who for deed in story.deeds for who in deed.suspects if not story.claims[who]}
    unseen -= {fold(card.speaker) for card in case.cards if card.speaker}
    if case.draft or not unseen:
        return
    printed = fold(" ".join(text for card in case.cards for text in on_card(case, card)))
    for id in case.cast:
        if fold(id) in unseen and not _names(printed, case.people[fold(id)]):
            cause = f"{story.name(id)} is a suspect, but is on no card."
            cure = Words(
                'Bring them into a card or, if the cards call them something else, add that to their "aliases".',
                "Bring them into a card, or add what the cards call them to their other names.",
            )
            yield SUSPECT_ON_NO_CARD.at(file.places.name("cast", id), cause, cure)


def _words_of(person: Person) -> list[str]:
    words = _WORD.findall(" ".join([person.name, *as_list(person.aliases)]))
    return [word for word in words if len(word) > 2 and not word.islower() and fold(word) not in TITLES]


def _names(folded: str, person: Person) -> bool:
    """Whether the text has their name, an alias or a word of either. A script without spaces has no ends of words."""
    forms = map(fold, [person.name, *as_list(person.aliases), *_words_of(person)])
    return any(re.search(rf"(?<![a-z]){re.escape(form)}s?(?![a-z])", folded) for form in forms)


def _options(file: CaseFile) -> Iterator[Finding]:
    case = file.case
    for deed in file.story.deeds:
        for who, at in deed.suspects.items():
            question, person = case.questions[deed.question or 0], case.people[who]
            text = plain(case, question.choices[at].text)
            words, own = _WORD.findall(text), {*map(fold, _words_of(person)), *TITLES}
            # "The vicar" describes someone. Only what is all in capitals is taken for a name.
            if (
                person.name
                and all(map(str.istitle, words))
                and any(len(word) > 2 and fold(word) not in own for word in words)
            ):
                place = file.place("questions", deed.question or 0, "options", option_keys(question)[at])
                cause = f"This option says {quoted(text)}, but in the cast {quoted(who)} is {quoted(person.name)}."
                yield NAME_MISSPELT.at(
                    place,
                    cause,
                    Words(
                        f'Write "[[@{who}]]" or, if both are right, add an alias.',
                        "Mention them by name or, if both are right, add it to their other names.",
                    ),
                )


def _near_misses(file: CaseFile) -> Iterator[Finding]:
    case = file.case
    printed = {key: plain(case, text) for key, text in texts(case)}
    speller = _Speller(case, {word for text in printed.values() for word in _WORD.findall(text)})
    is_german = case.language.lower().startswith("de")
    for key, text in printed.items() if speller.meant else ():
        for found in _WORD.finditer(text):
            if not (meant := speller.meant.get(found[0])):
                continue
            before, after = text[max(0, found.start() - 2) : found.start()], _WORD.match(text, found.end() + 1)
            if _SAINT.search(text[max(0, found.start() - 8) : found.start()]):
                continue
            # "The Red Lion" and "Pinch Lane" are other names, unless a name from the cast comes first.
            runs_on = after and text[found.end()] == " " and after[0].istitle() and len(after[0]) > 1
            last = _WORD.findall(text[max(0, found.start() - _LONGEST_NAME) : found.start()])[-1:]
            if runs_on and after and after[0] not in speller.names and not speller.names.intersection(last):
                continue
            # A capital marks a name only inside a sentence, and not in a heading or among German's nouns.
            is_inside = before[-1:] == " " and (before[0].isalnum() or before[0] == ",")
            is_inside = is_inside and not (is_german or key[-1] == "title" or found[0].isupper())
            if is_inside or len(found[0]) >= _SURE_LENGTH or (after and after[0] in speller.names):
                cause = f"{quoted(found[0])} is one letter off {quoted(meant)}, who is in the cast."
                cure = "Mend it or, if it is someone else, add them to the cast."
                yield NAME_MISSPELT.at(file.place(*key), cause, cure)


class _Speller:
    """`meant` gives, for each word that is a letter added, dropped, changed or swapped away from a name, that name."""

    def __init__(self, case: Case, words: set[str]) -> None:
        self.names = {word for person in case.people.values() for word in _words_of(person)}
        known = {fold(word) for place in case.locations.values() for word in _WORD.findall(place.name)}
        known |= {fold(name) + ending for name in self.names for ending in ("", "s")} | TITLES | _NO_NAMES
        known |= {word for word in words if word.islower()}
        by_stub = defaultdict(list)
        for name in sorted(self.names):
            for stub in _stubs(fold(name)):
                by_stub[stub].append(name)
        self.meant: dict[str, str] = {}
        for word in words:
            if len(word) > 2 and word[0].isupper() and fold(word) not in known:
                alike = [name for stub in sorted(_stubs(fold(word))) for name in by_stub.get(stub, ())]
                if slips := [name for name in alike if _one_slip(fold(word), fold(name))]:
                    self.meant[word] = slips[-1]


def _stubs(word: str) -> set[str]:
    """The word, and the word without each of its letters. Words that are one slip apart share one."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)} if len(word) <= _LONGEST_NAME else set()


def _one_slip(word: str, name: str) -> bool:
    """For words that share a stub."""
    if len(word) != len(name):
        return True
    wrong = [at for at in range(len(word)) if word[at] != name[at]]
    return len(wrong) == 1 or (len(wrong) == 2 and wrong[1] - wrong[0] == 1 and sorted(word) == sorted(name))
