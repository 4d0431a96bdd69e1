"""Handing out packets, and keeping and taking back the readings that answer them."""

from dataclasses import dataclass

from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.core.phrases import Text, Words, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.trial import rules as rules
from sherlock_tools.trial import store
from sherlock_tools.trial.packets import Packet, question_packet, steps_packet
from sherlock_tools.trial.replies import code_in, fingerprint_of_reply, fitting, read_reply
from sherlock_tools.trial.store import PACKETS, SILENT, YES, Handout, PacketName, Reading, Trials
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


def _answered(verdicts: Verdicts, packet: PacketName, reply: str, place: Place) -> Handout:
    """The packet that this replies to. In any other, its labels mean something else."""
    cure: Text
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
        cure = Words(
            f"Add it with --packet {other.packet} --language {other.language}.",
            "Paste it under that packet, with the case open in that language.",
        )
    else:
        cause = f"This reply is to packet {code}, which is not among those last handed out for this case."
        cure = "Hand the packet out again. If the reader only mistyped the number, correct it."
    raise Refusal(rules.UNUSABLE_REPLY.at(place, cause, cure))


def note(handouts: list[Handout], trials: Trials) -> None:
    """Keeps what it takes to mark a reply to each."""
    for new in handouts:
        alike = [each for each in trials.handed_out if (each.packet, each.language) == (new.packet, new.language)]
        kept = [each for each in alike if each.code != new.code][1 - _HANDOUTS_KEPT :]
        trials.handed_out = [*(each for each in trials.handed_out if each not in alike), *kept, new]


def add_reply(verdicts: Verdicts, packet: PacketName, text: str, place: Place, another_reader: bool) -> Marked:
    """Refuses a reply with no usable line and, unless it is from `another_reader`, one that was handed in before."""
    handout = _answered(verdicts, packet, text, place)
    if not (reading := read_reply(text, handout)):
        cause = f'No line of this reply answers the packet "{packet}", so it was not kept.'
        raise Refusal(rules.UNUSABLE_REPLY.at(place, cause, how_to_reply(packet)))
    reading.reply = fingerprint_of_reply(text, handout)
    if not another_reader and any(
        each.reply == reading.reply for each in store.read_trials(verdicts.seen_case.file).readings
    ):
        cause = "This reply is, word for word, one that is kept already, so it was not counted again."
        raise Refusal(rules.REPEATED_REPLY.at(place, cause, "If a second reader gave it too, add --another-reader."))
    return keep(verdicts, handout, reading)


def take_back(file: CaseFile, id: str) -> None:
    """Removes the reading with this id."""

    def remove(trials: Trials) -> None:
        found = [at for at, each in enumerate(trials.readings) if id_of(each) == id]
        if not found:
            raise WrongUsage(f"There is no reading {quoted(id)}. It may have been taken back already.")
        del trials.readings[found[-1]]

    store.save(file, remove)
