"""A series: what the cases of one publisher share."""

from typing import Literal

from pydantic import Field

from sherlock_tools.case.base import Filled, Model, PicturePath
from sherlock_tools.case.look import Look
from sherlock_tools.case.model import Players, Rank, RuleChoices


class Series(Model):
    """series.yaml, in a folder above its cases. Its paths start from its own folder. A case's own value wins."""

    format: Literal[1] = 1
    """Always 1: the version of the file format."""
    name: str | None = None
    """The name of the series, for the rulebook and the box."""
    publisher: str | None = None
    """The publisher's name, for the rulebook and the box."""
    logo: PicturePath | None = None
    """The publisher's logo, for the rulebook and the box."""
    copyright: str | None = None
    """A copyright or licence line."""
    players: Players | None = None
    """How many people can play."""
    rules: RuleChoices = Field(default_factory=RuleChoices)
    """The rules that the series sets for itself."""
    ranks: list[Rank] = Field(default_factory=list)
    """The titles that scores earn."""
    look: Look = Field(default_factory=Look)
    """The theme, colours, fonts and styles of the print."""
    schemas: Filled | list[Filled] | None = None
    """House rules: JSON schemas that every case must fit."""
