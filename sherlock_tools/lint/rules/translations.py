"""A translation, held against the words of its case."""

from collections.abc import Iterator

from sherlock_tools.case.markup import parse
from sherlock_tools.case.model import Case
from sherlock_tools.case.named_files import is_picture
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import starred
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import Finding, Place, Rule
from sherlock_tools.core.phrases import Text, Words, cards, count, did_you_mean, filled, listed, quoted
from sherlock_tools.files.translations import TranslationFile
from sherlock_tools.lint.rules.common import heeded, with_cards


def _entry(name: str, source: str, translation: str) -> str:
    head = "# file: case.es.yaml\nformat: 1\nlanguage: es\nwords:"
    return f"{head}\n  {name}:\n    source: {source}\n    translation: {translation}"


_TITLE = _entry("title", "The Last Biscuit", "La última galleta")
_CARD = with_cards('{id: rain, text: "It **rained** on [[basket]].", relevant: false}') + "\n"

TRANSLATION_MISSING = Rule(
    "translation-missing",
    "warning",
    "Texts that a translation does not cover yet.",
    "They print in the original language, and a player who cannot read one loses a clue.",
    failing=_TITLE,
    passing="# run: lint translated",
)
TRANSLATION_LEFT_OVER = Rule(
    "translation-left-over",
    "warning",
    "An entry of a translation for which the case has no text.",
    "Its card or question was renamed or removed, and the work on it is not being printed.",
    failing=_entry("subtitle", "The Last Biscuit", "La última galleta"),
    passing=_TITLE,
)
TRANSLATION_STALE = Rule(
    "translation-stale",
    "warning",
    "A translation of a text that has changed since.",
    "The two editions no longer give the same evidence. Swapped options show up this way too.",
    failing=_entry("title", "The Last Cake", "El último pastel"),
    passing=_TITLE,
)
TRANSLATION_LOST_MARKUP = Rule(
    "translation-lost-markup",
    "warning",
    "A translated card with fewer shareable phrases than the original, or a text with other `[[references]]`.",
    "Players of one edition could share or look up less than those of the other.",
    failing=_CARD + _entry("cards.rain.text", "It **rained** on [[basket]].", "Llovió sobre la cesta."),
    passing=_CARD + _entry("cards.rain.text", "It **rained** on [[basket]].", '"**Llovió** sobre [[basket]]."'),
)


_COPY = Words("Copy what stands in [[double brackets]] as it is.", "Mention the same as the original does.")


def check(case: Case, file: TranslationFile) -> Iterator[Finding]:
    """Checks one translation's entries against the texts that they translate."""
    cause: Text
    wanted, language = originals(case), file.translation.language
    update = f"`sherlock-tools translate CASE {language}`"
    done = set()
    for name, entry in file.translation.words.items():
        if fold(name) not in wanted:
            advice = did_you_mean(name, wanted, f"Run {update}, which follows renamed cards, or delete the entry.")
            cure = Words(advice, "It is kept in the translation's file, and does not print.")
            yield TRANSLATION_LEFT_OVER.at(
                file.places.name("words", name),
                Words(f"The case has no text {quoted(name)}.", "A translated text has no original any more."),
                cure,
            )
            continue
        if not entry.translation:
            continue
        done.add(fold(name))
        key, original = wanted[fold(name)]
        # With the case's key path, so that a card's `ignore` covers its translations.
        place = file.places.value("words", name, "translation")._replace(key=key)
        if entry.source.split() != original.split():
            cause = _changed(name, entry.source, original)
            yield TRANSLATION_STALE.at(
                place, cause, Words(f"Run {update}, and then revise the translation.", "Revise the translation.")
            )
        elif entry.was:
            cause = _changed(name, entry.was, original)
            yield TRANSLATION_STALE.at(
                place, cause, Words('Revise the translation, and then delete its "was".', "Revise the translation.")
            )
        else:
            yield from _markup(case, place, original, entry.translation)
    missing = [(key, name) for name, (key, _) in wanted.items() if name not in done and not is_picture(key)]
    if names := heeded(case, TRANSLATION_MISSING, missing)[1]:
        cause = filled(
            "{} no translation into {}{}.",
            count(len(names), "text has", "texts have"),
            language,
            Words(f": {listed(names, most=6)}", ""),
        )
        cure = Words(
            f'Fill in each empty "translation". {update} adds the entries that are missing.',
            "Type each under its original.",
        )
        yield TRANSLATION_MISSING.at(file.places.name("words", names[0]), cause, cure)


def _changed(name: str, before: str, after: str) -> Words:
    """The two texts from just before their first difference."""
    old, new = before.split(), after.split()
    same = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = max(0, same - 3)
    change = " is now ".join(quoted(" ".join(["..."] * bool(start) + words[start:])) for words in (old, new))
    return Words(f"The original of {quoted(name)} has changed: {change}.", "The original has changed since.")


def _markup(case: Case, place: Place, original: str, translation: str) -> Iterator[Finding]:
    cause: Text
    before, after = parse(original), parse(translation)
    on_card = place.key[0] == "cards" and place.key[2] in ("title", "text", "fields")
    if (
        on_card
        and not after.unclosed
        and (len(after.starred) < len(before.starred) or (after.starred and not before.starred))
    ):
        shared = listed(map(quoted, starred(case, original))) or "nothing"
        cause = (
            f"The original lets players share {shared}, but this has {count(len(after.starred), 'shareable phrase')}."
        )
        yield TRANSLATION_LOST_MARKUP.at(
            place,
            cause,
            Words(
                "Put **stars** around the matching words, and no others.",
                "Make the matching words bold, and no others.",
            ),
        )
    names, own = ({fold(name[1:]) for name in each.references if name[:1] == "@"} for each in (before, after))
    if (lost := names - own) and all(map(case.name_of, own | names)):
        cause = Words(
            f"The original has {listed(f'[[@{name}]]' for name in sorted(lost))}, which this leaves out.",
            f"The original mentions {listed(map(case.name_of, sorted(lost)))}, and this does not.",
        )
        yield TRANSLATION_LOST_MARKUP.at(place, cause, _COPY)
    theirs, ours = ({card.number for name in each.references if (card := case.card(name))} for each in (before, after))
    if theirs != ours and all(case.card(name) for name in after.references if name[:1] != "@"):
        cause = f"The original refers to {cards(theirs)}, but this to {cards(ours)}."
        yield TRANSLATION_LOST_MARKUP.at(place, cause, _COPY)
