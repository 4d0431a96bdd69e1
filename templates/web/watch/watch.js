// The designer's view: the seats and, on request, every card and move as it happens.

/** @import { Card, Game, Move, Seat } from "../table/types.js" */

import { $, fill, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { pictureOf, showCards } from "../table/cards.js";
import { confirmFirst, dropStaleQuestion } from "../table/confirm.js";
import { Line } from "../table/line.js";
import { score } from "../table/solution.js";
import { nameOf, redraw, showStatus } from "../table/status.js";
import { proseOf, setText } from "../table/words.js";

/** @typedef {Move & { card: number, seconds: number }} TimedMove */
/** @typedef {Game & { hands: Card[][], discarded: Card[], setAside: Card[], right: number[], moves: TimedMove[] }} Whole */
/** @typedef {{ sequence: number, seats: Seat[], game: Whole | null, canDeal: boolean, trouble: string, recorded: string | null }} View */

/** @type {Line<View>} */
const line = new Line("", show);
const reader = $("#reader", HTMLDialogElement);
const spoil = $("#spoil", HTMLInputElement);
/** @type {Card[]} */
let known = [];
/** @type {Seat[]} */
let seated = [];

// The page opens without spoilers, since it is also the one that shows players the QR code.
spoil.onchange = () => $("#spoilers").toggleAttribute("hidden", !spoil.checked);
$(".close", HTMLElement, reader).onclick = () => reader.close();
$("#deal").onclick = () =>
  confirmFirst({
    question: say("table_sure_deal"),
    answer: say("table_start"),
    stands: () => !$("#deal").hidden,
    agreed: () => line.send({ do: "deal" }),
  });

/** @param {View} view */
function show({ seats, game, canDeal, trouble, recorded }) {
  seated = seats;
  showStatus(seats, game, null);
  redraw($("#seats"), seats, () => seats.map(seatRow));
  $("#deal").hidden = !canDeal;
  $("#saving").hidden = !trouble && !recorded;
  setText(
    $("#saving"),
    trouble ? say("table_not_saved", { reason: trouble }) : say("table_recorded", { file: recorded ?? "" }),
  );
  if (game) showGame(seats, game);
  dropStaleQuestion();
}

/**
 * @param {Seat} seat
 * @param {number} at
 */
function seatRow(seat, at) {
  const onclick = () =>
    confirmFirst({
      question: say("table_sure_free", { name: seat.name }),
      answer: say("table_free_it"),
      // The deal takes the free seats away, and the others move up.
      stands: () => seated[at]?.name === seat.name && !seated[at].free,
      agreed: () => line.send({ do: "free", seat: at }),
    });
  const ariaLabel = `${say("table_free_it")}: ${seat.name}`;
  return make(
    "li",
    {},
    nameOf(seat, at),
    seat.free ? "" : make("button", { onclick, ariaLabel }, say("table_free_it")),
  );
}

/**
 * @param {Seat[]} seats
 * @param {Whole} game
 */
function showGame(seats, game) {
  known = [...game.hands.flat(), ...game.table, ...game.discarded, ...game.setAside];
  const newHand = () => make("div", { className: "part" }, make("h2"), make("ul", { className: "cards" }));
  fill($("#hands"), game.hands, newHand, (part, hand, at) => {
    part.classList.toggle("on-turn", game.onTurn === at);
    redraw($("h2", HTMLElement, part), seats[at], () => [nameOf(seats[at], at)]);
    showCards($("ul", HTMLElement, part), hand, read, addTag);
  });
  showCards($("#revealed"), game.table, read, addTag);
  showCards($("#discarded"), game.discarded, read, addTag);
  showCards($("#set-aside"), game.setAside, read, addTag);
  redraw($("#moves"), [game.turn, seats], () => game.moves.map((move) => moveRow(seats, move)).reverse());
  const remarked = known.filter((card) => card.remark);
  redraw($("#remarks"), remarked, () =>
    remarked.map(({ number, remark }) => make("li", {}, make("b", {}, say("card_label", { number })), remark)),
  );
  redraw($("#given"), [game.phase, game.answers], () => game.questions.map((_, at) => answerRow(game, at)));
  redraw($("#score"), game.solution, () => (game.solution ? score(game.solution) : []));
}

/** @param {number} number */
function read(number) {
  $(".about", HTMLElement, reader).replaceChildren(...known.filter((card) => card.number === number).map(pictureOf));
  reader.showModal();
}

/** @param {boolean | undefined} irrelevant */
function tagOf(irrelevant) {
  const name = irrelevant ? "irrelevant" : "relevant";
  return make("b", { className: `tag ${name}` }, say(`table_${name}`));
}

/**
 * @param {HTMLElement} item
 * @param {Card} card
 */
function addTag(item, card) {
  if (card.number !== 1 && !item.querySelector(".tag")) item.append(tagOf(card.irrelevant));
}

/**
 * @param {Seat[]} seats
 * @param {TimedMove} move
 */
function moveRow(seats, { player, action, card, seconds }) {
  const { irrelevant } = known.find((each) => each.number === card) ?? {};
  const isMisplayed = action === (irrelevant ? "reveal" : "discard");
  return make(
    "li",
    {},
    make("time", {}, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`),
    make("bdi", {}, seats[player].name),
    make("b", {}, say(action === "hold" ? "table_hold" : action)),
    make("button", { className: "link", onclick: () => read(card) }, say("card_label", { number: card })),
    isMisplayed ? tagOf(irrelevant) : "",
  );
}

/**
 * @param {Whole} game
 * @param {number} at
 */
function answerRow(game, at) {
  const [question, chosen] = [game.questions[at], game.answers[at]];
  const row = make("li", {}, make("b", {}, `${at + 1}`), proseOf(question));
  const className = chosen === game.right[at] ? "tag" : "tag irrelevant";
  const mark = chosen === game.right[at] ? "✓" : "✕";
  if (chosen !== undefined) row.append(make("b", { className }, mark), proseOf(question.options[chosen]));
  return row;
}
