import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option, Typer

from sherlock_tools.case.labels import called
from sherlock_tools.cli.help import PlainCommand
from sherlock_tools.cli.options import Assets, CasePath, DryRun, Format
from sherlock_tools.cli.run import Run, running
from sherlock_tools.cli.terminal import say
from sherlock_tools.edit import rearrange, recast
from sherlock_tools.edit.case_edit import CaseEdit, Edited, editing, finish

command = Typer(name="edit", no_args_is_help=True, add_completion=False, rich_markup_mode=None)


@command.callback()
def _edit() -> None:
    """Move, shuffle or rename cards, or move them to a spreadsheet.

    Proofs, [[references]] and translations follow, and every playtest keeps its score.

    \b
    Example:
      sherlock-tools edit move my-case fog 9 --dry-run
    """


@command.command(cls=PlainCommand)
def move(
    ctx: Context,
    case: CasePath,
    card: Annotated[str, Argument(metavar="CARD", help="Its id or number.")],
    number: Annotated[int, Argument(metavar="NUMBER", help="Its new number.")],
    dry_run: DryRun = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Give a card another number. The others close up.

    \b
    Example:
      sherlock-tools edit move my-case fog 9
    """
    with _editing(ctx, case, assets, format, dry_run) as edit:
        edit.what = f"Moved {called(edit.case, ('cards', edit.case.position_of_card(card) or 0))} to number {number}"
        rearrange.move_card(edit, card, number)


@command.command(cls=PlainCommand)
def shuffle(
    ctx: Context,
    case: CasePath,
    seed: Annotated[int | None, Option(metavar="N", help="Another seed gives another order.")] = None,
    dry_run: DryRun = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Renumber all cards but the first, so that a number gives nothing away.

    \b
    Example:
      sherlock-tools edit shuffle my-case
    """
    with _editing(ctx, case, assets, format, dry_run) as edit:
        edit.what = "Shuffled the cards"
        rearrange.shuffle(edit, seed)


@command.command(cls=PlainCommand)
def rename(
    ctx: Context,
    case: CasePath,
    old: Annotated[str, Argument(metavar="OLD", help="Its id, a card's number, or @ and an id of the story.")],
    new: Annotated[str | None, Argument(metavar="NEW", help="Its new id.")] = None,
    question: Annotated[bool, Option("--question", help="Rename the question, if a card has the same id.")] = False,
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="A person's or place's new name, wherever it is typed out.")
    ] = None,
    alias: Annotated[
        list[str] | None,
        Option(metavar="OLD=NEW", help="The same for an alias of theirs. Repeatable."),
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Change a name without showing the changes and asking.")] = False,
    dry_run: DryRun = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Rename a card, a deduction, a question or a part of the story.

    \b
    Examples:
      sherlock-tools edit rename my-case cat tomcat
      sherlock-tools edit rename my-case @ada eva --name "Eva Stone"
    """
    if name is None and not alias:
        if new is None:
            ctx.fail("Give NEW, the new id, or else a new name with --name.")
        with _editing(ctx, case, assets, format, dry_run) as edit:
            edit.what = f"Renamed the {rearrange.rename(edit, old, new, question=question)} {old} to {new}"
        return
    aliases = {before.strip(): after.strip() for before, _, after in (each.partition("=") for each in alias or ())}
    if not all([*aliases, *aliases.values(), name is None or name.strip()]):
        ctx.fail('A name cannot be empty. Write --name "Eva Stone", and --alias "the widow=the heiress".')
    if format != "text" and not (yes or dry_run):
        ctx.fail("A change of name is shown and asked about first. With --format, add --dry-run or --yes.")
    with running(ctx, case, assets, format=format, keys=(*Edited.KEYS, "left")) as run:
        with editing(run.job, dry_run) as edit:
            edit.what = f"Changed the name of {edit.case.name_of(old.removeprefix('@'))}"
            left = recast.change_name(edit, old, name and name.strip(), aliases)
            if new:
                recast.rename_part(edit, old, new)
        if yes or dry_run or _agreed(finish(edit, dry_run=True).diff):
            _finish(run, edit, dry_run)
            run.data["left"] = left
            run.lines += left
        else:
            run.lines.append("Nothing was changed. To make these changes, answer y, or add --yes.")


def _agreed(diff: list[str]) -> bool:
    if not diff:
        return True
    for line in diff:
        say(line)
    say("Make these changes? [y/N]", "heading")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


@command.command(cls=PlainCommand)
def convert(
    ctx: Context,
    case: CasePath,
    to: Annotated[Literal["yaml", "csv", "xlsx"], Option(help="Where the cards go.")],
    dry_run: DryRun = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Move the cards between the case file and a spreadsheet.

    \b
    Example:
      sherlock-tools edit convert my-case --to xlsx
    """
    from sherlock_tools.edit import convert as converting  # Slow to load, and --help loads every command.

    with _editing(ctx, case, assets, format, dry_run) as edit:
        edit.what = f"Moved the cards into {'the case' if to == 'yaml' else 'a spreadsheet'}"
        converting.convert(edit, to)


@contextmanager
def _editing(ctx: Context, case: Path, assets: list[Path] | None, format: str, dry_run: bool) -> Iterator[CaseEdit]:
    with running(ctx, case, assets, format=format, keys=Edited.KEYS) as run:
        with editing(run.job, dry_run) as edit:
            yield edit
        _finish(run, edit, dry_run)


def _finish(run: Run, edit: CaseEdit, dry_run: bool) -> None:
    edited = finish(edit, dry_run)
    run.edited(edited, dry_run)
    if not edited.diff:
        run.lines.append("It is so already. Nothing was changed.")
