"""Writing a value so that this tool, and any other reader of YAML, gets it back exactly."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from sherlock_tools.files.yaml.misreadings import PATH_ESCAPE

# Characters that only an escape between double quotes carries safely.
_SPECIAL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r"""^[\s\-?:,\[\]{}#&*!|>'"%@`]|^\.\.\.|[\s:]$|:\s|\s#|\n""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?:]|^[“„]")  # In a spreadsheet's cell, curly quotes count as YAML's.
_NUMBER = re.compile(r"[-+]?\.?[0-9][0-9a-fA-F_.ox+-]*")
_LONGEST_INLINE = 70
_RESOLVER = yaml.resolver.Resolver()


class Quoted(str):
    """A text to write in quotes, or under a bar, even where YAML needs neither: a model for whoever types beside it."""


def scalar(value: object, *, in_brackets: bool = False, style: str = "") -> str:
    """On one line. `style` is the quotation mark to use if it can serve."""
    if not isinstance(value, str):
        return json.dumps(value)
    style = style or '"' * isinstance(value, Quoted)
    is_simple = "\n" not in value and not _SPECIAL.search(value)
    if is_simple and style not in ("'", '"') and _can_be_plain(value, in_brackets):
        return value
    if is_simple and (style == "'" or (style != '"' and ('"' in value or "\\" in value))):
        return "'" + value.replace("'", "''") + "'"
    return double_quoted(value)


def double_quoted(text: str) -> str:
    """Valid in YAML and in JSON."""

    def escaped(line_break: str) -> str:
        bare = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", line_break)
        return '"' + _SPECIAL.sub(lambda found: f"\\u{ord(found[0]):04X}", bare) + '"'

    # After "C:", lint would take \n for the start of a Windows path.
    return escaped("\\u000A") if PATH_ESCAPE.search(escaped("\\n")) else escaped("\\n")


def can_be_block(text: str) -> bool:
    """Whether it comes back exactly from under a bar."""
    return bool(text) and not text[0].isspace() and text.rstrip(" \t")[-1] != "\n" and not _SPECIAL.search(text)


def block_lines(text: str, indent: int) -> str:
    """What stands under a bar, with the line break before it."""
    return "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in text.split("\n"))


def inline(value: Any, *, in_brackets: bool = False) -> str:
    """Any value on one line."""
    if isinstance(value, Mapping):
        pairs = (f"{key(name, in_brackets=True)}: {inline(item, in_brackets=True)}" for name, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(item, in_brackets=True) for item in value)}]"
    return scalar(value, in_brackets=in_brackets)


def key(name: str, *, in_brackets: bool = False) -> str:
    """A key is always a text to this tool, so a card's number needs no quotes."""
    return name if name.isdecimal() else scalar(name, in_brackets=in_brackets)


def after_key(value: Any, indent: int) -> str:
    """What follows the colon of a key that stands at this indentation."""
    if isinstance(value, Mapping | list) and not _suits_one_line(value):
        return f"\n{' ' * (indent + 2)}{lines(value, indent + 2)}"
    if isinstance(value, Quoted) and (re.search(r'[\n"\\]', value) or len(value) > 100) and can_be_block(value):
        return f" |{block_lines(value, indent + 2)}"
    if isinstance(value, str) and "\n" in value and can_be_block(value):
        return f" |-{block_lines(value, indent + 2)}"
    return f" {inline(value)}"


def lines(value: Mapping[str, Any] | Sequence[Any], indent: int) -> str:
    """A mapping or list with a line for each entry. The first line comes without its indentation."""
    if isinstance(value, Mapping):
        entries = [f"{key(name)}:{after_key(item, indent)}" for name, item in value.items()]
    else:
        entries = [
            f"- {lines(item, indent + 2)}" if isinstance(item, Mapping) and item else f"-{after_key(item, indent)}"
            for item in value
        ]
    return f"\n{' ' * indent}".join(entries)


def as_json(value: Any, indent: int | None) -> str:
    """On one line, or spread over lines that start at this indentation."""
    if isinstance(value, str):
        return double_quoted(value)
    text = json.dumps(value, ensure_ascii=False, indent=None if indent is None else 2)
    return _SPECIAL.sub(lambda found: f"\\u{ord(found[0]):04X}", text).replace("\n", "\n" + " " * (indent or 0))


def _can_be_plain(text: str, in_brackets: bool) -> bool:
    if not text or _NOT_PLAIN.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text)):
        return False
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag.endswith(":str") and not _NUMBER.fullmatch(text)


def _suits_one_line(value: Mapping[str, Any] | Sequence[Any]) -> bool:
    """Only names and numbers do: prose reads better on a line of its own, and is safe there from commas."""
    items = list(value.values() if isinstance(value, Mapping) else value)
    are_names = all(
        isinstance(item, int) or (isinstance(item, str) and re.fullmatch(r"[a-z0-9_-]+", item)) for item in items
    )
    return are_names and (isinstance(value, list) or len(inline(value)) <= _LONGEST_INLINE)
