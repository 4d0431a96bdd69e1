import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from sherlock_tools.cli.help import PlainCommand
from sherlock_tools.cli.options import Assets, CasePath, Format
from sherlock_tools.cli.run import Run, running
from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.phrases import count, quoted
from sherlock_tools.edit import make_pictures
from sherlock_tools.edit.case_edit import CaseEdit, finish
from sherlock_tools.files.output import write_all
from sherlock_tools.job import Written
from sherlock_tools.render.art import icons, portraits, sheets
from sherlock_tools.render.art.files import Drawing

command = Typer(name="picture", no_args_is_help=True, add_completion=False, rich_markup_mode=None)

_KEYS = ("files", "picture")
_MOST_LISTED = 60

Choice = Annotated[str | None, Option(metavar="WORD", show_default=False)]
Replace = Annotated[bool, Option("--replace", help="Overwrite a picture that has this name.")]
OnCard = Annotated[str | None, Option(metavar="CARD", help="Also put it on the card with this id or number.")]
Sheet = Annotated[Path | None, Option(metavar="FILE.png", help="Also draw them all on one sheet, to look at.")]


@command.callback()
def _picture() -> None:
    """Make a portrait, an icon or a floor plan, without drawing.

    Each becomes an SVG file in the case's pictures/ folder.

    \b
    Examples:
      sherlock-tools picture portrait my-case ada --hair bun --glasses round
      sherlock-tools picture icon my-case key
      sherlock-tools picture plan my-case ground-floor
    """


