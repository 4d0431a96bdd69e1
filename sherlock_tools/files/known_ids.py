"""The ids that must not be given again: a new card would inherit an old one's translation and playtests."""

import re
from contextlib import suppress

from sherlock_tools.case.ids import ids_of
from sherlock_tools.case.names import fold
from sherlock_tools.case.story import SECTIONS
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files import snapshots, translations
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.history.log import in_each_history
from sherlock_tools.files.records import read_record, records_under

_IN_ENTRY = r"(?<![^.])(cards|deductions|questions|options|cast|places|times)\.([^.]+)"


def known_ids(file: CaseFile) -> set[str]:
    """Folded, those of the case, its history, translations, records and snapshots.

    History alone does not travel by git.
    """
    known = ids_of(file.case).union(*in_each_history(file.path, lambda history: history.ids))
    for path in translations.beside(file).values():
        with suppress(Refusal):
            entries = translations.read_translation(file, path, []).translation.words
            known |= {
                "@" * (section in SECTIONS) + fold(id)
                for entry in entries
                for section, id in re.findall(_IN_ENTRY, entry)
            }
    for path in records_under(file):
        with suppress(Refusal):
            record = read_record(file.assets.read(path), path, []).value
            names = (*(record.deck or ()), *(record.revealed or ()), *record.card_notes)
            known |= set(map(fold, (*names, *record.answers, *record.answers.values())))
    for path in snapshots.all_in(file.folder):
        with suppress(Refusal):
            known |= ids_of(snapshots.read_snapshot(file, path).case)
    return known
