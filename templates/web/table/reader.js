// One card at full size, with its text and a place for a remark to the designer.

/** @import { OwnGame } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { pictureOf } from "./cards.js";
import { proseOf, setText } from "./words.js";

// What the host would take out. A remark counts as sent when it comes back the same.
const BLANKS = /[\s\p{Cc}\p{Cs}\ufdd0-\ufdef\ufffe\uffff\u202a-\u202e\u2066-\u2069]+/gu;

const dialog = $("#reader", HTMLDialogElement);
const remark = $("#remark", HTMLTextAreaElement);

export class Reader {
  /** @type {OwnGame | null} */
  #game = null;
  #number = 0;
  /** @type {Map<number, string>} Remarks that the host has not yet been seen to have. */
  #unsent = new Map();

  /** @param {(card: number, text: string) => void} send */
  constructor(send) {
    this.send = send;
    $(".close", HTMLElement, dialog).onclick = () => dialog.close();
    $("#previous").onclick = () => this.#leaf(-1);
    $("#next").onclick = () => this.#leaf(1);
    // No remark is lost for want of a tap on its button.
    dialog.onclose = $("#send").onclick = () => this.#sendRemark();
    remark.oninput = () => setText($("#sent"), "");
  }

  /** @param {number} number */
  read = (number) => {
    const { card, pile } = this.#find(number) ?? {};
    if (!card || !pile) return;
    const verdict = this.#game?.solution?.cards[number];
    this.#number = number;
    $("h2", HTMLElement, dialog).textContent = say("card_label", { number });
    $(".about", HTMLElement, dialog).replaceChildren(pictureOf(card));
    $("#as-text").replaceChildren(proseOf(card, "prose"));
    $("#verdict").replaceChildren();
    if (verdict && number !== 1) {
      const tag = verdict.irrelevant ? "irrelevant" : "relevant";
      $("#verdict").append(make("b", { className: `tag ${tag}` }, say(`table_${tag}`)), proseOf(verdict));
    }
    $("#previous").hidden = $("#next").hidden = pile.length < 2;
    remark.value = this.#unsent.get(number) ?? card.remark;
    setText($("#sent"), card.remark && !this.#unsent.has(number) ? say("table_sent") : "");
    if (!dialog.open) dialog.showModal();
  };

  /**
   * @param {OwnGame | null} game
   * @param {boolean} isReconnected
   */
  update(game, isReconnected) {
    this.#game = game;
    for (const [number, text] of this.#unsent) {
      const card = this.#find(number)?.card;
      if (card && card.remark !== text) {
        if (isReconnected) this.send(number, text);
        continue;
      }
      this.#unsent.delete(number);
      if (number === this.#number && text) setText($("#sent"), say("table_sent"));
    }
    if (dialog.open && !this.#find(this.#number)) dialog.close();
  }

  #sendRemark() {
    const text = remark.value.replace(BLANKS, " ").trim();
    const card = this.#find(this.#number)?.card;
    if (!card || text === (this.#unsent.get(card.number) ?? card.remark)) return;
    this.#unsent.set(card.number, text);
    this.send(card.number, text);
  }

  /** @param {number} step */
  #leaf(step) {
    this.#sendRemark();
    const { card, pile } = this.#find(this.#number) ?? {};
    if (card && pile) this.read(pile[(pile.indexOf(card) + step + pile.length) % pile.length].number);
  }

  /** @param {number} number */
  #find(number) {
    for (const pile of this.#game ? [this.#game.hand, this.#game.table, this.#game.others] : []) {
      const card = pile.find((each) => each.number === number);
      if (card) return { card, pile };
    }
    return undefined;
  }
}
