"""Writing a text so that YAML reads it back as typed."""

import re

_WELL_QUOTED = r"""'(?:[^']|'')*'|"(?:[^"\\]|\\["\\nu])*\""""
# The indentation with any list dashes, the key if there is one, and the value.
_LINE = re.compile(r"""( *(?:- +)*)((?:[\w.-]+|\w[\w .-]*(?=: +\[\[@)|"[^"]*"|'[^']*') *: +)?(\S.*)""")
_MAPPING_KEYS = ("misleads", "rules_out", "quotes", "options", "answers", "players", "rules", "look")
TEXT_KEYS = (
    "text",
    "title",
    "intro",
    "story",
    "because",
    "alt",
    "framed",
    "note",
    "source",
    "translation",
    "blurb",
    "content_warning",
    "copyright",
)


def quote(text: str) -> str:
    """The text in double quotes, or in single ones if it would need escapes."""
    if '"' not in text and "\\" not in text:
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def split_line(line: str) -> tuple[str, str, str] | None:
    """A line's indent, key and value, if it has that shape."""
    parts = _LINE.fullmatch(line.rstrip())
    return (parts[1], parts[2] or "", parts[3]) if parts else None


def requoted(line: str) -> str | None:
    """The line with its value in quotes; in brackets, each value that needs them."""
    if not (parts := split_line(line)):
        return None
    indent, key, value = parts
    value, *comment = re.split(r"( +# (?!\d).*)", value, maxsplit=1) if len(value) < 5000 else [value]
    if key.strip(": ") in _MAPPING_KEYS and re.match(r"[\w-]+: ", value):
        value = f"{{{value}}}"
    brackets = value[0] + value[-1] in ("[]", "{}") and not re.match(r"\[\[(?!\[@)", value)
    if brackets and key.strip(": ") not in TEXT_KEYS:
        return f"{indent}{key}{_in_brackets(value)}{''.join(comment)}"
    return f"{indent}{key}{_whole(value.rstrip())}{''.join(comment)}"


def _whole(value: str) -> str:
    # The writer's own quotes were meant as YAML's, if all that went wrong is inside them.
    if re.fullmatch(r'"[^"]*\\[^"]*"|\'[^\']*(\b\'\b[^\']*)+\'', value):
        value = value[1:-1]
    return quote(value)


def _in_brackets(value: str) -> str:
    def safe(item: str) -> str:
        fine = re.fullmatch(rf"{_WELL_QUOTED}|[\w .?!/-]*|\[[^\[\]]*\]|\{{[^{{}}]*\}}", item)
        return item if fine else _whole(item)

    if value[0] == "[":
        items = re.findall(rf"\s*((?:{_WELL_QUOTED})(?=\s*(?:,|$))|[^,]+)", value[1:-1])
        return f"[{', '.join(safe(item.strip()) for item in items)}]"
    pairs = re.findall(
        rf"([\w-]+): +((?:{_WELL_QUOTED}|\{{[^{{}}]*\}})(?=\s*(?:,|$))|.*?(?=,\s*[\w-]+: |$))", value[1:-1][:2000]
    )
    return "{" + ", ".join(f"{key}: {safe(item.strip())}" for key, item in pairs) + "}" if pairs else _whole(value)
