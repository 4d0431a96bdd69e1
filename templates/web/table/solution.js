// The score, the story, and each answer with its reasons.

/** @import { Game, Solution } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { worth } from "./questions.js";
import { redraw } from "./status.js";
import { proseOf } from "./words.js";

/**
 * @param {Game} game
 * @param {Solution} solution
 * @param {(number: number) => void} read
 */
export function showSolution(game, solution, read) {
  redraw($("#score"), solution, () => score(solution));
  redraw($("#story"), solution, () => [proseOf(solution, "prose")]);
  redraw($("#marked"), solution, () => game.questions.map((_, at) => marked(game, solution, at, read)));
}

/** @param {Solution} solution */
export function score({ score, correct, irrelevantRevealed, rank }) {
  if (score === null) return [make("h2", {}, say("table_failed"))];
  const row = (/** @type {string} */ phrase, /** @type {number | null} */ figure) =>
    make("p", {}, make("b", {}, `${figure}`), say(phrase));
  return [
    make("p", { className: "eyebrow" }, say("your_score")),
    make("p", { className: "points", dir: "ltr" }, `${score}`.replace("-", "−")),
    ...(rank ? [proseOf(rank.title, "rank"), proseOf(rank)] : []),
    make("div", { className: "tally" }, row("tally_right", correct), row("tally_irrelevant", irrelevantRevealed)),
  ];
}

/**
 * @param {Game} game
 * @param {Solution} solution
 * @param {number} at
 * @param {(number: number) => void} read
 */
function marked(game, solution, at, read) {
  const [question, answer, chosen] = [game.questions[at], solution.answers[at], game.answers[at]];
  const option = (/** @type {number} */ position, /** @type {string} */ mark) => {
    const note = position === chosen ? say(`table_${mark}`) : say("table_the_answer");
    const letter = make("span", { className: "letter" }, question.options[position].letter);
    const words = make("div", {}, make("small", {}, note), proseOf(question.options[position]));
    return make("div", { className: `option ${mark}` }, letter, words);
  };
  const cards = answer.cards.map((number) =>
    make("button", { ariaLabel: say("card_label", { number }), onclick: () => read(number) }, `${number}`),
  );
  return make(
    "li",
    { className: "sheet question" },
    make("div", { className: "legend" }, make("b", {}, `${at + 1}`), proseOf(question), worth(question)),
    chosen === undefined || chosen === answer.right ? "" : option(chosen, "wrong"),
    option(answer.right, "right"),
    proseOf(answer, "because"),
    cards.length ? make("p", { className: "evidence" }, say("evidence"), ...cards) : "",
  );
}
