"""What the models of every file share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

# One word that can be a class in CSS.
KIND_NAME = r"^[^\s0-9!-/:-@\[-`{-~][^\s!-,./:-@\[-^`{-~]*$"

# The title of a text that is no prose is what a message calls it.
Filled = Annotated[str, Field(min_length=1)]
Id = Annotated[Filled, Field(title="one short name")]
PicturePath = Annotated[Filled, Field(title="the path of one picture")]


class Model(BaseModel):
    """The docstring under each field is its description, in the published schema and in messages."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


def as_list(value: str | list[str] | None) -> list[str]:
    """For keys that take one text or a list of them."""
    return [value] if isinstance(value, str) else value or []
