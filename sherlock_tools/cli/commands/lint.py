from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option

from sherlock_tools.cli.options import (
    Assets,
    DryRun,
    Language,
    Strict,
)
from sherlock_tools.cli.run import running
from sherlock_tools.core.phrases import count
from sherlock_tools.core.processes import cores
from sherlock_tools.lint.reporters import summary
from sherlock_tools.services.lint import lint


def command(
    ctx: Context,
    paths: Annotated[
        list[Path] | None,
        Argument(exists=True, readable=False, metavar="PATHS", help="Cases, or folders that hold them."),
    ] = None,
    layout: Annotated[
        bool, Option("--layout", help="Also check that everything fits and prints, as `build` does.")
    ] = False,
    fix: Annotated[bool, Option("--fix", help="First make the cures that are certain.")] = False,
    dry_run: DryRun = False,
    schema: Annotated[
        list[Path] | None,
        Option(
            exists=True,
            dir_okay=False,
            metavar="FILE",
            help="Also check the house rules in this JSON schema. Repeatable.",
        ),
    ] = None,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Annotated[
        Literal["text", "json", "github", "sarif"], Option(help="For people, for programs, or for GitHub.")
    ] = "text",
) -> None:
    """Find the faults of every case at or under PATHS.

    PATHS is the current folder unless given. Translations are checked too.

    \b
    Examples:
      sherlock-tools lint my-case
      sherlock-tools lint --strict --layout --format github
    """
    if dry_run and not fix:
        ctx.fail("--dry-run is for --fix. Without that, lint changes nothing.")
    with running(ctx, Path(), assets, language, strict, format) as run:
        if fix:
            from sherlock_tools.edit.fixes import fix_all  # Slow to load.

            edited, cured = fix_all(run.job, paths or [Path()], dry_run)
            run.edited(edited, dry_run)
            run.data["fixed"] = 0 if dry_run else cured
            run.lines.append(f"{'Would fix' if dry_run else 'Fixed'} {count(cured, 'finding')}.")
        cases = lint(run.job, paths or [Path()], layout=layout, schemas=schema or (), workers=cores())
        findings = run.job.findings
        run.lines.append(f"Checked {count(cases, 'case')}: {summary(findings) or 'nothing to mend'}.")
        if not fix and (curable := sum(bool(found.fix and found.fix.is_certain) for found in findings)):
            run.lines.append(f"--fix would cure {curable} of them.")
        if findings:
            run.lines.append(f"For more on a finding, run: sherlock-tools explain {findings[0].rule}")
