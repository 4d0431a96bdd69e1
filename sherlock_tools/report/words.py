"""The report's own words and figures, in the language of its case. The English text is the key to the others."""

from collections.abc import Iterable
from typing import Literal

import yaml
from markupsafe import Markup, escape

from sherlock_tools.case.names import base_language
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.web.sources import FOLDER

_WORDS = FOLDER / "report" / "words"
_MOST_LISTED = 20


class Words:
    """`wording` is in the language asked for if the report speaks it, and otherwise in English."""

    def __init__(self, tag: str) -> None:
        path = _WORDS / f"{base_language(tag)}.yaml"
        self.wording = Wording(path.stem, yaml.safe_load(path.read_bytes())) if path.is_file() else Wording("en", {})

    def say(self, english: str, **values: object) -> Markup:
        """The text may hold HTML. The values, for the names in braces, are escaped."""
        safe = {name: value if isinstance(value, int) else escape(value) for name, value in values.items()}
        return Markup(self.wording.fill(self.wording.phrases.get(english, english), **safe))

    def figure(self, number: float | None, decimals: int = 0) -> str:
        """A number, or a dash for none."""
        return "–" if number is None else self.wording.figure(number, decimals)

    def percent(self, share: float | None) -> str:
        """A share of 1, or a dash for none."""
        return "–" if share is None else self.say("{n}%", n=self.figure(100 * share))

    def listed(self, items: Iterable[object], joint: Literal["and", "or"] = "and") -> str:
        """The end of a long list is only counted."""
        words = [str(item) for item in items]
        if len(words) > _MOST_LISTED:
            words[_MOST_LISTED - 1 :] = [self.say("{n} more", n=len(words) - _MOST_LISTED + 1)]
        return self.wording.listed(words, joint)
