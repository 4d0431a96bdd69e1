// How the game stands, for the top of the players' page and of the designer's.

/** @import { Game, Move, Seat } from "./types.js" */

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { setText } from "./words.js";

/**
 * @param {Seat[]} seats
 * @param {Game | null} game
 * @param {number | null} you
 */
export function showStatus(seats, game, you) {
  setText($("#status"), headline(seats, game, you));
  $("#app").dataset.phase = game?.phase ?? "waiting";
  const isYours = you !== null && game?.onTurn === you;
  if (isYours && !$("#app").matches(".your-turn") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  $("#app").classList.toggle("your-turn", isYours);
  $("#piles").hidden = game?.phase !== "playing" && game?.phase !== "choosing";
  if (!game) return;
  setText($("#to-draw b"), `${game.toDraw}`);
  setText($("#discards b"), `${game.discards}`);
  setText($("#held b"), `${game.held}`);
  $("#held").hidden = !game.mayHold;
}

/**
 * @param {Seat[]} seats
 * @param {Game | null} game
 * @param {number | null} you
 */
function headline(seats, game, you) {
  if (!game) return say("table_seated", { number: seats.filter((seat) => !seat.free).length, seats: seats.length });
  if (game.onTurn !== null) {
    const seat = seats[game.onTurn];
    return game.onTurn === you
      ? say("turn")
      : say(seat.present ? "table_turn_of" : "table_waiting", { name: seat.name });
  }
  if (game.phase === "questions") {
    return say("table_answered", { number: Object.keys(game.answers).length, questions: game.questions.length });
  }
  return say(game.phase === "solution" ? "solution" : `table_${game.phase}`);
}

/**
 * A move in words. They give the card's number only if it was revealed.
 * @param {Seat[]} seats
 * @param {Move} move
 */
export const told = (seats, move) =>
  say(`table_did_${move.action}`, { name: seats[move.player].name, number: move.card ?? "" });

/**
 * A player's name, with a mark for their seat and a word if they are not here.
 * @param {Seat} seat
 * @param {number} at
 */
export function nameOf(seat, at) {
  const initial = make("span", { className: `initial seat-${at}`, ariaHidden: "true" }, [...seat.name][0] ?? "");
  const state = seat.free ? say("table_free") : seat.present ? "" : say("table_away");
  const className = seat.present ? "who" : "who absent";
  return make("span", { className }, initial, make("bdi", {}, seat.name), state && make("small", {}, state));
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills an element anew, but only when what it is made of has changed: a tap or a focus on it must not be lost.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} children
 */
export function redraw(element, facts, children) {
  const now = JSON.stringify(facts);
  if (shown.get(element) !== now) element.replaceChildren(...children());
  shown.set(element, now);
}
