"""What blind readers made of the case, as `sherlock-tools trial` kept it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sherlock_tools.core.findings import Finding, KeyPath, Place, Refusal, Rule
from sherlock_tools.core.phrases import Words, cards, filled, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import TRIALS_NAME

if TYPE_CHECKING:
    from sherlock_tools.trial.verdicts import Opinion, QuestionVerdict, StepVerdict, Verdicts


def _replying(packet: str, reply: str, option: str = " --another-reader") -> str:
    return f"# three times:\n# run: trial . --packet {packet} --reply reply.txt{option}\n# file: reply.txt\n{reply}"


GUESSABLE_QUESTION = Rule(
    "guessable-question",
    "hint",
    "A question that most blind readers answered rightly with no card but the first.",
    "Players score it without finding anything out.",
    failing=_replying("guess", "Q1: A"),
    passing=_replying("guess", "Q1: B"),
)
DECOY_GIVES_ANSWER = Rule(
    "decoy-gives-answer",
    "hint",
    "A question that most blind readers answered rightly from the irrelevant cards, and not without them.",
    "A card that helps costs players a point, and red herrings that all point one way show the other.",
    failing=_replying("decoys", "Q1: A"),
    passing=_replying("decoys", "Q1: B"),
)
READER_DISAGREES = Rule(
    "reader-disagrees",
    "warning",
    "A question that a blind reader with all the cards did not answer as you do. "
    "It is a hint until most of three or more readings agree.",
    "Players who miss nothing could still lose the points.",
    failing=_replying("solve", "Q1: B, the cat was seen by the tin"),
    passing=_replying("solve", "Q1: A"),
)
STEP_NOT_SUPPORTED = Rule(
    "step-not-supported",
    "warning",
    "A step of the proof that, to a blind reader, does not follow from the cards that it names. "
    "It is a hint until most of three or more readings agree.",
    "The proof is sound only as long as the words on the cards say what it claims.",
    failing=_replying("steps", "S1: no, the crumbs lead to the door"),
    passing=_replying("steps", "S1: yes"),
)
DAMAGED_TRIALS = Rule(
    "damaged-trials",
    "warning",
    "A `trials.yaml` that cannot be read.",
    "What readers objected to would go unreported.",
    failing="# file: trials.yaml\nformat: 1\nreadings: [{packet: gues}]",
    passing="# file: trials.yaml\nformat: 1\nreadings: []",
)
UNUSABLE_REPLY = Rule(
    "unusable-reply",
    "error",
    "A reply with no line that answers its packet, or a `--reader` that fails, floods or runs out of time.",
    "It says nothing about the case, so it is not kept, and must not pass for agreement.",
    failing=_replying("guess", "What a nice case!"),
    passing=_replying("guess", "What a nice case! Q1: B"),
)
REPEATED_REPLY = Rule(
    "repeated-reply",
    "error",
    "A reply that is, word for word, one that was handed in before.",
    "One reader would count as several, and their opinion as a majority.",
    failing=_replying("guess", "Q1: B", option=""),
    passing=_replying("guess", "Q1: B"),
)
VERDICT_RULES = (GUESSABLE_QUESTION, DECOY_GIVES_ANSWER, READER_DISAGREES, STEP_NOT_SUPPORTED)
RULES = (*VERDICT_RULES, DAMAGED_TRIALS, UNUSABLE_REPLY, REPEATED_REPLY)


def check(file: CaseFile) -> Iterator[Finding]:
    """The verdicts on the case in this language that no edit has outdated."""
    path = file.folder / TRIALS_NAME
    if not path.exists():
        return
    # Most cases have no trials, and lint starts quickly.
    from sherlock_tools.trial.seen import SeenCase
    from sherlock_tools.trial.store import read_trials
    from sherlock_tools.trial.verdicts import Verdicts

    try:
        yield from findings(Verdicts(SeenCase(file), read_trials(file)))
    except Refusal as refusal:
        # The case itself is sound. And a file of this name may be the writer's own.
        severity = DAMAGED_TRIALS.severity if _is_ours(file) else "hint"
        yield from (replace(found, rule=DAMAGED_TRIALS.id, severity=severity) for found in refusal.findings)


def findings(verdicts: "Verdicts") -> Iterator[Finding]:
    """Each at the place to mend."""
    file = verdicts.seen_case.file
    columns = verdicts.questions("guess"), verdicts.questions("decoys"), verdicts.questions("solve")
    for guess, decoys, solve in zip(*columns, strict=True):
        if (guess.right or 0) > 0.5:
            yield _guessable(file, guess)
        elif (decoys.right or 0) > 0.5:
            yield _given_away(file, decoys, is_compared=bool(guess.opinions))
        if solve.wrong:
            yield _disagreed(file, solve)
    if verdicts.readings("steps"):
        yield from (_unsupported(file, each) for each in verdicts.steps if each.objections)


def _is_ours(file: CaseFile) -> bool:
    try:
        content = file.assets.read(file.folder / TRIALS_NAME)
    except Refusal:
        return False
    return b"sherlock-tools trial" in content or (b"readings:" in content and b"packet:" in content)


def _guessable(file: CaseFile, verdict: "QuestionVerdict") -> Finding:
    right = [each for each in verdict.opinions if each not in verdict.wrong]
    cause = f"With no card but the first, {_some(file, right, verdict.opinions)} got {_name(verdict)} right."
    cure = "Make each wrong option part of a story as likely as the true one, and let no question give away another."
    return GUESSABLE_QUESTION.at(_question_place(file, verdict), cause + _reasons(right), cure)


def _given_away(file: CaseFile, verdict: "QuestionVerdict", is_compared: bool) -> Finding:
    right = [each for each in verdict.opinions if each not in verdict.wrong]
    cause = f"With only the irrelevant cards, {_some(file, right, verdict.opinions)} got {_name(verdict)} right"
    cause += ", though it was not guessed without them." if is_compared else "."
    cure = "See whether one of them helps, or whether they point at every option but the right one."
    cure += "" if is_compared else ' A reading of the packet "guess" would tell whether it takes them at all.'
    return DECOY_GIVES_ANSWER.at(_question_place(file, verdict), cause + _reasons(right), cure)


def _disagreed(file: CaseFile, verdict: "QuestionVerdict") -> Finding:
    names = {"?": "could not tell", "-": "gave no answer"}
    instead = dict.fromkeys(names.get(each.answer) or f"chose {quoted(each.answer)}" for each in verdict.wrong)
    cause = (
        f"With all the cards, {_some(file, verdict.wrong, verdict.opinions)} did not answer {_name(verdict)} with "
        f"{quoted(verdict.right_answer)}, but {listed(instead, 'or')}.{_reasons(verdict.wrong)}"
    )
    cure = filled("Make the clues plainer, or rule the other answer out.{}", _overrule(READER_DISAGREES, "question"))
    found = READER_DISAGREES.at(_question_place(file, verdict), cause, cure)
    return _weighed(found, verdict.wrong, verdict.opinions)


def _unsupported(file: CaseFile, verdict: "StepVerdict") -> Finding:
    from sherlock_tools.trial.seen import printed

    step, claim = verdict.step, verdict.step.claim
    named = [cards(step.cards)] if step.cards else []
    evidence = Words(listed([*named, *map(quoted, step.ids)]), listed(named + ["the deductions"] * bool(step.ids)))
    what = quoted(printed(claim.text).replace("**", ""), 90)
    what = {"deduction": what, "answer": f"the answer {what}", "rules-out": f"ruling out {what}"}[claim.kind]
    cause = filled(
        "To {}, {} does not follow from {}.{}",
        _some(file, verdict.objections, verdict.opinions),
        what,
        evidence,
        _reasons(verdict.objections),
    )
    owner = "deduction" if claim.kind == "deduction" else "question"
    cure = filled("Mend the words, or add the card that is lacking here.{}", _overrule(STEP_NOT_SUPPORTED, owner))
    place = file.place(*claim.key)
    if _is_translated(file):
        texts = (("cards", file.case.position_of_card(number) or 0, "text") for number in step.cards)
        place = next((moved for key in texts if (moved := _in_translation(file, key, claim.key))), place)
    found = STEP_NOT_SUPPORTED.at(place, cause, cure)
    return _weighed(replace(found, cards=tuple(step.cards)), verdict.objections, verdict.opinions)


def _weighed(found: Finding, some: Sequence["Opinion"], all: Sequence["Opinion"]) -> Finding:
    from sherlock_tools.trial.verdicts import ENOUGH_READINGS

    return found if len(all) >= ENOUGH_READINGS and 2 * len(some) > len(all) else replace(found, severity="hint")


def _question_place(file: CaseFile, verdict: "QuestionVerdict") -> Place:
    key = ("questions", verdict.position)
    return _in_translation(file, (*key, "text"), key) or file.place(*key)


def _is_translated(file: CaseFile) -> bool:
    return file.place("language").file != file.path


def _in_translation(file: CaseFile, key: KeyPath, owner: KeyPath) -> Place | None:
    """Where the translation has these words. The place bears the key of `owner`, whose `ignore` thus covers it."""
    place = file.place(*key)
    return place._replace(key=owner) if _is_translated(file) and place.file == file.place("language").file else None


def _name(verdict: "QuestionVerdict") -> str:
    return f"question {verdict.position + 1}"


def _some(file: CaseFile, some: Sequence["Opinion"], all: Sequence["Opinion"]) -> str:
    readers = "the one reader" if len(all) == 1 else f"{len(some)} of {len(all)} readers"
    return f"{readers} of the translation ({file.case.language})" if _is_translated(file) else readers


def _reasons(opinions: Sequence["Opinion"]) -> str:
    given = list({each.reason: each for each in opinions if each.reason}.values())[:2]
    said = "".join(f" {'Another' if at else 'One'} said: {quoted(each.reason, 400)}" for at, each in enumerate(given))
    return said + " (The cards had other numbers then.)" * any(each.is_renumbered for each in given)


def _overrule(rule: Rule, owner: str) -> Words:
    return Words(f' If the reader is wrong, add "ignore: [{rule.id}]" to the {owner}.', "")
