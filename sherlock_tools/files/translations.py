"""Finding a case's translations, and laying one over the case."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import Translation, originals, translated
from sherlock_tools.core.findings import Finding, Refusal, Rule
from sherlock_tools.core.phrases import listed, quoted
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import is_translation
from sherlock_tools.files.document import Document
from sherlock_tools.files.places import Places
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.validation import INVALID_VALUE

NO_SUCH_LANGUAGE = Rule(
    "no-such-language",
    "error",
    "A --language that the case is neither written in nor translated into.",
    "You would get another language than you asked for.",
    failing="# run: lint translated --language fr",
    passing="# run: lint translated --language es",
)


@dataclass(frozen=True)
class TranslationFile:
    """A translation as it was read."""

    translation: Translation
    places: Places
    content: bytes


def beside(file: CaseFile) -> dict[str, Path]:
    """The translations in the case's folder, by language in lower case."""
    named = (file.folder / name for name in file.assets.names_in(file.folder) if is_translation(Path(name)))
    return {path.name.split(".")[1].lower(): path for path in named if not _is_copy_of_a_case(path, file.assets)}


def _is_copy_of_a_case(path: Path, assets: Assets) -> bool:
    """A backup such as case.old.yaml has the name of a translation."""
    with suppress(Refusal):
        sections = re.findall(r"(?m)^(solution|words):", decode(assets.read(path), path, []))
        return sections == ["solution"]
    return False


def choose(file: CaseFile, language: str | None) -> Path | None:
    """The translation into this language; None for the case's own. `es-MX` falls back on `es`."""
    if language is None:
        return None
    known: dict[str, Path | None] = {**beside(file), file.case.language.lower(): None}
    wanted = language.lower().replace("_", "-")
    for name in sorted(known, key=lambda name: (name != wanted, len(name))):
        if re.match(f"{re.escape(name)}(-|$)", wanted) or name.startswith(f"{wanted}-"):
            return known[name]
    cause = f"The case has no translation into {quoted(language)}. It exists in {listed(sorted(known))}."
    raise Refusal(NO_SUCH_LANGUAGE.at(file.place("language"), cause, "Start one with `sherlock-tools translate`."))


def read_translation(file: CaseFile, path: Path, findings: list[Finding]) -> TranslationFile:
    """Reads one translation of this case, or refuses it."""
    content = file.assets.read(path)
    typed = Document.parse(content, path, findings).into(Translation)
    translation, places = typed.value, typed.places
    if places.damaged:
        raise Refusal()
    if path.name.lower() != f"case.{translation.language.lower()}.yaml":
        cause = f"The language is {quoted(translation.language)}, but the file is called {path.name}."
        raise Refusal(INVALID_VALUE.at(places.value("language"), cause, "Make the two agree."))
    return TranslationFile(translation, places, content)


def apply(file: CaseFile, read: TranslationFile) -> CaseFile:
    """The case in the other language. Its places point into the translation wherever that supplied the words."""
    wanted = originals(file.case)
    names = {wanted[fold(name)][0]: name for name in read.translation.words if fold(name) in wanted}
    words = {key: text for key, name in names.items() if (text := read.translation.words[name].translation)}
    moved = {key: read.places.values["words", names[key], "translation"] for key in words}
    moved["language",] = read.places.values["language",]
    places = Places(file.places.values | moved, file.places.keys | moved)
    return replace(file, case=translated(file.case, read.translation.language, words), places=places, original=file)
