from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from typer import Context

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import label, plain
from sherlock_tools.cli.options import Assets, CasePath, Format, Keep, Language, Strict
from sherlock_tools.cli.run import running
from sherlock_tools.cli.terminal import table
from sherlock_tools.core.phrases import cards, count, listed, quoted
from sherlock_tools.proof.analysis import Analysis, Figures
from sherlock_tools.services.analyze import Analyzed, analyze
from sherlock_tools.story.opportunity import Opportunity
from sherlock_tools.story.times import during

_ROLES = {
    "vital": "some question is lost without it",
    "supporting": "it helps, but there is a way round",
    "unused": "no proof needs it",
    "unknown": "cannot be told until every answer is proved",
}


def command(
    ctx: Context,
    case: CasePath,
    keep: Keep = 0.5,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Show how each answer follows from the cards. This spoils the case.

    \b
    Example:
      sherlock-tools analyze my-case --keep 0.7
    """
    with running(ctx, case, assets, language, strict, format, Analyzed.KEYS) as run:
        analyzed = analyze(run.job, keep)
        run.data |= analyzed.as_json()
        run.lines += _lines(analyzed)


def _lines(analyzed: Analyzed) -> Iterator[str]:
    case, analysis = analyzed.case, analyzed.analysis
    yield from (
        plain(case, case.title),
        "",
        f"Questions (chance: if each card is known {analyzed.keep:.0%} of the time)",
        "The chance compares how fragile the answers are. Teams keep far more of the right cards than luck would,",
        "so for how often a question will be solved, go by `sherlock-tools simulate`.",
    )
    for number, (question, figures) in enumerate(zip(case.questions, analyzed.figures, strict=True), start=1):
        yield from ("", f"{number}. {plain(case, question.text)} [{question.id}]")
        yield from (f"   {line}" for line in _question(figures))
    yield from ("", "Cards", *_roles(analysis), *_costs(case, analysis, analyzed.figures), "", _best(analysis))
    for _, chances in groupby(analyzed.opportunity, key=lambda each: each.deed.id):
        yield from _opportunity(case, list(chances))


def _opportunity(case: Case, chances: list[Opportunity]) -> Iterator[str]:
    deed = chances[0].deed
    window = f"{case.name_of(deed.place)}, {during(deed.start, deed.end)}"
    length = count(deed.minutes, "minute") if deed.minutes else "an instant"
    yield from ("", f"Opportunity for {quoted(deed.id)} ({length} at {window})")
    rows = []
    for _, who, gaps in chances:
        role = "culprit" if fold(who) in deed.by else "suspect" if fold(who) in deed.suspects else ""
        when = listed((during(*gap) for gap in gaps), "or", most=6)
        rows.append((case.name_of(who) or who, role, f"could be there {when}" if gaps else "cannot have done it"))
    yield from table(rows, "<<<")


def _question(figures: Figures) -> Iterator[str]:
    if figures.proofs == 0:
        yield 'Not proved, so teams can only guess. Give its answer a "needs".'
        return
    if figures.smallest is None or figures.chance is None:
        yield "Too tangled to work out within the budget."
    else:
        proofs = "Too many proofs to count" if figures.proofs is None else count(figures.proofs, "proof")
        smallest = cards(figures.smallest) if figures.smallest else "the start card alone"
        yield f"{proofs}; chance {figures.chance:.0%}. A smallest proof: {smallest}."
    if figures.vital:
        yield f"Lost without {'any one of ' if len(figures.vital) > 1 else ''}{cards(figures.vital)}."
    if figures.shortcut is not None:
        by = cards(figures.shortcut) if figures.shortcut else "the start card"
        yield f"Shortcut: with {by}, every wrong option is ruled out, and your reasoning is not needed."


def _roles(analysis: Analysis) -> Iterator[str]:
    for role, meaning in _ROLES.items():
        if numbers := [number for number, own in analysis.roles.items() if own == role]:
            yield f"  {role.capitalize()} ({meaning}): {listed(numbers, most=60)}"


def _costs(case: Case, analysis: Analysis, figures: list[Figures]) -> Iterator[str]:
    costs: dict[int, float] = defaultdict(float)
    for each in figures:
        for card, weight in each.weights.items():
            costs[card] += weight * each.goal.question.points
    rows = []
    for card in sorted((card for card in costs if costs[card] > 0), key=lambda card: (-costs[card], card))[:8]:
        ids = [quoted(each.goal.question.id) for each in figures if card in each.weights]
        rows.append((card, label(case, card), f"{costs[card]:.1f}", listed(ids, most=4)))
    if rows:
        yield from ("", "Cards whose loss costs most")
        yield from table([("Card", "", "Points", "Helps with"), *rows], "><><")


def _best(analysis: Analysis) -> str:
    perfect = analysis.rules.top_score
    if analysis.best:
        return f"Best score that the revealed cards can prove: {analysis.best.score} of {perfect}."
    if analysis.rules.has_legal_ending:
        return "Best score: not worked out within the budget."
    return "Best score: none, as every game fails."
