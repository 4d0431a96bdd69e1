"""Keeping a version of a case, and telling what has changed since."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from sherlock_tools.core.findings import Refusal, WrongUsage, errors_in
from sherlock_tools.core.phrases import cards, listed, quoted
from sherlock_tools.files import snapshots, wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.history import states
from sherlock_tools.files.output import write_all
from sherlock_tools.files.snapshots import CANNOT_SNAPSHOT
from sherlock_tools.files.substance import digests, substance
from sherlock_tools.job import Job, Written
from sherlock_tools.proof.differences import Difference, differences


@dataclass(frozen=True)
class Diff:
    """`reprint` has the ascending numbers of the cards that are new, or print differently."""

    reprint: list[int]
    changes: list[Difference]

    KEYS = ("reprint", "changes")

    def as_json(self) -> dict[str, object]:
        """What `diff --format json` prints."""
        return {"reprint": self.reprint, "changes": [change._asdict() for change in self.changes]}


def snapshot(job: Job) -> Written:
    """Keeps the case under its version. If that very case is kept already, nothing is written."""
    file = job.open()
    version, place = file.case.version, file.place("version")
    if not version:
        raise Refusal(CANNOT_SNAPSHOT.at(place, "The case has no version.", 'Give it one, as in version: "1".'))
    if kept := snapshots.versions_of(file).get(version):
        if substance(snapshots.read_snapshot(file, kept)) == substance(file):
            return Written([])
        cause = f"Version {quoted(version)} already has a snapshot, and the case has changed since."
        raise Refusal(CANNOT_SNAPSHOT.at(place, cause, 'Raise "version", and take the snapshot again.'))
    path = snapshots.path_of(file.folder, version)
    file.assets.stay_inside(path)
    return Written(write_all([(path, snapshots.packed(file))], expecting={path: None}))


def diff(job: Job, old: str, file: CaseFile | None = None) -> Diff:
    """`old` is a version, a deck's code, an entry's id, or the path of a copy. Give `file` if the case is open."""
    from sherlock_tools.render.reprints import to_reprint  # Slow to load, and a snapshot needs none of it.

    file = file or job.open()
    earlier = _earlier(job, file, old)
    earlier.case.renames.update(snapshots.renames(file))
    reprint = to_reprint(earlier, file)
    changes = list(differences(earlier.analysis, file.analysis))
    changes += _in_files(earlier, file, reprint)
    return Diff(
        reprint, changes or ([Difference("restyled", f"In print, {cards(reprint)} changed.")] if reprint else [])
    )


def _in_files(earlier: CaseFile, file: CaseFile, reprint: list[int]) -> Iterator[Difference]:
    """What has changed outside the case file, under the name that it had before."""
    before, now = digests(earlier), digests(file)
    changed = [name for name in now if before.get(name, now[name]) != now[name]]
    showing = [card for card in file.case.deck if card.number in reprint and set(card.images) & set(changed)]
    if showing:
        yield Difference("restyled", f"The picture of {cards(card.number for card in showing)} changed.")
    portraits = {person.portrait: f"The portrait of {person.name}" for person in file.case.people.values()}
    called = {**portraits, file.case.cover: "The cover's picture", file.case.look.back: "The picture on the backs"}
    for name in changed:
        if not any(name in card.images for card in showing):
            yield Difference("restyled", f"{called.get(name, f'The file {name}')} changed.")
    if earlier.case.language == file.case.language and wording.of(earlier).phrases != wording.of(file).phrases:
        yield Difference("reworded", "The wording of the rulebook or the labels changed.")


def _earlier(job: Job, file: CaseFile, old: str) -> CaseFile:
    kept = {code: paths[0] for code, paths in snapshots.decks_of(file).items()} | snapshots.versions_of(file)
    path = kept.get(old) or _in_history(file, old) or Path(old)
    if old not in kept and not (old and path.exists()):
        versions = listed(map(quoted, snapshots.versions_of(file)))
        known = f"Its snapshots are {versions}." if versions else "`sherlock-tools snapshot` keeps one."
        raise WrongUsage(
            f"{quoted(old)} is no snapshot's version, no deck's code, no entry of the history and no path. {known}"
        )
    if old in kept or path.suffix == ".zip":
        snapshots.read_snapshot(file, path)  # So that a damaged one is reported as that, and by its own name.
        path, top = snapshots.unpacked(file, path)
        job = replace(job, assets=(top, *job.assets))
    # A copy may well lack its pictures, or the translation. It then differs in them, which is no reason to stop.
    then = job.afresh(case=path, unsaved={}, language=None)
    earlier = then.load()
    errors = [found for found in errors_in(then.findings) if found.rule != "missing-file"]
    if errors or not earlier:
        raise Refusal(*errors or then.findings)
    return (job.language and then.afresh(language=job.language).load()) or earlier


def _in_history(file: CaseFile, old: str) -> Path | None:
    """The case file of an entry, or of a deck that was built."""
    if state := states.state_with_id(file.path, old):
        return states.unpacked(file, state, file.series.content if file.series else None)
    return (
        next((deck.path for deck in Decks(file).with_code(old)), None)
        if old.isalnum() and not Path(old).exists()
        else None
    )
