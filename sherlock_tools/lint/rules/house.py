"""A publisher's house rules: JSON schemas that a case must fit besides its format."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from sherlock_tools.core.findings import Finding, KeyPath, Refusal, Rule, WrongUsage
from sherlock_tools.core.phrases import count, listed, quoted, shortened
from sherlock_tools.files.assets import read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.series import SeriesFile
from sherlock_tools.files.validation import INVALID_VALUE, TO_DO
from sherlock_tools.files.yaml.tree import Unparsed, compose

if TYPE_CHECKING:
    from jsonschema import ValidationError

_EXAMPLE = '# run: lint . --schema house.json\n# file: house.json\n{"required": ["authors"]}'

HOUSE_RULE = Rule(
    "house-rule",
    "error",
    "A value that breaks a JSON schema of the series, or named with `lint --schema`.",
    "A publisher, or a series, asks for more than the format does.",
    failing=_EXAMPLE,
    passing=f"authors: Ann Lee\n{_EXAMPLE}",
)

_MOST_FINDINGS = 1000
_COUNTED = {"Items": "item", "Properties": "key", "Length": "character"}
_BOUNDS = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "over", "exclusiveMaximum": "under"}


@dataclass(frozen=True)
class HouseRules:
    path: Path
    schema: Any


def read_schema(path: Path) -> HouseRules:
    """From JSON or YAML. One that is no valid schema, or that refers to another file, is wrong usage."""
    from jsonschema import SchemaError

    try:
        text = decode(read_bytes(path), path, [])
        if path.suffix.lower() in (".yaml", ".yml"):
            compose(text, path)  # For its limits on aliases and nesting.
            text = json.dumps(yaml.safe_load(text), default=str)
        rules = HouseRules(path, json.loads(text))
        _validator_class(rules).check_schema(rules.schema)
    except Refusal as refusal:
        raise _bad_schema(path, refusal.findings[0].message) from None
    except (json.JSONDecodeError, Unparsed) as fault:
        line = fault.place.line if isinstance(fault, Unparsed) else fault.lineno
        raise _bad_schema(path, f"Line {line} cannot be read. Look for a missing comma, bracket or quote.") from None
    except (yaml.YAMLError, TypeError, ValueError, RecursionError):
        raise _bad_schema(path, "It is not plain JSON or YAML. Write it as one of those.") from None
    except SchemaError as fault:
        where = "/".join(map(str, fault.absolute_path)) or "the top"
        raise _bad_schema(path, f"At {where}: {shortened(fault.message, 200)}. Correct that keyword.") from None
    _check_references(rules)
    return rules


def check(file: CaseFile, rules: HouseRules) -> Iterator[Finding]:
    """Holds the case as it was written, with its numbers and tags typed, against one schema."""
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    kind = _validator_class(rules)
    # Without a registry of its own, jsonschema would fetch a $ref.
    validator = kind(rules.schema, registry=Registry(), format_checker=kind.FORMAT_CHECKER)
    try:
        errors = list(islice(validator.iter_errors(file.as_written()), _MOST_FINDINGS))
    except (Unresolvable, RecursionError, re.error):
        raise _bad_schema(rules.path, 'A "$ref" in it leads nowhere, or a "pattern" is broken. Correct it.') from None
    for error in errors:
        cure = f"{_described(rules, error)} That is a rule of {rules.path.name}.".strip()
        for key, cause in _violations(file, error):
            place = file.place(*key)
            # A list or mapping starts below its key, where its first item would seem to be at fault.
            if isinstance(error.instance, list | dict) and key == tuple(error.absolute_path):
                place = file.places.name(*key)
            yield HOUSE_RULE.at(place, cause, cure)


def of_series(file: CaseFile, series: SeriesFile) -> Iterator[Finding]:
    """A schema that cannot be used is a fault of the series' file."""
    for key, name in series.schemas:
        place = series.places.value(*key)._replace(key=())
        try:
            for found in check(file, read_schema(Path(os.path.normpath(file.assets.find(name, place))))):
                # A draft must still print, and be written on.
                yield replace(found, rule=TO_DO.id, severity="hint") if file.case.draft else found
        except Refusal as refusal:
            yield from refusal.findings
        except WrongUsage as wrong:
            yield INVALID_VALUE.at(place, str(wrong), "")


