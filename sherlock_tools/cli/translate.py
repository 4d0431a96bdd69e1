import re
from pathlib import Path

import click

from sherlock_tools.case.model import LANGUAGE_TAG
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import is_picture, originals
from sherlock_tools.cli.shared import Run, case_argument, reporting
from sherlock_tools.findings import Refusal
from sherlock_tools.phrases import count, quoted
from sherlock_tools.reading.output import write_all
from sherlock_tools.reading.translations import beside, read_translation
from sherlock_tools.reading.updating import updated


@click.command("translate")
@case_argument
@click.argument("language")
@reporting("files")
def command(run: Run, case: Path, language: str) -> None:
    """Start a translation of a case, or bring one up to date.

    It writes case.LANGUAGE.yaml beside the case. No translated text is ever removed.

    \b
    Example:
      sherlock-tools translate my-case es
    """
    if not re.fullmatch(LANGUAGE_TAG, language):
        raise click.UsageError(f"{quoted(language)} is no language tag. Use one such as es, de or pt-BR.")
    file = run.open(case).file
    if language.lower() == file.case.language.lower():
        raise click.UsageError(f"The case is already in {language}. Name the language to translate it into.")
    path = beside(file).get(language.lower(), file.folder / f"case.{language}.yaml")
    earlier = read_translation(file, path, run.findings) if path.exists() or path.is_symlink() else None
    # Rewriting a file that was misread would lose what was typed.
    if any(found.place.file == path for found in run.findings):
        run.strict = True
        raise Refusal()
    run.wrote(write_all([(path, updated(file.case, language, earlier).encode())]))
    entries, wanted = read_translation(file, path, []).translation.words, originals(file.case)
    texts = [entry for name, entry in entries.items() if fold(name) in wanted and not is_picture(wanted[fold(name)][0])]
    empty, stale = sum(not entry.translation for entry in texts), sum(bool(entry.was) for entry in entries.values())
    run.lines.append(f"Of {count(len(texts), 'text')}, {empty} to translate and {stale} to revise.")
