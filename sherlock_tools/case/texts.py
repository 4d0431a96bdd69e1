"""The texts of a case that players read, and what they say once markup is gone."""

import re
from collections.abc import Iterator

from sherlock_tools.case import kinds, markup
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import UNSPACED, fold
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import shortened

_UNSPACED = re.compile(f"[{UNSPACED}]")
_SUBJECT = ("subject", "re", "asunto", "betreff")


def option_keys(question: Question) -> list[str | int]:
    """The last part of each option's key path."""
    return list(question.options) if isinstance(question.options, dict) else list(range(len(question.options)))


def texts(case: Case) -> Iterator[tuple[KeyPath, str]]:
    """Every text that takes markup, with its key path, but for `field_labels`."""
    yield from _fields(case, (), "title", "copyright", "content_warning", "blurb", "intro")
    if case.sample:
        yield from _fields(case.sample, ("sample",), "title", "text", "framed")
    for position, event in enumerate(case.timeline):
        yield from _fields(event, ("timeline", position), "text")
    for position, card in enumerate(case.cards):
        yield from _fields(card, ("cards", position), "title")
        yield from ((("cards", position, "fields", label), text) for label, text in card.fields.items() if text)
        yield from _fields(card, ("cards", position), "text", "framed")
        yield from ((key, text) for key, text in one_or_more(("cards", position, "alt"), card.alt) if text)
        yield from _fields(card, ("cards", position), "because")
    for position, deduction in enumerate(case.deductions):
        yield ("deductions", position, "text"), deduction.text
    for position, question in enumerate(case.questions):
        yield ("questions", position, "text"), question.text
        for key, option in zip(option_keys(question), question.choices, strict=True):
            yield ("questions", position, "options", key), option.text
    yield ("solution", "story"), case.solution.story
    for name, answer in case.solution.answers.items():
        yield from _fields(answer, ("solution", "answers", name), "because")
    for position, rank in enumerate(case.ranks):
        yield from _fields(rank, ("ranks", position), "title", "text")


def field_labels(case: Case) -> Iterator[tuple[KeyPath, str]]:
    """The labels of `fields`, which take markup too. Each is a key, so its path is its text's and then "label"."""
    for position, card in enumerate(case.cards):
        yield from ((("cards", position, "fields", key, "label"), card.labels.get(key, key)) for key in card.fields)


def one_or_more(key: KeyPath, value: str | list[str] | None) -> list[tuple[KeyPath, str]]:
    """The text at this key path or, if it holds a list, each text with its own."""
    if isinstance(value, list):
        return [((*key, position), text) for position, text in enumerate(value)]
    return [(key, value)] if value else []


def story_names(case: Case) -> Iterator[tuple[KeyPath, str]]:
    """All that a [[@reference]] can print, with its key path. These take no markup."""
    for section in ("times", "cast", "places"):
        for id, written in getattr(case, section).items():
            yield (section, id) if isinstance(written, str) else (section, id, "name"), case.name_of(id) or ""


def cast_in_print(case: Case) -> dict[str, dict[str, object]]:
    """Each member in the long form, without the writer's note."""
    return {id: case.people[fold(id)].model_dump(exclude={"note"}, warnings=False) for id in case.cast}


def _fields(owner: object, key: KeyPath, *names: str) -> Iterator[tuple[KeyPath, str]]:
    return (((*key, name), text) for name in names if (text := getattr(owner, name)))


def printed(case: Case, span: markup.Span, missing: str = "") -> str:
    """A span's text, with a reference as its card's number, or as a name or time of the story.

    One that names nothing gives `missing`, or else what was typed.
    """
    if span.reference and span.text.startswith("@"):
        return case.name_of(span.text[1:]) or missing or span.text
    if span.reference:
        return str(card.number) if (card := case.card(span.text)) else missing or span.text
    return span.text


def joined(case: Case, spans: markup.Spans, missing: str = "") -> str:
    """Spans as printed, without their styles."""
    return "".join(printed(case, span, missing) for span in spans)


def plain(case: Case, text: str | None, missing: str = "") -> str:
    """A text as printed, without its styles, on one line."""
    return " ".join(" ".join(joined(case, spans, missing) for spans in markup.parse(text or "").passages).split())


def as_label(case: Case, text: str | None) -> str:
    """A text that stands for its card, question or step. It shows no id, since the page knows none."""
    return plain(case, text, missing="?")


def starred(case: Case, text: str) -> list[str]:
    """Its bold phrases, as printed."""
    return [joined(case, spans) for spans in markup.parse(text).bold_runs]


def is_unspaced(text: str) -> bool:
    """Whether it is mostly in a script with no spaces between its words."""
    return len(_UNSPACED.findall(text)) > len(text.split())


def length(text: str) -> int:
    """In words or, if it is unspaced, in characters."""
    return len("".join(text.split())) if is_unspaced(text) else len(text.split())


def typed_on(card: Card) -> list[str]:
    """The texts that a card prints and may star words in, with their markup: its title, fields and text."""
    return [text for text in (card.title, *card.field_texts, card.text) if text]


def on_card(case: Case, card: Card) -> list[str]:
    """Each text that a card shows or describes, as printed."""
    fields = (f"{plain(case, label).rstrip(':')}: {plain(case, text)}" for label, text in card.printed_fields)
    others = (plain(case, text) for text in (_body(card), card.framed, *as_list(card.alt)))
    return [text for text in (plain(case, card.title) or case.speaker_of(card), *fields, *others) if text]


def heading(case: Case, card: Card, longest: int = 36) -> str:
    """What a card goes by: its title, or else its speaker, its subject or its first words."""
    if name := as_label(case, card.title) or case.speaker_of(card):
        return name
    subjects = (text for (key, text) in card.fields.items() if fold(key).rstrip(":") in _SUBJECT)
    written = (*subjects, _body(card), card.framed, *card.fields.values(), *as_list(card.alt))
    words = next(filter(None, (as_label(case, text) for text in written)), "")
    return words if len(words) <= longest else words[:longest].rsplit(" ", 1)[0].rstrip(",.;:") + "…"


def _body(card: Card) -> str:
    return kinds.without_heading_marks(card.text or "", card.kind)


def label(case: Case, number: int, longest: int = 32) -> str:
    """A few words that tell a writer which card this is."""
    card = case.deck[number - 1]
    return shortened(heading(case, card, longest + 50) or next(iter(card.images), ""), longest)
