// The back end of the game in one file: it keeps what was played, and works out the view from that.

/** @import { Action, Backend, Phase, Request, View } from "../table/types.js" */

import { keep, randomHex, recall } from "../table/storage.js";
import { setup } from "../table/words.js";
import { computed, signal } from "../vendor/preact.js";
import { cardOf, secrets } from "./seal.js";
import { outcome, played } from "./solo.js";

/**
 * A team with printed cards has no `deck`, and ticks what it `revealed`.
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} date
 * @property {number} players
 * @property {number[]} deck
 * @property {number[]} order Held cards come back in this order.
 * @property {[Action, number][]} moves
 * @property {number[]} seconds
 * @property {number[]} revealed
 * @property {"" | "questions" | "solution"} opened
 * @property {Record<number, number>} answers
 * @property {Record<number, string>} remarks
 */

const { rules } = setup;
const KEY = `sherlock-tools game ${setup.code}`;
export const PILE = Array.from({ length: rules.cards - 1 }, (_, at) => at + 2);
export const canKeep = keep("localStorage", "sherlock-tools", "1");

/** @param {Kept} kept */
export const standing = ({ deck, order, moves, revealed }) =>
  deck.length
    ? played(rules, deck, moves, (held) => order.filter((card) => held.includes(card)))
    : {
        hand: [],
        pile: [],
        held: [],
        reshuffled: [],
        revealed,
        discarded: PILE.filter((card) => !revealed.includes(card)),
      };

/** @param {Kept} kept */
function viewOf(kept) {
  const { hand, pile, held, revealed, discarded, reshuffled } = standing(kept);
  /** @type {Phase} */
  const phase = kept.opened || (hand.length ? "playing" : discarded.length < rules.min_discards ? "failed" : "review");
  const [action, card] = kept.moves.at(-1) ?? [];
  /** @param {number[]} numbers */
  const cards = (numbers) => numbers.map((number) => ({ ...cardOf(number), remark: kept.remarks[number] ?? "" }));
  return {
    phase,
    turn: kept.moves.length,
    onTurn: phase === "playing" ? 0 : null,
    last: action ? { player: 0, action, card: action === "reveal" ? (card ?? null) : null } : null,
    toDraw: pile.length,
    discards: discarded.length,
    held: held.length,
    mayHold: !reshuffled,
    cameBack: reshuffled?.length ?? 0,
    hand: cards(hand),
    table: cards([1, ...revealed]),
    others: cards(phase === "solution" ? PILE.filter((number) => !revealed.includes(number)) : []),
    shareable: [],
    isBehind: false,
    questions: kept.opened ? secrets.questions : [],
    answers: kept.answers,
    solution:
      phase === "solution"
        ? { ...secrets.solution, ...outcome(rules, secrets.solution, revealed, discarded.length, kept.answers) }
        : null,
  };
}

/** @returns {Kept | null} Another page of the same site may have written anything there. */
function recalled() {
  try {
    const kept = JSON.parse(recall("localStorage", KEY) ?? "null");
    return kept && viewOf(kept) && kept;
  } catch {
    return null;
  }
}

export const kept = signal(recalled());
addEventListener("storage", ({ key }) => key === KEY && (kept.value = recalled()));

// A move's time runs only while the page is in sight.
let [since, before] = [Date.now(), 0];
document.addEventListener("visibilitychange", () => {
  [since, before] = [Date.now(), before + (document.hidden ? Date.now() - since : 0)];
});

function lap() {
  const seconds = Math.max(0, Math.round((before + Date.now() - since) / 1000));
  [since, before] = [Date.now(), 0];
  return seconds;
}

/** @param {Kept | null} now */
export function save(now) {
  keep("localStorage", KEY, JSON.stringify(now));
  kept.value = now;
}

/** @param {number[]} cards */
const shuffled = (cards) =>
  cards
    .map((card) => [Math.random(), card])
    .sort(([one], [other]) => one - other)
    .map(([, card]) => card);

/** @param {boolean} isAlone */
export function begin(isAlone) {
  const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const cards = { deck: isAlone ? shuffled(PILE) : [], order: shuffled(PILE), moves: [], seconds: [], revealed: [] };
  lap();
  save({ id: `g${randomHex(5)}`, date, players: isAlone ? 1 : 2, ...cards, opened: "", answers: {}, remarks: {} });
}

/** @type {(now: Kept, request: Request) => Partial<Kept> | false} What a request changes, if it fits the game. */
function change(now, request) {
  const { phase, turn } = viewOf(now);
  switch (request.do) {
    case "answer":
      return phase === "questions" && { answers: { ...now.answers, [request.question]: request.option } };
    case "agree":
      return phase === request.phase && { opened: phase === "review" ? "questions" : "solution" };
    case "remark":
      return { remarks: { ...now.remarks, [request.card]: request.text } };
    default:
      return (
        turn === request.turn && {
          moves: [...now.moves, [/** @type {Action} */ (request.do), request.card]],
          seconds: [...now.seconds, lap()],
        }
      );
  }
}

/** @type {Backend} */
export const backend = {
  isLocal: true,
  trouble: signal(""),
  view: computed(() => {
    const seats = [{ name: "", free: false, present: true, agreed: false }];
    return /** @type {View} */ ({ sequence: 0, seats, you: 0, refused: "", game: kept.value && viewOf(kept.value) });
  }),
  send: (request) => kept.value && save({ ...kept.value, ...change(kept.value, request) }),
};
