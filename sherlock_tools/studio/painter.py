"""What the page is told as the files change: the manuscript, and after it the pictures and findings."""

import base64
import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from sherlock_tools.case.model import Case
from sherlock_tools.case.texts import as_label
from sherlock_tools.core.findings import Finding, Refusal, errors_in, gravest_first
from sherlock_tools.core.phrases import Text, on_page
from sherlock_tools.files import translations, wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.series import SERIES_NAME
from sherlock_tools.files.snapshots import versions_of
from sherlock_tools.game.rules import Rules
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.report.story_picture import story_picture
from sherlock_tools.studio.editor import Editor, Revision
from sherlock_tools.studio.manuscript import page_key
from sherlock_tools.studio.page_state import PageState, fingerprint
from sherlock_tools.studio.rich_text import as_markup
from sherlock_tools.studio.thumbnails import Thumbnails
from sherlock_tools.studio.views import MOST_PAGES, BookletView, CaseView, Previewer
from sherlock_tools.web.pages import where

Marks = dict[str, list[str]]


class Painter:
    """Draws the cards as they change. One thread calls `paint`; the server's threads call the rest."""

    def __init__(self, editor: Editor, options: Options, name: str, *, only_looks: bool) -> None:
        self._editor, self._previewer, self._only_looks = editor, Previewer(options), only_looks
        self.view: CaseView | None = None
        self._thumbnails = Thumbnails()
        # By fingerprint. A page may still ask for those of the painting before.
        self._cards: list[dict[str, bytes]] = [{}, {}]
        self._booklets: dict[str, tuple[CaseView, BookletView]] = {}
        self._leaves: dict[str, dict[str, bytes]] = {}
        # The `State` of templates/web/studio/types.d.ts.
        self.state = PageState(folder=name, manuscript=None, painted=None, faults=[], saves=0, lost=[], notices=[])

    def paint(self, revision: Revision | None = None) -> tuple[bool, list[Finding]]:
        """Lays out what has changed, in this revision or else in the files. Tells if it could, and what it found."""
        if not revision:
            self.state.values = self.state.values | {"saves": self.state.values["saves"] + 1}
        try:
            revision = None if self._only_looks else revision or self._editor.read()
            if revision and not self.view:  # The writer can begin while the whole deck is laid out.
                self.state.publish(manuscript=revision.outline)
            view = self._previewer.view(revision.job if revision else self._editor.job())
        except Refusal as refusal:
            shown = {"manuscript": revision.outline} if revision else {}
            self.state.publish(faults=self._told(errors_in(refusal.findings)), **shown, **self._editor.memory.alarms())
            return False, refusal.findings
        thumbnails = self._thumbnails.of(view.file) if revision else {}
        pictures = [view.back, *(card.png for card in view.cards), *thumbnails.values()]
        self.view, self._cards = view, [{fingerprint(png): png for png in pictures}, self._cards[0]]
        marks = revision.marks if revision else {"cards": [str(at) for at in range(len(view.cards))], "questions": []}
        painted = _painted(view, marks) | {"findings": self._told(view.findings, view.file.case, marks)}
        painted["thumbnails"] = {name: _address(png) for name, png in thumbnails.items()}
        if revision:
            contents = (*revision.job.unsaved.values(), *(name.encode() for name in self._cards[0]))
            contents += (repr(wording.of(view.file)).encode(), view.file.series.content if view.file.series else b"")
            painted |= {"revision": revision.number, "edition": hashlib.sha256(b"".join(contents)).hexdigest()[:16]}
        self.state.publish(
            manuscript=revision and revision.outline, painted=painted, faults=[], **self._editor.memory.alarms()
        )
        return True, view.findings

    def sketch(self, mark: str, documents: dict[Literal["title", "text", "framed"], dict[str, Any]]) -> dict[str, Any]:
        """A card as it is being typed. It is drawn from the page's own words, and so waits for no save."""
        revision = self._editor.revision
        file = revision and (revision.file or (self.view and self.view.file))
        if not (revision and file and mark in revision.marks["cards"][: len(file.case.cards)]):
            return {}
        cards = dict(zip(revision.marks["cards"], file.case.cards, strict=False))

        def name_of(other: str) -> str:
            return str(cards[other].number) if other in cards else ""

        kinds = {"text": cards[mark].kind}
        texts = {str(name): as_markup(each, "", name_of, kinds.get(name)) for name, each in documents.items()}
        with suppress(Refusal):  # `paint` tells why.
            png, _, room = self._previewer.front(file, revision.marks["cards"].index(mark), texts)
            return {"picture": f"data:image/png;base64,{base64.b64encode(png).decode()}", "room": room} if png else {}
        return {}

    def picture(self, wanted: str) -> bytes:
        """Of a card, or of a page of a booklet as it was last made."""
        kept = (*self._cards, *list(self._leaves.values()))
        return next((known[wanted] for known in kept if wanted in known), b"")

    def booklet(self, name: str) -> BookletView:
        """That of the last case that could be shown. It is made on request, once."""
        if view := self.view:
            if name not in self._booklets or self._booklets[name][0] is not view:
                made = self._previewer.booklet(view, name)
                self._booklets[name], self._leaves[name] = (view, made), {fingerprint(png): png for png in made.pages}
            return self._booklets[name][1]
        return BookletView()

    def booklet_state(self, name: str) -> dict[str, Any]:
        """It has no pages while it has errors. `summary` counts the findings that the cards do not have."""
        made, known = self.booklet(name), self.view.findings if self.view else []
        return {
            "pages": [_address(png) for png in made.pages],
            "capped": len(made.pages) == MOST_PAGES,
            "findings": self._told(made.findings),
            "summary": reporters.summary([found for found in made.findings if found not in known]),
        }

    def _told(
        self, findings: Iterable[Finding], case: Case | None = None, marks: Marks | None = None
    ) -> list[dict[str, Any]]:
        return told(findings, self._editor.folder, case, marks, str if self._only_looks else on_page)


