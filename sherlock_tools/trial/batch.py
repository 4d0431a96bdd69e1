"""Having a command read the packets, several readings at a time."""

import threading
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from pathlib import Path

from sherlock_tools.core.findings import Finding, Refusal, WrongUsage
from sherlock_tools.core.phrases import quoted
from sherlock_tools.core.processes import Progress
from sherlock_tools.files.plain_text import decode
from sherlock_tools.trial.packets import Packet, steps_packet
from sherlock_tools.trial.reader import ReaderFailed, ask
from sherlock_tools.trial.readings import Marked, how_to_reply, keep, make_packet
from sherlock_tools.trial.replies import read_reply
from sherlock_tools.trial.rules import UNUSABLE_REPLY
from sherlock_tools.trial.store import PACKETS, PacketName, Reading
from sherlock_tools.trial.verdicts import Verdicts


@dataclass(frozen=True)
class Reader:
    """A command for the shell, which only the user may name. `seconds` is for one reading; `at_once` run together."""

    command: str
    seconds: float = 600
    at_once: int = 4

    def __post_init__(self) -> None:
        if not (self.command.strip() and self.seconds > 0 and self.at_once >= 1):
            raise WrongUsage("A reader needs a command, and more than 0 seconds.")


def read(
    reader: Reader,
    verdicts: Verdicts,
    packets: Sequence[PacketName],
    readings: int,
    progress: Progress,
    findings: list[Finding],
) -> list[Marked]:
    """Until each packet, and each step, has that many readings. Each is kept as soon as it comes."""
    due = [packet for name in packets for packet in _due(verdicts, name, readings)]
    marked, failed = _read_all(progress, reader, verdicts, due)
    if marked and failed:  # The command works, so these may have been mishaps.
        mishaps = [found for _, found in failed]
        more, failed = _read_all(progress, reader, verdicts, [packet for packet, _ in failed])
        marked += more
        if not failed:
            findings += [replace(found, severity="hint", advice="Asked again, it replied.") for found in mishaps]
    findings += [found for _, found in failed]
    return sorted(marked, key=lambda each: PACKETS.index(each.packet))


def _due(verdicts: Verdicts, name: PacketName, readings: int) -> list[Packet]:
    if name != "steps":
        return [make_packet(verdicts, name)] * (readings - verdicts.count(name))
    rounds = ([each.step for each in verdicts.steps if each.answered <= had] for had in range(readings))
    return [steps_packet(verdicts.seen_case, steps) for steps in rounds if steps]


def _read_all(
    progress: Progress, reader: Reader, verdicts: Verdicts, due: list[Packet]
) -> tuple[list[Marked], list[tuple[Packet, Finding]]]:
    marked: list[Marked] = []
    failed: list[tuple[Packet, Finding]] = []
    stop, pool = threading.Event(), ThreadPoolExecutor(reader.at_once)
    try:
        with progress("Reading", len(due)) as advance:
            running: dict[Future[Reading], Packet] = {pool.submit(_read, reader, each, stop): each for each in due}
            while running:
                # In short waits, since Windows lets no Ctrl-C into a long one.
                for done in wait(running, 0.2, FIRST_COMPLETED).done:
                    packet = running.pop(done)
                    try:
                        marked.append(keep(verdicts, packet.handout, done.result()))
                    except ReaderFailed as failure:
                        cause = f'Given the packet "{packet.handout.packet}", the reader {failure.cause}'
                        failed.append((packet, UNUSABLE_REPLY.at(verdicts.seen_case.file.place(), cause, failure.cure)))
                    advance(1)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return marked, failed


def _read(reader: Reader, packet: Packet, stop: threading.Event) -> Reading:
    content = ask(reader.command, packet.text, reader.seconds, stop)
    try:
        reply = decode(content, Path(), [])
    except Refusal:
        reply = content.decode(errors="replace")
        # In enough random bytes, some line will look like an answer.
        if 10 * reply.count("\ufffd") > len(reply):
            raise ReaderFailed("printed something that is no text.", "Name a command that prints its reply.") from None
    # Some programs print what they were given before they reply.
    if reading := read_reply(reply.replace(packet.text.strip(), ""), packet.handout):
        return reading
    said = f"gave no usable line. It began: {quoted(reply[:1000], 120)}" if reply.strip() else "printed nothing."
    raise ReaderFailed(said, how_to_reply(packet.handout.packet))
