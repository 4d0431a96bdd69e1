"""Starting a translation, or bringing one up to date."""

import re
from dataclasses import dataclass

from sherlock_tools.case.model import LANGUAGE_TAG
from sherlock_tools.case.named_files import is_picture
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit.case_edit import CaseEdit, finish
from sherlock_tools.edit.translation_text import updated
from sherlock_tools.files.translations import beside, read_translation
from sherlock_tools.job import Job, Written


@dataclass(frozen=True)
class Translated(Written):
    """How many texts there are, how many have no translation, and how many have changed since theirs."""

    texts: int
    empty: int
    stale: int


def translate(job: Job, language: str) -> Translated:
    """Writes case.LANGUAGE.yaml beside the case. No translated text is ever removed."""
    if not re.fullmatch(LANGUAGE_TAG, language):
        raise WrongUsage(f"{quoted(language)} is no language tag. Use one such as es, de or pt-BR.")
    file = job.open()
    if language.lower() == file.case.language.lower():
        raise WrongUsage(f"The case is already in {language}. Name the language to translate it into.")
    path = beside(file).get(language.lower(), file.folder / f"case.{language}.yaml")
    earlier = read_translation(file, path, job.findings) if path.exists() or path.is_symlink() else None
    # Rewriting a file that was misread would lose what was typed.
    if any(found.place.file == path for found in job.findings):
        job.strict = True
        raise Refusal()
    edit = CaseEdit(job.afresh(unsaved={path: earlier.content} if earlier else {}))
    edit.put_file(path.name, updated(file.case, language, earlier, path))
    edit.what = f"{'Updated' if earlier else 'Started'} the translation into {language}"
    finish(edit)
    job.findings += edit.job.findings
    entries, wanted = read_translation(file, path, []).translation.words, originals(file.case)
    texts = [entry for name, entry in entries.items() if fold(name) in wanted and not is_picture(wanted[fold(name)][0])]
    empty, stale = sum(not entry.translation for entry in texts), sum(bool(entry.was) for entry in entries.values())
    return Translated([path], len(texts), empty, stale)
