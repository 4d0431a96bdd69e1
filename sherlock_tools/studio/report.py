"""The designer's report: one HTML file with all that is known about a case."""

import base64
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from sherlock_tools.case.texts import label, plain
from sherlock_tools.findings import Finding, Refusal, in_order
from sherlock_tools.game.replay import Replay
from sherlock_tools.lint import reporters
from sherlock_tools.proof.analysis import Analysis, Figures
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render import prose
from sherlock_tools.render.options import Size
from sherlock_tools.render.pictures import Need, Picture, Pictures
from sherlock_tools.simulate import statistics
from sherlock_tools.simulate.counts import Counts
from sherlock_tools.simulate.runs import Simulation
from sherlock_tools.studio import claims, pages

_SCRIPTS = ("vendor/dagre.min.js", "vendor/chart.umd.min.js", "graph.js", "proof.js", "reading.js", "charts.js")
_PICTURE = Need(Size(45, 45))


@dataclass(frozen=True)
class Report:
    """`simulated` is the games played, or the reason why there are none."""

    file: CaseFile
    analysis: Analysis
    findings: list[Finding]
    keep: float
    figures: list[Figures]
    simulated: tuple[Simulation, Counts] | Finding
    playtests: dict[Path, Replay]

    def html(self) -> bytes:
        case, logic, findings = self.file.case, self.file.logic, in_order(self.findings)
        games: dict[str, statistics.Figures] = {}
        if not isinstance(self.simulated, Finding):
            games["Simulated"] = statistics.figures(logic, self.simulated[1])
        if self.playtests:
            games["Playtests"] = statistics.figures(logic, Counts.of_replays(logic, list(self.playtests.values())))
        return pages.page(
            "report",
            (*_SCRIPTS, "report.js"),
            "img-src data:",
            case=case,
            analysis=self.analysis,
            keep=self.keep,
            figures=self.figures,
            summary=reporters.summary(findings),
            findings=pages.findings_html(findings, self.file.folder),
            matrix=_matrix(self.analysis),
            pictures=_pictures(self.file),
            simulation=None if isinstance(self.simulated, Finding) else self.simulated[0],
            not_simulated=self.simulated if isinstance(self.simulated, Finding) else None,
            playtests=self.playtests,
            games=games,
            data={"nodes": claims.nodes(self.analysis), "games": games},
            plain=partial(plain, case),
            label=partial(label, case),
            line=partial(prose.line, case),
            blocks=partial(prose.blocks, case),
        )


def _matrix(analysis: Analysis) -> dict[int, dict[int, dict[str, Any]]]:
    """By card number and question position, where the card bears on the question."""
    logic = analysis.logic
    cells: dict[int, dict[int, dict[str, Any]]] = defaultdict(lambda: defaultdict(lambda: {"role": "", "tempts": []}))
    for position, goal in enumerate(logic.goals):
        unknown = () if analysis.compiled[position] else logic.cards_behind(*goal.expressions)
        roles = {"unknown": unknown, "supporting": analysis.uses[position], "vital": analysis.vital[position]}
        for role, numbers in roles.items():
            for number in numbers:
                cells[number][position]["role"] = role
    for number, position, option in sorted(logic.temptations()):
        cells[number][position]["tempts"].append(logic.case.questions[position].choices[option])
    return cells


def _pictures(file: CaseFile) -> dict[int, str]:
    """As data: addresses, by card number. They pass the same checks as in print."""
    pictures, addresses = Pictures(file.assets), {}

    def address(picture: Picture) -> str:
        content = picture.content
        if picture.media_type == "image/svg+xml":
            # A drawing takes along the pictures that it shows, but not the paths of its fonts on this computer.
            content = re.sub(rb"file:///[^\"')\s<]*|picture:[0-9a-f]{32}", linked, content)
        return f"data:{picture.media_type};base64,{base64.b64encode(content).decode()}"

    def linked(link: re.Match[bytes]) -> bytes:
        known = pictures.by_url.get(link[0].decode(errors="replace"))
        return address(known[0]).encode() if known else b""

    for position, card in enumerate(file.case.cards):
        if card.image:
            place = file.place("cards", position, "image")
            try:
                addresses[card.number] = address(pictures.load(file.assets.find(card.image, place), _PICTURE, place))
            except Refusal:
                continue  # The page says that it is missing, and `build` says why.
    return addresses
