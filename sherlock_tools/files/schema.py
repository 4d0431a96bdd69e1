"""The published JSON schemas. `python -m sherlock_tools.files.schema` generates them from the models.

An editor types a file as YAML does, and the tool as the key wants. So a schema takes every form in which an editor can
see a value that the tool accepts: an empty key as null, `10` as a number where a text belongs, and "3" as a text.
"""

import json
from collections.abc import Callable
from typing import Any

from sherlock_tools.case.base import Model
from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.model import ALWAYS_REQUIRED, Case
from sherlock_tools.case.names import RESERVED
from sherlock_tools.case.translation import Translation
from sherlock_tools.core import installation
from sherlock_tools.files.shapes import Choice, Keys, Many, Scalar, Shape, Tag, Text, Whole, shape_of
from sherlock_tools.game.record import Record

Schema = dict[str, Any]

MODELS: tuple[type[Model], ...] = (Case, Record, Translation)

_LARGEST = 10**15 - 1


def file_name(model: type[Model]) -> str:
    """Under schemas/."""
    return f"{model.__name__.lower()}.schema.json"


def generate(model: type[Model]) -> str:
    """The text of the published schema: the structure, and those rules of lint that a schema can say."""
    schema: Schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": model.__name__}
    schema |= {"description": model.__doc__, **structure(shape_of(model))}
    if model is Case:
        schema = _schema_of_cases(schema)
    if model is Record:
        schema["anyOf"] = [_having("revealed"), _having("deck", "moves")]
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def structure(shape: Shape, may_be_empty: bool = False) -> Schema:
    """The keywords for a scalar, a list and a mapping stand side by side, so that every error is a plain one."""
    types: list[str] = []
    schema: Schema = {"type": types}
    may_be_empty = may_be_empty or shape.scalar == Text()
    if shape.scalar:
        schema |= _scalar(shape.scalar, types, may_be_empty)
    if shape.items:
        types.append("array")
        schema |= {"items": structure(shape.items.each), **_counts(shape.items, "Items")}
    if isinstance(shape.mapping, Many):
        types.append("object")
        schema |= {"additionalProperties": structure(shape.mapping.each), **_counts(shape.mapping, "Properties")}
    elif shape.mapping:
        types.append("object")
        schema |= _keys(shape.mapping)
    if may_be_empty and not shape.scalar:
        types.append("string")
        schema["pattern"] = r"^\s*$"
    if may_be_empty:
        types.append("null")
    return schema


def _keys(shape: Keys) -> Schema:
    properties = {}
    for name, key in shape.keys.items():
        default = {} if key.default is None else {"default": key.default}
        properties[name] = {"description": key.description, **default, **structure(key.shape, not key.required)}
    required = [name for name, key in shape.keys.items() if key.required]
    schema = {"properties": properties, "patternProperties": {"^x-": {}}, "additionalProperties": False}
    return {"required": required, **schema} if required else schema


def _counts(many: Many, what: str) -> Schema:
    return {f"{bound}{what}": number for bound, number in (("min", many.least), ("max", many.most)) if number}


def _scalar(scalar: Scalar, types: list[str], may_be_empty: bool) -> Schema:
    def spelt(pattern: str) -> Schema:
        return {"pattern": rf"^\s*({pattern}){'?' * may_be_empty}\s*$"}

    match scalar:
        case Whole(least, most):
            types += ["integer", "string"]
            limits = {"minimum": -_LARGEST if least is None else least, "maximum": most or _LARGEST}
            return limits | spelt(rf"{_digits(scalar)}(\.0+)?")
        case Tag():
            types += ["boolean", "string"]
            return spelt(_in_any_case("true", "false", "yes", "no"))
        case Choice(words, others):
            types.append("string")
            # The pattern would do, but editors offer the words of an enum.
            return {"anyOf": [{"enum": list(words)}, spelt(others[1:-1] if others else _in_any_case(*words))]}
        case Text(pattern=str(pattern)):
            types.append("string")
            return spelt(pattern.removeprefix("^").removesuffix("$"))
    types += ["string", "number", "boolean"]
    return {} if may_be_empty else {"pattern": r"\S"}


def _digits(whole: Whole) -> str:
    if whole.least is None:
        return "[-+]?[0-9]{1,15}"
    if whole.most:
        return rf"\+?0*({'|'.join(map(str, range(whole.least, whole.most + 1)))})"
    return {0: r"(\+?[0-9]{1,15}|-0+)", 1: r"\+?0*[1-9][0-9]{0,14}"}[whole.least]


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


def _schema_of_cases(schema: Schema) -> Schema:
    """With drafts, and with the rules of lint that look at one id or one card."""
    sections = schema["properties"]
    cards = sections["cards"]
    cards["type"].append("string")
    cards["pattern"] = rf"\.({_in_any_case('csv', 'tsv', 'xlsx', 'ods')})\s*$"
    no_id = rf"^\s*([0-9]+|{_in_any_case(*RESERVED)})\s*$|\S\s+\S|[!-,./:-@\[-^`{{-~]"
    for section in ("cards", "deductions", "questions"):
        unfit = [{"type": "string", "pattern": no_id}, {"type": "boolean"}, {"type": "number", "minimum": 0}]
        sections[section]["items"]["properties"]["id"]["not"] = {"anyOf": unfit}
    numbered_1 = {"required": ["number"], "properties": {"number": structure(Shape(Whole(1, 1)))}}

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
    usual_kind = {"properties": {"kind": structure(Shape(Choice(KINDS)), may_be_empty=True)}}
    kinds = {"if": own_kinds, "else": {"properties": {"cards": {"items": usual_kind}}}}
    finished = _take_out_demands(schema, shape_of(Case))
    finished["properties"]["cards"]["allOf"] = [each_card(finished_card)]
    return schema | {
        "type": "object",
        "allOf": [_having(*ALWAYS_REQUIRED), kinds],
        "if": _tagged("draft", True),
        "else": finished,
    }


def _take_out_demands(schema: Schema, shape: Shape) -> Schema:
    """Makes `schema` take what a draft may leave out or empty, and gives a schema that demands it all again."""
    demands: Schema = {word: schema.pop(word) for word in ("required", "minItems", "minProperties") if word in schema}
    if "null" not in schema["type"]:
        demands |= {"not": {"type": "null"}, "pattern": r"\S"}
        emptied = structure(shape, may_be_empty=True)
        schema["type"] += [name for name in emptied["type"] if name not in schema["type"]]
        pattern = schema.pop("pattern", None)
        if pattern and pattern != r"\S":
            schema["pattern"] = rf"^\s*$|{pattern}"
        elif "pattern" in emptied:
            schema["pattern"] = emptied["pattern"]
    for word, many in (("items", shape.items), ("additionalProperties", shape.mapping)):
        if isinstance(many, Many) and (inner := _take_out_demands(schema[word], many.each)):
            demands[word] = inner
    for name, key in shape.mapping.keys.items() if isinstance(shape.mapping, Keys) else ():
        if inner := _take_out_demands(schema["properties"][name], key.shape):
            demands.setdefault("properties", {})[name] = inner
    return demands


if __name__ == "__main__":
    for each in MODELS:
        (installation.SCHEMAS / file_name(each)).write_bytes(generate(each).encode())
