"""What real games tell, whichever version of the case each was played with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from sherlock_tools.case.logic import Goal, Logic
from sherlock_tools.case.pairs import matching_cards, matching_options, matching_questions
from sherlock_tools.game.replay import Replay
from sherlock_tools.game.state import Action
from sherlock_tools.simulate.counts import Counts
from sherlock_tools.simulate.knowledge import Knowledge

# A move is slow if it takes this many times as long as the team's usual one, and this many seconds more.
_SLOW, _SECONDS_MORE = 2, 5


class Hesitation(NamedTuple):
    """A card, by today's number, over which some teams took long. The rest is about their slow moves."""

    card: int
    teams: int
    # All the teams whose moves were timed and who played it.
    of_teams: int
    seconds: float
    # Against the team's usual move.
    times_usual: float
    actions: Counter[Action]


class Missed(NamedTuple):
    """A question that a team could have proved. `chosen` is the position of their option, if they gave one."""

    goal: Goal
    chosen: int | None
    # Those on the table that bear on it.
    cards: list[int]


def counted(logic: Logic, replays: Sequence[Replay]) -> Counts:
    """By today's numbers and positions. Each game keeps the score that it had."""
    by_version: dict[Logic, list[Replay]] = defaultdict(list)
    for replay in replays:
        by_version[replay.logic].append(replay)
    total = Counts()
    for played, games in by_version.items():
        counts = Counts.of_replays(played, games)
        total.add(counts if played is logic else _as_of_today(counts, played, logic))
    return total


def missed_despite_proof(replay: Replay) -> Iterator[Missed]:
    """Where the cards on the table prove an answer that the team did not give, a clue does not read as intended."""
    logic, ending = replay.logic, replay.ending
    solved = Knowledge(logic, [ending.revealed]).solved
    for position, goal in enumerate(logic.goals):
        # A record with no answers at all only noted the cards.
        if (
            ending.score is not None
            and ending.answers
            and solved[position]
            and ending.answers.get(position) != goal.right
        ):
            cards = [number for number in logic.cards_behind(*goal.expressions) if number in ending.revealed]
            yield Missed(goal, ending.answers.get(position), cards)


def hesitations(logic: Logic, replays: Iterable[Replay]) -> list[Hesitation]:
    """The cards that held up the most teams first, and then those that took longest. Each team has its own pace."""
    played: Counter[int] = Counter()
    slow: dict[int, list[tuple[int, float, Action]]] = defaultdict(list)
    for replay in replays:
        if not replay.record.seconds:
            continue
        today, usual = matching_cards(replay.logic.case, logic.case), max(1, median(replay.record.seconds))
        # The first move also holds the reading of the case. A card that was held counts by its longer turn.
        timed = sorted(zip(replay.record.seconds[1:], replay.turns[1:], strict=True), key=lambda pair: pair[0])
        longest = {today[turn.card]: (seconds, turn.action) for seconds, turn in timed if turn.card in today}
        played.update(longest.keys())
        for card, (seconds, action) in longest.items():
            if seconds >= max(_SLOW * usual, usual + _SECONDS_MORE):
                slow[card].append((seconds, seconds / usual, action))
    found = []
    for card, moves in slow.items():
        times, ratios, actions = zip(*moves, strict=True)
        found.append(Hesitation(card, len(moves), played[card], median(times), median(ratios), Counter(actions)))
    return sorted(found, key=lambda each: (-each.teams, -each.seconds, each.card))


def _as_of_today(counts: Counts, old: Logic, new: Logic) -> Counts:
    cards = matching_cards(old.case, new.case)
    today = Counts(counts.scores)
    for was, now in cards.items():
        today.revealed[now], today.discarded[now] = counts.revealed[was], counts.discarded[was]
        today.choices.update({(now, blind): counts.choices[was, blind] for blind in (True, False)})
    absent = [card.number for card in new.case.cards if card.number not in cards.values()]
    today.without_card = Counter(dict.fromkeys(absent, counts.scores.total()))
    today.without_question = Counter(dict.fromkeys(range(len(new.goals)), counts.scores.total() - counts.scores[None]))
    for was, now in matching_questions(old.case, new.case).items():
        options = matching_options(old.goals[was].question, new.goals[now].question, old.case.renames)
        # With another right answer, it is another question.
        if options.get(old.goals[was].right) != new.goals[now].right:
            continue
        del today.without_question[now]
        for (question, option, solved), times in counts.answers.items():
            if question == was and option in options:
                today.answers[now, options[option], solved] = times
        for (question, card), times in counts.lost_by.items():
            if question == was and card in cards:
                today.lost_by[now, cards[card]] = times
    return today
