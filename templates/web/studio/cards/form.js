// All that can be written on one card, beside its picture.

import { all } from "../../shared/dom.js";
import { html } from "../../vendor/preact.js";
import { add, move } from "../core/acting.js";
import { afterRendering, chooseCard, isDeskOpen, nameOf } from "../core/places.js";
import { current } from "../core/saving.js";
import { deck, findingsAbout, isTranslating, item, marksOf, painted, saved, setup } from "../core/state.js";
import { Button, Fold, InOriginal, Menu, Tool } from "../parts/controls.js";
import { OneOf, Plain, Tick } from "../parts/fields.js";
import { Findings, Notes } from "../parts/findings.js";
import { takingPictures } from "../parts/pictures.js";
import { quoteSelection } from "../proof/quotes.js";
import { Tempting, Uses } from "../proof/uses.js";
import { ClaimsOf } from "../story/stays.js";
import { wordsOf } from "../text/documents.js";
import { Text } from "../text/text.js";
import { deleteCard, focusDeck, roleOf } from "./deck.js";
import { Hand, Kind, kindOf, Lines, Ornaments, Speaker, Turns } from "./evidence.js";
import { Face, faceOf } from "./face.js";
import { Pictures } from "./pictures.js";

/** @import { EditorView } from "../../vendor/prosemirror.js" */

/** @type {Record<string, string>} */
const ROLES = {
  start: "The first card. It lies face up from the start.",
  vital: "Vital: an answer cannot be proved without it.",
  supporting: "Supporting: it helps to prove an answer.",
  unused: "Unused: no proof needs it.",
  "red herring": "A red herring: no proof needs it.",
};
const TAGS = [
  [true, "Relevant"],
  [false, "Irrelevant"],
  [null, "Not decided"],
];

/** @param {{mark: string}} props */
function Printed({ mark }) {
  const [{ room = null }, role] = [faceOf(mark), roleOf(mark)];
  const overflows = findingsAbout(["cards", mark]).some(({ rule }) => rule === "text-overflow");
  const words = wordsOf(saved(["cards", mark, "text"]))
    .split(/\s+/)
    .filter(Boolean).length;
  const left = overflows
    ? "Too full to print"
    : room === null
      ? ""
      : room < 3
        ? "The card is full"
        : `Room for about ${room} more words`;
  return html`<div class="printed">
    <div class="face"><${Face} mark=${mark} /></div>
    <div class="facts">
      ${left && html`<div class="room"><meter high="0.85" optimum="0" aria-hidden="true" value=${overflows ? 1 : words / (words + (room ?? 0) || 1)} /><p>${left}</p></div>`}
      <p class="faint">${ROLES[role]}</p>
      <${Uses} mark=${mark} />
    </div>
  </div>`;
}

/** @param {{mark: string}} props */
function Commands({ mark }) {
  const [key, number] = [["cards", mark], item("cards", mark)?.number ?? 0];
  const others = deck().filter((card) => card.number > 1 && card.mark !== mark);
  const numbers = [["", "Move…"], ...others.map((card) => [`${card.number}`, `To number ${card.number}`])];
  /** @param {number} step */
  const neighbour = (step) => deck()[deck().findIndex((card) => card.mark === mark) + step];
  /** @param {number} step */
  const turn = (step) => {
    chooseCard(neighbour(step).mark);
    afterRendering(() => all(".card-form .sheet-head .tool")[step < 0 ? 0 : 1]?.focus());
  };
  const close = () => {
    isDeskOpen.value = false;
    focusDeck();
  };
  return html`<div class="sheet-head">
    <${Tool} label="Previous card" off=${!neighbour(-1)} repeats onClick=${() => turn(-1)}>‹<//>
    <${Tool} label="Next card" off=${!neighbour(1)} repeats onClick=${() => turn(1)}>›<//>
    <h2>${nameOf(key)}</h2>
    <${InOriginal}>
      ${number > 1 && html`<${Menu} label="Move this card" entries=${numbers} value="" onChoice=${(/** @type {string} */ to) => to && move(key, Number(to))} />`}
      <${Button} class="quiet" onClick=${() => add("add", key, ["cards"], { part: "text", after: mark })}>Add after<//>
      <${Button} class="quiet" onClick=${() => add("copy", key, ["cards"], { part: "text", after: mark })}>Copy<//>
      <${Button} class="quiet" onClick=${() => deleteCard(mark)}>Delete<//>
    <//>
    <${Tool} label="Close, and see the whole deck" onClick=${close}>×<//>
  </div>`;
}

/** @param {{mark: string}} props */
export function CardForm({ mark }) {
  const [key, number] = [["cards", mark], item("cards", mark)?.number ?? 0];
  /** @param {string} name */
  const at = (name) => [...key, name];
  /** @param {EditorView} view */
  const tools = (view) =>
    !isTranslating() &&
    html`<${Tool} label="Quote the selected words in a proof" tabindex="-1" onClick=${() => quoteSelection(view, mark)}>Quote<//>`;
  // What blind readers said of the steps that rest on this card. Its words may be what needs mending.
  const doubts = painted.value.findings.filter(
    ({ rule, cards }) => rule === "step-not-supported" && cards.includes(number),
  );
  const claims = marksOf(at("claims")).length;
  const isToWrite = saved(at("note")) && !saved(at("text"));
  return html`<section class="card-form" aria-label="The chosen card" onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && focusDeck()} ...${takingPictures(at("image"))}>
    <${Commands} mark=${mark} />
    <${Printed} mark=${mark} />
    <div class="fields">
      <${Text} at=${at("title")} label="Title" hint="Title" look="title" bare />
      <${Text} at=${at("text")} label="Text" hint=${isToWrite ? `To write: ${saved(at("note"))}` : "What does the card say?"} look="prose" rows=${5}
        withHeadings=${!setup.plainKinds.includes(kindOf(key))} tools=${tools} below=${(/** @type {EditorView} */ view) => html`<${Turns} at=${key} view=${view} />`} />
      <p class="help">Players may read the <b>bold words</b> aloud while the card is in their hand.</p>
      ${(number > 1 || current(at("relevant"))) && html`<${OneOf} at=${at("relevant")} label="Does it matter to the solution?" choices=${TAGS} />`}
      <${Notes} about=${[key]} />
      <${Findings} findings=${doubts} />
      <${Kind} at=${key} />
      <${Lines} at=${key} />
      <${Speaker} at=${key} />
      <${Hand} at=${key} />
      <${Text} at=${at("because")} label="Why, as the solution tells it" hint="Optional" />
      <${InOriginal}>
        <${Tempting} mark=${mark} />
        <${Fold} summary="Who it puts where" count=${claims} isWanted=${claims > 0}>
          <p class="help">Claim only what the card tells players. The Story tab then works out who has an alibi.</p>
          <${ClaimsOf} mark=${mark} />
        <//>
      <//>
      <${Pictures} at=${key} />
      <${Tick} at=${at("landscape")} label="The card lies on its side" />
      <${Ornaments} at=${key} />
      <${Plain} at=${at("note")} label="Note to yourself" hint="Never printed" rows=${2} />
    </div>
  </section>`;
}
