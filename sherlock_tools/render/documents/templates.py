"""Filling the HTML templates. A case's own run in Jinja's sandbox, in a process with limits on time and memory."""

import json
import math
import pickle
from pathlib import Path
from typing import Any

import jinja2
import markupsafe

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.phrases import did_you_mean, listed, quoted
from sherlock_tools.core.print_rules import BROKEN_TEMPLATE
from sherlock_tools.core.processes import Limits, run_confined
from sherlock_tools.files.assets import OUTSIDE_FOLDER
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render.documents import sandbox

_SECONDS, _MOST_MEMORY = 10, 400 * 2**20
_CURE = "Mend the template. It can use only the values that the built-in template of the same name is given."


def fill(case_file: CaseFile | None, orders: list[tuple[str, dict[str, Any]]]) -> list[str]:
    """Each order is the name of a template and its values."""
    built_in = {path.name: path.read_text("utf-8") for path in (TEMPLATES / "print").glob("*.html")}
    if not case_file or not case_file.case.look.templates:
        return sandbox.fill(built_in, orders)
    place = case_file.place("look", "templates")
    folder = case_file.assets.find(case_file.case.look.templates, place, folder=True)
    own = {path.name: _read(case_file, path, place) for path in sorted(folder.glob("*.html"))}
    if not own.keys() & built_in.keys():
        cure = did_you_mean(next(iter(own), ""), built_in, f"Name one {listed(sorted(built_in), 'or')}.")
        raise Refusal(BROKEN_TEMPLATE.at(place, f"No template in {quoted(folder.name)} replaces a built-in one.", cure))
    sources = built_in | {f"built-in/{name}": source for name, source in built_in.items()} | own
    limits = Limits(_SECONDS, math.ceil(_SECONDS), _MOST_MEMORY)
    if not (printed := run_confined(sandbox.__file__, [jinja2, markupsafe], pickle.dumps((sources, orders)), limits)):
        cause = f"The case's templates need more than {_SECONDS} seconds or too much memory, the limit."
        raise Refusal(BROKEN_TEMPLATE.at(place, cause, "Look for a loop that runs too often."))
    answer = json.loads(printed)
    if "pages" in answer:
        return list(answer["pages"])
    if answer["template"] in own:
        place = Place(folder / answer["template"], answer["line"], key=place.key)
    raise Refusal(BROKEN_TEMPLATE.at(place, f"The template fails: {quoted(answer['reason'], 200)}", _CURE))


def _read(case_file: CaseFile, path: Path, place: Place) -> str:
    if not case_file.assets.allows(path):
        cause = f"{quoted(path.name)} is a link to a file outside the case's folder."
        raise Refusal(OUTSIDE_FOLDER.at(place, cause, "Copy the file itself into the folder."))
    try:
        if path.is_file() and path.stat().st_size <= sandbox.MOST_CHARACTERS:
            return path.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        pass
    raise Refusal(BROKEN_TEMPLATE.at(place, f"{quoted(path.name)} cannot be read.", "Save it as UTF-8, under 5 MB."))
