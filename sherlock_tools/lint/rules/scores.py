"""The scores that a case allows, and its ranks."""

from collections.abc import Iterator

from sherlock_tools.core.findings import Finding, Rule
from sherlock_tools.core.phrases import Words, count, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.game.rules import Rules
from sherlock_tools.lint.rules.common import with_answer
from sherlock_tools.lint.rules.fairness import too_large
from sherlock_tools.proof.analysis import Analysis

TOO_FEW_IRRELEVANT = Rule(
    "too-few-irrelevant",
    "warning",
    "Fewer irrelevant cards than a team must discard.",
    "Even a flawless team has to throw away cards that matter.",
    failing="rules: {min_discards: 2}\n" + with_answer("answer: dog, needs: crumbs or basket"),
    passing="rules: {min_discards: 1}\n" + with_answer("answer: dog, needs: crumbs or basket"),
)
PERFECT_SCORE_UNREACHABLE = Rule(
    "perfect-score-unreachable",
    "warning",
    "A case in which no legal game leaves the proof of every answer on the table.",
    "Full marks would take luck or memory, however well the team plays.",
    failing="rules: {min_discards: 2}",
    passing="rules: {min_discards: 1}",
)
DUPLICATE_RANK = Rule(
    "duplicate-rank",
    "error",
    "Two ranks with the same `from`, or two without one.",
    "One score would earn two titles.",
    failing="ranks:\n  - {title: Sleuth}\n  - {title: Novice}",
    passing="ranks:\n  - {from: 2, title: Sleuth}\n  - {title: Novice}",
)
RANK_OUT_OF_REACH = Rule(
    "rank-out-of-reach",
    "warning",
    "A rank that no possible score earns.",
    "The solution would promise a title that nobody can have.",
    failing="ranks:\n  - {from: 3, title: Sleuth}\n  - {title: Novice}",
    passing="ranks:\n  - {from: 2, title: Sleuth}\n  - {title: Novice}",
)
SCORE_WITHOUT_RANK = Rule(
    "score-without-rank",
    "warning",
    "Possible scores below the lowest rank. Scores can be negative.",
    "A team that did badly would look for its rank in vain.",
    failing="ranks:\n  - {from: 2, title: Sleuth}\n  - {from: 0, title: Novice}",
    passing="ranks:\n  - {from: 2, title: Sleuth}\n  - {title: Novice}",
)


def check(file: CaseFile, analysis: Analysis | None) -> Iterator[Finding]:
    """`analysis` is None while the proof has errors."""
    case, rules, intact = file.case, Rules.of(file.case), file.places.intact
    if intact("ranks"):
        yield from _duplicate_ranks(file)
    tagged = intact("cards", None, "relevant") and all(card.relevant is not None for card in case.deck[1:])
    if not (
        case.cards and tagged and intact("rules") and all(intact("questions", None, key) for key in ("id", "points"))
    ):
        return
    perfect = rules.top_score
    if len(case.irrelevant) < rules.min_discards:
        yield from _shortage(file, rules, perfect, analysis)
    if case.ranks and intact("ranks") and rules.has_legal_ending:
        worst = rules.score((), min(len(case.irrelevant), rules.most_revealed))
        yield from _reach(file, worst, perfect)


def _shortage(file: CaseFile, rules: Rules, perfect: int, analysis: Analysis | None) -> Iterator[Finding]:
    written = "min_discards" in file.case.rules.model_fields_set
    place = file.places.name(*(("rules", "min_discards") if written else ("cards",)))
    irrelevant = count(len(file.case.irrelevant), "irrelevant card")
    cause = f"A team must discard {count(rules.min_discards, 'card')}, but the case has {irrelevant}."
    cure = Words(
        'Add irrelevant cards, or lower "min_discards" under "rules".',
        "Add irrelevant cards, or lower the number of discards under Publish, Cover and look.",
    )
    if not rules.has_legal_ending:
        yield PERFECT_SCORE_UNREACHABLE.at(place, f"{cause} With only {rules.pile} to play, every team fails.", cure)
    elif analysis and analysis.whole and analysis.best and analysis.best.score < perfect:
        outcome = f"The cards left on the table prove at most {analysis.best.score} of {perfect} points."
        yield PERFECT_SCORE_UNREACHABLE.at(place, f"{cause} {outcome}", cure)
    else:
        yield TOO_FEW_IRRELEVANT.at(place, cause, cure)
        if analysis and all(analysis.compiled) and not analysis.best:
            yield too_large(file, place.key, "The best score")


def _duplicate_ranks(file: CaseFile) -> Iterator[Finding]:
    first: dict[int | None, int] = {}
    for position, rank in enumerate(file.case.ranks):
        if (other := first.setdefault(rank.lowest, position)) != position:
            same = "both have no lowest score" if rank.lowest is None else f"both start at {rank.lowest}"
            cause = f"{quoted(file.case.ranks[other].title)} and {quoted(rank.title)} {same}."
            yield DUPLICATE_RANK.at(
                file.place("ranks", position, "from"),
                cause,
                Words('Give this one its own "from".', "Give this one a score of its own."),
            )


def _reach(file: CaseFile, worst: int, perfect: int) -> Iterator[Finding]:
    ranks = file.case.ranks
    earned = [file.case.rank_for(score) for score in range(worst, perfect + 1)]
    starts = {rank.lowest for rank in earned if rank}
    for position, rank in enumerate(ranks):
        if rank.lowest not in starts:
            cause = f"No score earns {quoted(rank.title)}: scores run from {worst} to {perfect}."
            yield RANK_OUT_OF_REACH.at(
                file.place("ranks", position, "from"), cause, "Move it into that range, or remove it."
            )
    if unranked := earned.count(None):
        scores = f"Scores from {worst} to {worst + unranked - 1} have" if unranked > 1 else f"A score of {worst} has"
        cure = Words(
            'Leave "from" out of the lowest rank, and it takes the rest.',
            "Leave the score of the lowest rank empty, and it takes the rest.",
        )
        yield SCORE_WITHOUT_RANK.at(file.places.name("ranks"), f"{scores} no rank.", cure)
