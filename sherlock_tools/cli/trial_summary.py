"""The state of a case's trials, as lines for the terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sherlock_tools.cli.figures import percent
from sherlock_tools.cli.terminal import table
from sherlock_tools.core.phrases import cards, count
from sherlock_tools.services.trials import Tried
from sherlock_tools.trial.readings import Marked
from sherlock_tools.trial.steps import MOST_WAYS
from sherlock_tools.trial.store import PACKETS, PacketName
from sherlock_tools.trial.verdicts import Verdicts

_ASKING = PACKETS[:3]


def of_packets(tried: Tried, out: Path, packets: Sequence[str]) -> Iterator[str]:
    """What was written into `out`, and what to do with it."""
    yield from (f"Wrote {path}" for path in tried.files if path.suffix == ".md")
    if pictures := sum(path.suffix != ".md" for path in tried.files):
        yield f"Wrote {count(pictures, 'picture')} in {out}. Send only those that a packet names."
    if "steps" in packets and (due := len(tried.verdicts.steps_due())) < len(tried.verdicts.steps):
        yield f"steps.md asks just the {count(due, 'step')} with fewer readings than the rest."
    yield "Give each packet to a reader who has seen no other. Add a reply with --packet and --reply."


def of_reply(marked: Marked) -> str:
    """What one reply came to."""
    outcome = "steps follow" if marked.packet == "steps" else "answers are right"
    line = f'Kept a reading of "{marked.packet}": {marked.right} of {marked.asked} {outcome}'
    line += f", and {marked.asked - marked.answered} got no line." if marked.answered < marked.asked else "."
    if marked.outdated == marked.asked:
        return f"{line} But the case has changed since that packet was handed out, so it does not count."
    return line + f" Edits have outdated {marked.outdated} of them since." * bool(marked.outdated)


def of_verdicts(verdicts: Verdicts) -> Iterator[str]:
    """Each packet's readings, each question's right answers, and the remarks of those who solved the case."""
    rows = [(packet, verdicts.count(packet), _result(verdicts, packet)) for packet in PACKETS]
    yield from table([("Packet", "Readings", ""), *rows], "<><")
    if read := [packet for packet in _ASKING if verdicts.count(packet)]:
        by_question = zip(*map(verdicts.questions, read), strict=True)
        shares = [
            (f"{row[0].position + 1}. {row[0].goal.question.id}", *(percent(each.right) for each in row))
            for row in by_question
        ]
        yield from ("", *table([("Right answers", *read), *shares], "<" + ">" * len(read)))
    kept = [(each.id, name, f"{each.right} of {each.asked}") for name in PACKETS for each in verdicts.kept(name)]
    if kept:
        yield from ("", *table([("Reading", "Packet", "Right"), *kept], "<<>"))
    doubted, irrelevant = set(verdicts.doubted_tags()), verdicts.seen_case.case.irrelevant
    remarks = [f"Seems inconsistent: {each.reason}" for each in verdicts.inconsistencies()]
    if doubted & irrelevant:
        remarks.append(f"Tagged irrelevant, but mattered to most readers: {cards(doubted & irrelevant)}.")
    if doubted - irrelevant:
        remarks.append(f"Tagged relevant, but did not matter to most readers: {cards(doubted - irrelevant)}.")
    if cut := {each.step.claim.key for each in verdicts.steps if each.step.is_cut}:
        remarks.append(f"For {count(len(cut), 'claim')}, only the first {MOST_WAYS} alternatives are asked.")
    if blind := [card.number for card in verdicts.seen_case.case.deck if card.image and not card.alt]:
        remarks.append(f'Without "alt", a reader who cannot see pictures misses what is on {cards(blind)}.')
    yield from ["", *remarks] if remarks else []


def _result(verdicts: Verdicts, packet: PacketName) -> str:
    if not verdicts.readings(packet):
        return "outdated by an edit" if verdicts.outdated(packet) else "not read yet"
    if packet != "steps":
        questions = len(verdicts.questions(packet))
        return f"{(verdicts.right(packet) or 0) * questions:.1f} of {count(questions, 'answer')} right"
    steps = verdicts.steps
    result = f"{sum(each.is_supported for each in steps)} of {count(len(steps), 'step')} follow, to most readers"
    unread = sum(not each.answered for each in steps)
    return f"{result}; {unread} still to be judged" if unread else result
