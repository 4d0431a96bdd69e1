"""Trials by a blind reader: handing out packets, marking replies, and telling the verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.files.assets import MISSING_FILE, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.history.folder import locked
from sherlock_tools.files.output import write_all
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.job import Job
from sherlock_tools.lint.reporters import shown
from sherlock_tools.trial import batch, readings, store, summary
from sherlock_tools.trial import rules as rules
from sherlock_tools.trial.readings import Marked
from sherlock_tools.trial.seen import SeenCase, SeenPicture
from sherlock_tools.trial.store import PACKETS, PacketName
from sherlock_tools.trial.verdicts import Verdicts


@dataclass(frozen=True)
class Tried:
    """The verdicts as they stand, with the files that were just written and the replies that were just marked."""

    verdicts: Verdicts
    files: list[Path] = field(default_factory=list)
    marked: list[Marked] = field(default_factory=list)

    KEYS = ("trials", "files", "marked")

    def as_json(self) -> dict[str, object]:
        """What `trial --format json` prints."""
        return {
            "trials": [summary.as_json(self.verdicts, packet) for packet in PACKETS],
            "files": [shown(path) for path in self.files],
            "marked": [vars(each) for each in self.marked],
        }


@dataclass(frozen=True)
class HandedOut:
    """A packet's text, and its pictures as PNG files by the names that the text gives them."""

    text: str
    pictures: dict[str, bytes]


def standing(job: Job) -> Tried:
    """The verdicts so far. It writes nothing."""
    return conclude(job, open_trial(job).seen_case)


def hand_out(job: Job, packet: PacketName, *, pictures: bool = False) -> HandedOut:
    """One packet, to copy. trials.yaml notes it, so that `add_reply` can mark a reply whatever is edited meanwhile."""
    verdicts = open_trial(job)
    made = readings.make_packet(verdicts, packet)
    drawn = _drawn(job, verdicts.seen_case.file, made.pictures) if pictures else {}
    store.save(verdicts.seen_case.file, partial(readings.note, [made.handout]))
    return HandedOut(made.text, drawn)


def write_packets(job: Job, out: Path, packets: Sequence[PacketName] = PACKETS) -> Tried:
    """Hands out the packets as files in this folder, with their pictures."""
    verdicts = open_trial(job)
    file, made = verdicts.seen_case.file, {name: readings.make_packet(verdicts, name) for name in packets}
    files = {out / f"{name}.md": packet.text.encode() for name, packet in made.items()}
    pictures = _drawn(job, file, [picture for packet in made.values() for picture in packet.pictures])
    files |= {out / name: content for name, content in pictures.items()}
    if out.resolve() == file.folder.resolve() or any(
        path.resolve() in _own_pictures(verdicts.seen_case) for path in files
    ):
        raise WrongUsage("That folder holds files of the case, which no reader may see. Name another with --out.")
    with locked(file.folder, []):
        noted = store.update(file, partial(readings.note, [packet.handout for packet in made.values()]))
        write_all([*files.items(), *noted.after.items()], expecting=noted.before)
    return conclude(job, verdicts.seen_case, files=list(files))


def add_reply(job: Job, packet: PacketName, reply: str | Path, *, another_reader: bool = False) -> Tried:
    """Marks a reply, given as text or as a file, and keeps it as one reading.

    Refuses one with no usable line and, unless it is from `another_reader`, one that was handed in before.
    """
    verdicts = open_trial(job)
    seen_case, place = verdicts.seen_case, Place(reply if isinstance(reply, Path) else verdicts.seen_case.file.path)
    text = decode(read_bytes(reply), reply, []) if isinstance(reply, Path) else reply
    return conclude(job, seen_case, marked=[readings.add_reply(verdicts, packet, text, place, another_reader)])


def take_back(job: Job, id: str) -> Tried:
    """Removes the reading with this id."""
    seen_case = open_trial(job).seen_case
    readings.take_back(seen_case.file, id)
    return conclude(job, seen_case)


def run_reader(job: Job, reader: batch.Reader, packets: Sequence[PacketName], wanted: int) -> Tried:
    """Until each packet, and each step, has that many readings."""
    verdicts = open_trial(job)
    marked = batch.read(reader, verdicts, packets, wanted, job.progress, job.findings)
    return conclude(job, verdicts.seen_case, marked=marked)


def open_trial(job: Job) -> Verdicts:
    """The case with its verdicts. Those are no findings yet: even with `strict`, they must not stop a new reading."""
    opening = job.afresh()
    file = opening.load()
    job.findings += [found for found in opening.findings if all(found.rule != rule.id for rule in rules.RULES)]
    job.stop_if_failed()
    assert file, "only an error leaves none"
    require_playable(file, words=True)
    return Verdicts(SeenCase(file), store.read_trials(file))


def conclude(job: Job, seen_case: SeenCase, *, files: Sequence[Path] = (), marked: Sequence[Marked] = ()) -> Tried:
    """Reads the verdicts afresh, and adds them to the job's findings."""
    verdicts = Verdicts(seen_case, store.read_trials(seen_case.file))
    job.note(seen_case.file, rules.findings(verdicts))
    return Tried(verdicts, list(files), list(marked))


def _own_pictures(seen_case: SeenCase) -> set[Path]:
    seen = [seen_case.cover, *(picture for card in seen_case.cards.values() for picture in card.files)]
    paths = (seen_case.file.assets.look_up(each.source, seen_case.file.place()) for each in seen if each)
    return {path.resolve() for path in paths if path}


def _drawn(job: Job, file: CaseFile, seen: list[SeenPicture]) -> dict[str, bytes]:
    if not seen:
        return {}
    from sherlock_tools.render import style  # Slow to load, and marking a reply draws nothing.
    from sherlock_tools.render.images.pictures import Pictures
    from sherlock_tools.render.images.standalone import standalone_png

    pictures, wanted, drawn = (
        Pictures(file.assets, style.of(file)[0].faces, file.case.language),
        list(dict.fromkeys(seen)),
        {},
    )
    with job.progress("Drawing", len(wanted)) as advance:
        for each in wanted:
            try:
                drawn[each.name] = standalone_png(pictures, each.source, file.place(*each.key), each.fills)
            except Refusal as refusal:
                if not (file.case.draft and refusal.findings[0].rule == MISSING_FILE.id):
                    raise
            advance(1)
    return drawn
