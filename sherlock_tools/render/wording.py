"""The words of the rulebook and the printed labels, in the language of the case.

A phrase takes a case's markup. `{cards}` stands for a value, and `{cards|card|cards}` for a number with its noun.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sherlock_tools.findings import Finding, Place, Refusal
from sherlock_tools.phrases import count, did_you_mean, listed, quoted
from sherlock_tools.reading.document import Document
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render.rules import BROKEN_WORDING, MISSING_WORDING
from sherlock_tools.shipped import TEMPLATES

FOLDER = TEMPLATES / "wording"
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^{}|]*)\|([^{}|]*))?\}")
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}


@dataclass(frozen=True)
class Wording:
    # English, if the case's own language has no wording.
    language: str
    phrases: dict[str, str]

    def filled(self, **values: object) -> dict[str, str]:
        """Every phrase, with those of its placeholders filled in that `values` has."""
        return {name: self.say(name, **values) for name in self.phrases}

    def say(self, name: str, /, **values: object) -> str:
        def value(found: re.Match[str]) -> str:
            if found[1] not in values:
                return found[0]
            noun = "" if found[2] is None else "\xa0" + found[2 if values[found[1]] == 1 else 3]
            return f"{values[found[1]]}{noun}"

        return PLACEHOLDER.sub(value, self.phrases[name])


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def direction(language: str) -> str:
    first, *rest = language.lower().split("-")
    script = next((part for part in rest[:1] if len(part) == 4), None)
    return "rtl" if (script in _RIGHT_TO_LEFT_SCRIPTS if script else first in _RIGHT_TO_LEFT) else "ltr"


@cache
def shipped(language: str) -> Wording:
    pairs = Document.read(FOLDER / f"{language}.yaml", []).root.pairs or ()
    return Wording(language, {name.text: phrase.text.strip() for name, phrase in pairs})


def of(case_file: CaseFile) -> Wording:
    language, own = case_file.case.language, _own(case_file, [])
    built_in = _built_in(language)
    phrases = shipped(built_in or "en").phrases | {name: text for name, (_, text) in own.items()}
    return Wording(language if built_in or own else "en", phrases)


def own_phrases(case_file: CaseFile) -> list[tuple[Place, str]]:
    return list(_own(case_file, []).values())


def check(case_file: CaseFile) -> list[Finding]:
    findings: list[Finding] = []
    language, own = case_file.case.language, _own(case_file, findings)
    if _built_in(language) or findings:
        return findings
    place = case_file.place("language")
    if not own:
        cause = f"There is no wording for {quoted(language)}, so the rulebook and the labels will print in English."
        cure = f"Copy {FOLDER / 'en.yaml'} to wording/{language}.yaml in the case's folder, and translate it."
        return [MISSING_WORDING.at(place, cause, cure)]
    # The calibration sheet belongs to no case.
    if absent := [name for name in shipped("en").phrases if name not in own and not name.startswith("calibrate")]:
        cause = f"The wording for {quoted(language)} lacks {count(len(absent), 'phrase')}, which will print in English."
        return [MISSING_WORDING.at(place, cause, f"Add {listed(absent)}.")]
    return []


def _tags(language: str) -> list[str]:
    """pt-BR, and then pt."""
    parts = language.lower().split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def _built_in(language: str) -> str | None:
    return next((tag for tag in _tags(language) if tag in languages()), None)


def _own_file(case_file: CaseFile) -> Path | None:
    for tag in _tags(case_file.case.language):
        try:
            if path := case_file.assets.look_up(f"wording/{tag}.yaml", case_file.place("language")):
                return path
        except Refusal as refusal:
            if refusal.findings[0].rule != "missing-file":
                raise
    return None


def _own(case_file: CaseFile, findings: list[Finding]) -> dict[str, tuple[Place, str]]:
    """The sound phrases of the case's own file. The others go to `findings`."""
    try:
        path = _own_file(case_file)
        pairs = Document.read(path, findings).root.pairs if path else None
    except Refusal as refusal:
        findings += refusal.findings
        return {}
    own = {}
    for label, node in pairs or ():
        name, text, english = label.text, node.text.strip(), shipped("en").phrases
        wanted = {found[1] for found in PLACEHOLDER.finditer(english.get(name, ""))}
        if name not in english:
            cause, cure = f"There is no phrase {quoted(name)}.", did_you_mean(name, english, "Take it out.")
        elif name in own:
            cause, cure = f"{quoted(name)} stands twice.", "Keep one of the two."
        elif not text:
            cause, cure = f"{quoted(name)} has no text.", 'Write one. If it starts with "{" or "[", put it in quotes.'
        elif {found[1] for found in PLACEHOLDER.finditer(text)} != wanted or re.search(
            "[{}]", PLACEHOLDER.sub("", text)
        ):
            cause = f"{quoted(name)} has other placeholders than it should."
            cure = f"Use {listed(f'{{{each}}}' for each in sorted(wanted))}, and no other." if wanted else "Use none."
        else:
            own[name] = node.place, text
            continue
        findings.append(BROKEN_WORDING.at(label.place, cause, cure))
    return own
