"""How each answer follows from the cards."""

from dataclasses import dataclass

from sherlock_tools.case.model import Case
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.job import Job
from sherlock_tools.lint.rules.fairness import uncounted
from sherlock_tools.proof.analysis import Analysis, Figures
from sherlock_tools.story.opportunity import Opportunity, opportunities


@dataclass(frozen=True)
class Analyzed:
    """`case` is in the language asked for. `figures` has an item for each question."""

    case: Case
    analysis: Analysis
    keep: float
    figures: list[Figures]
    opportunity: list[Opportunity]

    KEYS = ("best_score", "cards", "questions", "opportunity")

    def as_json(self) -> dict[str, object]:
        """What `analyze --format json` prints."""
        questions = [
            {
                "id": each.goal.question.id,
                "proofs": each.proofs,
                "smallest_proof": None if each.smallest is None else len(each.smallest),
                "vital": each.vital,
                "chance": each.chance,
            }
            for each in self.figures
        ]
        cards = [{"number": number, "role": role} for number, role in self.analysis.roles.items()]
        best = self.analysis.best
        opportunity = [
            {"crime": deed.id, "who": who, "possible": bool(gaps), "gaps": [list(gap) for gap in gaps]}
            for deed, who, gaps in self.opportunity
        ]
        return {
            "best_score": best.score if best else None,
            "cards": cards,
            "questions": questions,
            "opportunity": opportunity,
        }


def analyze(job: Job, keep: float, file: CaseFile | None = None) -> Analyzed:
    """`keep` is the odds that a team knows each card. Give `file` if the case is open already."""
    file = file or job.open()
    figures = file.analysis.figures(keep)
    job.note(file, uncounted(file, figures))
    return Analyzed(file.case, file.analysis, keep, figures, opportunities(file.story))
