// How the game stands, for the top of the players' page and of the designer's.

/** @import { Game, Seat } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { read } from "./cards.js";
import { setup } from "./words.js";

/** @typedef {{seats: Seat[], game: Game | null, you: number | null}} Standing */

/** @param {Game | null} game */
export const isInPlay = (game) => game?.phase === "playing" || game?.phase === "choosing";

/** @param {Standing} standing */
function headline({ seats, game, you }) {
  if (!game) return say("table_seated", { number: seats.filter((seat) => !seat.free).length, seats: seats.length });
  if (game.onTurn !== null) {
    const { present, name } = seats[game.onTurn];
    return game.onTurn === you ? say("turn") : say(present ? "table_turn_of" : "table_waiting", { name });
  }
  if (game.phase === "questions") {
    return say("table_answered", { number: Object.keys(game.answers).length, questions: game.questions.length });
  }
  return say(game.phase === "solution" ? "solution" : `table_${game.phase}`);
}

/** @param {{game: Game}} props While cards are held, it counts toward what wins them back. */
function Piles({ game: { toDraw, held, mayHold, discards } }) {
  const wanted = Math.max(setup.rules.min_discards, held ? setup.rules.solo_reshuffle_at : 0);
  return html`<div id="piles">
    <p id="to-draw"><b>${toDraw}</b> ${say("table_to_draw")}</p>
    ${mayHold && html`<p id="held"><b>${held}</b> ${say("table_held")}</p>`}
    <p id="discards"><span dir="ltr"><b>${discards}</b>${wanted > 0 && `/${wanted}+`}</span> ${say("table_discards")}</p>
  </div>`;
}

/** @param {{standing: Standing | null, trouble: string, retry?: () => void, words?: string}} props */
export const Status = ({ standing, trouble, retry, words }) =>
  html`<div role="alert">${trouble && html`<button id="down" onClick=${retry}>${say(trouble)}</button>`}</div>
    <div class="standing">
      ${setup.isDraft && html`<b class="draft">${say("table_draft")}</b>`}
      <p id="status" role="status">${words ?? (standing && headline(standing))}</p>
      ${standing && isInPlay(standing.game) && html`<${Piles} game=${standing.game} />`}
    </div>`;

/** @param {{seats: Seat[], game: Game}} props Before any move, it tells of the card that lies face up from the start. */
export function LastMove({ seats, game: { last } }) {
  const [number, name] = last ? [last.card, seats[last.player].name] : [1, ""];
  const phrase = last ? `table_${name ? "did" : "you"}_${last.action}` : "table_start_card";
  const inside = html`<span class=${`token${number ? "" : " back"}`} aria-hidden="true">${number}</span><span>${say(phrase, { name, number: number ?? "" })}</span>`;
  return html`<div id="last" aria-live="polite">${number ? html`<button onClick=${() => read(number)}>${inside}</button>` : html`<p>${inside}</p>`}</div>`;
}

/** @param {{seat: Seat, at: number}} props A name, with a mark for its seat and a word if they are not here. */
export function Who({ seat, at }) {
  const state = seat.free ? say("table_free") : seat.present ? "" : say("table_away");
  return html`<span class=${`who${seat.present ? "" : " absent"}`}>
    <span class=${`initial seat-${at}`} aria-hidden="true">${[...seat.name][0]}</span><bdi>${seat.name}</bdi>${state && html`<small>${state}</small>`}
  </span>`;
}
