"""The actions that tie cards to the proof: what a step needs, what it quotes, and where a card misleads."""

from sherlock_tools.case.base import as_list
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.rearrange import ensure_id
from sherlock_tools.studio.actions.values import require_unchanged
from sherlock_tools.studio.change import (
    Bases,
    CardKey,
    Done,
    ItemKey,
    Key,
    Position,
)
from sherlock_tools.studio.manuscript import Manuscript
from sherlock_tools.studio.proofs import Proof, as_text


def prove(manuscript: Manuscript, key: Key, value: Proof, bases: Bases) -> Done:
    """`value` is the proof as a tree."""
    require_unchanged(manuscript.edit.get(key), bases)
    text = as_text(value, lambda mark: _name(manuscript, mark))
    _set_or_clear(manuscript, key, text)
    return Done("Changed the proof of {new}", key, {"now": text or None})


def name_card(manuscript: Manuscript, key: CardKey) -> Done:
    """Tells a card's id, for a [[reference]]. One that has none gets one."""
    return Done("Gave {old} an id", key, {"name": ensure_id(manuscript.edit, manuscript.case.cards[key[1]].number)})


def quote(manuscript: Manuscript, key: ItemKey, card: str, phrase: str) -> Done:
    """The deduction or question now depends on this `phrase` of the `card`."""
    quotes, position = _quotes(manuscript, key), manuscript.find(("cards", card))[1]
    known = (name for name in manuscript.edit.get(quotes) or () if manuscript.case.position_of_card(name) == position)
    entry = (*quotes, next(known, None) or _name(manuscript, card))
    phrases = as_list(manuscript.edit.get(entry) or None)
    _set_or_clear(manuscript, entry, list(dict.fromkeys([*phrases, " ".join(phrase.split())])))
    return Done("Quoted a phrase for {new}", key)


def unquote(manuscript: Manuscript, key: ItemKey, name: str, phrase: str) -> Done:
    """`name` is the card as the quote names it."""
    entry = (*_quotes(manuscript, key), name)
    phrases = as_list(manuscript.edit.get(entry))
    _set_or_clear(manuscript, entry, [each for each in phrases if each.split() != phrase.split()])
    return Done("Removed a quote from {new}", key)


def mislead(manuscript: Manuscript, key: CardKey, question: str, option: Position, value: bool) -> Done:
    """`value` tells whether the card tempts toward this `option` of the `question`."""
    case, position = manuscript.case, int(manuscript.find(("questions", question))[1])
    asked, misleads = case.questions[position], case.cards[key[1]].misleads
    name = next((name for name in misleads if case.position_of_question(name) == position), asked.id)
    options = [each for each in as_list(misleads.get(name)) if asked.position_of(each) != option]
    options += [asked.choices[option].key] if value else []
    _set_or_clear(manuscript, (*key, "misleads", name), options)
    return Done("Changed what {old} tempts toward", (*key, "misleads"))


def _quotes(manuscript: Manuscript, owner: KeyPath) -> KeyPath:
    return (*(manuscript.answer(int(owner[1])) if owner[0] == "questions" else owner), "quotes")


def _name(manuscript: Manuscript, mark: str) -> str:
    """Empty for one that is gone. Giving a card an id moves nothing, so the marks still hold."""
    if (position := manuscript.marks.position("cards", mark)) is not None:
        return ensure_id(manuscript.edit, manuscript.case.cards[position].number)
    position = manuscript.marks.position("deductions", mark)
    return "" if position is None else manuscript.case.deductions[position].id


def _set_or_clear(manuscript: Manuscript, key: KeyPath, value: str | list[str]) -> None:
    """A list of one is written as that one. The last entry of a mapping takes the mapping along."""
    edit = manuscript.edit
    if value:
        edit.set(key, value[0] if isinstance(value, list) and len(value) == 1 else value)
    elif key[-2] in ("quotes", "misleads", "rules_out") and list(edit.get(key[:-1]) or ()) == [key[-1]]:
        edit.set(key[:-1], None)
    else:
        edit.set(key, None)
