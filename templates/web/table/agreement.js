// The steps that the team takes together: opening the questionnaire, handing it in, and reading the solution anyway.

/** @import { Backend, OwnGame, Seat } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { confirmFirst } from "./confirm.js";

/** @type {Record<string, string | undefined>} */
const STEPS = { review: "open_questions", questions: "hand_in", failed: "open_solution" };

/** @param {Seat[]} seats */
const names = (seats) => seats.map(({ name }) => name).join(", ");

/** @param {OwnGame | null} [game] */
const matter = (game) => JSON.stringify([game?.phase, game?.answers]);

/** @param {{backend: Backend, seats: Seat[], game: OwnGame, you: number}} props */
export function Agreement({ backend, seats, game, you }) {
  const [{ phase, answers, isBehind }, step] = [game, STEPS[game.phase]];
  if (!step) return null;
  const awaited = isBehind ? [] : seats.filter((seat) => !seat.agreed);
  const [away, isWaiting] = [awaited.filter((seat) => !seat.present), seats[you].agreed];
  const blank = game.questions.flatMap((_, at) => (at in answers ? [] : [at + 1]));
  /** @type {(question: string, answer: string, without: Seat[]) => void} */
  const ask = (question, answer, without) =>
    confirmFirst({
      question,
      answer,
      about: blank.length > 0 && html`<p>${say("table_unanswered", { numbers: blank.join(", ") })}</p>`,
      stands: () => matter(backend.view.value?.game) === matter(game),
      agreed: () => backend.send({ do: "agree", phase, answers, without: without.map((seat) => seats.indexOf(seat)) }),
    });
  const [name, isDown] = [names(away), Boolean(backend.trouble.value)];
  const told = [
    isBehind && say("table_behind"),
    awaited.length < seats.length &&
      awaited.length > away.length &&
      say("table_waiting", { name: names(awaited.filter((seat) => seat.present)) }),
    name && say("table_missing", { name }),
  ];
  const onClick = () =>
    isWaiting ? backend.send({ do: "withdraw" }) : ask(say(`table_sure_${step}`), say(`table_${step}`), []);
  return html`<div id="agreement">
    <p id="awaited" role="status">${told.filter(Boolean).join(" · ")}</p>
    <button id=${isWaiting ? "withdraw" : "agree"} class=${isWaiting ? "" : "primary"} disabled=${isDown} onClick=${onClick}>${say(isWaiting ? "table_not_yet" : `table_${step}`)}</button>
    ${isWaiting && name && away.length === awaited.length && html`<button id="without" disabled=${isDown} onClick=${() => ask(say("table_sure_without", { name }), say("table_without", { name }), away)}>${say("table_without", { name })}</button>`}
  </div>`;
}
