"""Gathering all that is known about a case, for the designer's report."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sherlock_tools.case.texts import one_or_more
from sherlock_tools.core.findings import Finding, Refusal, in_order
from sherlock_tools.files.assets import MISSING_FILE
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.job import Job, Written
from sherlock_tools.render.images.pictures import Need, Picture, Pictures
from sherlock_tools.render.options import Size
from sherlock_tools.services.analyze import Analyzed, analyze
from sherlock_tools.services.outputs import default_folder, write_output
from sherlock_tools.services.replay import Replayed, replay
from sherlock_tools.services.simulate import Setup, Simulated, simulate
from sherlock_tools.trial.guesses import Guessing, guessing
from sherlock_tools.trial.verdicts import Verdicts, kept_verdicts

_PICTURE = Need(Size(45, 45))


@dataclass(frozen=True)
class Report:
    """`simulated` is the games played, or the reason why there are none. `pictures` go by card number."""

    file: CaseFile
    findings: list[Finding]
    analyzed: Analyzed
    simulated: Simulated | Finding
    playtests: Replayed
    pictures: dict[int, list[str]]
    verdicts: Verdicts | None
    guessing: Guessing


@dataclass(frozen=True)
class Reported(Written):
    """`not_simulated` is why the report has no simulated games, if it has none."""

    not_simulated: Finding | None

    def as_json(self) -> dict[str, object]:
        """The files, and whether the report holds a simulation."""
        return {**super().as_json(), "simulated": self.not_simulated is None}


def gather(job: Job, records: Sequence[Path], keep: float, setup: Setup, workers: int = 1) -> Report:
    """With no `records`, those under games/. A case that cannot be simulated still gets all the rest."""
    file = job.open(hints=True)
    scoring = job.afresh()
    playtests = replay(scoring, records, file)
    # A record that cannot be scored is listed as that.
    job.findings += (
        replace(found, severity="warning") if found.severity == "error" else found for found in scoring.findings
    )
    analyzed = analyze(job, keep, file)
    job.stop_if_failed()
    simulated: Simulated | Finding
    try:
        simulated = simulate(job, setup, file, workers=workers)
    except Refusal as refusal:
        simulated = refusal.findings[0]
    # A picture that cannot be printed is for the page to tell. It does not stop the report.
    pictures, faults = _pictures(file)
    findings = in_order([*job.findings, *faults])
    return Report(file, findings, analyzed, simulated, playtests, pictures, kept_verdicts(file), guessing(file))


def save(job: Job, report: Report, html: bytes, out: Path | None = None) -> Reported:
    """Writes the page that was made of the report."""
    files = write_output(job, report.file, [(out or default_folder(job, report.file) / "report.html", html)])
    return Reported(files, report.simulated if isinstance(report.simulated, Finding) else None)


def _pictures(file: CaseFile) -> tuple[dict[int, list[str]], list[Finding]]:
    """Data: addresses by card number. The findings are of those that cannot be printed, cover and back too."""
    pictures, addresses = Pictures(file.assets), dict[int, list[str]]()
    faults: list[Finding] = []

    def address(picture: Picture) -> str:
        content = picture.content
        if picture.media_type == "image/svg+xml":
            # A drawing takes along the pictures that it shows, but not the paths of its fonts on this computer.
            content = re.sub(rb"file:///[^\"')\s<]*|picture:[0-9a-f]{32}", linked, content)
        return f"data:{picture.media_type};base64,{base64.b64encode(content).decode()}"

    def linked(link: re.Match[bytes]) -> bytes:
        known = pictures.by_url.get(link[0].decode(errors="replace"))
        return address(known[0]).encode() if known else b""

    def load(name: str | None, *key: str | int) -> Picture | None:
        place = file.place(*key)
        try:
            return pictures.load(file.assets.find(name, place), _PICTURE, place) if name else None
        except Refusal as refusal:
            faults.extend(
                found for found in refusal.findings if not (file.case.draft and found.rule == MISSING_FILE.id)
            )
            return None

    load(file.case.cover, "cover")
    load(file.case.look.back, "look", "back")
    for position, card in enumerate(file.case.cards):
        for key, name in one_or_more(("cards", position, "image"), card.image):
            if picture := load(name, *key):
                addresses.setdefault(card.number, []).append(address(picture))
    return addresses, faults
