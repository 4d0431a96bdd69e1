"""How a case looks in print."""

from typing import Annotated, Literal

from pydantic import Field

from sherlock_tools.case.base import KIND_NAME, Filled, Model, PicturePath

Color = Annotated[str, Field(pattern=r"^#([0-9a-fA-F]{3}){1,2}$", title='a colour such as "#7a1f1f"')]

OwnKind = Annotated[str, Field(pattern=KIND_NAME, title="one word, such as telegram or ransom-note")]


class Colors(Model):
    """Colours that replace the theme's. Put each in quotes: "#7a1f1f"."""

    ink: Color | None = None
    """The colour of text."""
    paper: Color | None = None
    """The background of a card's front."""
    accent: Color | None = None
    """The colour of headings, numbers and card backs."""


class Fonts(Model):
    """Font files (.ttf or .otf) in the case's folder. Give one file, or a list: regular, bold and italic."""

    text: Filled | list[Filled] | None = None
    """For running text."""
    title: Filled | list[Filled] | None = None
    """For titles and headings."""
    typewriter: Filled | list[Filled] | None = None
    """For cards of the kinds `document`, `transcript`, `receipt` and `report`."""
    handwriting: Filled | list[Filled] | None = None
    """For cards of the kinds `note` and `letter` that are in nobody's hand."""


class Look(Model):
    """How the case looks in print."""

    theme: Literal["modern", "medieval", "period", "postwar", "ink-saver"] = "modern"
    """The design of the cards and booklets."""
    kinds: list[OwnKind] = Field(default_factory=list)
    """More kinds of card, which the case's own CSS styles."""
    punctuation: Literal["typed", "typeset"] = "typed"
    """With typeset, straight quotation marks, -- and ... print as a typesetter sets them in the case's language."""
    colors: Colors = Field(default_factory=Colors)
    """Colours that replace the theme's."""
    fonts: Fonts = Field(default_factory=Fonts)
    """Font files that replace the theme's, or that add a script."""
    back: PicturePath | None = None
    """A picture for the back of every card."""
    css: Annotated[Filled, Field(title="the path of one style sheet")] | None = None
    """A style sheet in the case's folder, applied after the theme."""
    templates: Annotated[Filled, Field(title="the path of one folder")] | None = None
    """A folder in the case's folder whose templates replace the built-in ones of the same name."""
