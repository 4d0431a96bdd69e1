"""The designer's report: one HTML file with all that is known about a case."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from sherlock_tools.case.base import as_list
from sherlock_tools.case.texts import label, plain
from sherlock_tools.core.findings import Finding
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.render.documents import card_text, prose
from sherlock_tools.report import proof_graph
from sherlock_tools.report.gather import Report
from sherlock_tools.report.story_picture import story_picture
from sherlock_tools.report.words import Words
from sherlock_tools.simulate import statistics
from sherlock_tools.simulate.playtests import hesitations, missed_despite_proof
from sherlock_tools.web import pages


def html(report: Report) -> bytes:
    """The whole page."""
    file, analyzed, simulated = report.file, report.analyzed, report.simulated
    games: dict[str, statistics.Figures] = {}
    if not isinstance(simulated, Finding):
        games["Simulated"] = simulated.figures
    if report.playtests.games:
        games["Playtests"] = report.playtests.figures
    words, names = Words(file.case.language), _record_names([*report.playtests.games, *report.playtests.unscored])
    return pages.page(
        "report",
        "img-src data:",
        case=file.case,
        analysis=analyzed.analysis,
        keep=analyzed.keep,
        figures=analyzed.figures,
        tally=Counter(found.severity for found in report.findings),
        findings=pages.findings_html(report.findings, file.folder, names),
        matrix=_matrix(analyzed.analysis),
        pictures=report.pictures,
        simulation=None if isinstance(simulated, Finding) else simulated.setup,
        not_simulated=simulated if isinstance(simulated, Finding) else None,
        playtests=[(names[_absolute(path)], game) for path, game in report.playtests.games.items()],
        unscored=[names[_absolute(path)] for path in report.playtests.unscored],
        games=games,
        verdicts=report.verdicts,
        guessing=report.guessing,
        hesitations=hesitations(file.logic, report.playtests.games.values()),
        missed=missed_despite_proof,
        words_of=plain,
        label_of=label,
        nodes=proof_graph.nodes(analyzed.analysis),
        story=story_picture(file.story),
        language=words.wording.language,
        words=words.wording.phrases,
        say=words.say,
        figure=words.figure,
        percent=words.percent,
        listed=words.listed,
        plain=partial(plain, file.case),
        label=partial(label, file.case),
        line=partial(prose.line, file.case),
        blocks=partial(prose.blocks, file.case),
        card_text=partial(card_text.text, file.case),
        as_list=as_list,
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


def _record_names(records: Iterable[Path]) -> dict[Path, str]:
    """By absolute path: each file's name, after no more folders than tell it from its namesakes."""
    namesakes = defaultdict(set)
    for path in map(_absolute, records):
        namesakes[path.name].add(path)
    names = {}
    for paths in namesakes.values():
        shared = len(set.intersection(*(set(path.parents) for path in paths)))
        for path in paths:
            others = [other.parts[shared:] for other in paths - {path}]
            parts, length = path.parts[shared:], 1
            while length < len(parts) and any(other[-length:] == parts[-length:] for other in others):
                length += 1
            names[path] = "/".join(parts[-length:])
    return names


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (links stay as they were named)
