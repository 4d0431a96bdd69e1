// One card at full size, with its moves, its text and a place for a remark to the designer.

/** @import { Backend, OwnGame, Seat } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { Face, read, reading, Tag } from "./cards.js";
import { Dialog } from "./confirm.js";
import { Moves } from "./hand.js";
import { Remark } from "./remarks.js";
import { Words } from "./words.js";

/** @param {{backend: Backend, seats: Seat[], game: OwnGame, you: number}} props */
export function Reader(props) {
  const [{ backend, game }, number] = [props, reading.value];
  const pile = [game.hand, game.table, game.others].find((cards) => cards.some((card) => card.number === number));
  if (!pile) return null;
  const at = pile.findIndex((card) => card.number === number);
  const [card, verdict] = [pile[at], number > 1 && game.solution?.cards[number]];
  /** @type {(name: string, step: number, sign: string) => unknown} */
  const leaf = (name, step, sign) =>
    pile.length > 1 &&
    html`<button id=${name} aria-label=${say(`table_${name}`)} onClick=${() => read(pile[(at + step + pile.length) % pile.length].number)}>${sign}</button>`;
  return html`<${Dialog} id="reader" label="reading" onClose=${() => read(0)}>
    <div class="leaf">
      <h2 id="reading">${say("card_label", { number })}</h2>
      ${leaf("previous", -1, "‹")}${leaf("next", 1, "›")}
      <button class="close" autofocus onClick=${() => read(0)}>${say("table_close")}</button>
    </div>
    <div class="about"><${Face} card=${card} /></div>
    ${verdict && html`<div id="verdict"><${Tag} irrelevant=${verdict.irrelevant} /><${Words} of=${verdict} /></div>`}
    <details><summary>${say("table_as_text")}</summary><div id="as-text" class="sheet"><${Words} of=${card} look="prose" /></div></details>
    <${Remark} key=${number} backend=${backend} card=${card} />
    ${pile === game.hand && html`<${Moves} ...${props} card=${card} />`}
  <//>`;
}