def _validator_class(rules: HouseRules) -> Any:
    from jsonschema import Draft202012Validator, validators

    if not isinstance(rules.schema, dict) or not isinstance(rules.schema.get("$schema"), str):
        return Draft202012Validator
    return validators.validator_for(rules.schema, default=Draft202012Validator)


def _bad_schema(path: Path, reason: str) -> WrongUsage:
    return WrongUsage(f"{path} cannot be used as a schema. {reason}")


def _check_references(rules: HouseRules) -> None:
    """All of them, and not only those that this case would reach."""
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    root = Resource.from_contents(rules.schema, default_specification=DRAFT202012)
    pending = [(root, Registry[Any]().resolver_with_root(root))]
    while pending:
        resource, resolver = pending.pop()
        pending += [(inner, resolver.in_subresource(inner)) for inner in resource.subresources()]
        target = resource.contents.get("$ref") if isinstance(resource.contents, dict) else None
        try:
            if isinstance(target, str):
                resolver.lookup(target)
        except (Unresolvable, ValueError):
            cure = 'Nothing is fetched, so copy what it names into "$defs", or give that file its own --schema.'
            raise _bad_schema(rules.path, f"{quoted(target, 200)} is not in this file. {cure}") from None


def _described(rules: HouseRules, error: "ValidationError") -> str:
    """The publisher's own words: the description nearest to the keyword that failed."""
    schemas = [rules.schema]
    for part in error.absolute_schema_path:
        try:
            schemas.append(schemas[-1][part])
        except (LookupError, TypeError):
            break  # The way goes on through a $ref.
    for schema in (error.schema, *reversed(schemas)):
        if isinstance(schema, dict) and isinstance(words := schema.get("description"), str):
            return " ".join(words.split())
    return ""


def _violations(file: CaseFile, error: "ValidationError") -> Iterator[tuple[KeyPath, str]]:
    """The key path and the cause of each. jsonschema's own words would quote a whole deck."""
    key, keyword = tuple(error.absolute_path), str(error.validator)
    value: Any = error.instance
    wanted: Any = error.validator_value
    subject = _subject(file, key)
    if keyword == "required" and isinstance(wanted, list):
        yield from (((*key, name), f'{subject} has no "{name}".') for name in wanted if name not in value)
    elif keyword in ("dependentRequired", "dependencies"):
        for present, needed in wanted.items():
            if present in value and isinstance(needed, list) and (absent := [n for n in needed if n not in value]):
                yield (*key, present), f'{subject} has "{present}", but no {listed(map(quoted, absent))}.'
    elif keyword == "additionalProperties":
        schema: Any = error.schema
        for name in value:
            matched = any(re.search(pattern, name) for pattern in schema.get("patternProperties", ()))
            if not matched and name not in schema.get("properties", ()):
                yield (*key, name), f"{subject} may not have {quoted(name)}."
    elif keyword[3:] in _COUNTED:
        bound = f"at {'least' if keyword.startswith('min') else 'most'} {wanted}"
        yield key, f"{subject} has {count(len(value), _COUNTED[keyword[3:]])}, and must have {bound}."
    elif keyword in _BOUNDS:
        yield key, f"{subject} is {value}, and must be {_BOUNDS[keyword]} {wanted}."
    elif keyword in ("enum", "const"):
        choices = (json.dumps(each, ensure_ascii=False) for each in (wanted if keyword == "enum" else [wanted]))
        yield key, f"{subject} must be {listed(choices, 'or')}."
    elif error.validator is None:
        yield key, f"{subject} is not allowed."
    else:
        rule = shortened(json.dumps(wanted, ensure_ascii=False), 120)
        yield key, f'{subject} does not fit the rule "{keyword}": {rule}.'


def _subject(file: CaseFile, key: KeyPath) -> str:
    match key:
        case ():
            return "The case"
        case ("cards", int(position)):
            return f"Card {file.case.cards[position].number}"
        case ("cards", int(position), str(name)):
            return f"The {quoted(name)} of card {file.case.cards[position].number}"
        case (*_, str(name), int(position)):
            return f"Item {position + 1} of {quoted(name)}"
    return quoted(key[-1])
