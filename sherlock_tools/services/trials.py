"""Trials by a blind reader: handing out packets, marking replies, and telling the verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.core.phrases import listed, quoted
from sherlock_tools.files.assets import MISSING_FILE, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import write_all
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.job import Job
from sherlock_tools.lint.reporters import shown
from sherlock_tools.trial import rules as rules
from sherlock_tools.trial import store
from sherlock_tools.trial.packets import Packet, question_packet, steps_packet
from sherlock_tools.trial.replies import code_in, fingerprint_of_reply, fitting, read_reply
from sherlock_tools.trial.seen import SeenCase, SeenPicture
from sherlock_tools.trial.store import NO, PACKETS, SILENT, UNSURE, YES, Handout, PacketName, Reading, Trials
from sherlock_tools.trial.verdicts import Verdicts, id_of

# For each language. Old handouts serve a slow friend, and outdated readings hold again if an edit is taken back.
_HANDOUTS_KEPT, _OUTDATED_KEPT = 5, 12


@dataclass(frozen=True)
class Marked:
    """One reply, against its packet as it was handed out. `right` counts right answers, or steps that follow.

    `outdated` counts the questions or steps whose verdict an edit has overtaken since.
    """

    packet: PacketName
    asked: int
    answered: int
    right: int
    outdated: int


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
            "trials": [_as_json(self.verdicts, packet) for packet in PACKETS],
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
    made = make_packet(verdicts, packet)
    drawn = _drawn(job, verdicts.seen_case.file, made.pictures) if pictures else {}
    store.save(verdicts.seen_case.file, partial(_note, [made.handout]))
    return HandedOut(made.text, drawn)


def write_packets(job: Job, out: Path, packets: Sequence[PacketName] = PACKETS) -> Tried:
    """Hands out the packets as files in this folder, with their pictures."""
    verdicts = open_trial(job)
    file, made = verdicts.seen_case.file, {name: make_packet(verdicts, name) for name in packets}
    files = {out / f"{name}.md": packet.text.encode() for name, packet in made.items()}
    pictures = _drawn(job, file, [picture for packet in made.values() for picture in packet.pictures])
    files |= {out / name: content for name, content in pictures.items()}
    if out.resolve() == file.folder.resolve() or any(
        path.resolve() in _own_pictures(verdicts.seen_case) for path in files
    ):
        raise WrongUsage("That folder holds files of the case, which no reader may see. Name another with --out.")
    noted = store.update(file, partial(_note, [packet.handout for packet in made.values()]))
    write_all([*files.items(), *noted.after.items()], expecting=noted.before)
    return conclude(job, verdicts.seen_case, files=list(files))


def add_reply(job: Job, packet: PacketName, reply: str | Path, *, another_reader: bool = False) -> Tried:
    """Marks a reply, given as text or as a file, and keeps it as one reading.

    Refuses one with no usable line and, unless it is from `another_reader`, one that was handed in before.
    """
    verdicts = open_trial(job)
    seen_case, place = verdicts.seen_case, Place(reply if isinstance(reply, Path) else verdicts.seen_case.file.path)
    text = decode(read_bytes(reply), reply, []) if isinstance(reply, Path) else reply
    handout = _answered(verdicts, packet, text, place)
    if not (reading := read_reply(text, handout)):
        cause = f'No line of this reply answers the packet "{packet}", so it was not kept.'
        raise Refusal(rules.UNUSABLE_REPLY.at(place, cause, how_to_reply(packet)))
    reading.reply = fingerprint_of_reply(text, handout)
    if not another_reader and any(each.reply == reading.reply for each in store.read_trials(seen_case.file).readings):
        cause = "This reply is, word for word, one that is kept already, so it was not counted again."
        raise Refusal(rules.REPEATED_REPLY.at(place, cause, "If a second reader gave it too, add --another-reader."))
    return conclude(job, seen_case, marked=[keep(verdicts, handout, reading)])


def take_back(job: Job, id: str) -> Tried:
    """Removes the reading with this id."""

    def remove(trials: Trials) -> None:
        found = [at for at, each in enumerate(trials.readings) if id_of(each) == id]
        if not found:
            raise WrongUsage(f"There is no reading {quoted(id)}. It may have been taken back already.")
        del trials.readings[found[-1]]

    seen_case = open_trial(job).seen_case
    store.save(seen_case.file, remove)
    return conclude(job, seen_case)


def open_trial(job: Job) -> Verdicts:
    """The case with its verdicts. Those are no findings yet: even with `strict`, they must not stop a new reading."""
    checked = job.load()
    file = None if checked.has_errors else checked.in_language(job.language)
    job.findings += [found for found in checked.findings if all(found.rule != rule.id for rule in rules.RULES)]
    job.stop_if_failed()
    assert file, "only an error leaves none"
    require_playable(file, words=True)
    return Verdicts(SeenCase(file), store.read_trials(file))


def make_packet(verdicts: Verdicts, name: PacketName, *, every_step: bool = False) -> Packet:
    """Of the steps, only those that are due."""
    if name not in PACKETS:
        raise WrongUsage(f"The packets are {listed(PACKETS)}.")
    if name != "steps":
        return question_packet(verdicts.seen_case, name)
    return steps_packet(
        verdicts.seen_case, [each.step for each in verdicts.steps] if every_step else verdicts.steps_due()
    )


def how_to_reply(packet: PacketName) -> str:
    """The cure for a reply that cannot be used."""
    lines = '"S1: yes" or "S2: no, the card says Saturday"' if packet == "steps" else '"Q1: B" or "Q2: ?"'
    return f"It takes lines such as {lines}."


def keep(verdicts: Verdicts, handout: Handout, reading: Reading) -> Marked:
    """Adds a reading to trials.yaml."""

    def add(trials: Trials) -> None:
        trials.readings.append(reading)
        outdated = [each for each in trials.readings if each.language == reading.language and not verdicts.holds(each)]
        dropped = set(map(id, outdated[:-_OUTDATED_KEPT]))
        trials.readings = [each for each in trials.readings if id(each) not in dropped]

    store.save(verdicts.seen_case.file, add)
    pairs = list(zip(handout.asked, reading.said, strict=True))
    if reading.packet == "steps":
        current = {each.step.fingerprint for each in verdicts.steps}
        outdated = sum(asked.fingerprint not in current for asked, _ in pairs)
    else:
        outdated = 0 if verdicts.holds(reading) else len(pairs)
    answered = sum(said.answer != SILENT for _, said in pairs)
    right = sum(said.answer == (asked.right or YES) for asked, said in pairs)
    return Marked(reading.packet, len(pairs), answered, right, outdated)


def conclude(job: Job, seen_case: SeenCase, *, files: Sequence[Path] = (), marked: Sequence[Marked] = ()) -> Tried:
    """Reads the verdicts afresh, and adds them to the job's findings."""
    verdicts = Verdicts(seen_case, store.read_trials(seen_case.file))
    job.note(seen_case.file, rules.findings(verdicts))
    return Tried(verdicts, list(files), list(marked))


