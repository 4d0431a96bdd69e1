"""The actions that tie cards to the proof: what a step needs, what it quotes, and where a card misleads."""

from sherlock_tools.case import markup_writing
from sherlock_tools.case.base import as_list
from sherlock_tools.case.markup import Span
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.rearrange import ensure_id
from sherlock_tools.files.plain_text import tidy
from sherlock_tools.studio.actions.lists import insert, option_position
from sherlock_tools.studio.actions.values import require_unchanged
from sherlock_tools.studio.change import (
    Bases,
    CardKey,
    Done,
    ItemKey,
    Key,
    OptionKey,
)
from sherlock_tools.studio.manuscript import Manuscript
from sherlock_tools.studio.proofs import Proof, as_text


def prove(manuscript: Manuscript, key: Key, value: Proof, bases: Bases) -> Done:
    """`value` is the proof as a tree. A card or deduction that it asks for is made, as a thing to write."""
    require_unchanged(tidy(manuscript.edit.get(key) or "").strip(), bases)
    made = {}
    for leaf in value.leaves():
        if leaf.make and leaf.mark and not manuscript.marks.is_known(leaf.mark):
            made[leaf.mark] = _make(manuscript, leaf.make, leaf.mark, leaf.words or "")
        leaf.make = leaf.words = None
    text = as_text(value, lambda mark: made.get(mark) or _name(manuscript, mark))
    _set_or_clear(manuscript, key, text)
    manuscript.marks.shapes[manuscript.page_key(key)] = (text, value)
    return Done("Changed the proof of {new}", key)


def _make(manuscript: Manuscript, section: str, mark: str, words: str) -> str:
    words = as_meant(words).strip()
    if section == "cards":
        # In its note, since words such as "Proof that Tom lied" must not print.
        item = {"id": manuscript.free_id("card"), "relevant": True, "note": words}
    else:
        item = {"id": manuscript.free_id("step"), "text": markup_writing.line([Span(words)])}
    manuscript.name(insert(manuscript, (section,), item), mark)
    return str(item["id"])


def set_answer(manuscript: Manuscript, key: OptionKey) -> Done:
    """Makes this option the right one. Nothing can then rule it out, or tempt toward it."""
    edit, question, at = manuscript.edit, manuscript.case.questions[key[1]], option_position(manuscript, key)
    answer = manuscript.answer(key[1])
    for name in [name for name in edit.get((*answer, "rules_out")) or () if question.position_of(name) == at]:
        _set_or_clear(manuscript, (*answer, "rules_out", name), "")
    for number, position, option in list(edit.file.logic.temptations()):
        if (position, option) == (key[1], at):
            _tempt(manuscript, edit.case.position_of_card(number) or 0, key, False)
    edit.set((*answer, "answer"), question.choices[at].key)
    return Done("Chose the answer to {old}", key)


def quote(manuscript: Manuscript, key: ItemKey, card: str, phrase: str) -> Done:
    """The deduction or question now depends on this `phrase` of the `card`, which is given as it prints."""
    phrase = markup_writing.line([Span(as_meant(phrase))])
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


def mislead(manuscript: Manuscript, key: CardKey, option: KeyPath, value: bool) -> Done:
    """`value` tells whether the card tempts toward the `option`, which is a key of the page."""
    _tempt(manuscript, key[1], manuscript.find(option), value)
    return Done("Changed what {old} tempts toward", (*key, "misleads"))


def _tempt(manuscript: Manuscript, card: int, option: KeyPath, does: bool) -> None:
    case, at = manuscript.case, option_position(manuscript, option)
    asked, misleads = case.questions[int(option[1])], case.cards[card].misleads
    name = next((name for name in misleads if case.position_of_question(name) == option[1]), asked.id)
    options = [each for each in as_list(misleads.get(name)) if asked.position_of(each) != at]
    _set_or_clear(manuscript, ("cards", card, "misleads", name), options + [asked.choices[at].key] * does)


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
