"""Measures how many slips in the prose a blind reader finds with the steps packet of `trial`.

    python benchmarks/slips.py CASE FOLDER          copies a shipped case with ten slips, and writes FOLDER/steps.md
    python benchmarks/slips.py CASE FOLDER REPLY    marks a reader's reply to that packet, once

Each slip changes one sentence so that a step no longer follows. Tune the packet's wording on kestrel-hill alone, and
state the figures of wendle-ghost. Give the reader the packet without its pictures, since some slips are in `alt`.
"""

import re
import shutil
import sys
from pathlib import Path

from sherlock_tools.core.installation import CASES
from sherlock_tools.job import Job
from sherlock_tools.services import trials

# The card, its words, and what they become.
SLIPS = {
    "kestrel-hill": [
        ("lamps", "only the red **lamps**", "only the small **lamps**"),
        (
            "patches",
            "an oblong. At the bike shed, a hexagon",
            "a hexagon. At the bike shed, an oblong",
        ),
        ("rota", "| **Warden** | Gil | Maud |", "| **Warden** | Maud | Gil |"),
        ("shed", "| Handcart | 3 |", "| Handcart | 2 |"),
        ("log", "| Moon rises |", "| Moon sets |"),
        ("guide", "Iron from space never has any.", "Iron from space often has some."),
        ("gil", "It is the only thing on this hill that squeaks.", "Like everything on this hill, it squeaks."),
        ("garden", "three at the front", "two at the front"),
        ("osei", "She never left my side.", "She hardly ever sat still."),
        ("swabs", "its tip is white", "its tip is pink"),
    ],
    "wendle-ghost": [
        ("abbot", "snipped three notches", "snipped four notches"),
        ("stores", "| Dried peas | Barn |", "| Dried peas | Boathouse |"),
        ("sickroom", "| Osric | Swollen ankle |", "| Osric | Swollen wrist |"),
        ("watch", "At the last stroke", "That morning"),
        ("manual", "But **shading** never lies.", "Nor does **shading** prove anything."),
        ("joan", "as snug as a flea in a fleece", "as snug as a mouse in a mitten"),
        ("contract", "the abbey shall pay back every penny", "I shall gladly wait a while longer"),
        ("agnes", "tasted of honey underneath", "tasted of honey all through"),
        ("map", "Number 3 has one round window.", "Number 3 has one square window."),
        ("people", "Wat wears green and boots", "Wat wears green and sandals"),
    ],
}


def write_packet(name: str, folder: Path) -> None:
    """Makes the copy with its slips, and hands out its steps."""
    shutil.copytree(CASES / name, folder / name, ignore=shutil.ignore_patterns("trials.yaml", "case.*.yaml"))
    path = folder / name / "case.yaml"
    text = path.read_text("utf-8")
    for card, old, new in SLIPS[name]:
        before, start, rest = text.partition(f"  - id: {card}\n")
        rest, found = re.subn(r"\s+".join(map(re.escape, old.split())), new, rest, count=1)
        if not found:
            sys.exit(f'The card "{card}" no longer says "{old}". Choose another slip.')
        text = before + start + rest
    path.write_text(text, "utf-8")
    trials.write_packets(Job(folder / name), folder, ["steps"])


def mark(name: str, folder: Path, reply: Path) -> None:
    """A slip is found if the reader objects to a step with its card. Check the reasons: a step may hold two slips."""
    trials.add_reply(Job(folder / name), "steps", reply)
    verdicts = trials.open_trial(Job(folder / name))
    case = verdicts.seen_case.case
    changed = {card: case.card(card).number for card, _, _ in SLIPS[name]}
    objections = {each.step.fingerprint: each.objections[-1].reason for each in verdicts.steps if each.objections}
    found = 0
    for card, number in changed.items():
        steps = (each.step for each in verdicts.steps if number in each.step.cards)
        reasons = [objections[step.fingerprint] for step in steps if step.fingerprint in objections]
        found += bool(reasons)
        print(f"{card} (card {number}):", *(reasons or ["MISSED"]), sep="\n    ")
    sound = [each.step for each in verdicts.steps if not set(each.step.cards) & set(changed.values())]
    doubted = [step for step in sound if step.fingerprint in objections]
    for step in doubted:
        print(f"Objection to an unchanged step, {step.claim.text!r}:\n    {objections[step.fingerprint]}")
    print(f"Found {found} of {len(changed)} slips, and objected to {len(doubted)} of {len(sound)} unchanged steps.")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        write_packet(sys.argv[1], Path(sys.argv[2]))
    elif len(sys.argv) == 4:
        mark(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    else:
        sys.exit(__doc__)
