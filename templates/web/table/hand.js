// The player's cards and moves, and what may be known of the other hands.

/** @import { Action, Backend, Card, OwnGame, Seat } from "./types.js" */

import { $, all } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { Cards, Face, read } from "./cards.js";
import { confirmFirst } from "./confirm.js";
import { Who } from "./status.js";
import { rule, setup } from "./words.js";

/** @typedef {{backend: Backend, seats: Seat[], game: OwnGame, you: number}} Props */

/** @type {[Action, string][]} */
const MOVES = [
  ["reveal", "reveal"],
  ["discard", "discard"],
  ["hold", "table_hold"],
];

/** @type {(game: OwnGame, action: Action) => boolean} Whether too few cards would be left to win the held ones back. */
function losesHeld({ mayHold, held, discards, hand, toDraw }, action) {
  const spare = discards + hand.length + toDraw - setup.rules.solo_reshuffle_at;
  return mayHold && (action === "hold" ? spare <= 0 : action === "reveal" && held > 0 && spare === 0);
}

/** @type {(game: OwnGame, action: Action) => boolean} Whether this is the move after which too few can be discarded. */
function fails(game, action) {
  const left = setup.rules.cards - game.table.length - game.discards - game.held;
  return action !== "discard" && game.discards + left === setup.rules.min_discards;
}

/** @param {Props & {card: Card}} props */
export function Moves({ backend, game, you, card }) {
  const { number } = card;
  /** @type {(action: Action, phrase: string) => void} */
  const ask = (action, phrase) =>
    confirmFirst({
      question: say(`table_sure_${action}`, { number }),
      answer: say(phrase),
      about: html`<${Face} card=${card} />${fails(game, action) ? html`<p>${say("table_would_fail")}</p>` : losesHeld(game, action) && html`<p>${say("table_would_lose")}</p>`}`,
      stands: () => backend.view.value?.game?.turn === game.turn,
      agreed() {
        read(0);
        backend.send({ do: action, card: number, turn: game.turn });
      },
    });
  const buttons = MOVES.filter(([action]) => action !== "hold" || game.mayHold).map(
    ([action, phrase]) =>
      html`<button key=${action} class=${action} aria-label=${`${say(phrase)}: ${say("card_label", { number })}`}
        disabled=${game.onTurn !== you || Boolean(backend.trouble.value)} onClick=${() => ask(action, phrase)}>${say(phrase)}</button>`,
  );
  return game.phase === "playing" && html`<div class="moves">${buttons}</div>`;
}

/** @param {Props} props */
function Choice({ backend, seats }) {
  /** @type {(name: string, first: number) => void} */
  const ask = (name, first) =>
    confirmFirst({
      question: say("table_sure_start", { name }),
      answer: say("table_start"),
      stands: () => backend.view.value?.game?.phase === "choosing",
      agreed: () => backend.send({ do: "start", first }),
    });
  return html`<div id="choice">
    <h2>${say("table_choosing")}</h2>
    <p>${rule("set_up_first")}</p>
    <p>${rule("sharing_hand")} ${rule(`sharing_${setup.shareableStyle}`)}</p>
    <div id="starters">${seats.map(({ name }, first) => html`<button dir="auto" onClick=${() => ask(name, first)}>${name}</button>`)}</div>
  </div>`;
}

/** @param {Props} props In the order of play, from the next player round to this one. */
function Team({ seats, game, you }) {
  /** @param {string[]} words */
  const overheard = (words) =>
    words.length
      ? html`<li lang=${setup.language} dir="auto">${words.join(" · ")}</li>`
      : html`<li class="silent">${say("table_no_words")}</li>`;
  const rows = seats
    .map((_, step) => (you + 1 + step) % seats.length)
    .map(
      (at) =>
        html`<li key=${at} class=${game.onTurn === at ? "on-turn" : ""}><${Who} seat=${seats[at]} at=${at} /><ol>${game.shareable[at].map(overheard)}</ol></li>`,
    );
  return html`<div id="team"><h2>${say("table_shareable")}</h2><ul>${rows}</ul></div>`;
}

/** @type {(number: number, behavior?: ScrollBehavior) => void} Not scrollIntoView, which would also move the page. */
function slideTo(number, behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth") {
  const [row, item] = all(`#own, #own [data-card="${number}"]`).map((each) => each.getBoundingClientRect());
  // Nor scrollBy: in a row that snaps, a fraction of a pixel in one direction is a whole card.
  $("#own").scrollTo({ left: $("#own").scrollLeft + item.x + item.width / 2 - (row.x + row.width / 2), behavior });
}

/** When the phone is turned, other cards' moves must not come under the thumb. */
function keepCardInSight() {
  const [row, listening] = [$("#own"), new AbortController()];
  const { signal } = listening;
  let [width, number] = [innerWidth, 0];
  const note = () => {
    const { left, right } = row.getBoundingClientRect();
    const middle = all("[data-card]", row).find((item) => item.getBoundingClientRect().right > (left + right) / 2);
    if (width === innerWidth) number = Number(middle?.dataset.card);
  };
  const follow = () => {
    if (width !== innerWidth && row.querySelector(`[data-card="${number}"]`)) slideTo(number, "instant");
    width = innerWidth;
  };
  row.addEventListener("scroll", note, { signal });
  addEventListener("resize", follow, { signal });
  return () => listening.abort();
}

/** @param {Props} props A phone shows one card at a time, so each has a small picture that brings it into view. */
export function Hand(props) {
  const { seats, game } = props;
  const numbers = game.hand.map((card) => card.number);
  const before = useRef(numbers);
  useLayoutEffect(() => {
    const drawn = numbers.find((number) => !before.current.includes(number));
    // At once: gliding would be the dearest part of a move to paint.
    if (drawn) slideTo(drawn, "instant");
    if (`${numbers}` !== `${before.current}`) scrollTo(0, 0);
    before.current = numbers;
  });
  useLayoutEffect(keepCardInSight, []);
  return html`<${Cards} id="own" cards=${game.hand} under=${(/** @type {Card} */ card) => html`<${Moves} ...${props} card=${card} />`} />
    <div id="fan">${game.hand.map((card) => html`<button key=${card.number} class="card" onClick=${() => slideTo(card.number)}><${Face} card=${card} /></button>`)}</div>
    ${game.phase === "choosing" && html`<${Choice} ...${props} />`}
    ${seats.length > 1 && html`<${Team} ...${props} />`}`;
}
