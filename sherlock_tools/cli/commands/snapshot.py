from typer import Context

from sherlock_tools.cli.options import Assets, CasePath, Format, Strict
from sherlock_tools.cli.run import running
from sherlock_tools.job import Written
from sherlock_tools.services.versions import snapshot


def command(
    ctx: Context, case: CasePath, assets: Assets = None, strict: Strict = False, format: Format = "text"
) -> None:
    """Keep the case as it is, under its version.

    Take one before each playtest. Its records are then scored against it, whatever you change later.

    \b
    Example:
      sherlock-tools snapshot my-case
    """
    with running(ctx, case, assets, None, strict, format, Written.KEYS) as run:
        written = snapshot(run.job)
        run.wrote(written)
        if not written.files:
            run.lines.append("This version already has its snapshot.")
