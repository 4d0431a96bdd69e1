// The steps that the team takes together: opening the questionnaire, handing it in, and reading the solution anyway.

/** @import { OwnGame, Seat } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { confirmFirst } from "./confirm.js";
import { setText } from "./words.js";

/** @type {Record<string, string | undefined>} */
const STEPS = { review: "open_questions", questions: "hand_in", failed: "open_solution" };

// What an open question to the player was about.
let standing = "";

/**
 * @param {Seat[]} seats
 * @param {OwnGame} game
 * @param {number} you
 * @param {(request: { do: string } & Record<string, unknown>) => void} send
 */
export function showAgreement(seats, game, you, send) {
  const { phase, answers } = game;
  const step = STEPS[phase];
  const about = JSON.stringify([phase, answers]);
  standing = about;
  $("#agreement").hidden = !step;
  if (!step) return;
  const awaited = seats.filter((seat) => seat.present && !seat.agreed).map((seat) => seat.name);
  const isWaiting = seats[you].agreed && awaited.length > 0;
  const hasBegun = seats.some((seat) => seat.agreed) && awaited.length > 0;
  setText($("#awaited"), hasBegun ? say("table_waiting", { name: awaited.join(", ") }) : "");
  $("#agree").hidden = isWaiting;
  $("#withdraw").hidden = !isWaiting;
  $("#withdraw").onclick = () => send({ do: "withdraw" });
  setText($("#agree"), say(`table_${step}`));
  const blank = game.questions.flatMap((_, at) => (at in answers ? [] : [at + 1]));
  $("#agree").onclick = () =>
    confirmFirst({
      question: say(`table_sure_${step}`),
      answer: say(`table_${step}`),
      about: blank.length ? make("p", {}, say("table_unanswered", { numbers: blank.join(", ") })) : undefined,
      stands: () => standing === about,
      agreed: () => send({ do: "agree", phase, answers }),
    });
}
