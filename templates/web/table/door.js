// Taking a seat at a hosted table.

/** @import { View } from "./types.js" */
/** @import { Line } from "./line.js" */

import { say } from "../shared/phrases.js";
import { html, useRef, useSignal } from "../vendor/preact.js";
import { confirmFirst } from "./confirm.js";
import { newSeatSecret } from "./seat.js";
import { Who } from "./status.js";
import { setup } from "./words.js";

/** @param {{line: Line<View>, view: View}} props Once the cards are dealt, a free seat still has its player's name. */
function Join({ line, view: { seats, refused } }) {
  const [name, chosen, why] = [useRef(/** @type {any} */ (null)), useSignal(-1), useRef("")];
  why.current = refused || why.current;
  const left = seats.flatMap((seat, at) => (seat.free && seat.name ? [at] : []));
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    line.send({ do: "join", name: name.current.value, seat: left.includes(chosen.value) ? chosen.value : null });
  };
  /** @param {number} at */
  const choose = (at) => {
    if (["", seats[chosen.value]?.name].includes(name.current.value)) name.current.value = seats[at].name;
    chosen.value = at;
  };
  const choices = left.map(
    (at) =>
      html`<label key=${at}><input type="radio" name="seat" required checked=${chosen.value === at} onChange=${() => choose(at)} /> <bdi>${seats[at].name}</bdi></label>`,
  );
  return html`<form id="join" onSubmit=${onSubmit}>
    ${left.length > 1 && html`<fieldset class="which"><legend>${say("table_which_seat")}</legend>${choices}</fieldset>`}
    <label for="name">${say("table_name")}</label>
    <input id="name" ref=${name} required pattern=".*\\S.*" maxlength=${setup.longestName} autocomplete="given-name" enterkeyhint="go" dir="auto" />
    <button class="primary" disabled=${Boolean(line.trouble.value)}>${say("table_join")}</button>
    <p id="refused" role="alert">${why.current && say(why.current)}</p>
  </form>`;
}

/** @param {{line: Line<View>}} props */
export function Door({ line }) {
  const view = line.view.value;
  if (!view) return null;
  const { seats, you, game } = view;
  const name = you === null ? "" : seats[you].name;
  const leave = () =>
    confirmFirst({
      question: say("table_sure_other_seat", { name }),
      answer: say("table_leave"),
      stands: () => !line.view.value?.game,
      agreed() {
        line.send({ do: "leave" });
        line.reconnect(`?seat=${newSeatSecret()}`);
      },
    });
  const way = seats.some((seat) => seat.free)
    ? html`<${Join} line=${line} view=${view} />`
    : html`<p id="full" class="notice">${say("table_full")}</p>`;
  return html`${you === null && way}
    <ul id="seats">${seats.map((seat, at) => html`<li><${Who} seat=${seat} at=${at} /></li>`)}</ul>
    ${name && !game && html`<button id="other-seat" class="link" onClick=${leave}>${say("table_other_seat", { name })}</button>`}`;
}
