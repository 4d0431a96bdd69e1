// The page with the whole deck, and beside it the card that is being written.

import { html } from "../../vendor/preact.js";
import { act, add, tellDone } from "../core/acting.js";
import { useKept } from "../core/loading.js";
import { chosenCard, isDeskOpen } from "../core/places.js";
import { address, deck, item } from "../core/state.js";
import { Button, Choosing, InOriginal, Pills } from "../parts/controls.js";
import { IMPORTED, showSplit } from "../parts/importing.js";
import { Deck } from "./deck.js";
import { Filters, foundCards } from "./filters.js";
import { CardForm } from "./form.js";

const VIEWS = [
  ["faces", "Cards"],
  ["list", "List"],
];

/** @param {File[]} files */
async function bringIn([file]) {
  const result = (await showSplit(file, false)) && (await act("import", [], { name: file.name }, file));
  if (result) tellDone(result.told.join(" "), result);
}

async function shuffle() {
  const result = await act("shuffle", ["cards"]);
  if (result) tellDone("All cards but the first have new numbers.", result);
}

const Welcome = () =>
  html`<div class="welcome">
    <h2>Begin with a card</h2>
    <p class="help">Card 1 lies face up from the start, and shows what has happened. Every other card is a clue or a red herring.</p>
    <p class="help">Write in any order. Each word is saved as you type, and the checklist tells you what is left to do.</p>
  </div>`;

export function Cards() {
  const [view, setView] = useKept("deck", "faces");
  const mark = isDeskOpen.value && item("cards", chosenCard.value)?.mark;
  return html`<div class=${`table${mark ? " with-desk" : ""}`}>
    <div class="deck-bar">
      <${InOriginal}><${Button} class="primary" data-key=${address(["cards"])} onClick=${() => add("add", ["cards"], ["cards"], { part: "text" })}>+ Add a card<//><//>
      <${Pills} label="Show" bare entries=${VIEWS} value=${view} onChoice=${setView} />
      <${Filters} />
      <${InOriginal}><div class="deck-end">
        <${Choosing} class="quiet" accept=${IMPORTED} title="Add cards from a document or a spreadsheet" onFiles=${bringIn}>Import…<//>
        ${deck().length > 3 && html`<${Button} class="quiet" title="So that a card's number does not tell whether it matters" onClick=${shuffle}>Shuffle the numbers<//>`}
      </div><//>
    </div>
    ${deck().length ? html`<${Deck} cards=${foundCards(Boolean(mark))} isList=${view === "list"} />` : html`<${Welcome} />`}
    ${mark && html`<div key=${mark} class="desk"><${CardForm} mark=${mark} /></div>`}
  </div>`;
}
