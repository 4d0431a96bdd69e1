// A player's page. It holds no rule of the game: it draws the view that the host sent last.

/** @import { Card, OwnGame, Seat, View } from "./types.js" */

import { $, all, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { showAgreement } from "./agreement.js";
import { pictureOf, showCards } from "./cards.js";
import { dropStaleQuestion } from "./confirm.js";
import { Hand } from "./hand.js";
import { Line } from "./line.js";
import { showQuestions } from "./questions.js";
import { Reader } from "./reader.js";
import { newSeatSecret, seatSecret } from "./seat.js";
import { showSolution } from "./solution.js";
import { nameOf, redraw, showStatus, told } from "./status.js";
import { setText } from "./words.js";

// The tabs of each phase besides the case. The first is the one that it opens with.
const TABS = {
  choosing: ["hand", "table"],
  playing: ["hand", "table"],
  review: ["table"],
  failed: ["table"],
  questions: ["questions", "table"],
  solution: ["solution", "table"],
};

/** @type {Line<View>} */
const line = new Line(`?seat=${seatSecret()}`, show);
const send = line.send.bind(line);
const reader = new Reader((card, text) => send({ do: "remark", card, text }));
const hand = new Hand(send, reader.read);
let phase = "";
/** @type {Element | null} */
let focused = null;

addEventListener("focusin", () => {
  focused = document.activeElement;
});
for (const section of all("main > section")) section.tabIndex = -1;
for (const button of all("[data-tab]")) button.onclick = () => turnTo(button.dataset.tab ?? "");
$("#join").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "join", name: $("#name", HTMLInputElement).value });
};
$("#other-seat").onclick = () => {
  newSeatSecret();
  location.reload();
};

/** @param {string} tab */
function turnTo(tab) {
  for (const section of all("main > section")) section.hidden = section.id !== tab;
  for (const button of all("nav button")) button.ariaCurrent = `${button.dataset.tab === tab}`;
  scrollTo(0, 0);
  if (focused && !focused.closest("nav, dialog[open]")) $(`#${tab}`).focus({ preventScroll: true });
}

/** When the control that had the focus goes, a keyboard or a screen reader goes on from the part that is shown. */
function keepFocus() {
  if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
  const [other] = focused.closest("#agreement") ? all("#agreement:not([hidden]) > button:not([hidden])") : [];
  (other ?? $("main > section:not([hidden])")).focus({ preventScroll: true });
}

/**
 * @param {View} view
 * @param {boolean} isFirst
 */
function show({ seats, you, game, refused }, isFirst) {
  // During play, the newest card comes first.
  if (game?.phase === "playing") game.table.reverse();
  showDoor(seats, you, refused);
  showStatus(seats, game, you);
  showTabs(game);
  reader.update(game, isFirst);
  if (game && you !== null) {
    hand.update(seats, game, you);
    showLastMove(seats, game);
    showTable(game);
    showQuestions(game, (question, option) => send({ do: "answer", question, option }));
    showAgreement(seats, game, you, send);
    if (game.solution) showSolution(game, game.solution, reader.read);
  } else {
    $("#last").hidden = $("#agreement").hidden = true;
  }
  dropStaleQuestion();
  keepFocus();
}

/**
 * @param {Seat[]} seats
 * @param {number | null} you
 * @param {string} refused
 */
function showDoor(seats, you, refused) {
  const hasRoom = seats.some((seat) => seat.free);
  $("#door").hidden = false;
  $("#join").hidden = you !== null || !hasRoom;
  $("#full").hidden = you !== null || hasRoom;
  $("#other-seat").hidden = you === null || !hasRoom;
  if (you !== null) setText($("#other-seat"), say("table_other_seat", { name: seats[you].name }));
  if (refused || you !== null) setText($("#refused"), refused && say(refused));
  redraw($("#seats"), seats, () => seats.map((seat, at) => make("li", {}, nameOf(seat, at))));
  $("#alone").hidden = seats.length > 1;
  $("#together").hidden = seats.length === 1;
}

/** @param {OwnGame | null} game */
function showTabs(game) {
  const tabs = game ? TABS[game.phase] : [];
  $("nav").hidden = !game;
  $("#to-cards").hidden = !tabs.includes("hand");
  for (const button of all("nav button")) button.hidden = !["case", ...tabs].includes(button.dataset.tab ?? "");
  if (phase === (game?.phase ?? "")) return;
  phase = game?.phase ?? "";
  // Whoever is still reading the case before the first move is left to it.
  if (game?.turn !== 0) turnTo(tabs[0] ?? "case");
  else if (!$("#hand").hidden) scrollTo(0, 0);
}

/**
 * @param {Seat[]} seats
 * @param {OwnGame} game
 */
function showLastMove(seats, { last, phase, turn }) {
  // Before any move, the card that lies face up from the start.
  const number = last ? last.card : 1;
  const words = make("span", {}, last ? told(seats, last) : say("table_start_card"));
  const token = make("span", { className: number ? "token" : "token back", ariaHidden: "true" }, `${number ?? ""}`);
  $("#last").hidden = phase !== "playing" && phase !== "choosing";
  redraw($("#last"), [turn, words.textContent], () => [
    number ? make("button", { onclick: () => reader.read(number) }, token, words) : make("p", {}, token, words),
  ]);
}

/** @param {OwnGame} game */
function showTable({ table, others, joined, solution }) {
  const tag = (/** @type {HTMLElement} */ item, /** @type {Card} */ { number }) => {
    if (!solution || number === 1 || item.querySelector(".tag")) return;
    const name = solution.cards[number].irrelevant ? "irrelevant" : "relevant";
    item.append(make("b", { className: `tag ${name}` }, say(`table_${name}`)));
  };
  setText($("#on-table"), `${table.length}`);
  showCards($("#revealed"), table, reader.read, tag);
  const slices = (/** @type {number[]} */ numbers) =>
    numbers.flatMap((number) => table.filter((card) => card.number === number).map(pictureOf));
  redraw($("#joined"), joined, () => joined.map((numbers) => make("div", {}, ...slices(numbers))));
  showCards($("#others ul"), others, reader.read, tag);
  $("#others").hidden = !others.length;
}
