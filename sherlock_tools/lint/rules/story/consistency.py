"""Whether the claims and the timeline can all be so, and whether the lies are lies."""

from collections import defaultdict
from collections.abc import Iterator

from sherlock_tools.core.findings import Finding, KeyPath
from sherlock_tools.core.phrases import Text, Words, filled
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import ignored
from sherlock_tools.lint.rules.story.rules import (
    CLAIM_CONTRADICTS_TIMELINE,
    CLAIMS_CONTRADICT,
    LIE_IS_TRUE,
    LIE_NOT_EXPOSED,
    TWO_PLACES_AT_ONCE,
)
from sherlock_tools.story import sentences
from sherlock_tools.story.clashes import Whereabouts
from sherlock_tools.story.facts import Stay, Story

_OR_A_LIE = Words('or, if a card lies, give its claim "lie: true".', "or, if a card lies, mark its claim as a lie.")


def check(file: CaseFile) -> Iterator[Finding]:
    """Holds each person's claims against each other, and against what really happened."""
    story = file.story
    truths = {who: Whereabouts(story.atlas, events) for who, events in story.timeline.items()}
    for who, truth in truths.items():
        claimed = Whereabouts(story.atlas, story.true_claims(who))
        yield from _too_far(file, truth, "Change a time or a distance.")
        yield from _too_far(file, claimed, filled("Change a time or a distance {}", _OR_A_LIE))
        for claim in claimed.stays:
            if other := claimed.denied_by(claim):
                cause = sentences.clash(story, [claim, other])
                yield CLAIMS_CONTRADICT.at(file.place(*claim.key), cause, filled("Change a time {}", _OR_A_LIE))
            if events := truth.against(claim):
                cause, cure = (
                    sentences.clash(story, [claim, *events]),
                    filled("Change the claim or the timeline {}", _OR_A_LIE),
                )
                yield CLAIM_CONTRADICTS_TIMELINE.at(file.place(*claim.key), cause, cure)
    for key, lies in _lies(story).items():
        # "We were both there" is a lie as soon as one of them was not.
        proofs = [truths[lie.who].bearing_out(lie) for lie in lies]
        if all(proofs):
            cause = f"It is meant as a lie that {_said(story, lies[0])}. But {sentences.whereabouts(story, proofs[0])}"
            yield LIE_IS_TRUE.at(
                file.place(*key),
                cause,
                Words('Change the timeline, or take off "lie".', "Change the timeline, or untick that it is a lie."),
            )


def hidden_lies(file: CaseFile) -> Iterator[Finding]:
    """The lies that players cannot catch out by times and places."""
    story, known = file.story, {}
    lies = _lies(story)
    for who in {lie.who for same in lies.values() for lie in same}:
        relevant = (claim for claim in story.true_claims(who) if claim.card not in file.case.irrelevant)
        known[who] = Whereabouts(story.atlas, relevant)
    for key, same in lies.items():
        if not any(known[lie.who].against(lie) or known[lie.who].denying(lie) for lie in same):
            cause = f"It is a lie that {_said(story, same[0])}, but no claim on a relevant card says otherwise."
            cure = Words(
                'Add one or, if other evidence exposes it, put this rule under the card\'s "ignore".',
                "Add one or, if other evidence exposes it, say that you mean it.",
            )
            yield LIE_NOT_EXPOSED.at(file.place(*key), cause, cure)


def _too_far(file: CaseFile, known: Whereabouts, cure: Text) -> Iterator[Finding]:
    told: set[frozenset[KeyPath]] = set()
    for stay in known.stays:
        if (other := known.too_far_from(stay)) and (pair := frozenset((stay.key, other.key))) not in told:
            told.add(pair)
            cause = sentences.clash(file.story, [stay, other])
            # Either card's `ignore` settles it.
            keys = [each.key for each in sorted((stay, other), key=lambda each: (each.start, each.end), reverse=True)]
            if not ignored(file.case, TWO_PLACES_AT_ONCE.id, keys[1]):
                yield TWO_PLACES_AT_ONCE.at(file.place(*keys[0]), cause, cure)


def _lies(story: Story) -> dict[KeyPath, list[Stay]]:
    """Each false claim, with a stay for each person in it."""
    lies = defaultdict(list)
    for claims in story.claims.values():
        for lie in (claim for claim in claims if claim.lie):
            lies[lie.key].append(lie)
    return lies


def _said(story: Story, lie: Stay) -> str:
    return f"{story.name(lie.who)} is {sentences.where(story, lie)}"
