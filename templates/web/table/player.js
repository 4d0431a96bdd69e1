// A player's table. It holds no rule of the game: it shows the view that its back end gave last.

/** @import { Backend, Card, OwnGame } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html, useEffect } from "../vendor/preact.js";
import { Agreement } from "./agreement.js";
import { Cards, Joined, Tag } from "./cards.js";
import { Case } from "./case.js";
import { Confirm } from "./confirm.js";
import { Hand } from "./hand.js";
import { useTabs } from "./moving.js";
import { Questions } from "./questions.js";
import { Reader } from "./reader.js";
import { useRemarks } from "./remarks.js";
import { Solution } from "./solution.js";
import { isInPlay, LastMove, Status } from "./status.js";
import { rule } from "./words.js";

/** @type {Record<string, string>} */
const NAMES = {
  case: "the_case",
  hand: "table_hand",
  table: "table_table",
  questions: "questionnaire",
  solution: "solution",
};
/** @type {Record<string, string>} */
const ADVICE = { review: "end_theory", failed: "table_must_discard", solution: "table_ask_remarks" };

/** @param {{game: OwnGame, ending: unknown}} props During play, the newest card comes first. */
function Revealed({ game: { phase, table, others, solution, held }, ending }) {
  /** @param {Card} card */
  const tag = ({ number }) =>
    solution && number > 1 && html`<${Tag} irrelevant=${solution.cards[number].irrelevant} />`;
  return html`${ADVICE[phase] && html`<p class="advice">${rule(ADVICE[phase])} ${held > 0 && say("table_stayed_out")}</p>`}
    ${phase === "failed" && ending}
    <${Joined} cards=${table} />
    <${Cards} id="revealed" cards=${phase === "playing" ? [...table].reverse() : table} under=${tag} />
    ${others.length > 0 && html`<div id="others"><h2>${say("table_other_cards")}</h2><${Cards} cards=${others} under=${tag} /></div>`}`;
}

/**
 * @param {object} props
 * @param {Backend} props.backend
 * @param {unknown} props.door The way into the game.
 * @param {unknown} [props.tally] For a team with printed cards, in place of the cards on the table.
 * @param {unknown} [props.ending] What follows once the game is decided.
 * @param {string} [props.headline]
 */
export function Player({ backend, door, tally, ending, headline }) {
  const [view, trouble] = [backend.view.value, backend.trouble.value];
  const { seats = [], you = null, game = null } = view ?? {};
  const { tabs, tab, turnTo } = useTabs(game);
  const [props, isYours] = [{ backend, seats, game, you }, you !== null && game?.onTurn === you];
  useRemarks(backend, game ? [...game.hand, ...game.table, ...game.others] : []);
  useEffect(() => {
    if (isYours && seats.length > 1 && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }, [isYours]);
  /** @type {Record<string, unknown>} */
  const parts = {
    case: html`<${Case} isAlone=${seats.length === 1 && !tally}>${door}<//>
      ${tabs.includes("hand") && html`<button id="to-cards" class="primary" onClick=${() => turnTo("hand")}>${say("table_to_cards")}</button>`}`,
    hand: html`<p id="came-back" role="status">${Boolean(game?.cameBack) && say("table_came_back")}</p><${Hand} ...${props} />`,
    table: tally
      ? html`${tally}${game?.phase === "failed" && ending}`
      : html`<${Revealed} game=${game} ending=${ending} />`,
    questions: html`<${Questions} backend=${backend} game=${game} isShared=${seats.length > 1} />`,
    solution: html`<${Solution} game=${game} solution=${game?.solution} />
      <p>${say("table_ask_remarks")}</p>
      <button class="primary" onClick=${() => turnTo("table")}>${say("table_all_cards")}</button>
      ${ending}`,
  };
  const buttons = tabs.map(
    (name) => html`<button key=${name} data-tab=${name} aria-current=${name === tab} onClick=${() => turnTo(name)}>
      ${say(NAMES[name])} ${name === "table" && html`<span id="on-table">${game?.table.length}</span>`}
    </button>`,
  );
  return html`<div id="app" class=${isYours ? "your-turn" : ""} data-phase=${game?.phase ?? "waiting"} data-sequence=${view?.sequence}>
    <header>
      <${Status} standing=${view} trouble=${trouble} retry=${backend.retry} words=${headline} />
      ${isInPlay(game) && html`<${LastMove} seats=${seats} game=${game} />`}
    </header>
    <main>${tabs.map((name) => html`<section key=${name} id=${name} tabindex="-1" aria-label=${say(NAMES[name])} hidden=${name !== tab}>${parts[name]}</section>`)}</main>
    ${game && html`<footer><${Agreement} ...${props} /><nav>${buttons}</nav></footer><${Reader} ...${props} />`}
    <${Confirm} isDown=${Boolean(trouble)} />
  </div>`;
}
