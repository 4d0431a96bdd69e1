// The questionnaire, which the whole team fills in together.

/** @import { Game, Question } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { redraw } from "./status.js";
import { proseOf } from "./words.js";

/**
 * @param {Game} game
 * @param {(question: number, option: number) => void} answer
 */
export function showQuestions(game, answer) {
  const form = $("#asked");
  redraw(form, game.questions, () => game.questions.map((question, at) => asked(question, at, answer)));
  for (const input of form.querySelectorAll("input")) {
    input.checked = game.answers[Number(input.name)] === Number(input.value);
  }
}

/** @param {Question} question Its points, where questions differ in them. */
export const worth = ({ points }) => (points === null ? "" : make("small", {}, say("question_worth", { points })));

/**
 * @param {Question} question
 * @param {number} at
 * @param {(question: number, option: number) => void} answer
 */
function asked(question, at, answer) {
  const options = question.options.map((option, value) => {
    const input = make("input", { type: "radio", name: `${at}`, value: `${value}`, onchange: () => answer(at, value) });
    return make("label", {}, input, make("span", { className: "letter" }, option.letter), proseOf(option));
  });
  const legend = make("legend", {}, make("b", {}, `${at + 1}`), proseOf(question), worth(question));
  return make("fieldset", { className: "sheet question" }, legend, ...options);
}
