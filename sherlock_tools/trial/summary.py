"""How the trials stand, as `trial --format json` and the page tell it."""

from sherlock_tools.trial import rules as rules
from sherlock_tools.trial.store import NO, UNSURE, YES, PacketName
from sherlock_tools.trial.verdicts import Verdicts


def as_json(verdicts: Verdicts, packet: PacketName) -> dict[str, object]:
    """For one packet."""
    data: dict[str, object] = {"packet": packet, "readings": verdicts.count(packet)}
    data["outdated"] = verdicts.outdated(packet)
    data["kept"] = [each._asdict() for each in verdicts.kept(packet)]
    if packet == "steps":
        data["steps"] = [
            {
                "key": ".".join(map(str, each.step.claim.key)),
                "cards": each.step.cards,
                "deductions": each.step.ids,
                "readings": len(each.opinions),
                **{
                    name: sum(opinion.answer == answer for opinion in each.opinions)
                    for name, answer in (("yes", YES), ("no", NO), ("unsure", UNSURE))
                },
                "reasons": [opinion.reason for opinion in each.objections if opinion.reason],
            }
            for each in verdicts.steps
        ]
        return data
    data["right"] = verdicts.right(packet)
    data["questions"] = [{"id": each.goal.question.id, "right": each.right} for each in verdicts.questions(packet)]
    if packet == "solve":
        data["doubted_tags"] = verdicts.doubted_tags()
        data["inconsistent"] = [each.reason for each in verdicts.inconsistencies()]
    return data
