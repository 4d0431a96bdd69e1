"""What every page is: one HTML file that holds its own scripts and styles, and may run no others."""

import base64
import hashlib
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sherlock_tools.core import phrases
from sherlock_tools.core.findings import Finding, Place, gravest_first
from sherlock_tools.core.installation import VERSION
from sherlock_tools.files.cases import SHEET_SUFFIXES
from sherlock_tools.lint import reporters
from sherlock_tools.web import sources


def page(name: str, allowed: str, **values: Any) -> bytes:
    """The page in the folder NAME: NAME.html, with NAME.css, NAME.js and all that those two import.

    `allowed` is what its Content-Security-Policy permits besides those.
    """
    style, script = sources.style("shared/studio.css", f"{name}/{name}.css"), sources.script(f"{name}/{name}.js")
    policy = (
        f"default-src 'none'; base-uri 'none'; form-action 'none'; {allowed}; "
        f"style-src {_digest(style)}; script-src {_digest(script)}"
    )
    template = _environment().get_template(f"{name}/{name}.html")
    return template.render(values, policy=policy, style=Markup(style), script=Markup(script)).encode(errors="replace")


def findings_html(findings: Iterable[Finding], folder: Path, names: Mapping[Path, str] | None = None) -> Markup:
    """The gravest first. Files are named from the case's folder, so that a page tells nothing of this computer.

    `names` are for files outside that folder, by their absolute paths.
    """
    rows = [
        {
            "severity": found.severity,
            "rule": found.rule,
            "where": reporters.harmless(where(found.place, folder, names or {})),
            "cause": reporters.harmless(found.cause),
            "cure": reporters.harmless(found.cure).partition("\n"),
        }
        for found in gravest_first(findings)
    ]
    html = _environment().get_template("shared/findings.html").render(findings=rows) if rows else ""
    return Markup(html.encode(errors="replace").decode())  # A file's name need not be UTF-8.


def where(place: Place, folder: Path, names: Mapping[Path, str]) -> str:
    """Such as "case.yaml, line 4"."""
    file = Path(os.path.abspath(place.file))  # noqa: PTH100 (links stay as they were named)
    top = os.path.abspath(folder)  # noqa: PTH100
    name = file.relative_to(top).as_posix() if file.is_relative_to(top) else names.get(file, file.name)
    if file.suffix.lower() in SHEET_SUFFIXES:
        return f"{name}, row {place.line}, column {phrases.column_name(place.column)}"
    return f"{name}, line {place.line}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(sources.FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["version"] = VERSION
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # The default sorts keys.
    return environment


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
