"""A case's wording: the built-in one for its language, under its own file wording/LANGUAGE.yaml."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import asdict, replace
from pathlib import Path

from sherlock_tools.case.model import START_CARD
from sherlock_tools.core.findings import Finding, Fix, Place, Refusal, RenameKey, has_errors
from sherlock_tools.core.phrases import Words, count, did_you_mean, is_slip_of, listed, quoted
from sherlock_tools.core.print_rules import BROKEN_WORDING, MISSING_WORDING
from sherlock_tools.files import locales
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.document import Document
from sherlock_tools.files.phrasebook import FOLDER, OPTIONAL, PLACEHOLDER, RETIRED, Wording, built_in, languages
from sherlock_tools.files.yaml.tree import Node
from sherlock_tools.game.rules import Rules


def of(case_file: CaseFile) -> Wording:
    """The case's own phrases, over those that are built in for its language or else in English."""
    language, own = case_file.case.language, _own(case_file, [])
    tag = _built_in_tag(language)
    phrases: dict[str, str] = {}
    for layer in (built_in(tag or "en").phrases, {name: text for name, (_, text) in own.items()}):
        # A theme may have its own form of a phrase: where a frame has a wax seal, the rules speak of no paper clip.
        themed = f"_{case_file.case.look.theme}"
        phrases |= layer | {name.replace(themed, ""): text for name, text in layer.items() if themed in name}
    return Wording(language if tag or own else "en", phrases)


def rules_in_words(words: Wording, rules: Rules) -> dict[str, str]:
    """Every phrase, with the numbers of this game."""
    numbers = {"pile": rules.pile, "start": START_CARD, "questions": len(rules.worth), "top_score": rules.top_score}
    phrases = words.filled(**asdict(rules), **numbers, points=rules.points_per_answer, penalty=rules.penalty_per_card)
    return phrases | ({"score_right": phrases["score_varied"]} if rules.varies else {})


def own_phrases(case_file: CaseFile) -> list[tuple[Place, str]]:
    """Each phrase of the case's own wording, with its place."""
    return list(_own(case_file, []).values())


def check(case_file: CaseFile) -> list[Finding]:
    """The findings on the case's own wording, or on its having none in a language that is not built in."""
    findings: list[Finding] = []
    language, own = case_file.case.language, _own(case_file, findings)
    if _built_in_tag(language) or has_errors(findings):
        return findings
    place = case_file.place("language")
    if not own:
        cause = f"There is no wording for {_name_of(language)}, so the rulebook and the labels will print in English."
        cure = Words(
            f"Copy {FOLDER / 'en.yaml'} to wording/{language}.yaml in the case's folder, and translate it.",
            "Your own texts print as you wrote them. The manual, under Wording, tells how to translate the rest.",
        )
        return [MISSING_WORDING.at(place, cause, cure)]
    # The calibration sheet belongs to no case.
    if absent := [name for name in built_in("en").phrases if name not in own and not name.startswith("calibrate")]:
        cause = (
            f"The wording for {_name_of(language)} lacks {count(len(absent), 'phrase')}, which will print in English."
        )
        findings.append(MISSING_WORDING.at(place, cause, f"Add {listed(absent)}."))
    return findings


def _name_of(language: str) -> str:
    from babel import Locale  # Slow to load.

    return str(Locale("en").languages.get(_tags(language)[-1]) or quoted(language))


def _tags(language: str) -> list[str]:
    """pt-BR, and then pt."""
    parts = language.lower().split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def _built_in_tag(language: str) -> str | None:
    return next((tag for tag in _tags(language) if tag in languages()), None)


def _own_files(case_file: CaseFile) -> Iterator[Path]:
    """The series', and then the case's. Of each, that of the narrowest tag."""
    starts = (f"{case_file.series.up}/", "") if case_file.series else ("",)
    paths = (_look_up(case_file, f"{start}wording") for start in starts)
    yield from {path.resolve(): Path(os.path.normpath(path)) for path in paths if path}.values()


def _look_up(case_file: CaseFile, folder: str) -> Path | None:
    for tag in _tags(case_file.case.language):
        try:
            if path := case_file.assets.look_up(f"{folder}/{tag}.yaml", case_file.place("language")):
                return path
        except Refusal as refusal:
            if refusal.findings[0].rule != "missing-file":
                raise
    return None


def _own(case_file: CaseFile, findings: list[Finding]) -> dict[str, tuple[Place, str]]:
    """The sound phrases of the series' file and the case's own. The others go to `findings`."""
    own: dict[str, tuple[Place, str]] = {}
    try:
        for path in _own_files(case_file):
            pairs = Document.parse(case_file.assets.read(path), path, findings).root.pairs
            own |= _sound(pairs or [], case_file.case.language, findings)
    except Refusal as refusal:
        findings += refusal.findings
    return own


def _sound(pairs: list[tuple[Node, Node]], language: str, findings: list[Finding]) -> dict[str, tuple[Place, str]]:
    own = {}
    for label, node in pairs:
        name, text, english = label.text, node.text.strip(), built_in("en").phrases | OPTIONAL
        wanted = {found[1] for found in PLACEHOLDER.finditer(english.get(name, ""))}
        if name not in english:
            findings += [] if name.startswith("x-") or name in RETIRED else [_unknown(name, english, label.place)]
            continue
        if name in own:
            cause, cure = f"{quoted(name)} stands twice.", "Keep one of the two."
        elif not text:
            cause, cure = f"{quoted(name)} has no text.", 'Write one. If it starts with "{" or "[", put it in quotes.'
        elif {found[1] for found in PLACEHOLDER.finditer(text)} != wanted or re.search(
            "[{}]", PLACEHOLDER.sub("", text)
        ):
            cause = f"{quoted(name)} has other placeholders than it should."
            cure = f"Use {listed(f'{{{each}}}' for each in sorted(wanted))}, and no other." if wanted else "Use none."
        elif wrong := _wrong_plural(text, language):
            cause, cure = f"{quoted(name)} has a noun in {wrong[0]}.", wrong[1]
        else:
            own[name] = node.place, text
            continue
        findings.append(BROKEN_WORDING.at(label.place, cause, cure))
    return own


def _unknown(name: str, known: Collection[str], place: Place) -> Finding:
    """With x- in front, the writer's words stay in the file."""
    slips = [other for other in known if is_slip_of(name, other)]
    fix = Fix("Set it aside", (RenameKey((name,), f"x-{name}"),), is_certain=not slips)
    cure = did_you_mean(name, slips, "Take it out, or start its name with x-.")
    found = BROKEN_WORDING.at(place, f"There is no phrase {quoted(name)}.", cure, fix)
    return found if slips else replace(found, severity="warning")


def _wrong_plural(text: str, language: str) -> tuple[str, str] | None:
    for total in {found[2].count("|") for found in PLACEHOLDER.finditer(text)} - {0, 2}:
        if total not in map(len, locales.orders_of_forms(language)):
            forms = [", ".join(map(str, numbers[:3])) for numbers in locales.plural_forms(language).values()]
            return count(total, "form"), f"Give {len(forms)}, in this order: for {'; for '.join(forms)}."
    return None
