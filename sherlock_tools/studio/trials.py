"""What the page may ask about trials. It hands out packets and takes replies; it never runs a reader."""

from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import Finding
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.job import Job, Written
from sherlock_tools.services import trials
from sherlock_tools.trial import rules as rules
from sherlock_tools.trial.store import PacketName
from sherlock_tools.trial.verdicts import kept_verdicts


def standing(job: Job) -> dict[str, Any]:
    """The `trials` of the command's JSON."""
    return {"trials": trials.standing(job).as_json()["trials"]}


def hand_out(job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    """The `text` of a `packet`."""
    return {"text": trials.hand_out(job, asked["packet"]).text}


def write_packet(job: Job, packet: PacketName, out: Path) -> Written:
    """As a file, beside its pictures."""
    return Written(trials.write_packets(job, out, [packet]).files)


def add_reply(job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    """How the `reply` was marked. It is always a text, and never the name of a file."""
    tried = trials.add_reply(job, asked["packet"], str(asked["reply"]), another_reader=bool(asked.get("another")))
    return vars(tried.marked[0])


def take_back(job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    """Removes the reading with this `id`."""
    trials.take_back(job, str(asked["id"]))
    return {}


def doubted_cards(file: CaseFile, findings: list[Finding]) -> dict[str, list[int]]:
    """The numbers of the cards of each step that a reader could not follow, by its finding's cause."""
    rule = rules.STEP_NOT_SUPPORTED.id
    if not any(found.rule == rule for found in findings) or not (verdicts := kept_verdicts(file)):
        return {}
    causes = (found.cause for found in rules.findings(verdicts) if found.rule == rule)
    steps = (each.step for each in verdicts.steps if each.objections)
    return {cause: list(step.cards) for cause, step in zip(causes, steps, strict=True)}
