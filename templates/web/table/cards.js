// Cards as they print, each with its words for a screen reader.

/** @import { Card } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { proseOf } from "./words.js";

/** @param {Card} card */
export function pictureOf(card) {
  const className = card.landscape ? "face landscape" : "face";
  return make("img", {
    className,
    decoding: "async",
    src: card.picture,
    alt: say("card_label", { number: card.number }),
  });
}

/**
 * Makes the list hold these cards. Those that stay are not touched, which keeps the reader's place and focus.
 * @param {HTMLElement} list
 * @param {Card[]} cards
 * @param {(number: number) => void} read Called when a card is tapped.
 * @param {(item: HTMLElement, card: Card) => void} [update] Adds to each card's item.
 */
export function showCards(list, cards, read, update) {
  const items = new Map([...list.children].map((item) => [Number(item.getAttribute("data-card")), item]));
  for (const [number, item] of items) if (!cards.some((card) => card.number === number)) item.remove();
  for (const [at, card] of cards.entries()) {
    const item = /** @type {HTMLElement} */ (items.get(card.number) ?? itemOf(card, read));
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
    // A picture that was asked for while the line was down.
    if (item.classList.contains("unloaded")) $("img", HTMLImageElement, item).src = card.picture;
    update?.(item, card);
  }
}

/**
 * @param {Card} card
 * @param {(number: number) => void} read
 */
function itemOf(card, read) {
  const picture = pictureOf(card);
  const button = make("button", { className: "card", onclick: () => read(card.number) }, picture);
  const item = make("li", { className: card.landscape ? "wide" : "" }, button, proseOf(card, "spoken"));
  item.dataset.card = `${card.number}`;
  picture.onerror = () => item.classList.add("unloaded");
  picture.onload = () => item.classList.remove("unloaded");
  return item;
}
