"""Where a case names its cards, deductions, questions and options, and what it says there once they are renamed.

`names` maps each old name, as `spelt` gives it, to its new one.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sherlock_tools.case import markup
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import as_number, fold
from sherlock_tools.case.texts import field_labels, texts
from sherlock_tools.core.findings import KeyPath

Names = Mapping[str, str]

# The number before "of" is no card.
_NAME_IN_PROOF = re.compile(r"[^\s(),]+(?P<of>\s+of(?![^\s(]))?", re.IGNORECASE)


class Renaming(NamedTuple):
    """The values to set, and the keys to rename, by their key paths as they are now."""

    values: dict[KeyPath, Any]
    keys: dict[KeyPath, str]


def spelt(name: str) -> str:
    """The one spelling of a name: `07` is `7`, and letter case does not matter."""
    return fold(name) if (number := as_number(name)) is None else str(number)


def proofs(case: Case) -> Iterator[tuple[KeyPath, str]]:
    """Every `needs` and `rules_out`."""
    for position, deduction in enumerate(case.deductions):
        yield ("deductions", position, "needs"), deduction.needs
    for name, answer in case.solution.answers.items():
        key = ("solution", "answers", name)
        yield (*key, "needs"), answer.needs or ""
        yield from (((*key, "rules_out", option), why) for option, why in answer.rules_out.items())


def quotes(case: Case) -> Iterator[tuple[KeyPath, str, list[str]]]:
    """The key path, the card's name and the phrases of each entry under a `quotes`."""
    owners: list[tuple[KeyPath, dict[str, str | list[str]]]]
    owners = [(("deductions", position), step.quotes) for position, step in enumerate(case.deductions)]
    owners += [(("solution", "answers", name), answer.quotes) for name, answer in case.solution.answers.items()]
    for key, entries in owners:
        yield from (((*key, "quotes", name), name, as_list(phrases)) for name, phrases in entries.items())


def in_proof(text: str, names: Names) -> str:
    """A `needs` with its names replaced."""
    return _NAME_IN_PROOF.sub(lambda found: found[0] if found["of"] else names.get(spelt(found[0]), found[0]), text)


def in_references(text: str, names: Names) -> str:
    """A text with the names in its [[double brackets]] replaced."""
    return markup.with_references(text, lambda name: f"[[{names[spelt(name)]}]]" if spelt(name) in names else None)


def in_labels(case: Case, names: Names) -> dict[KeyPath, str]:
    """The labels of `fields` that name any of these in [[double brackets]], as keys to rename."""
    return {key[:-1]: new for key, label in field_labels(case) if (new := in_references(label, names)) != label}


def of_cards(case: Case, names: Names) -> Renaming:
    """For cards, by id or number, and for deductions."""
    values: dict[KeyPath, Any] = {key: new for key, text in proofs(case) if (new := in_proof(text, names)) != text}
    values |= {key: new for key, text in texts(case) if (new := in_references(text, names)) != text}
    keys = in_labels(case, names)
    for key, name, phrases in quotes(case):
        if spelt(name) in names:
            keys[key] = names[spelt(name)]
        if (new_phrases := [in_references(phrase, names) for phrase in phrases]) != phrases:
            values[key] = new_phrases if len(phrases) > 1 else new_phrases[0]
    return Renaming(values, keys)


def of_question(case: Case, old: str, new: str) -> Renaming:
    """Its answer, and the cards that mislead about it."""
    keys: list[KeyPath] = [("solution", "answers", name) for name in case.solution.answers]
    keys += [
        ("cards", position, "misleads", name) for position, card in enumerate(case.cards) for name in card.misleads
    ]
    return Renaming({}, {key: new for key in keys if fold(str(key[-1])) == fold(old)})


def of_options(case: Case, position: int, names: Names) -> Renaming:
    """For the options of the question at this position, by key or by letter."""
    question, renaming = case.questions[position], Renaming({}, {})
    if name := case.answer_key(question):
        answer, key = case.solution.answers[name], ("solution", "answers", name)
        if fold(answer.answer) in names:
            renaming.values[*key, "answer"] = names[fold(answer.answer)]
        for option in answer.rules_out:
            if fold(option) in names:
                renaming.keys[*key, "rules_out", option] = names[fold(option)]
    for at, card in enumerate(case.cards):
        for name, options in card.misleads.items():
            new = [names.get(fold(option), option) for option in as_list(options)]
            if fold(name) == fold(question.id) and new != as_list(options):
                renaming.values["cards", at, "misleads", name] = new if isinstance(options, list) else new[0]
    return renaming
