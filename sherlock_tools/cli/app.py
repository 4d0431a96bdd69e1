"""The Typer application. A command's module is imported only when it is used, so that each starts quickly."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from sherlock_tools.cli.garbage_collection import collect_as_usual
from sherlock_tools.cli.help import PlainCommand
from sherlock_tools.core.installation import VERSION
from sherlock_tools.core.phrases import did_you_mean, quoted

GROUPS = {
    "Write": ("new", "write", "preview", "edit", "picture", "translate"),
    "Check": ("lint", "analyze", "trial", "report", "explain", "schema"),
    "Print": ("build", "export", "calibrate"),
    "Playtest": ("host", "play", "simulate", "replay", "history", "snapshot", "diff"),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)
_SERVERS = ("write", "preview", "host")
_WIDTH = 110


class _Commands(TyperGroup):
    """The contexts and commands here are of Typer's own copy of click, whose types are private."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        holder = typer.Typer(add_completion=False, rich_markup_mode=None)
        command = import_module(f"sherlock_tools.cli.commands.{cmd_name}").command
        if isinstance(command, typer.Typer):
            return typer.main.get_command(command)
        holder.command(cmd_name, cls=PlainCommand)(command)
        return typer.main.get_command(holder)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}. {did_you_mean(args[0], COMMANDS, '')}")
        resolved = super().resolve_command(ctx, args)
        if args[0] in _SERVERS:
            collect_as_usual()
        return resolved

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        column = max(map(len, COMMANDS))
        for heading, names in GROUPS.items():
            rows = [(name.ljust(column), self.get_command(ctx, name).get_short_help_str(_WIDTH)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    rich_markup_mode=None,  # Rich's markup would eat the [[references]] in help texts.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": _WIDTH},
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"sherlock-tools {VERSION}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Write, check, print and playtest cases for cooperative detective card games.

    \b
    Start with:
      sherlock-tools new my-case --draft   Start with a title.
      sherlock-tools write my-case         Write it in your browser.
      sherlock-tools build my-case         Make PDFs to print.
      sherlock-tools host my-case          Playtest it on phones.

    Add --help to a command for its options and an example.
    """
