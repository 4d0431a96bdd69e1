"""What the page of `write` is told as the files change: the manuscript, and after it the pictures and findings."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import Finding, Refusal, errors_in, gravest_first
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.records import records_under
from sherlock_tools.files.snapshots import versions_of
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.report.story_picture import story_picture
from sherlock_tools.studio.editor import Editor, Reading
from sherlock_tools.studio.manuscript import page_key
from sherlock_tools.studio.page_state import PageState, fingerprint
from sherlock_tools.studio.rewording import in_page_words, reworded
from sherlock_tools.studio.thumbnails import Thumbnails
from sherlock_tools.studio.trials import doubted_cards
from sherlock_tools.studio.views import CaseView, Previewer
from sherlock_tools.web.pages import where


class Painter:
    """Draws the cards as they change. One thread calls `paint`; the server's threads call the rest."""

    def __init__(self, editor: Editor, options: Options, name: str) -> None:
        self._editor, self._previewer = editor, Previewer(options)
        self.view: CaseView | None = None
        self._thumbnails = Thumbnails()
        # By fingerprint. A page may still ask for those of the painting before.
        self._cards: list[dict[str, bytes]] = [{}, {}]
        self._sketches: list[dict[str, bytes]] = [{}, {}]
        self._leaves: dict[str, bytes] = {}
        # The `State` of templates/web/write/core/state.js.
        self.state = PageState(folder=name, manuscript=None, painted=None, faults=[], saves=0)

    def paint(self, reading: Reading | None = None) -> None:
        """Lays out what has changed, in this reading or else in the files."""
        if not reading:
            self.state.values = self.state.values | {"saves": self.state.values["saves"] + 1}
        try:
            reading = reading or self._editor.read()
            if not self.view:  # The writer can begin while the whole deck is laid out.
                self.state.publish(manuscript=reading.outline)
            view = self._previewer.view(reading.job)
        except Refusal as refusal:
            errors = errors_in(refusal.findings)
            shown = {"manuscript": reading.outline} if reading else {}
            return self.state.publish(faults=told(errors, self._editor.folder), **shown)
        thumbnails = self._thumbnails.of(view.file)
        pictures = [view.back, *(card.png for card in view.cards), *thumbnails.values()]
        self.view, self._cards = view, [{fingerprint(png): png for png in pictures}, self._cards[0]]
        painted = _painted(view, reading.marks)
        painted["thumbnails"] = {name: _address(png) for name, png in thumbnails.items()}
        return self.state.publish(manuscript=reading.outline, painted=painted, faults=[])

    def sketch(self, reading: Reading) -> None:
        """Shows the cards at once. Their findings and roles stay as they were until `paint`."""
        painted = self.state.values["painted"]
        if not (painted and reading.file):
            return
        with suppress(Refusal):  # `paint` tells why.
            fronts = dict(zip(reading.marks["cards"], self._previewer.fronts(reading.file), strict=False))
            faces = {
                mark: painted["faces"].get(mark, {"role": ""}) | {"picture": _address(shown.png), "room": shown.room}
                for mark, shown in fronts.items()
            }
            if faces != painted["faces"]:
                self._sketches = [{fingerprint(shown.png): shown.png for shown in fronts.values()}, self._sketches[0]]
                self.state.publish(manuscript=reading.outline, painted=painted | {"faces": faces})

    def picture(self, wanted: str) -> bytes:
        """Of a card, or of a page of the booklet that was last asked for."""
        kept = (*self._cards, *self._sketches, self._leaves)
        return next((known[wanted] for known in kept if wanted in known), b"")

    def booklet(self, name: str) -> list[str]:
        """The addresses of its pages. There are none while it has errors."""
        pages = self._previewer.booklet(self.view, name).pages if self.view else []
        self._leaves = {fingerprint(png): png for png in pages}
        return [f"pictures/{fingerprint(png)}.png" for png in pages]


def told(
    findings: Iterable[Finding], folder: Path, case: Case | None = None, marks: dict[str, list[str]] | None = None
) -> list[dict[str, Any]]:
    """Each as a `Finding` of the page, the gravest first. Given the case, they lead to their fields."""
    rows = []
    for found in gravest_first(findings):
        key = page_key(case, marks, found.place.key) if case and marks else ()
        cause, cure = reworded(case, found, key) if case else (found.cause, in_page_words(found.cure))
        rows.append(
            {
                "severity": found.severity,
                "rule": found.rule,
                "cause": reporters.harmless(cause),
                "cure": reporters.harmless(cure),
                "where": reporters.harmless(where(found.place, folder, {})),
                "key": key,
                "fix": found.fix and found.fix.label,
                "original": found.cause,
            }
        )
    return rows


def _painted(view: CaseView, marks: dict[str, list[str]]) -> dict[str, Any]:
    file, analysis = view.file, view.analysis
    roles = analysis.roles if analysis else {}
    faces = {
        marks["cards"][card.position]: {
            "picture": _address(card.png),
            "role": roles.get(card.number, ""),
            "room": card.room,
        }
        for card in view.cards
        if card.position < len(marks["cards"])
    }
    return {
        "faces": faces,
        "back": _address(view.back),
        "proved": dict(zip(marks["questions"], analysis.proved if analysis else (), strict=False)),
        "findings": told(view.findings, file.folder, file.case, marks),
        "story": _story(view.file, marks),
        "doubted": doubted_cards(file, view.findings),
        "snapshots": list(versions_of(file)),
        "playtests": [path.name for path in records_under(file)],
        "stamp": secrets.token_hex(8),
    }


def _story(file: CaseFile, marks: dict[str, list[str]]) -> dict[str, Any] | None:
    picture = story_picture(file.story) if file.case.has_story else None
    for lane in picture["lanes"] if picture else ():
        for bar in (*lane["truth"], *lane["claims"]):
            bar["key"] = page_key(file.case, marks, bar["key"])
    return picture


def _address(png: bytes) -> str | None:
    return f"pictures/{fingerprint(png)}.png" if png else None