def told(
    findings: Iterable[Finding],
    folder: Path,
    case: Case | None = None,
    marks: Marks | None = None,
    words: Callable[[Text], str] = on_page,
) -> list[dict[str, Any]]:
    """Each as a `Finding` of the page, the gravest first. Given the case, they lead to their fields."""
    return [
        {
            "severity": found.severity,
            "rule": found.rule,
            "cause": reporters.harmless(_from_series(found, words) + words(found.problem)),
            "cure": reporters.harmless(words(found.advice)),
            "where": reporters.harmless(where(found.place, folder, {})),
            "key": page_key(case, marks, found.place.key) if case and marks else (),
            "fix": found.fix and {"id": found.fix.id, "label": found.fix.label},
            "cards": found.cards,
        }
        for found in gravest_first(findings)
    ]


def _from_series(found: Finding, words: Callable[[Text], str]) -> str:
    """No field of the page holds it."""
    is_there = found.place.file.name.lower() == SERIES_NAME and words is on_page
    return f"In line {found.place.line} of your series' file: " if is_there else ""


def _painted(view: CaseView, marks: Marks) -> dict[str, Any]:
    file = view.file
    analysis = file.analysis if file.names_are_clear else None
    roles = analysis.roles if analysis else {}
    faces = {
        marks["cards"][card.position]: {
            "picture": _address(card.png),
            "role": roles.get(card.number, ""),
            "room": card.room,
            "number": card.number,
            "label": card.label,
            "changed": card.changed,
        }
        for card in view.cards
        if card.position < len(marks["cards"])
    }
    return {
        "faces": faces,
        "back": _address(view.back),
        "proved": dict(zip(marks["questions"], analysis.proved if analysis else (), strict=False)),
        "hangsOn": dict(zip(marks["questions"], map(sorted, analysis.vital) if analysis else (), strict=False)),
        "backChanged": view.back_changed,
        "title": as_label(file.case, file.case.title),
        "summary": reporters.summary(view.findings),
        "story": _story(view.file, marks),
        "playerCounts": Rules.of(file.case).player_counts,
        "snapshots": list(versions_of(file)),
        "languages": [file.original.case.language if file.original else file.case.language, *translations.beside(file)],
    }


def _story(file: CaseFile, marks: Marks) -> dict[str, Any] | None:
    picture = story_picture(file.story) if file.case.has_story else None
    for lane in picture["lanes"] if picture else ():
        for bar in (*lane["truth"], *lane["claims"]):
            bar["key"] = page_key(file.case, marks, bar["key"])
    return picture


def _address(png: bytes) -> str | None:
    return f"pictures/{fingerprint(png)}.png" if png else None