@command.command(cls=PlainCommand)
def portrait(
    ctx: Context,
    case: CasePath,
    name: Annotated[str, Argument(metavar="NAME", help="The id of a member of the cast, or any name for the file.")],
    hair: Choice = None,
    hair_color: Choice = None,
    face: Choice = None,
    age: Choice = None,
    skin: Choice = None,
    beard: Choice = None,
    glasses: Choice = None,
    mark: Choice = None,
    hat: Choice = None,
    clothes: Choice = None,
    clothes_color: Choice = None,
    facing: Choice = None,
    backdrop: Choice = None,
    on_card: OnCard = None,
    replace: Annotated[bool, Option("--replace", help="Change it. What you do not choose anew stays.")] = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Put a face together, and give it to a member of the cast.

    `sherlock-tools picture choices` lists the words for each option.

    \b
    Example:
      sherlock-tools picture portrait my-case colonel --age old --beard walrus --hat bowler
    """
    typed = {feature: ctx.params[feature.replace("-", "_")] for feature in portraits.choices()}
    chosen = {feature: word for feature, word in typed.items() if word is not None}
    with running(ctx, case, assets, format=format, keys=_KEYS) as run:
        edit = CaseEdit(run.job)
        person = make_pictures.cast_member(edit, name)
        made = make_pictures.save_portrait(edit, person or name, chosen, person=person, replace=replace)
        _finish(run, edit, made, on_card, person)
        if not (person or on_card) and (remark := make_pictures.nearest_in_cast(edit, name)):
            run.lines.append(remark)


@command.command(cls=PlainCommand)
def choices(ctx: Context, sheet: Sheet = None, replace: Replace = False, format: Format = "text") -> None:
    """List the hair, beards, hats and so on that a portrait can have.

    \b
    Example:
      sherlock-tools picture choices --sheet faces.png
    """
    with running(ctx, format=format, keys=("choices", "files")) as run:
        run.data["choices"] = portraits.choices()
        for feature, names in portraits.choices().items():
            run.lines += _wrapped(f"--{feature}".ljust(17), ", ".join(names))
        run.lines.append("The first of each is what you get unless you choose.")
        if sheet:
            _write_sheet(
                run, sheet, {f"--{each}": portraits.variations(each, {}) for each in portraits.choices()}, replace
            )
        else:
            run.lines.append("To see them, add: --sheet faces.png")


@command.command(cls=PlainCommand)
def icon(
    ctx: Context,
    case: CasePath,
    words: Annotated[list[str], Argument(metavar="WORD", help="What to look for, in English; or an icon's name.")],
    save: Annotated[bool, Option("--save", help="Keep the icon that has exactly this name.")] = False,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="Call its file this.")] = None,
    color: Annotated[str | None, Option(metavar='"#RGB"', help="Its colour, if not black.")] = None,
    on_card: OnCard = None,
    sheet: Sheet = None,
    replace: Replace = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Search some 4,000 icons by word, and save one.

    The rulebook credits the authors of those that the case uses.

    \b
    Examples:
      sherlock-tools picture icon my-case key --sheet keys.png
      sherlock-tools picture icon my-case skeleton-key --save
    """
    query = " ".join(words)
    with running(ctx, case, assets, format=format, keys=(*_KEYS, "icons")) as run:
        if save or name or color or on_card:
            edit = CaseEdit(run.job)
            _finish(run, edit, make_pictures.save_icon(edit, query, name, color, replace=replace), on_card)
            run.lines.append(f"It is by {icons.named(query).author}, whom the rulebook credits if you use it.")
            return
        found = icons.search(query)
        run.data["icons"] = [{"name": each.name, "author": each.author} for each in found]
        if not found:
            run.lines.append(f"No icon is called {quoted(query)}. Try another English word, or a more general one.")
            return
        best = found[:_MOST_LISTED]
        run.lines.append(count(len(found), "icon") + (f". The best {len(best)}:" if best != found else ":"))
        run.lines += _wrapped("  ", ", ".join(each.name for each in best))
        if sheet:
            _write_sheet(run, sheet, {"": {each.name: each.drawing() for each in best}}, replace)
        else:
            run.lines.append("To see them, add: --sheet icons.png")
        run.lines.append(f"To keep one, give its name and --save, as in: {best[0].name} --save")


@command.command(cls=PlainCommand)
def plan(
    ctx: Context,
    case: CasePath,
    name: Annotated[str, Argument(metavar="NAME", help="Draws pictures/NAME.txt, and starts it if it is not there.")],
    outdoors: Annotated[bool, Option("--outdoors", help="Start from a map, and not from a house.")] = False,
    on_card: OnCard = None,
    replace: Replace = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Draw a floor plan or a map that you type as a grid.

    \b
      + - |  walls     D  door      =  window, bridge   %  stairs
      ~      water     .  path      ^  tree             &  hedge
      1 A X  marks     @  person    [Desk]  (Well)      N^ north
    Other words are labels. A line such as "1: The knife" goes in the key.

    \b
    Example:
      sherlock-tools picture plan my-case ground-floor
    """
    with running(ctx, case, assets, format=format, keys=_KEYS) as run:
        edit = CaseEdit(run.job)
        if elsewhere := make_pictures.grid_elsewhere(edit, name):
            path, text = elsewhere
            _finish(run, edit, make_pictures.save_plan(edit, path.stem, text, typed_in=path, replace=replace), on_card)
            run.lines.append("The case now has its own copy of the grid, beside the picture. Change that one.")
            return
        is_new = make_pictures.typed_grid(edit, name) is None
        made = make_pictures.save_plan(
            edit, name, make_pictures.example_grid(outdoors) if is_new else None, replace=replace
        )
        _finish(run, edit, made, on_card)
        if is_new:
            grid = edit.path.parent / make_pictures.picture_path(edit, name, ".txt")
            run.lines.append(f"That is an example. Type your own plan in {grid}, and run this again.")


def _finish(run: Run, edit: CaseEdit, picture: str, on_card: str | None, person: str | None = None) -> None:
    number = make_pictures.put_on_card(edit, picture, on_card) if on_card else None
    edit.what = f"Made the picture {picture}"
    edited = finish(edit)
    written = edited.files
    run.data |= Written(written).as_json() | {"picture": picture}
    run.lines += [f"{'Wrote' if path in edited.new else 'Changed'} {path}" for path in written]
    run.lines += [] if written else ["It is so already. Nothing was changed."]
    run.lines += [f'It is printed on each card that has "speaker: {person}".'] if person else []
    run.lines += [f"It is on card {number}."] if number else []
    run.lines += [] if person or number else [f'A card shows it with "image: {picture}".']


def _write_sheet(run: Run, path: Path, sections: Mapping[str, Mapping[str, Drawing]], replace: bool) -> None:
    if path.suffix.lower() != ".png":
        raise WrongUsage('The sheet is a PNG picture, so its name must end in ".png".')
    if path.exists() and not replace:
        raise WrongUsage(f"{quoted(str(path))} is there already. Choose another name, or add --replace.")
    run.wrote(Written(write_all([(path, sheets.sheet(sections))])))


def _wrapped(start: str, text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent=start, subsequent_indent=" " * len(start), break_on_hyphens=False)
