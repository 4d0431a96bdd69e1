"""What each place of a file may hold: pydantic's schema of its model, in a form that is easy to follow."""

from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from sherlock_tools.case.base import Model
from sherlock_tools.core.findings import KeyPath

Schema = dict[str, Any]


class _Untitled(GenerateJsonSchema):
    """Only a text that was given a title has one."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def structure(model: type[Model]) -> Schema:
    """It has no references. A union's keywords stand side by side, so that every error is a plain one.

    So a union may have one scalar, one list and one mapping. A mapping with known keys has its class under "model".
    """
    whole = model.model_json_schema(schema_generator=_Untitled)
    models = {each.__name__: each for each in Model.__subclasses__()}

    def flat(schema: Schema) -> Schema:
        merged: Schema = {"type": []}
        for form in schema.get("anyOf", [schema]):
            form = whole["$defs"][form["$ref"].rpartition("/")[2]] if "$ref" in form else form
            if form["type"] == "null":
                continue
            merged |= form | {"type": [*merged["type"], form["type"]]}
            if "properties" in form:
                merged["model"] = models[merged.pop("title")]
                merged["properties"] = {name: flat(inner) for name, inner in form["properties"].items()}
            merged |= {word: flat(form[word]) for word in ("items", "additionalProperties") if form.get(word)}
        merged.pop("$defs", None)
        return merged | {word: schema[word] for word in ("description", "default") if word in schema}

    return flat(whole)


def at(schema: Schema, key: KeyPath) -> Schema:
    """That of what stands at this key path. Empty if nothing can."""
    for part in key:
        if isinstance(part, int):
            schema = schema.get("items", {})
        else:
            schema = schema.get("properties", {}).get(part) or schema.get("additionalProperties") or {}
    return schema


def words_of(schema: Schema) -> list[str]:
    """Those that a choice takes, in any letter case. A case may add to its `examples`."""
    return list(schema.get("enum") or schema.get("examples") or ())
