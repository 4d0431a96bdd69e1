// The questionnaire, which the whole team fills in together.

/** @import { Backend, OwnGame, Question } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { rule, Words } from "./words.js";

/** @param {{question: Question, at: number}} props With its points, where questions differ in them. */
export const Asked = ({ question, at }) =>
  html`<b>${at + 1}</b><${Words} of=${question} />${question.points !== null && html`<small>${say("question_worth", { points: question.points })}</small>`}`;

/** @param {{backend: Backend, game: OwnGame, isShared: boolean}} props */
export function Questions({ backend, game, isShared }) {
  const sheets = game.questions.map((question, at) => {
    const options = question.options.map(
      (each, option) => html`<label>
        <input type="radio" name=${`question ${at}`} checked=${game.answers[at] === option} onChange=${() => backend.send({ do: "answer", question: at, option })} />
        <span class="letter">${each.letter}</span><${Words} of=${each} />
      </label>`,
    );
    return html`<fieldset class="sheet question"><legend><${Asked} question=${question} at=${at} /></legend>${options}</fieldset>`;
  });
  return html`${isShared && html`<p>${rule("table_answer_how")}</p>`}
    <fieldset id="asked" disabled=${Boolean(backend.trouble.value) || game.isBehind}>${sheets}</fieldset>`;
}
