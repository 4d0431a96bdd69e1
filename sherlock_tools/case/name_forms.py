"""A name as the texts type it out, and what they say once it has changed."""

import re
from collections.abc import Mapping

from sherlock_tools.case import markup
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import UNSPACED, base_language, fold
from sherlock_tools.case.story import TITLES
from sherlock_tools.core.phrases import capitalized

_NAME_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]{2,})*")
_LETTER = rf"[^\W{UNSPACED}]"
_APOSTROPHE = "['’ʼ]"
# A single quotation mark that nothing has closed since.
_OPEN_QUOTE = re.compile(r"(?<![\w*~])['‘‚][\w*](?:[^'’\n]|['’]\w)*\Z")
_SMALL_WORDS = {*TITLES, "and", "for", "los", "las", "del", "der", "die", "das", "den", "dem", "des", "les", "von"}


class Respelling:
    """From the old forms of one person's or place's name to the new. `shared` are words that others have too."""

    def __init__(self, case: Case, id: str, name: str | None, aliases: Mapping[str, str]) -> None:
        old, person = case.name_of(id) or "", case.people.get(fold(id))
        name = name or old
        others = [case.name_of(key) or "" for key in (*case.people, *case.locations) if key != fold(id)]
        others += [alias for key, each in case.people.items() if key != fold(id) for alias in as_list(each.aliases)]
        theirs = {_alike(word) for other in others for word in _NAME_WORD.findall(other)}
        words = _paired(_parts(old), _parts(name)) if person else {}
        self.shared = [word for word in words if _alike(word) in theirs and word not in aliases]
        self.forms = {word: new for word, new in words.items() if _alike(word) not in theirs}
        for alias in as_list(person.aliases) if person else ():
            if alias not in others:
                self.forms[alias] = _alias(alias, old, name, words)
        self.forms |= {old: name, **aliases}
        self.forms = {form: new for form, new in self.forms.items() if form and form != new}
        # Someone else's longer name stays whole: Tom Reed's new name leaves Reed Lane alone.
        known = {other: other for other in others if other} | self.forms
        self._known = {
            _alike(vary(form)): vary(new) for vary in (str.upper, capitalized, str) for form, new in known.items()
        }  # The form as it was given comes last, and wins.
        self._either = "|".join(map(_however_typed, sorted(self._known, key=len, reverse=True))) or "(?!)"
        self._others = "|".join(
            _however_typed(other) for other in sorted(others, key=len, reverse=True) if " " in other
        )
        stays = {fold(_alike(word)) for word in _NAME_WORD.findall(name)} | _SMALL_WORDS
        self.old_words = [word for word in _NAME_WORD.findall(old) if len(word) > 2 and fold(_alike(word)) not in stays]

    def is_left(self, word: str, text: str) -> bool:
        """Whether this word of the old name still stands in a printed text, other than in someone else's name."""
        pattern = rf"(?<!{_LETTER}){_however_typed(word)}(?:e?s)?(?!{_LETTER})"
        return bool(re.search(pattern, re.sub(self._others, "", text), re.IGNORECASE))

    def applied(self, text: str, language: str, *, has_markup: bool = True) -> str:
        """What stands in [[double brackets]] is an id, and stays."""
        base, references = base_language(language), markup.reference_spans(text)

        def changed(found: re.Match[str]) -> str:
            new = self._known[_alike(found["name"])]
            if _alike(new) == _alike(found["name"]) or any(start < found.start() < end for start, end in references):
                return found[0]
            ending = found["ending"] or ""
            if ending == "s" or not _OPEN_QUOTE.search(text[max(0, found.start() - 1000) : found.start()]):
                ending = _possessive(found["name"], new, ending, base)
            return (markup.escaped(new) if has_markup else new) + ending

        # German adds its genitive with no apostrophe.
        ending = rf"[*~]*{_APOSTROPHE}(?= [\w*])" + "|s" * (base == "de")
        name = rf"(?<!{_LETTER})(?P<name>{self._either})(?P<ending>{ending})?(?!{_LETTER})"
        return re.sub(name, changed, text)


def _alike(words: str) -> str:
    """The same whichever apostrophe was typed, and wherever a line breaks."""
    return " ".join(re.sub(_APOSTROPHE, "'", words).split())


def _however_typed(words: str) -> str:
    return re.escape(_alike(words)).replace("'", _APOSTROPHE).replace("\\ ", r"\s+")


def _possessive(old: str, new: str, ending: str, language: str) -> str:
    """From the ending of Giles' boots to that of Tom's, and in German between Giles' and Toms."""
    was_bare, is_bare = (name.lower().endswith(("s", "x", "z", "ß")) for name in (old, new))
    if ending == "s":
        return "’" if is_bare else ending
    if not (ending and was_bare) or is_bare:
        return ending
    letter = "S" if new.isupper() else "s"
    return {"en": ending + letter, "de": letter + ending[:-1]}.get(language, ending)


def _parts(name: str) -> list[str]:
    return [
        word for word in _NAME_WORD.findall(name) if len(word) > 1 and word[0].isupper() and fold(word) not in TITLES
    ]


def _paired(old: list[str], new: list[str]) -> dict[str, str]:
    """First name to first name, and surname to surname. A word that stays in the name is left alone."""
    if len(old) != len(new):
        old, new = ([old[0], old[-1]], [new[0], new[-1]]) if min(len(old), len(new)) > 1 else ([], [])
    return {word: other for word, other in zip(old, new, strict=True) if word not in new}


def _alias(alias: str, old: str, new: str, words: Mapping[str, str]) -> str:
    """Initials follow the name, and so do its words in "Miss Finch"."""
    before, after = ([word[0] for word in _parts(name)] for name in (old, new))
    if len(before) == len(after) > 1 and re.findall(r"\w", alias) == before:
        letters = iter(after)
        return re.sub(r"\w", lambda _: next(letters), alias)
    known = {_alike(word): other for word, other in words.items()}
    return _NAME_WORD.sub(lambda found: known.get(_alike(found[0]), found[0]), alias)
