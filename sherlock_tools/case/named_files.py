"""The pictures and fonts that a case names."""

from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.story import Person
from sherlock_tools.case.texts import one_or_more
from sherlock_tools.core.findings import KeyPath


def pictures(case: Case) -> list[tuple[KeyPath, str]]:
    """Each picture that the case names, with its key path."""
    named: list[tuple[KeyPath, str | None]] = [
        (("cover",), case.cover),
        (("logo",), case.logo),
        (("look", "back"), case.look.back),
    ]
    named += [(("sample", "image"), case.sample.image)] if case.sample else []
    for position, card in enumerate(case.cards):
        named += one_or_more(("cards", position, "image"), card.image)
    named += [(("cast", id, "portrait"), each.portrait) for id, each in case.cast.items() if isinstance(each, Person)]
    return [(key, name) for key, name in named if name]


def is_picture(key: KeyPath) -> bool:
    """Whether the value at this key path names a picture."""
    is_portrait = key[0] == "cast" and key[2:] == ("portrait",)
    return (
        is_portrait
        or key in (("cover",), ("logo",), ("look", "back"), ("sample", "image"))
        or (key[0] == "cards" and key[2:3] == ("image",))
    )


def fonts(case: Case) -> list[str]:
    """The case's own font files, for every role."""
    return [name for _, names in case.look.fonts for name in as_list(names)]
