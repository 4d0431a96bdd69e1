"""What the preview's page is told of a case that is being edited."""

import secrets
import threading
from dataclasses import replace
from typing import Any

from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Finding, Refusal, errors_in, in_order
from sherlock_tools.job import Job
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.studio.page_state import PageState, fingerprint
from sherlock_tools.studio.views import MOST_PAGES, BookletView, CaseView, Previewer
from sherlock_tools.web.pages import findings_html

_BACK = 0


class Live:
    """The preview of one case. One thread calls `refresh`; the server's threads call the rest."""

    def __init__(self, job: Job, options: Options) -> None:
        self._job, self._previewer = job, Previewer(options)
        self.folder, self.key = job.folder, secrets.token_urlsafe(18)
        # The last save that could be shown.
        self.view: CaseView | None = None
        self._faces: dict[int, dict[str, bytes]] = {}
        self._booklets: dict[str, tuple[CaseView, BookletView]] = {}
        self.state = PageState(title="", findings="", faces=[])
        self._making_booklet = threading.Lock()

    def refresh(self) -> tuple[bool, list[Finding]]:
        """Reads the case again. Tells whether it could be shown, and its findings."""
        try:
            view = self._previewer.view(replace(self._job, findings=[]))
        except Refusal as refusal:
            errors = in_order(errors_in(refusal.findings))
            self.state.publish(summary=reporters.summary(errors), broken=findings_html(errors, self.folder))
            return False, errors
        self._show(view)
        return True, view.findings

    def face(self, number: int, wanted: str) -> bytes:
        """The picture of the card with this number. If several claim it, `wanted` is the fingerprint of one."""
        pictures = self._faces.get(number, {})
        return pictures.get(wanted) or next(iter(pictures.values()), b"")

    def booklet(self, name: str) -> BookletView:
        """That of the last save that could be shown. It is made on request, once."""
        with self._making_booklet:
            view = self.view
            if view and not (name in self._booklets and self._booklets[name][0] is view):
                self._booklets[name] = view, self._previewer.booklet(view, name)
            return self.made(name)

    def made(self, name: str) -> BookletView:
        """The booklet as it was last made, without waiting."""
        return self._booklets[name][1] if name in self._booklets else BookletView()

    def booklet_state(self, name: str) -> dict[str, Any]:
        """What a booklet's tab should show. `summary` counts the findings that the state does not."""
        made = self.booklet(name)
        known = self.view.findings if self.view else []
        return {
            "pages": [
                f"booklets/{name}/{at}.png?mark={fingerprint(png)}&key={self.key}" for at, png in enumerate(made.pages)
            ],
            "capped": len(made.pages) == MOST_PAGES,
            "findings": findings_html(made.findings, self.folder),
            "summary": reporters.summary([found for found in made.findings if found not in known]),
        }

    def _show(self, view: CaseView) -> None:
        sides = [
            (card.number, f"Card {card.number}: {card.label}", card.png, card.findings, card.changed)
            for card in view.cards
        ]
        sides.append((_BACK, "The back of the cards", view.back, [], view.back_changed))
        pictures: dict[int, dict[str, bytes]] = {}
        faces = []
        for number, label, png, findings, changed in sides:
            mark = fingerprint(png)
            pictures.setdefault(number, {})[mark] = png
            faces.append(
                {
                    "number": number,
                    "label": label,
                    "picture": f"faces/{number}.png?mark={mark}&key={self.key}" if png else None,
                    "findings": findings_html(findings, self.folder),
                    "changed": changed,
                }
            )
        self.view, self._faces = view, pictures
        self.state.publish(
            title=plain(view.file.case, view.file.case.title),
            summary=reporters.summary(view.findings),
            broken="",
            findings=findings_html(view.general, self.folder),
            faces=faces,
        )
