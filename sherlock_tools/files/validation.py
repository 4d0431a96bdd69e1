"""Checking plain data against its schema, and saying what is wrong in a writer's words."""

from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError as ModelError

from sherlock_tools.case.base import Model
from sherlock_tools.case.model import ALWAYS_REQUIRED
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Refusal, Rule, SetValue
from sherlock_tools.core.phrases import count, is_slip_of, listed, near_miss, quoted
from sherlock_tools.files import to_dos
from sherlock_tools.files.places import Places
from sherlock_tools.files.shapes import Choice, Keys, Many, Shape, Tag, Text, Whole, shape_of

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
        shape = shape_of(model)
    faults = _faults(shape, data, places)
    findings += (fault for key, fault in faults.items() if key not in places.damaged)
    if len(faults) > _MOST_FAULTS:
        raise Refusal()
    for key, fault in faults.items():
        (places.missing if fault.rule == TO_DO.id else places.damaged).add(key)
    if not faults:
        cure = "`sherlock-tools schema` describes every key."
        raise Refusal(INVALID_VALUE.at(places.value(), "A value of this file is not of the right sort.", cure))
    built: M = _built(data, shape, (), places)
    return built


def _faults(shape: Shape, data: Any, places: Places) -> dict[KeyPath, Finding]:
    from jsonschema import Draft202012Validator  # Slow to load, and a sound file needs none of it.

    from sherlock_tools.files.schema import structure

    is_draft = data.get("draft") is True
    faults: dict[KeyPath, Finding] = {}
    for error in Draft202012Validator(structure(shape)).iter_errors(data):
        key = tuple(error.absolute_path)
        here = shape.at(key)
        if error.validator == "required" and isinstance(here.mapping, Keys):
            for name, wanted in here.mapping.keys.items():
                if not wanted.required or name in error.instance:
                    continue
                if is_draft and (key or name not in ALWAYS_REQUIRED):
                    faults[*key, name] = TO_DO.at(places.name(*key, name), *to_dos.lacking(data, (*key, name)))
                else:
                    faults[*key, name] = _missing((*key, name), wanted.description, places)
        elif is_draft and error.validator in _TOO_SHORT:
            faults[key] = TO_DO.at(places.name(*key), *to_dos.too_short(data, key, len(error.instance)))
        elif is_draft and error.instance == "":
            faults[key] = TO_DO.at(places.value(*key), *to_dos.blank(data, key))
        else:
            faults.setdefault(key, _invalid(key, here, error, places))
        if len(faults) > _MOST_FAULTS:
            break
    return faults


def _subject(key: KeyPath) -> str:
    if not key:
        return "The file"
    return f"Item {key[-1] + 1} of {quoted(key[-2])}" if isinstance(key[-1], int) else quoted(key[-1])


def _missing(key: KeyPath, description: str, places: Places) -> Finding:
    if key in places.values:
        return MISSING_KEY.at(places.name(*key), f"{_subject(key)} is empty.", f"Fill it in. {description}")
    cause = f"{_subject(key[:-1])} has no {_subject(key)}."
    return MISSING_KEY.at(places.name(*key), cause, f'Add "{key[-1]}:". {description}')


def _invalid(key: KeyPath, shape: Shape, error: "ValidationError", places: Places) -> Finding:
    value: Any = error.instance
    subject = _subject(key)
    if error.validator in ("minItems", "maxItems", "minProperties", "maxProperties"):
        wanted = f"at {'least' if str(error.validator).startswith('min') else 'most'} {error.validator_value}"
        return INVALID_VALUE.at(places.name(*key), f"{subject} has {count(len(value), 'item')}.", f"Give it {wanted}.")
    shown = "a list" if isinstance(value, list) else '"key: value" lines' if isinstance(value, dict) else quoted(value)
    cause = f"{subject} is empty." if value == "" else f"{subject} cannot be {shown}."
    cure = f"It takes {_expected(shape)}."
    fix = None
    if isinstance(shape.scalar, Choice) and isinstance(value, str) and (meant := near_miss(value, shape.scalar.words)):
        cure = f"Did you mean {quoted(meant)}? {cure}"
        fix = Fix(f"Change it to {quoted(meant)}", (SetValue(key, meant),), is_slip_of(value, meant))
    return INVALID_VALUE.at(places.value(*key), cause, cure, fix)


def _expected(shape: Shape) -> str:
    forms = []
    match shape.scalar:
        case Text(expects=expects):
            forms.append(expects or "a text")
        case Choice(words):
            forms.append(listed(words, "or", most=30))
        case Tag():
            forms.append("true or false (yes or no)")
        case Whole(None, _):
            forms.append("a whole number")
        case Whole(least, most):
            upper = f"to {most}" if most else "up"
            forms.append(str(least) if least == most else f"a whole number from {least} {upper}")
    if shape.items:
        forms.append('a list, with "- " in front of each item')
    if shape.mapping:
        forms.append('indented "key: value" lines')
    return ", or ".join(forms)


def _built(value: Any, shape: Shape, key: KeyPath, places: Places) -> Any:
    """Past pydantic's checks, which the schema has made already, and which a draft's blanks would not pass."""
    if key in places.damaged or (key in places.missing and not value):
        return _stand_in(shape, is_blank=key not in places.damaged)
    if isinstance(value, list) and shape.items:
        return [_built(item, shape.items.each, (*key, index), places) for index, item in enumerate(value)]
    if isinstance(value, dict) and isinstance(shape.mapping, Many):
        return {name: _built(item, shape.mapping.each, (*key, name), places) for name, item in value.items()}
    if isinstance(value, dict) and isinstance(shape.mapping, Keys):
        fields = {
            name: _built(value.get(name), wanted.shape, (*key, name), places)
            for name, wanted in shape.mapping.keys.items()
            if wanted.required or (name in value and (*key, name) not in places.damaged)
        }
        return shape.mapping.model.model_construct(**fields)
    return value


def _stand_in(shape: Shape, is_blank: bool) -> Any:
    """A faulty text stands as "?", and one that is not written yet as nothing."""
    if shape.scalar:
        return 1 if isinstance(shape.scalar, Whole) else "" if is_blank else "?"
    if shape.items:
        return [] if is_blank else [_stand_in(shape.items.each, is_blank) for _ in range(shape.items.least)]
    if not isinstance(shape.mapping, Keys):
        return {}
    fields = {name: _stand_in(key.shape, is_blank) for name, key in shape.mapping.keys.items() if key.required}
    return shape.mapping.model.model_construct(**fields)