def _answered(verdicts: Verdicts, packet: PacketName, reply: str, place: Place) -> Handout:
    """The packet that this replies to. In any other, its labels mean something else."""
    handouts, now = (
        store.read_trials(verdicts.seen_case.file).handed_out,
        make_packet(verdicts, packet, every_step=True),
    )
    own = [each for each in handouts if (each.packet, each.language) == (packet, now.handout.language)]
    if not (code := code_in(reply)):
        latest, *earlier = fitting(reply, own or [now.handout])
        if not earlier:
            return latest
        codes = listed([f"{latest.code} (the latest)", *(each.code for each in earlier)], "or")
        cause = f"This reply has no packet number, and would mean something else for each of the packets {codes}."
        cure = f'Find the number in the packet that you sent, and start the reply with it: "Packet {latest.code}".'
        raise Refusal(rules.UNUSABLE_REPLY.at(place, cause, cure))
    if named := next((each for each in (*own, now.handout) if each.code == code), None):
        return named
    if other := next((each for each in handouts if each.code == code), None):
        cause = f'This reply bears the number of another packet: "{other.packet}", in the language {other.language}.'
        cure = f"Add it with --packet {other.packet} --language {other.language}."
    else:
        cause = f"This reply is to packet {code}, which is not among those last handed out for this case."
        cure = "Hand the packet out again. If the reader only mistyped the number, correct it."
    raise Refusal(rules.UNUSABLE_REPLY.at(place, cause, cure))


def _note(handouts: list[Handout], trials: Trials) -> None:
    for new in handouts:
        alike = [each for each in trials.handed_out if (each.packet, each.language) == (new.packet, new.language)]
        kept = [each for each in alike if each.code != new.code][1 - _HANDOUTS_KEPT :]
        trials.handed_out = [*(each for each in trials.handed_out if each not in alike), *kept, new]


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


def _as_json(verdicts: Verdicts, packet: PacketName) -> dict[str, object]:
    data: dict[str, object] = {"packet": packet, "readings": verdicts.count(packet)}
    data["outdated"] = verdicts.outdated(packet)
    data["kept"] = [each._asdict() for each in verdicts.kept(packet)]
    if packet == "steps":
        data["steps"] = [
            {
                "key": ".".join(map(str, each.step.claim.key)),
                "cards": each.step.cards,
                "deductions": each.step.ids,
                "readings": len(each.opinions),
                **{
                    name: sum(opinion.answer == answer for opinion in each.opinions)
                    for name, answer in (("yes", YES), ("no", NO), ("unsure", UNSURE))
                },
                "reasons": [opinion.reason for opinion in each.objections if opinion.reason],
            }
            for each in verdicts.steps
        ]
        return data
    data["right"] = verdicts.right(packet)
    data["questions"] = [{"id": each.goal.question.id, "right": each.right} for each in verdicts.questions(packet)]
    if packet == "solve":
        data["doubted_tags"] = verdicts.doubted_tags()
        data["inconsistent"] = [each.reason for each in verdicts.inconsistencies()]
    return data
