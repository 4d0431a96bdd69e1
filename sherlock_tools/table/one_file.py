"""A whole game as one web page, which needs no server and asks nothing of a network."""

import base64
import hashlib
import json
from itertools import cycle
from pathlib import Path

from sherlock_tools.files import wording
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.game.rules import Rules
from sherlock_tools.job import Job
from sherlock_tools.render.art.credits import credit
from sherlock_tools.services.outputs import default_folder, write_output
from sherlock_tools.services.playtests import keep_deck
from sherlock_tools.services.publish import Exported, printing
from sherlock_tools.table import content
from sherlock_tools.table.page import table_page

# A poker card is then 620 pixels wide, and 32 of them stay well under 3 MB.
_DPI, _QUALITY = 250, 80


def export_web(job: Job, out: Path | None = None) -> Exported:
    """Writes index.html into the folder `out`, and keeps the deck, against which its playtests will be scored."""
    with printing(job) as file:
        require_playable(file, words=True)
        case = file.case
        pictures, findings = content.pictures(job, file, _DPI, _QUALITY)
        job.note(file, findings)
        job.stop_if_failed()
        cards = content.cards(file)
        secrets = {"cards": cards, "questions": content.questions(case), "solution": content.solution(file)}
        page = table_page(
            "game",
            "img-src data:",
            file,
            code=file.code,
            version=case.version,
            credit=credit(file, wording.of(file)),
            canDeal=Rules.of(case).can_deal(1),
            sealed=_sealed(json.dumps(secrets).encode()),
            pictures={number: _sealed(picture) for number, picture in pictures.items()},
        )
        folder = out or default_folder(job, file) / "web"
        written = write_output(job, file, [(folder / "index.html", page)])
        keep_deck(job, file)
    return Exported(written, file.code, folder, [])


def _sealed(secret: bytes) -> str:
    """Its key stands in front of it: this stops a glance or a search, and nobody who means to cheat."""
    key = hashlib.sha256(secret).digest()
    return base64.b64encode(key + bytes(one ^ other for one, other in zip(secret, cycle(key)))).decode()
