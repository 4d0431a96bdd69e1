"""Checking plain data against its schema, and saying what is wrong in a writer's words."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError as ModelError

from sherlock_tools.case.base import Model
from sherlock_tools.case.model import ALWAYS_REQUIRED
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Refusal, Rule, SetValue
from sherlock_tools.core.installation import SCHEMAS
from sherlock_tools.core.phrases import Words, count, filled, is_slip_of, listed, near_miss, quoted
from sherlock_tools.files import to_dos
from sherlock_tools.files.places import Places
from sherlock_tools.files.schema import Schema, at, structure, words_of

if TYPE_CHECKING:
    from jsonschema import ValidationError

MISSING_KEY = Rule(
    "missing-key",
    "error",
    "A key that the format requires, left out or left empty.",
    "The case cannot be printed or played without it.",
    failing="ranks:\n  - {from: 2}\n  - {title: Novice}",
    passing="ranks:\n  - {from: 2, title: Sleuth}\n  - {title: Novice}",
)
INVALID_VALUE = Rule(
    "invalid-value",
    "error",
    "A value of the wrong sort, or out of range.",
    "The tool will not guess what was meant.",
    failing="difficulty: hard",
    passing="difficulty: 3",
)
TO_DO = Rule(
    "to-do",
    "hint",
    "Something that a draft still lacks: a text, a tag, a picture, a question, an answer or a card.",
    "Together, these hints are the list of what is left to write.",
    failing="draft: true\nintro:",
    passing="draft: false",
)

M = TypeVar("M", bound=Model)

_MOST_FAULTS = 1000
_TOO_SHORT = ("minItems", "minProperties")


def validate(model: type[M], data: Any, places: Places, findings: list[Finding]) -> M:
    """The model. Each faulty value is reported, noted in `places.damaged` and replaced, so that checking can go on."""
    try:
        # The schema is generated from the models, so what they accept it accepts. They take a fiftieth of the time.
        return model.model_validate(data)
    except ModelError:
        faults = _faults(model, data, places)
    findings += (fault for key, fault in faults.items() if key not in places.damaged)
    if len(faults) > _MOST_FAULTS:
        raise Refusal()
    for key, fault in faults.items():
        (places.missing if fault.rule == TO_DO.id else places.damaged).add(key)
    if not faults:
        cure = "`sherlock-tools schema` describes every key."
        raise Refusal(INVALID_VALUE.at(places.value(), "A value of this file is not of the right sort.", cure))
    built: M = _built(data, structure(model), (), places)
    return built


def _faults(model: type[Model], data: Any, places: Places) -> dict[KeyPath, Finding]:
    from jsonschema import Draft202012Validator  # Slow to load, and a sound file needs none of it.

    is_draft = data.get("draft") is True
    faults: dict[KeyPath, Finding] = {}
    for error in Draft202012Validator(structure(model)).iter_errors(data):
        key = tuple(error.absolute_path)
        here = at(structure(model), key)
        if error.validator == "required":
            for name in (name for name in here["required"] if name not in error.instance):
                if is_draft and (key or name not in ALWAYS_REQUIRED):
                    faults[*key, name] = TO_DO.at(places.name(*key, name), *to_dos.lacking(data, (*key, name)))
                else:
                    faults[*key, name] = _missing(model, data, (*key, name), places)
        elif is_draft and error.validator in _TOO_SHORT:
            faults[key] = TO_DO.at(places.name(*key), *to_dos.too_short(data, key, len(error.instance)))
        elif is_draft and error.instance == "":
            faults[key] = TO_DO.at(places.value(*key), *to_dos.blank(data, key))
        else:
            faults.setdefault(key, _invalid(data, key, here, error, places))
        if len(faults) > _MOST_FAULTS:
            break
    return faults


def _subject(key: KeyPath) -> str:
    if not key:
        return "The file"
    return f"Item {key[-1] + 1} of {quoted(key[-2])}" if isinstance(key[-1], int) else quoted(key[-1])


def _missing(model: type[Model], data: Any, key: KeyPath, places: Places) -> Finding:
    description = at(_published(model), key).get("description", "")
    cause, cure = f"{_subject(key[:-1])} has no {_subject(key)}.", f'Add "{key[-1]}:". {description}'
    if key in places.values:
        cause, cure = f"{_subject(key)} is empty.", f"Fill it in. {description}"
    lack, step = to_dos.lacking(data, key)
    return MISSING_KEY.at(places.name(*key), Words(cause, lack.on_page), Words(cure, step.on_page))


@cache
def _published(model: type[Model]) -> Any:
    return json.loads((SCHEMAS / f"{model.__name__.lower()}.schema.json").read_bytes())


def _invalid(data: Any, key: KeyPath, schema: Schema, error: "ValidationError", places: Places) -> Finding:
    value: Any = error.instance
    subject = _subject(key)
    if error.validator in ("minItems", "maxItems", "minProperties", "maxProperties"):
        wanted = f"at {'least' if str(error.validator).startswith('min') else 'most'} {error.validator_value}"
        cause = filled("{} has {}.", Words(subject, "This list"), count(len(value), "item"))
        return INVALID_VALUE.at(places.name(*key), cause, f"Give it {wanted}.")
    shown = "a list" if isinstance(value, list) else '"key: value" lines' if isinstance(value, dict) else quoted(value)
    cause, cure = filled("{} cannot be {}.", Words(subject, "This"), shown), f"It takes {_expected(schema)}."
    if value == "":
        lack, step = to_dos.blank(data, key)
        return INVALID_VALUE.at(
            places.value(*key), Words(f"{subject} is empty.", lack.on_page), Words(cure, step.on_page)
        )
    fix = None
    if isinstance(value, str) and (meant := near_miss(value, words_of(schema))):
        cure = f"Did you mean {quoted(meant)}? {cure}"
        fix = Fix(f"Change it to {quoted(meant)}", (SetValue(key, meant),), is_slip_of(value, meant))
    return INVALID_VALUE.at(places.value(*key), cause, cure, fix)


def _expected(schema: Schema) -> str:
    least, most = schema.get("minimum"), schema.get("maximum")
    upper = f"to {most}" if most else "up"
    forms = {
        "string": listed(words_of(schema), "or", most=30) or schema.get("title", "a text"),
        "boolean": "true or false (yes or no)",
        "integer": str(schema.get("const", "a whole number")) + ("" if least is None else f" from {least} {upper}"),
        "array": 'a list, with "- " in front of each item',
        "object": 'indented "key: value" lines',
    }
    return ", or ".join(words for name, words in forms.items() if name in schema["type"])


def _built(value: Any, schema: Schema, key: KeyPath, places: Places) -> Any:
    """Past pydantic's checks, which the schema has made already, and which a draft's blanks would not pass."""
    if key in places.damaged or (key in places.missing and not value):
        return _stand_in(schema, is_blank=key not in places.damaged)
    if isinstance(value, list):
        return [_built(item, schema["items"], (*key, index), places) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    names = [name for name in value if "model" not in schema or (*key, name) not in places.damaged]
    names += schema.get("required", ())
    fields = {name: _built(value.get(name), at(schema, (name,)), (*key, name), places) for name in dict.fromkeys(names)}
    return schema["model"].model_construct(**fields) if "model" in schema else fields


def _stand_in(schema: Schema, is_blank: bool) -> Any:
    """A faulty text stands as "?", and one that is not written yet as nothing."""
    if "integer" in schema["type"]:
        return 1
    if {"string", "boolean"}.intersection(schema["type"]):
        return "" if is_blank else "?"
    if "array" in schema["type"]:
        return [] if is_blank else [_stand_in(schema["items"], is_blank) for _ in range(schema.get("minItems", 0))]
    fields = {name: _stand_in(schema["properties"][name], is_blank) for name in schema.get("required", ())}
    return schema["model"].model_construct(**fields) if "model" in schema else {}
