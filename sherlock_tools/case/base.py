"""What the models of every file share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Filled = Annotated[str, Field(min_length=1)]


class Model(BaseModel):
    """The docstring under each field is its description in the published schema."""

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True, defer_build=True)


def as_list(value: str | list[str] | None) -> list[str]:
    """For keys that take one text or a list of them."""
    return [value] if isinstance(value, str) else value or []
