"""What each place of a file may hold, worked out from the models. The reader and the schemas both follow it."""

from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from sherlock_tools.case.base import Expects, Model, Usually
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.files.descriptions import description


@dataclass(frozen=True)
class Text:
    """`expects` names, for messages, a text that is no prose: a path, a colour, a name."""

    filled: bool = False
    pattern: str | None = None
    expects: str | None = None


@dataclass(frozen=True)
class Whole:
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Tag:
    """True or false."""


@dataclass(frozen=True)
class Choice:
    """`others` is the pattern of the words that a case may add."""

    words: tuple[str, ...]
    others: str | None = None


@dataclass(frozen=True)
class Many:
    """The items of a list, or the values of a mapping whose keys the writer chooses."""

    each: "Shape"
    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Key:
    """A field of a model."""

    model: type[Model]
    field: str
    shape: "Shape"
    required: bool
    default: object

    @property
    def description(self) -> str:
        """What the key is for, from its model."""
        return description(self.model, self.field)


@dataclass(frozen=True)
class Keys:
    """A mapping with the keys of a model."""

    model: type[Model]
    keys: dict[str, Key]


Scalar = Text | Whole | Tag | Choice


@dataclass(frozen=True)
class Shape:
    """What a scalar, a list and a mapping each mean at one place. A union has more than one of the three."""

    scalar: Scalar | None = None
    items: Many | None = None
    mapping: Keys | Many | None = None

    def at(self, key: KeyPath) -> "Shape":
        """The shape of what stands at this key path, which must be a possible one."""
        shape = self
        for part in key:
            holder = shape.items if isinstance(part, int) else shape.mapping
            assert holder
            shape = holder.each if isinstance(holder, Many) else holder.keys[str(part)].shape
        return shape


@cache
def shape_of(model: type[Model]) -> Shape:
    """The shape of a whole file, or of a part that has a model of its own."""
    keys = {}
    for name, field in model.model_fields.items():
        default = None if field.default is PydanticUndefined else field.default
        shape = _shape(field.annotation, field.metadata)
        keys[field.alias or name] = Key(model, name, shape, field.is_required(), default)
    return Shape(mapping=Keys(model, keys))


def _shape(annotation: Any, notes: list[Any]) -> Shape:
    """`notes` are the constraints that pydantic keeps beside a type."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        for note in arguments[1:]:
            notes = [*notes, *(note.metadata if isinstance(note, FieldInfo) else [note])]
        return _shape(arguments[0], notes)
    if origin in (Union, UnionType):
        return _either([_shape(argument, notes) for argument in arguments if argument is not NoneType])

    def noted(name: str) -> Any:
        return next((getattr(note, name) for note in notes if hasattr(note, name)), None)

    if origin in (list, dict):
        many = Many(_shape(arguments[-1], []), noted("min_length") or 0, noted("max_length"))
        return Shape(items=many) if origin is list else Shape(mapping=many)
    if origin is Literal:
        return Shape(Choice(arguments) if isinstance(arguments[0], str) else Whole(min(arguments), max(arguments)))
    if usual := next((note.words for note in notes if isinstance(note, Usually)), None):
        return Shape(Choice(usual, noted("pattern")))
    if annotation is str:
        expects = next((note.words for note in notes if isinstance(note, Expects)), None)
        return Shape(Text(bool(noted("min_length") or noted("pattern")), noted("pattern"), expects))
    if annotation is int:
        return Shape(Whole(noted("ge"), noted("le")))
    return Shape(Tag()) if annotation is bool else shape_of(annotation)


def _either(shapes: list[Shape]) -> Shape:
    scalars = [shape.scalar for shape in shapes if shape.scalar]
    lists = [shape.items for shape in shapes if shape.items]
    mappings = [shape.mapping for shape in shapes if shape.mapping]
    if max(len(scalars), len(lists), len(mappings)) > 1:
        raise TypeError("A union may have one scalar, one list and one mapping, since its form is all that tells.")
    return Shape(next(iter(scalars), None), next(iter(lists), None), next(iter(mappings), None))
