"""The rules of the game in one file, against the engine."""

import json
from dataclasses import asdict
from random import Random
from types import SimpleNamespace

import pytest

from sherlock_tools.game.ending import Ending
from sherlock_tools.game.rules import Rules
from sherlock_tools.game.state import Game
from sherlock_tools.web import sources

pytestmark = pytest.mark.browser

PLAY = """(games) => games.map(({ rules, deck, order, moves, truth, answers, forbidden }) => {
    const after = (some) => solo.played(rules, deck, some, (held) => order.filter((card) => held.includes(card)));
    const states = moves.map((_, at) => after(moves.slice(0, at + 1)));
    const { revealed, discarded } = states.at(-1);
    const isRefused = (move) => { try { return !after([...moves.slice(0, move[2]), move]) } catch { return true } };
    return JSON.stringify({
        states: states.map(({ hand, pile, held, reshuffled }) => [hand, pile, held, !reshuffled]),
        outcome: solo.outcome(rules, truth, revealed, discarded.length, answers),
        refused: forbidden.every(isRefused),
    });
})"""


def random_game(random):
    """One rulebook brings the held cards back at the least number of discards, and the other at one more."""
    cards, least = random.choice([7, 8, 9, 14, 32]), random.randint(0, 7)
    worth = tuple(random.randint(1, 4) for _ in range(3))
    rules = Rules(cards, least, least + random.randint(0, 1), worth)
    deck, order = (random.sample(range(2, cards + 1), cards - 1) for _ in range(2))
    game = Game(rules, 1, deck, 0, lambda held: [card for card in order if card in held])
    weights, states, forbidden = [random.random() for _ in range(3)], [], []
    while not game.over:
        card, actions = random.choice(game.hands[0]), ["reveal", "discard", "hold"][: 2 + game.may_hold]
        forbidden.append(["reveal", 1, len(states)] if game.may_hold else ["hold", card, len(states)])
        game.play(random.choices(actions, weights[: len(actions)])[0], card)
        states.append([list(game.hands[0]), game.pile[::-1], list(game.held), game.may_hold])
    irrelevant, answers = (
        set(random.sample(deck, cards // 3)),
        {at: random.randrange(2) for at in range(random.randint(0, 3))},
    )
    logic = SimpleNamespace(case=SimpleNamespace(irrelevant=irrelevant), goals=[SimpleNamespace(right=1)] * 3)
    ending = Ending.of(logic, rules, game.revealed, game.discarded, answers)
    truth = {"cards": {card: {"irrelevant": card in irrelevant} for card in deck}, "answers": [{"right": 1}] * 3}
    given = {"rules": asdict(rules), "deck": deck, "order": order, "moves": game.moves, "truth": truth}
    outcome = {"score": ending.score, "correct": ending.correct, "irrelevantRevealed": ending.irrelevant_revealed}
    return given | {"answers": answers, "forbidden": forbidden}, {"states": states, "outcome": outcome, "refused": True}


def test_thousands_of_random_games_go_alike(page):
    random = Random(24)
    games, expected = zip(*(random_game(random) for _ in range(4000)), strict=True)
    page.evaluate(sources.script("game/solo.js").replace('modules["game/solo.js"] =', "window.solo ="))
    told = page.evaluate(f"(text) => ({PLAY})(JSON.parse(text))", json.dumps(games))
    for own, wanted in zip(told, expected, strict=True):
        assert json.loads(own) == wanted
    ends = [(bool(each["states"][-1][2]), each["outcome"]["score"] is None) for each in expected]
    assert len(set(ends)) == 4, "held cards were lost or not, in games that were failed or not"
