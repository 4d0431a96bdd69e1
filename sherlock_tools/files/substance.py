"""Whether two copies of a case are the same case, whatever their files look like."""

import hashlib
import posixpath
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sherlock_tools.case.base import as_list
from sherlock_tools.case.named_files import fonts, pictures
from sherlock_tools.case.texts import cast_in_print
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files import translations, wording
from sherlock_tools.files.case_file import CaseFile

# These are for the writer alone, and change neither the print nor a score.
_PRIVATE = ("note", "ignore")
_TEXT_FILES = (".svg", ".css", ".html")
# How a drawing, a style sheet or a template asks for another file.
_LINK = re.compile(r"""(?:url\(\s*["']?|@import\s*["']|(?:href|src)\s*=\s*["'])([^"'()<>{}:#?\n]{1,300})["')#?]""")
_MOST_FILES = 5000


def substance(file: CaseFile) -> dict[str, Any]:
    """Equal for copies that differ only in comments, notes, quoting, or in where their cards are kept."""
    case = file.case
    data = case.model_dump(exclude={"cards", "notes", *_PRIVATE}, warnings=False)
    data["cast"] = cast_in_print(case)
    data["cards"] = [
        card.model_dump(exclude=set(_PRIVATE), warnings=False)
        | {"misleads": {name: as_list(options) for name, options in card.misleads.items()}}
        | {"fields": list(card.fields.items())}  # They print in this order.
        for card in case.deck
    ]
    for item in (*data["deductions"], *data["questions"]):
        del item["ignore"]
    # The order of options is that of their letters.
    data["letters"] = [question.choices for question in case.questions]
    data["series"] = file.series and file.series.series.name
    return data | {"wording": wording.of(file).phrases, "files": digests(file)}


def digests(file: CaseFile) -> dict[str, str]:
    """Of each file that the case is printed from, by its name."""
    found = {}
    for name, path in printed_from(file).items():
        with suppress(OSError):
            found[name] = digest(path)
    return found


def digest(path: Path) -> str:
    """Git may change the line ends of a text file, and not those of its copy in a snapshot."""
    content = path.read_bytes()
    return hashlib.sha256(
        content.replace(b"\r\n", b"\n") if path.suffix.lower() in _TEXT_FILES else content
    ).hexdigest()


def made_from(file: CaseFile) -> list[Path]:
    """The case's sheet, translations, wording, pictures and styles, the grids of its plans, and its series."""
    original = file.original or file
    named = printed_from(original)
    found = [*named.values(), *file.folder.glob("wording/*.yaml"), *filter(None, [file.sheet])]
    if series := file.series:
        found += [series.path, *series.path.parent.glob("wording/*.yaml")]
        found += with_links(original, [name for _, name in series.schemas]).values()
    for path in translations.beside(original).values():
        found.append(path)
        with suppress(Refusal):
            words = translations.read_translation(original, path, []).translation.words
            own = (entry.translation for entry in words.values() if entry.translation and entry.source in named)
            found += with_links(original, list(own)).values()
    return found + [grid for path in found if path.suffix == ".svg" and (grid := path.with_suffix(".txt")).is_file()]


def printed_from(file: CaseFile) -> dict[str, Path]:
    """The pictures, fonts, styles and templates that the case names, and what those ask for in turn."""
    return with_links(file, [name for _, name in pictures(file.case)]) | look_files(file)


def look_files(file: CaseFile) -> dict[str, Path]:
    """The same for its fonts, styles and templates alone."""
    look = file.case.look
    names = fonts(file.case) + as_list(look.css)
    with suppress(Refusal):
        if look.templates and (folder := file.assets.look_up(look.templates, file.place(), folder=True)):
            names += [f"{look.templates}/{path.name}" for path in sorted(folder.glob("*.html"))]
    return with_links(file, names)


def with_links(file: CaseFile, wanted: list[str]) -> dict[str, Path]:
    """These files of the case, and then those that they ask for, as far as they exist."""
    names = list(wanted)
    found: dict[str, Path] = {}
    for name in names:  # Links are added to the list on the way.
        with suppress(Refusal, OSError):
            if name not in found and len(found) < _MOST_FILES and (path := file.assets.look_up(name, file.place())):
                found[name] = path
                names += _links(name, path)
    return found


def _links(name: str, path: Path) -> list[str]:
    """As paths from the case's folder, which is where those of a template start."""
    if path.suffix.lower() not in _TEXT_FILES:
        return []
    start = "" if path.suffix.lower() == ".html" else posixpath.dirname(name.replace("\\", "/"))
    links = dict.fromkeys(_LINK.findall(path.read_bytes().decode(errors="replace")))
    return [posixpath.normpath(posixpath.join(start, unquote(link.strip()))) for link in links][:_MOST_FILES]
