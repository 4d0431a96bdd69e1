// The score, the story, and each answer with its reasons.

/** @import { Game, Outcome, Truth } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { read } from "./cards.js";
import { Asked } from "./questions.js";
import { Words } from "./words.js";

/** @param {{solution: Truth & Outcome}} props */
export function Score({ solution: { score, correct, irrelevantRevealed, ranks } }) {
  if (score === null) return html`<div id="score"><h2>${say("table_failed")}</h2></div>`;
  const rank = ranks.find(({ from }) => from === null || from <= score);
  return html`<div id="score">
    <p class="eyebrow">${say("your_score")}</p>
    <p class="points" dir="ltr">${`${score}`.replace("-", "−")}</p>
    ${rank && html`<${Words} of=${rank.title} look="rank" /><${Words} of=${rank} />`}
    <div class="tally"><p><b>${correct}</b>${say("tally_right")}</p><p><b>${irrelevantRevealed}</b>${say("tally_irrelevant")}</p></div>
  </div>`;
}

/** @param {{game: Game, solution: Truth, at: number}} props */
function Marked({ game, solution, at }) {
  const [question, answer, chosen] = [game.questions[at], solution.answers[at], game.answers[at]];
  /** @type {(position: number, mark: string) => unknown} */
  const option = (position, mark) =>
    html`<div class=${`option ${mark}`}>
      <span class="letter">${question.options[position].letter}</span>
      <div><small>${say(position === chosen ? `table_${mark}` : "table_the_answer")}</small><${Words} of=${question.options[position]} /></div>
    </div>`;
  const cards = answer.cards.map(
    (number) =>
      html`<button aria-label=${say("card_label", { number })} onClick=${() => read(number)}>${number}</button>`,
  );
  return html`<li class="sheet question">
    <div class="legend"><${Asked} question=${question} at=${at} /></div>
    ${chosen !== undefined && chosen !== answer.right && option(chosen, "wrong")}
    ${option(answer.right, "right")}
    <${Words} of=${answer} look="because" />
    ${cards.length > 0 && html`<p class="evidence">${say("evidence")}${cards}</p>`}
  </li>`;
}

/** @param {{game: Game, solution: Truth & Outcome}} props */
export const Solution = ({ game, solution }) =>
  html`<${Score} solution=${solution} />
    <div class="sheet"><h2>${say("story")}</h2><div id="story"><${Words} of=${solution} look="prose" /></div></div>
    <h2>${say("answers")}</h2>
    <ol id="marked">${game.questions.map((_, at) => html`<${Marked} game=${game} solution=${solution} at=${at} />`)}</ol>`;
