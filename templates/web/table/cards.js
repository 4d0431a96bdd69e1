// Cards as they print, each with its words for a screen reader.

/** @import { Card } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html, signal, useEffect, useSignal } from "../vendor/preact.js";
import { Words } from "./words.js";

const RETRY_AFTER = 3000;

/** The number of the card that is open at full size, or 0. */
export const reading = signal(0);

/** @param {number} number */
export const read = (number) => void (reading.value = number);

/** @param {{card: Card, onError?: () => void, onLoad?: () => void}} props */
export const Face = ({ card, ...events }) =>
  html`<img class=${`face${card.landscape ? " landscape" : ""}`} decoding="async" src=${card.picture} alt=${say("card_label", { number: card.number })} ...${events} />`;

/** @param {{irrelevant?: boolean}} props */
export function Tag({ irrelevant }) {
  const name = irrelevant ? "irrelevant" : "relevant";
  return html`<b class=${`tag ${name}`}>${say(`table_${name}`)}</b>`;
}

/** @param {{card: Card, children: unknown}} props Its words stand in for a picture that the line did not bring. */
function Item({ card, children }) {
  const [hasFailed, tries] = [useSignal(false), useSignal(0)];
  useEffect(() => {
    const timer = hasFailed.value ? setInterval(() => (tries.value += 1), RETRY_AFTER) : 0;
    return () => clearInterval(timer);
  }, [hasFailed.value]);
  return html`<li data-card=${card.number} class=${`${card.landscape ? "wide" : ""} ${hasFailed.value ? "unloaded" : ""}`}>
    <button class="card" onClick=${() => read(card.number)}>
      <${Face} key=${tries.value} card=${card} onError=${() => (hasFailed.value = true)} onLoad=${() => (hasFailed.value = false)} />
    </button>
    <${Words} of=${card} look="spoken" />
    ${children}
  </li>`;
}

/** @param {{id?: string, cards: Card[], under?: (card: Card) => unknown}} props */
export const Cards = ({ id, cards, under }) =>
  html`<ul id=${id} class="cards">${cards.map((card) => html`<${Item} key=${card.number} card=${card}>${under?.(card)}<//>`)}</ul>`;

/** @param {{cards: Card[]}} props The slices of one picture that lie next to each other, as players would lay them. */
export function Joined({ cards }) {
  /** @type {(card: Card, step: number) => Card | undefined} */
  const beside = ({ slice }, step) =>
    cards.find((other) => slice && other.slice?.of === slice.of && other.slice.part === slice.part + step);
  /** @type {(card?: Card) => Card[]} */
  const from = (card) => (card ? [card, ...from(beside(card, 1))] : []);
  const rows = cards.filter((card) => beside(card, 1) && !beside(card, -1)).map(from);
  return html`<div id="joined" dir="ltr">${rows.map((row) => html`<div>${row.map((card) => html`<${Face} card=${card} />`)}</div>`)}</div>`;
}
