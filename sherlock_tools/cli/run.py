"""One run of a command: what it prints in each format, and its exit status."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from sherlock_tools.cli import INTERRUPTED
from sherlock_tools.cli.terminal import progress, say
from sherlock_tools.core.findings import WrongUsage, in_order
from sherlock_tools.files.cases import NothingThere
from sherlock_tools.job import Job, Written
from sherlock_tools.lint import reporters
from sherlock_tools.lint.sarif import as_sarif

if TYPE_CHECKING:
    from sherlock_tools.edit.case_edit import Edited

# These are about the computer, and quote nothing of the case.
_NO_SPOILERS = ("cannot-print", "cannot-write", "output-replaced", "no-such-language", "several-case-files")
_HOW_TO_SEE = "To see more, ask someone who will not play to run `sherlock-tools lint --layout`."


@dataclass
class Run:
    """Gathers JSON keys and lines of text, of which the format chooses one."""

    job: Job
    data: dict[str, object]
    lines: list[str] = field(default_factory=list)
    # For someone who means to play the case.
    keeps_secrets: bool = False

    def wrote(self, written: Written) -> None:
        """Tells of each file."""
        self.data |= written.as_json()
        self.lines += [f"Wrote {path}" for path in written.files]

    def edited(self, edited: "Edited", dry_run: bool) -> None:
        """Tells of each file that changed or, in a dry run, shows the changes."""
        self.data |= edited.as_json()
        self.lines += edited.diff if dry_run else []
        for path in edited.files:
            self.lines.append(f"{'Wrote' if path in edited.new else 'Changed' if path.exists() else 'Removed'} {path}")


@contextmanager
def running(
    ctx: typer.Context,
    case: Path = Path(),
    assets: list[Path] | None = None,
    language: str | None = None,
    strict: bool = False,
    format: str = "text",
    keys: Sequence[str] = (),
) -> Iterator[Run]:
    """When the block ends, or is refused, this prints and exits. The JSON `keys` are null until they are set."""
    run = Run(Job(case, tuple(assets or ()), language, strict, progress), dict.fromkeys(keys))
    try:
        with run.job.noting_refusal():
            yield run
    except (WrongUsage, NothingThere) as wrong:
        ctx.fail(reporters.harmless(str(wrong)))
    except KeyboardInterrupt:
        say("\nInterrupted. No file was left half written.", err=True)
        sys.exit(INTERRUPTED)
    _show(run, format)
    raise typer.Exit(1 if run.job.failed else 0)


def _show(run: Run, format: str) -> None:
    findings = in_order(run.job.findings)
    if run.keeps_secrets:
        secret = [found for found in findings if found.rule not in _NO_SPOILERS]
        findings = [found for found in findings if found.rule in _NO_SPOILERS]
        if format == "json":
            findings += [replace(found, problem="This could spoil the case.", advice=_HOW_TO_SEE) for found in secret]
        if secret:
            outcome = "Stopped by" if run.job.failed else "The case has"
            run.lines.append(f"{outcome} {reporters.summary(secret)}, not shown for fear of spoilers. {_HOW_TO_SEE}")
    if format == "json":
        typer.echo(reporters.dumps({"findings": reporters.as_json(in_order(findings)), **run.data}))
        return
    if format == "sarif":
        typer.echo(reporters.dumps(as_sarif(findings)))
        return
    if format == "github":
        for annotation in reporters.as_github(findings):
            typer.echo(annotation.encode())  # GitHub reads UTF-8, whatever the code page.
    else:
        for part, line in reporters.as_text(findings):
            say(line, part)
    for line in run.lines:
        say(line)
    if run.job.failed and not run.lines:
        say(f"Stopped by {reporters.summary(findings)}.")
