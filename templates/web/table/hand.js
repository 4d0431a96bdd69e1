// The player's cards and moves, and what may be known of the other hands.

/** @import { Action, Card, OwnGame, Seat } from "./types.js" */

import { $, all, fill, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { pictureOf, showCards } from "./cards.js";
import { confirmFirst } from "./confirm.js";
import { nameOf, redraw } from "./status.js";

/** @type {Record<Action, string>} */
const MOVES = { reveal: "reveal", discard: "discard", hold: "table_hold" };

export class Hand {
  /** @type {OwnGame | null} */
  #game = null;

  /**
   * @param {(request: { do: string } & Record<string, unknown>) => void} send
   * @param {(number: number) => void} read
   */
  constructor(send, read) {
    this.send = send;
    this.read = read;
  }

  /**
   * @param {Seat[]} seats
   * @param {OwnGame} game
   * @param {number} you
   */
  update(seats, game, you) {
    const before = this.#game?.hand.map((card) => card.number);
    this.#game = game;
    showCards($("#own"), game.hand, this.read, (item, card) => {
      if (!item.querySelector(".moves")) item.append(this.#buttons(card));
      for (const button of all(".moves button", item)) button.toggleAttribute("disabled", game.onTurn !== you);
      $(".hold", HTMLElement, item).hidden = !game.mayHold;
    });
    const numbers = game.hand.map((card) => card.number);
    redraw($("#fan"), numbers, () => game.hand.map(thumbnail));
    const drawn = before && numbers.find((number) => !before.includes(number));
    // At once: gliding would be the dearest part of a move to paint.
    if (drawn) slideTo(drawn, "instant");
    $("#choice").hidden = game.phase !== "choosing";
    const names = seats.map((seat) => seat.name);
    redraw($("#starters"), names, () => names.map((name, first) => this.#starter(name, first)));
    $("#team").hidden = seats.length < 2;
    // In the order of play, from the next player round to this one.
    const order = seats.map((_, step) => (you + 1 + step) % seats.length);
    fill(
      $("#team ul"),
      order,
      () => make("li"),
      (item, at) => {
        item.classList.toggle("on-turn", game.onTurn === at);
        redraw(item, [seats[at], game.shareable[at]], () => [nameOf(seats[at], at), overheard(game.shareable[at])]);
      },
    );
  }

  /** @param {Card} card */
  #buttons(card) {
    const buttons = Object.entries(MOVES).map(([action, phrase]) => {
      const ariaLabel = `${say(phrase)}: ${say("card_label", { number: card.number })}`;
      return make(
        "button",
        { className: action, ariaLabel, onclick: () => this.#ask(action, phrase, card) },
        say(phrase),
      );
    });
    return make("fieldset", { className: "moves online" }, ...buttons);
  }

  /**
   * @param {string} action
   * @param {string} phrase
   * @param {Card} card
   */
  #ask(action, phrase, card) {
    const turn = this.#game?.turn;
    confirmFirst({
      question: say(`table_sure_${action}`, { number: card.number }),
      answer: say(phrase),
      about: pictureOf(card),
      stands: () => this.#game?.turn === turn,
      agreed: () => this.send({ do: action, card: card.number, turn }),
    });
  }

  /**
   * @param {string} name
   * @param {number} first
   */
  #starter(name, first) {
    const onclick = () =>
      confirmFirst({
        question: say("table_sure_start", { name }),
        answer: say("table_start"),
        stands: () => this.#game?.phase === "choosing",
        agreed: () => this.send({ do: "start", first }),
      });
    return make("button", { onclick, dir: "auto" }, name);
  }
}

/**
 * A phone shows one card at a time, so each has a small picture that brings it into view.
 * @param {Card} card
 */
const thumbnail = (card) => make("button", { className: "card", onclick: () => slideTo(card.number) }, pictureOf(card));

/**
 * @param {number} number
 * @param {ScrollBehavior} [behavior]
 */
function slideTo(number, behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth") {
  const [row, item] = [$("#own"), $(`#own [data-card="${number}"]`)].map((each) => each.getBoundingClientRect());
  // Not scrollIntoView, which would also move the page.
  $("#own").scrollBy({ left: item.x + item.width / 2 - (row.x + row.width / 2), behavior });
}

/** @param {string[][]} hand The shareable words of each card. */
function overheard(hand) {
  const lang = $("#app").dataset.caseLanguage;
  const cards = hand.map((words) =>
    words.length
      ? make("li", { lang, dir: "auto" }, words.join(" · "))
      : make("li", { className: "silent" }, say("table_no_words")),
  );
  return make("ol", {}, ...cards);
}
