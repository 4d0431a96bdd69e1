// The rules for one player. tests/web/test_solo_rules.py holds them against sherlock_tools/game/.

/** @import { Action, Outcome, Rules, Truth } from "../table/types.js" */

/**
 * How the game stands after these moves. Throws at one that the rules forbid.
 * @param {Rules} rules
 * @param {number[]} deck Every card but the first, top first.
 * @param {[Action, number][]} moves
 * @param {(held: number[]) => number[]} shuffle Gives the held cards their new order, top first.
 */
export function played(rules, deck, moves, shuffle) {
  const game = {
    hand: deck.slice(0, rules.solo_hand),
    pile: deck.slice(rules.solo_hand),
    revealed: /** @type {number[]} */ ([]),
    discarded: /** @type {number[]} */ ([]),
    held: /** @type {number[]} */ ([]),
    reshuffled: /** @type {number[] | null} */ (null),
  };
  const reshuffleIfDue = () => {
    if (game.reshuffled || game.pile.length || game.discarded.length < rules.solo_reshuffle_at) return;
    game.reshuffled = shuffle(game.held);
    [game.pile, game.held] = [[...game.reshuffled], []];
  };
  for (const [action, card] of moves) {
    if (!game.hand.includes(card) || (action === "hold" && game.reshuffled))
      throw new Error(`Cannot ${action} ${card}`);
    game.hand.splice(game.hand.indexOf(card), 1);
    ({ reveal: game.revealed, discard: game.discarded, hold: game.held })[action].push(card);
    reshuffleIfDue();
    game.hand.push(...game.pile.splice(0, 1));
    reshuffleIfDue();
  }
  return game;
}

/** @type {(rules: Rules, truth: Truth, revealed: number[], discards: number, answers: Record<number, number>) => Outcome} */
export function outcome(rules, truth, revealed, discards, answers) {
  const irrelevantRevealed = revealed.filter((card) => truth.cards[card].irrelevant).length;
  if (discards < rules.min_discards) return { score: null, correct: null, irrelevantRevealed };
  const earned = rules.worth.filter((_, at) => answers[at] === truth.answers[at].right);
  const score = earned.reduce((sum, points) => sum + points, 0) - rules.penalty_per_card * irrelevantRevealed;
  return { score, correct: earned.length, irrelevantRevealed };
}
