"""The published JSON schemas. `python -m sherlock_tools.files.editor_schema [FOLDER]` makes them from the models.

An editor types a file as YAML does, and the tool as the key wants. So a schema takes every form in which an editor can
see a value that the tool accepts: an empty key as null, `10` as a number where a text belongs, and "3" as a text.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from sherlock_tools.case.base import Model
from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.names import RESERVED
from sherlock_tools.core.installation import SCHEMAS
from sherlock_tools.files.schema import Schema, structure, words_of

_LARGEST = 10**15 - 1


def _as_typed(strict: Schema, may_be_empty: bool = False) -> Schema:
    kept = ("title", "description", "default", "required", "minItems", "maxItems", "minProperties", "maxProperties")
    schema = {word: strict[word] for word in kept if strict.get(word) is not None}
    is_any_text = "string" in strict["type"] and not strict.keys() & {"minLength", "pattern", "enum"}
    may_be_empty = may_be_empty or is_any_text
    scalar = _scalar(strict, may_be_empty)
    holders = [name for name in strict["type"] if name in ("array", "object")]
    schema |= scalar | {"type": [*scalar["type"], *holders, *["null"] * may_be_empty]}
    schema |= {word: _as_typed(strict[word]) for word in ("items", "additionalProperties") if strict.get(word)}
    if "properties" in strict:
        required = strict.get("required", ())
        keys = {name: _as_typed(inner, name not in required) for name, inner in strict["properties"].items()}
        schema |= {"properties": keys, "patternProperties": {"^x-": {}}, "additionalProperties": False}
    return schema


def _scalar(strict: Schema, may_be_empty: bool) -> Schema:
    def spelt(pattern: str) -> Schema:
        return {"pattern": rf"^\s*({pattern.removeprefix('^').removesuffix('$')}){'?' * may_be_empty}\s*$"}

    if "integer" in strict["type"]:
        least, most = (strict.get("const", strict.get(bound)) for bound in ("minimum", "maximum"))
        limits = {"minimum": -_LARGEST if least is None else least, "maximum": most or _LARGEST}
        return {"type": ["integer", "string"], **limits, **spelt(rf"{_digits(least, most)}(\.0+)?")}
    if "boolean" in strict["type"]:
        return {"type": ["boolean", "string"], **spelt(_in_any_case("true", "false", "yes", "no"))}
    if words := words_of(strict):
        # The pattern would do, but editors offer the words of an enum.
        return {"type": ["string"], "anyOf": [{"enum": words}, spelt(strict.get("pattern") or _in_any_case(*words))]}
    if "pattern" in strict:
        return {"type": ["string"], **spelt(strict["pattern"])}
    if "string" in strict["type"]:
        return {"type": ["string", "number", "boolean"]} | ({} if may_be_empty else {"pattern": r"\S"})
    return {"type": ["string"], "pattern": r"^\s*$"} if may_be_empty else {"type": []}


def _digits(least: int | None, most: int | None) -> str:
    if least is None:
        return "[-+]?[0-9]{1,15}"
    if most:
        return rf"\+?0*({'|'.join(map(str, range(least, most + 1)))})"
    return {0: r"(\+?[0-9]{1,15}|-0+)", 1: r"\+?0*[1-9][0-9]{0,14}"}[least]


def _in_any_case(*words: str) -> str:
    return "|".join("".join(f"[{sign.upper()}{sign}]" if sign.isalpha() else sign for sign in word) for word in words)


def _having(*names: str) -> Schema:
    """These keys are there, and are not empty."""
    return {
        "required": list(names),
        "properties": {name: {"not": {"type": "null"}, "pattern": r"\S"} for name in names},
    }


def _tagged(name: str, value: bool) -> Schema:
    spelt = _in_any_case(*(("true", "yes") if value else ("false", "no")))
    either = [{"const": value}, {"type": "string", "pattern": rf"^\s*({spelt})\s*$"}]
    return {"required": [name], "properties": {name: {"anyOf": either}}}


def _schema_of_cases(strict: Schema, always_required: tuple[str, ...]) -> Schema:
    """With drafts, and with the rules of lint that look at one id or one card."""
    schema = _as_typed(strict)
    sections = schema["properties"]
    cards = sections["cards"]
    cards["type"].append("string")
    cards["pattern"] = rf"\.({_in_any_case('csv', 'tsv', 'xlsx', 'ods')})\s*$"
    no_id = rf"^\s*([0-9]+|{_in_any_case(*RESERVED)})\s*$|\S\s+\S|[!-,./:-@\[-^`{{-~]"
    for section in ("cards", "deductions", "questions"):
        unfit = [{"type": "string", "pattern": no_id}, {"type": "boolean"}, {"type": "number", "minimum": 0}]
        sections[section]["items"]["properties"]["id"]["not"] = {"anyOf": unfit}
    numbered_1 = {"required": ["number"], "properties": {"number": _as_typed({"type": ["integer"], "const": 1})}}

    def each_card(rule: Callable[[Schema], Schema]) -> Schema:
        first = {"anyOf": [numbered_1, {"not": _having("number")}]}
        # Editors that know no prefixItems would apply "items" to the first card too, and ask for its tag.
        return {"prefixItems": [rule(first)], "unevaluatedItems": rule(numbered_1)}

    def finished_card(starts: Schema) -> Schema:
        framed = {"if": {"anyOf": [_having("framed"), _tagged("fill", True)]}, "then": _having("image")}
        return {
            "allOf": [
                {"anyOf": [_having("text"), _having("image"), _having("fields")]},
                framed,
                {"if": starts, "else": _having("relevant")},
            ]
        }

    cards["allOf"] = [each_card(lambda starts: {"if": starts, "then": {"not": _tagged("relevant", False)}})]
    own_kinds = {"required": ["look"], "properties": {"look": {"type": "object", **_having("kinds")}}}
    usual_kind = {"properties": {"kind": _as_typed({"type": ["string"], "enum": KINDS}, may_be_empty=True)}}
    kinds = {"if": own_kinds, "else": {"properties": {"cards": {"items": usual_kind}}}}
    finished = _take_out_demands(schema, strict)
    finished["properties"]["cards"]["allOf"] = [each_card(finished_card)]
    return schema | {
        "type": "object",
        "allOf": [_having(*always_required), kinds],
        "if": _tagged("draft", True),
        "else": finished,
    }


def _take_out_demands(schema: Schema, strict: Schema) -> Schema:
    """Makes `schema` take what a draft may leave out or empty, and gives a schema that demands it all again."""
    demands: Schema = {word: schema.pop(word) for word in ("required", "minItems", "minProperties") if word in schema}
    if "null" not in schema["type"]:
        demands |= {"not": {"type": "null"}, "pattern": r"\S"}
        schema["type"] = list(dict.fromkeys([*schema["type"], "string", "null"]))
        pattern = schema.pop("pattern", None)
        if pattern != r"\S":
            schema["pattern"] = r"^\s*$" + (f"|{pattern}" if pattern else "")
    for word in ("items", "additionalProperties"):
        if strict.get(word) and (inner := _take_out_demands(schema[word], strict[word])):
            demands[word] = inner
    for name, key in strict.get("properties", {}).items():
        if inner := _take_out_demands(schema["properties"][name], key):
            demands.setdefault("properties", {})[name] = inner
    return demands


def main(folder: Path) -> None:
    """Reading the models' source for their docstrings is slow. So only this asks for it, before they are loaded."""
    Model.model_config["use_attribute_docstrings"] = True
    from sherlock_tools.case.model import ALWAYS_REQUIRED, Case
    from sherlock_tools.case.series import Series
    from sherlock_tools.case.translation import Translation
    from sherlock_tools.game.record import Record

    schemas = {
        "case": _schema_of_cases(structure(Case), ALWAYS_REQUIRED),
        "record": _as_typed(structure(Record)) | {"anyOf": [_having("revealed"), _having("deck", "moves")]},
        "translation": _as_typed(structure(Translation)),
        "series": _as_typed(structure(Series)),
    }
    for name, schema in schemas.items():
        head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": name.title()}
        text = json.dumps(head | schema, indent=2, ensure_ascii=False)
        (folder / f"{name}.schema.json").write_bytes(f"{text}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SCHEMAS)
