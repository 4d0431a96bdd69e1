"""What the commands share: their common options, their output and their exit statuses."""

import functools
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from sherlock_tools.findings import Finding, Refusal, in_order
from sherlock_tools.lint import reporters
from sherlock_tools.lint.runner import OpenCase, open_case
from sherlock_tools.reading.cases import NothingThere

Command = Callable[..., None]

EXISTING = click.Path(exists=True, readable=False, path_type=Path)
case_argument = click.argument("case", type=EXISTING)
language_option = click.option("--language", metavar="TAG", help="Use the case's translation into this language.")
_strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
assets_option = click.option(
    "--assets",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Also take pictures, fonts, styles and spreadsheets from this folder.",
)

_STYLES: dict[str, dict[str, Any]] = {
    "error": {"fg": "red", "bold": True},
    "warning": {"fg": "yellow", "bold": True},
    "hint": {"fg": "cyan", "bold": True},
    "heading": {"bold": True},
    "source": {"dim": True},
}


class Share(click.FloatRange):
    """A probability."""

    def __init__(self) -> None:
        super().__init__(0, 1)
        self.name = "odds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        share = super().convert(value, param, ctx)
        return self.fail("give a number from 0 to 1.", param, ctx) if math.isnan(share) else share


keep_option = click.option(
    "--keep", type=Share(), default=0.5, show_default=True, help="The odds that a team knows each card."
)


def say(text: str = "", style: str = "text", *, err: bool = False) -> None:
    """The only way to the terminal for words that may come from a case."""
    text = reporters.harmless(text)
    click.echo(click.style(text, **_STYLES[style]) if style in _STYLES else text, err=err)


def table(rows: Sequence[Sequence[object]], align: str) -> Iterator[str]:
    """Lines with padded cells. `align` has a `<` or `>` for each column."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{cell!s:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip()


@contextmanager
def progress(label: str, total: int, *, hidden: bool = False) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with the amount just done."""
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden or not sys.stderr.isatty()) as bar:
        yield bar.update


@dataclass
class Run:
    """One run of a command. It gathers findings, JSON keys and lines of text, and prints those that were asked for."""

    format: str
    strict: bool
    assets: tuple[Path, ...]
    findings: list[Finding] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)

    def open(self, case: Path, language: str | None = None, *, hints: bool = False) -> OpenCase:
        opened = open_case(case, self.assets, language, hints=hints)
        self.findings += opened.findings
        self.stop_if_failed()
        return opened

    @property
    def failed(self) -> bool:
        return any(
            found.severity == "error" or (self.strict and found.severity == "warning") for found in self.findings
        )

    def stop_if_failed(self) -> None:
        if self.failed:
            raise Refusal()

    def wrote(self, paths: Iterable[Path]) -> None:
        paths = list(paths)
        self.data["files"] = [reporters.shown(path) for path in paths]
        self.lines += [f"Wrote {path}" for path in paths]

    def show(self) -> None:
        findings = in_order(self.findings)
        if self.format == "json":
            click.echo(reporters.dumps({"findings": reporters.as_json(findings), **self.data}))
        elif self.format == "sarif":
            click.echo(reporters.dumps(reporters.as_sarif(findings)))
        else:
            for annotation in reporters.as_github(findings) if self.format == "github" else ():
                click.echo(annotation.encode())  # GitHub reads UTF-8, whatever the code page.
            for part, line in reporters.as_text(findings) if self.format == "text" else ():
                say(line, part)
            for line in self.lines or ([f"Stopped by {reporters.summary(findings)}."] if self.failed else []):
                say(line)


def reporting(
    *json_keys: str, formats: Sequence[str] = ("text", "json", "github"), reads_case: bool = True
) -> Callable[[Command], Command]:
    """Adds --format, --strict and --assets, and passes a Run first. `json_keys` are null until set."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run_command(
            format: str = "text", strict: bool = False, assets: tuple[Path, ...] = (), **options: Any
        ) -> None:
            run = Run(format, strict, assets, data=dict.fromkeys(json_keys))
            try:
                command(run, **options)
            except Refusal as refusal:
                run.findings += refusal.findings
            except NothingThere as nothing:
                raise click.UsageError(reporters.harmless(str(nothing))) from None
            except KeyboardInterrupt:
                say("\nInterrupted. No file was left half written.", err=True)
                sys.exit(130)
            run.show()
            sys.exit(1 if run.failed else 0)

        options = [assets_option, _strict_option] if reads_case else []
        if len(formats) > 1:
            options.append(click.option("--format", type=click.Choice(formats), default="text", help="How to report."))
        decorated: Command = run_command
        for option in options:
            decorated = option(decorated)
        return decorated

    return decorate
