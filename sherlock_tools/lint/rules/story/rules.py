"""What can go wrong in a story. They stand apart so that listing the rules loads no arithmetic."""

from sherlock_tools.core.findings import Rule
from sherlock_tools.lint.rules.common import with_answer, with_cards

_WORLD = """cast: {dog: Rex, cat: Tibbles}
places: {kitchen: {name: the kitchen, minutes_to: {yard: 5}}, yard: the yard}
"""
_CRIME = _WORLD + "crimes:\n  theft: {at: kitchen, from: 1pm, to: 2pm, minutes: 5, by: dog, question: who}\n"
_CAT_RULED_OUT = with_answer("answer: dog, needs: crumbs and basket, rules_out: {cat: seen}") + "\n"


def _seen(*claims: str, text: str = "Seen from the **window**.", relevant: str = "false") -> str:
    listed = "".join(f"\n      - {{{claim}}}" for claim in claims)
    return with_cards(f"id: seen\n    text: {text}\n    relevant: {relevant}\n    claims:{listed}")


def _timeline(entry: str) -> str:
    return f"timeline:\n  - {{{entry}}}\n"


UNKNOWN_NAME = Rule(
    "unknown-name",
    "error",
    "A person or a place, in a claim, the timeline, a crime or a place, that the story does not have.",
    "Nothing can be worked out about them.",
    failing=_WORLD + _timeline("who: rex, at: yard, from: 1pm"),
    passing=_WORLD + _timeline("who: dog, at: yard, from: 1pm"),
)
INVALID_TIME = Rule(
    "invalid-time",
    "error",
    "A time or date that cannot be read, a `to` before its `from`, or a crime that takes longer than its window.",
    "The tool will not guess which day or hour was meant.",
    failing=_WORLD + _timeline("who: dog, at: yard, from: 11pm, to: 1am"),
    passing=_WORLD + _timeline("who: dog, at: yard, from: 11pm, to: day 2 1am"),
)
INVALID_PLACE = Rule(
    "invalid-place",
    "error",
    "A place within itself, or minutes between two places that do not have the same `within`.",
    "The time that a journey takes would have two answers.",
    failing="places:\n  house: the house\n  yard: the yard\n"
    "  kitchen: {name: the kitchen, within: house, minutes_to: {yard: 5}}",
    passing="places:\n  house: {name: the house, minutes_to: {yard: 5}}\n  yard: the yard\n"
    "  kitchen: {name: the kitchen, within: house}",
)
CULPRIT_HAS_ALIBI = Rule(
    "culprit-has-alibi",
    "warning",
    "Someone named in a crime's `by` whom the true claims leave no time for it.",
    "Careful players will prove that your culprit is innocent.",
    failing=_CRIME + _seen("who: dog, at: yard, from: 1pm, to: 1.55pm"),
    passing=_CRIME + _seen("who: dog, at: yard, from: 1pm, to: 1.55pm, lie: true"),
)
CULPRIT_IS_NOT_ANSWER = Rule(
    "culprit-is-not-answer",
    "warning",
    "A crime whose `question` has, as its right option, a member of the cast who is not in its `by`.",
    "The story and the solution blame different people, and the alibis are checked for the wrong one.",
    failing=_CRIME.replace("by: dog", "by: cat"),
    passing=_CRIME,
)
ALIBI_HAS_GAP = Rule(
    "alibi-has-gap",
    "warning",
    "Cards that rule a suspect out and say where they were within twelve hours of a crime, but leave them time for it.",
    "The solution clears someone who could have done it.",
    failing=_CRIME + _CAT_RULED_OUT + _seen("who: cat, at: yard, from: 1pm, to: 1.30pm", relevant="true"),
    passing=_CRIME + _CAT_RULED_OUT + _seen("who: cat, at: yard, from: 1pm, to: 1.55pm", relevant="true"),
)
IRRELEVANT_CARD_CLEARS = Rule(
    "irrelevant-card-clears",
    "warning",
    "A suspect whose alibi holds only thanks to a card that is tagged irrelevant.",
    "Players lose a point for revealing a card that clears a suspect.",
    failing=_CRIME + _seen("who: cat, at: yard, from: 1pm, to: 2pm"),
    passing=_CRIME + _seen("who: cat, at: yard, from: 1pm, to: 2pm, sometime: true"),
)
TWO_PLACES_AT_ONCE = Rule(
    "two-places-at-once",
    "warning",
    "Two true claims, or two entries of the timeline, with too little time to get from one place to the other.",
    "Players will take one of the two for a lie, and build on that.",
    failing=_WORLD + _seen("who: cat, at: yard, from: 1pm", "who: cat, at: kitchen, from: 1.02pm"),
    passing=_WORLD + _seen("who: cat, at: yard, from: 1pm", "who: cat, at: kitchen, from: 1.05pm"),
)
CLAIM_CONTRADICTS_TIMELINE = Rule(
    "claim-contradicts-timeline",
    "warning",
    "A claim that is not marked as a lie, and cannot hold together with the timeline.",
    "The card and the solution tell different stories.",
    failing=_WORLD + _timeline("who: dog, at: kitchen, from: 1pm") + _seen("who: dog, at: yard, from: 1pm"),
    passing=_WORLD + _timeline("who: dog, at: kitchen, from: 1pm") + _seen("who: dog, at: yard, from: 2pm"),
)
CLAIMS_CONTRADICT = Rule(
    "claims-contradict",
    "warning",
    "One true claim that puts someone in a place, and another that says that they were never there in that time.",
    "Players will take one of the two for a lie, and build on that.",
    failing=_WORLD + _seen("who: cat, at: yard, from: 2pm", "who: cat, not_at: yard, from: 1pm, to: 3pm"),
    passing=_WORLD + _seen("who: cat, at: yard, from: 4pm", "who: cat, not_at: yard, from: 1pm, to: 3pm"),
)
CULPRIT_ELSEWHERE = Rule(
    "culprit-elsewhere",
    "warning",
    "Someone named in a crime's `by` whom the timeline itself leaves no time for it.",
    "What really happened could not have happened.",
    failing=_CRIME + _timeline("who: dog, at: yard, from: 1pm, to: 2pm"),
    passing=_CRIME + _timeline("who: dog, at: kitchen, from: 1pm, to: 2pm"),
)
LIE_IS_TRUE = Rule(
    "lie-is-true",
    "warning",
    "A claim marked `lie: true` that the timeline bears out.",
    "Either the mark or the timeline is left over from an earlier plot.",
    failing=_WORLD + _timeline("who: dog, at: yard, from: 1pm") + _seen("who: dog, at: yard, from: 1pm, lie: true"),
    passing=_WORLD + _timeline("who: dog, at: kitchen, from: 1pm") + _seen("who: dog, at: yard, from: 1pm, lie: true"),
)
LIE_NOT_EXPOSED = Rule(
    "lie-not-exposed",
    "hint",
    "A lie that no true claim on a relevant card contradicts.",
    "Unless other evidence gives it away, players have no reason to doubt it.",
    failing=_WORLD + _seen("who: dog, at: yard, from: 1pm, lie: true"),
    passing=_WORLD
    + _seen("who: dog, at: yard, from: 1pm, lie: true", "who: dog, at: kitchen, from: 1pm", relevant="true"),
)
CLAIM_DIFFERS_FROM_TEXT = Rule(
    "claim-differs-from-text",
    "hint",
    "A claim with a time or a weekday that its card does not give, on a card that gives another.",
    "Players read the text, and the checks read the claim. One of them was changed alone.",
    failing=_WORLD + _seen("who: cat, at: yard, from: 1.30pm", text="In the **yard** at 1.10."),
    passing=_WORLD + _seen("who: cat, at: yard, from: 1.30pm", text="In the **yard** at half past one."),
)
NAME_MISSPELT = Rule(
    "name-misspelt",
    "hint",
    "A name that is one letter off one in the cast, or a suspect's option that calls them something else.",
    "Players will take it for another person, or for a clue.",
    failing=_WORLD + "intro: The tin is empty, and Tibbels is asleep.",
    passing=_WORLD + 'intro: "The tin is empty, and [[@cat]] is asleep."',
)
SUSPECT_ON_NO_CARD = Rule(
    "suspect-on-no-card",
    "hint",
    "A suspect whom no card names, by name, alias or claim.",
    "Players meet them first in the questionnaire, and strike them out unread.",
    failing=_CRIME,
    passing=_CRIME + with_cards('{text: "**Tibbles** likes biscuits.", relevant: false}'),
)
