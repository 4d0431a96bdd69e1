"""One change that a page asks for, and what came of it."""

from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.studio.marks import Seen


class Change(BaseModel):
    """`key` is the page's, and `bases` are values that the page takes the files to hold. The rest go by the action."""

    action: str
    key: KeyPath = ()
    seen: Seen | None = None
    bases: list[Any] = Field(default_factory=list)
    value: Any = None
    # From 1.
    number: int = 1
    # From 0.
    option: int = Field(default=0, ge=0)
    card: str = ""
    question: str = ""
    phrase: str = ""
    name: str = ""


class Done(NamedTuple):
    """`label` names it for undo, and `key` is the key path, in the files, of where to go next."""

    label: str
    key: KeyPath = ()
    told: dict[str, Any] | None = None
