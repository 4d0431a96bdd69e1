from typing import Annotated

from typer import Argument, Context

from sherlock_tools.cli.options import Assets, CasePath, Format, Strict
from sherlock_tools.cli.run import running
from sherlock_tools.core.phrases import count
from sherlock_tools.job import Written
from sherlock_tools.services.translate import translate


def command(
    ctx: Context,
    case: CasePath,
    language: Annotated[str, Argument(metavar="LANGUAGE", help="A tag such as es, de or pt-BR.")],
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Start a translation of a case, or bring one up to date.

    It writes case.LANGUAGE.yaml beside the case. No translated text is ever removed.

    \b
    Example:
      sherlock-tools translate my-case es
    """
    with running(ctx, case, assets, None, strict, format, Written.KEYS) as run:
        done = translate(run.job, language)
        run.wrote(done)
        run.lines.append(f"Of {count(done.texts, 'text')}, {done.empty} to translate and {done.stale} to revise.")
