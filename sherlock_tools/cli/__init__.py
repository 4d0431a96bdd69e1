"""The command line. Each command is a module of this package, imported only when it is used."""

import io
import os
import sys
from importlib import import_module

import click

from sherlock_tools import shipped

COMMANDS = (
    *("new", "preview", "lint", "explain", "analyze", "simulate", "report", "translate"),
    *("build", "calibrate", "export", "play", "replay"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"sherlock_tools.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        from sherlock_tools.phrases import did_you_mean, quoted

        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}. {did_you_mean(args[0], COMMANDS, '')}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(shipped.VERSION, prog_name="sherlock-tools", message="%(prog)s %(version)s")
def cli() -> None:
    """Check, prove, print and playtest cases for cooperative detective card games.

    \b
    Start with:
      sherlock-tools new my-case
      sherlock-tools preview my-case
    """


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        cli(prog_name="sherlock-tools")
    except Exception as failure:
        if os.environ.get("SHERLOCK_TOOLS_DEBUG"):
            raise
        if isinstance(failure, OSError):
            where = f" ({failure.filename!r})" if failure.filename else ""
            click.echo(f"Error: {failure.strerror or failure}{where}.", err=True)
        else:
            click.echo(f"sherlock-tools stopped on a fault of its own: {ascii(failure)[:300]}", err=True)
            click.echo("Please report it, with what SHERLOCK_TOOLS_DEBUG=1 prints.", err=True)
        # Not sys.exit: flushing a broken standard output once more would print a traceback.
        os._exit(1)
