// The designer's view: the seats and, on request, every card and move as it happens.

/** @import { Card, Game, Move, Seat } from "../table/types.js" */

import { say } from "../shared/phrases.js";
import { Cards, Face, read, reading, Tag } from "../table/cards.js";
import { Confirm, confirmFirst, Dialog } from "../table/confirm.js";
import { Line } from "../table/line.js";
import { Score } from "../table/solution.js";
import { Status, Who } from "../table/status.js";
import { setup, show, Words } from "../table/words.js";
import { html, useSignal } from "../vendor/preact.js";

/** @typedef {Move & { card: number, seconds: number }} TimedMove */
/** @typedef {Game & { hands: Card[][], discarded: Card[], setAside: Card[], right: number[], moves: TimedMove[] }} Whole */
/** @typedef {{ sequence: number, seats: Seat[], game: Whole | null, canDeal: boolean, trouble: string, recorded: string | null }} View */

/** @type {Line<View>} */
const line = new Line("");

const deal = () =>
  confirmFirst({
    question: say("table_sure_deal"),
    answer: say("table_start"),
    stands: () => Boolean(line.view.value?.canDeal),
    agreed: () => line.send({ do: "deal" }),
  });

/** @param {{seat: Seat, at: number}} props */
function SeatRow({ seat, at }) {
  const free = () =>
    confirmFirst({
      question: say("table_sure_free", { name: seat.name }),
      answer: say("table_free_it"),
      // The deal takes the free seats away, and the others move up.
      stands: () => line.view.value?.seats[at]?.name === seat.name && !line.view.value.seats[at].free,
      agreed: () => line.send({ do: "free", seat: at }),
    });
  return html`<li><${Who} seat=${seat} at=${at} />${!seat.free && html`<button aria-label=${`${say("table_free_it")}: ${seat.name}`} onClick=${free}>${say("table_free_it")}</button>`}</li>`;
}

/** @param {{move: TimedMove, name: string, irrelevant?: boolean}} props */
const MoveRow = ({ move: { action, card, seconds }, name, irrelevant }) =>
  html`<li>
    <time>${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}</time>
    <bdi>${name}</bdi><b>${say(action === "hold" ? "table_hold" : action)}</b>
    <button class="link" onClick=${() => read(card)}>${say("card_label", { number: card })}</button>
    ${action === (irrelevant ? "reveal" : "discard") && html`<${Tag} irrelevant=${irrelevant} />`}
  </li>`;

/** @param {{game: Whole, at: number}} props */
function AnswerRow({ game, at }) {
  const [question, chosen] = [game.questions[at], game.answers[at]];
  const isRight = chosen === game.right[at];
  return html`<li><b>${at + 1}</b><${Words} of=${question} />
    ${chosen !== undefined && html`<b class=${isRight ? "tag" : "tag irrelevant"}>${isRight ? "✓" : "✕"}</b><${Words} of=${question.options[chosen]} />`}
  </li>`;
}

/** @param {{seats: Seat[], game: Whole}} props */
function Spoilers({ seats, game }) {
  const known = new Map(
    [...game.hands.flat(), ...game.table, ...game.discarded, ...game.setAside].map((card) => [card.number, card]),
  );
  /** @type {(cards: Card[], id?: string) => unknown} */
  const tagged = (cards, id) =>
    html`<${Cards} id=${id} cards=${cards} under=${(/** @type {Card} */ card) => card.number > 1 && html`<${Tag} irrelevant=${card.irrelevant} />`} />`;
  /** @type {(heading: string, rows: unknown[], inside: unknown) => unknown} */
  const part = (heading, rows, inside) =>
    rows.length > 0 && html`<div class="part"><h2>${say(heading)}</h2>${inside}</div>`;
  const remarks = [...known.values()]
    .filter((card) => card.remark)
    .map(({ number, remark }) => html`<li><b>${say("card_label", { number })}</b>${remark}</li>`);
  const moves = game.moves.map(
    (move, at) =>
      html`<${MoveRow} key=${at} move=${move} name=${seats[move.player].name} irrelevant=${known.get(move.card)?.irrelevant} />`,
  );
  const hands = game.hands.map(
    (hand, at) =>
      html`<div class=${`part${game.onTurn === at ? " on-turn" : ""}`}><h2><${Who} seat=${seats[at]} at=${at} /></h2>${tagged(hand)}</div>`,
  );
  const open = known.get(reading.value);
  return html`<div id="spoilers">
    ${game.solution && html`<${Score} solution=${game.solution} />`}
    ${part("table_remarks", remarks, html`<ul id="remarks">${remarks}</ul>`)}
    ${part("answers", game.questions, html`<ol id="given">${game.questions.map((_, at) => html`<${AnswerRow} game=${game} at=${at} />`)}</ol>`)}
    <div id="hands">${game.hands.flat().length > 0 && hands}</div>
    ${part("table_moves", moves, html`<ol id="moves">${moves.reverse()}</ol>`)}
    ${part("table_table", game.table, tagged(game.table, "revealed"))}
    ${part("table_discards", game.discarded, tagged(game.discarded))}
    ${part("table_held", game.setAside, tagged(game.setAside))}
    ${open && html`<${Dialog} id="reader" onClose=${() => read(0)}><${Face} card=${open} /><button class="close" onClick=${() => read(0)}>${say("table_close")}</button><//>`}
  </div>`;
}

function Watch() {
  // It opens without spoilers, since it is also the page that shows players the QR code.
  const [view, isDown, spoils] = [line.view.value, Boolean(line.trouble.value), useSignal(false)];
  const { seats = [], game, canDeal, trouble, recorded } = view ?? {};
  const saving = trouble
    ? say("table_not_saved", { reason: trouble })
    : recorded && say("table_recorded", { file: recorded });
  return html`<div id="app" data-phase=${game?.phase ?? "waiting"} data-sequence=${view?.sequence}>
    <header><${Status} standing=${view && { ...view, you: null }} trouble=${line.trouble.value} retry=${line.retry} /></header>
    <main>
      <div>
        <p class="eyebrow">${say("table_designer")}</p>
        <h1 lang=${setup.language} dir="auto">${setup.title}</h1>
        <div class="sheet invitation">
          <p>${say("table_invite")}</p>
          <img src=${setup.qrCode} alt="" />
          <a id="address" href=${setup.address} target="_blank" rel="noreferrer" dir="ltr">${setup.address}</a>
        </div>
        <fieldset disabled=${isDown}>
          <ul id="seats">${seats.map((seat, at) => html`<${SeatRow} seat=${seat} at=${at} />`)}</ul>
          ${canDeal && html`<button id="deal" class="primary" onClick=${deal}>${say("table_deal")}</button>`}
        </fieldset>
      </div>
      <div>
        <div role="status">${saving && html`<p id="saving" class="notice">${saving}</p>`}</div>
        <label class="switch"><input id="spoil" type="checkbox" checked=${spoils.value} onChange=${() => (spoils.value = !spoils.value)} /> ${say("table_spoil")}</label>
        ${spoils.value && game && html`<${Spoilers} seats=${seats} game=${game} />`}
      </div>
    </main>
    <${Confirm} isDown=${isDown} />
  </div>`;
}

show(Watch);
