// The game in one file: to play alone, or to score a team that has the printed cards.

/** @import { Kept } from "./local.js" */

import { say } from "../shared/phrases.js";
import { confirmFirst } from "../table/confirm.js";
import { Player } from "../table/player.js";
import { rule, setup, show } from "../table/words.js";
import { html } from "../vendor/preact.js";
import { backend, begin, canKeep, kept, PILE, save } from "./local.js";
import { SendBack } from "./sending.js";

const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8];

const startAgain = () =>
  confirmFirst({ question: say("table_sure_start_again"), answer: say("table_start_again"), agreed: () => save(null) });

function Door() {
  const ways = html`<div class="ways">
    ${setup.canDeal && html`<button id="play-alone" class="primary" onClick=${() => begin(true)}>${say("table_play_alone")}</button>`}
    <button id="play-printed" onClick=${() => begin(false)}>${say("table_play_printed")}</button>
  </div>`;
  return html`${kept.value ? html`<button id="again" class="link" onClick=${startAgain}>${say("table_start_again")}</button>` : ways}
    ${!canKeep && html`<p class="advice">${say("table_no_storage")}</p>`}`;
}

/** @param {{now: Kept}} props */
function Tally({ now }) {
  const { revealed, players } = now;
  /** @param {number} number */
  const toggle = (number) =>
    save({ ...now, revealed: PILE.filter((card) => revealed.includes(card) !== (card === number)) });
  const ticks = PILE.map(
    (number) =>
      html`<label><input type="checkbox" aria-label=${say("card_label", { number })} checked=${revealed.includes(number)} onChange=${() => toggle(number)} /><span>${number}</span></label>`,
  );
  const counts = PLAYERS.map(
    (number) =>
      html`<label><input type="radio" name="players" checked=${players === number} onChange=${() => save({ ...now, players: number })} /><span>${number}</span></label>`,
  );
  return html`<div id="tally" class="sheet">
    <p>${say("table_same_deck", { name: `${say("deck_code")} ${setup.code}` })}</p>
    <fieldset><legend>${say("table_which_revealed")}</legend><div class="numbers">${ticks}</div></fieldset>
    <p role="status">${say("table_discards")}: <b>${PILE.length - revealed.length}</b>. ${setup.rules.min_discards > 0 && rule("table_must_discard")}</p>
    <fieldset><legend>${say("table_how_many")}</legend><div class="numbers">${counts}</div></fieldset>
  </div>`;
}

function Game() {
  const now = kept.value;
  const tally = now && !now.deck.length && now.opened !== "solution" && html`<${Tally} now=${now} />`;
  const headline = !now || (tally && backend.view.value?.game?.phase === "review") ? setup.title : undefined;
  return html`<${Player} backend=${backend} door=${html`<${Door} />`} tally=${tally} headline=${headline} ending=${now && html`<${SendBack} kept=${now} />`} />`;
}

show(Game);
