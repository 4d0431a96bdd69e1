"""What the page asks for, and what came of it. A request's parameters are those of the function that answers it."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, validate_call

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.studio.marks import Seen

# Key paths in the files.
Key = Annotated[KeyPath, Field(min_length=1)]
ItemKey = tuple[Literal["cards", "deductions", "questions", "ranks", "timeline"], int]
CardKey = tuple[Literal["cards"], int]
QuestionKey = tuple[Literal["questions"], int]
OptionKey = tuple[Literal["questions"], int, Literal["options"], int | str]
FieldKey = tuple[Literal["cards"], int, Literal["fields"], str]
PartKey = tuple[Literal["cast", "places", "times", "crimes"], str]
# A printed number counts from 1, and a position from 0.
Number = Annotated[int, Field(ge=1)]
Position = Annotated[int, Field(ge=0)]
# The values that the page takes the files to hold: what it last saw, and what it has sent since without a reply.
Bases = list[Any]
# Whether it is typing, and then whether that took any letter away.
Typing = Literal["", "adds", "changes"]


class Change(BaseModel):
    """`key` is the page's, and `mark` the one that it gives to what it adds. All other keys are the action's own."""

    model_config = ConfigDict(extra="allow")

    action: str
    key: KeyPath = ()
    seen: Seen | None = None
    mark: Annotated[str, Field(pattern="^[0-9a-f]{12}$")] | None = None


class Done(NamedTuple):
    """`key` is the key path, in the files, of where to go next.

    `label` tells it to the history. In it, {old} is what the change named, and {new} what `key` names.
    """

    label: str
    key: KeyPath = ()
    told: dict[str, Any] | None = None
    typing: Typing = ""


@cache
def validated(function: Callable[..., Any]) -> Callable[..., Any]:
    """It raises ValidationError unless its arguments fit its annotations."""
    return validate_call(function, config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[call-overload,no-any-return]
