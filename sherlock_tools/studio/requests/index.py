"""Every request by its address, and those that need no module of their own."""

import re
from collections.abc import Callable
from pathlib import Path

from sherlock_tools.case import markup
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.core.findings import Finding
from sherlock_tools.edit.importing.adding import read_upload
from sherlock_tools.files import snapshots
from sherlock_tools.files.cases import TRIALS_NAME
from sherlock_tools.job import Job
from sherlock_tools.services import trials, versions
from sherlock_tools.services.translate import translate
from sherlock_tools.studio import past
from sherlock_tools.studio.actions import art
from sherlock_tools.studio.requests import playtests
from sherlock_tools.studio.requests.common import Json, inside, loaded, version_of
from sherlock_tools.studio.requests.hosting import Hosting
from sherlock_tools.studio.requests.making import Making
from sherlock_tools.studio.rich_text import as_document
from sherlock_tools.trial.store import PacketName


def requests_of(making: Making, hosting: Hosting) -> dict[str, Callable[..., Json]]:
    """For one case."""
    return {
        "hello": lambda job: {},
        "parse": parse,
        "split": show_split,
        "translate": start_translation,
        "make": making.make,
        "packets": making.packets,
        "simulate": making.simulate,
        "host": hosting.start,
        "hosting": hosting.standing,
        "stop-hosting": hosting.stop,
        "trials": lambda job: {"trials": trials.standing(job).as_json()["trials"]},
        "packet": hand_out,
        "reply": add_reply,
        "take-back": take_back,
        "snapshot": snapshot,
        "diff": diff,
        "questionnaire": playtests.show_deck,
        "playtests": playtests.show_all,
        "open-playtest": playtests.show_one,
        "playtest": playtests.save,
        "returned-playtest": playtests.take_in,
        "delete-playtest": playtests.delete,
        "undelete-playtest": playtests.undelete,
        "history": past.entries,
        "changes": past.changes,
        "made": art.show_made,
        "portraits": art.show_portraits,
        "icons": art.show_icons,
        "plan": art.show_plan,
    }


def parse(job: Job, text: str, headings: bool = False) -> Json:
    """Plain text that is pasted, as Markdown."""
    text = re.sub(
        r"(?<![\w\\])(__?)(?=[^\s_])([^_\n]+)(?<=\S)\1(?!\w)",
        lambda found: found[2].join(["*" * len(found[1])] * 2),
        as_meant(text),
    )
    text = re.sub(r"(?m)^ *[*+] +(?=\S)", "• ", text)
    text = re.sub(r"(?m)^# (?=[a-z0-9])", r"\\# ", text)  # There it stands for "number".
    return as_document(re.sub(r"(?m)^#{1,6} +(?=\S)", "# " if headings else "", text), headings)


def show_split(job: Job, value: bytes, name: str) -> Json:
    """The cards that a file would make. Nothing is written."""
    findings: list[Finding] = []
    split = read_upload(value, name, findings)
    cards = [
        {
            "title": markup.parse(card.values.get("title") or "").plain,
            "text": as_document(card.values.get("text") or ""),
            "note": card.values.get("note") or "",
            "pictures": len(card.pictures),
        }
        for card in split.cards
    ]
    return {
        "title": split.title,
        "told": [*split.told, *(found.cause for found in findings)],
        "cards": cards,
        "notes": "\n\n".join(filter(None, (split.story, *split.notes))),
    }


def start_translation(job: Job, language: str) -> Json:
    """Or brings one up to date."""
    inside(job, f"case.{language}.yaml")
    job.language = None
    translate(job, language.strip())
    return {}


def hand_out(job: Job, packet: PacketName) -> Json:
    """Its text, to copy."""
    inside(job, TRIALS_NAME)
    return {"text": trials.hand_out(job, packet).text}


def add_reply(job: Job, packet: PacketName, reply: str, another: bool = False) -> Json:
    """How it was marked."""
    inside(job, TRIALS_NAME)
    [marked] = trials.add_reply(job, packet, reply, another_reader=another).marked
    return vars(marked)


def take_back(job: Job, id: str) -> Json:
    """Removes a reading."""
    inside(job, TRIALS_NAME)
    trials.take_back(job, id)
    return {}


def snapshot(job: Job) -> Json:
    """Keeps the case under its version."""
    inside(job, snapshots.path_of(Path(), loaded(job).case.version or "1"))
    job.language = None
    versions.snapshot(job)
    return {}


def diff(job: Job, version: str) -> Json:
    """What has changed since a snapshot."""
    found = versions.diff(job, version_of(job, version))
    return {"reprint": found.reprint, "changes": [change.message for change in found.changes]}
