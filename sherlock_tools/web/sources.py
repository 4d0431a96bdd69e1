"""Gathering a page's modules and style sheets, by following their imports, so that the page can hold them all."""

import posixpath
import re

from sherlock_tools.core.installation import TEMPLATES

FOLDER = TEMPLATES / "web"
# The only forms that the pages use, as the formatter writes them. A vendored library lists its exports at its end.
_IMPORT = re.compile(r'^import (?:(\{[\w$\s,]+\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) ([\w$]+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"\bexport\{([^}]*)\};")
_CSS_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


def script(entry: str) -> str:
    """The module and all that it imports, as one plain script: phones before iOS 16.4 have no import maps."""
    linked: dict[str, str] = {}
    _link(entry, linked)
    whole = '(() => {\n"use strict";\nconst modules = {};\n' + "".join(linked.values()) + "})();"
    # Either would end the script's element, or hide its end. They stand only in strings and patterns.
    return re.sub("<(?=/script|!--)", r"\\x3c", whole, flags=re.IGNORECASE)


def style(*names: str) -> str:
    """These style sheets as one, with each `@import "file";` replaced by that file."""
    return "".join(map(_sheet, names))


def _sheet(name: str) -> str:
    return _CSS_IMPORT.sub(lambda found: _sheet(_beside(name, found[1])), (FOLDER / name).read_text("utf-8"))


def _link(name: str, linked: dict[str, str]) -> None:
    """Adds the module after those that it imports. Biome sees to it that they form no circle."""
    source = (FOLDER / name).read_text("utf-8")

    def imported(found: re.Match[str]) -> str:
        if (other := _beside(name, found[2])) not in linked:
            _link(other, linked)
        return f'const {found[1]} = modules["{other}"];' if found[1] else ""

    exports = [found[2] for found in _EXPORT.finditer(source)]
    exports += (re.sub(r"([\w$]+) as ([\w$]+)", r"\2: \1", names) for names in _EXPORT_LIST.findall(source))
    body = _IMPORT.sub(imported, _EXPORT_LIST.sub("", _EXPORT.sub(r"\1", source)))
    linked[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {", ".join(exports)} }};\n}})();\n'


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
