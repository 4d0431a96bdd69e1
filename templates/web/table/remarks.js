// Remarks on cards. Each is kept in the browser from its first letter until the back end is seen to have it.

/** @import { Backend, Card } from "./types.js" */

import { say } from "../shared/phrases.js";
import { html, signal, useEffect, useLayoutEffect, useRef } from "../vendor/preact.js";
import { keep, recall } from "./storage.js";
import { setup } from "./words.js";

// What the host would take out. A remark counts as sent when it comes back the same.
const BLANKS = /[\s\p{Cc}\p{Cs}\ufdd0-\ufdef\ufffe\uffff\u202a-\u202e\u2066-\u2069]+/gu;
const KEY = `remarks at ${location.pathname}`;

/** As they were typed, by card. One is due once the player has left it, or pressed its button. */
const unsent = signal(/** @type {Record<string, {text: string, isDue: boolean}>} */ ({}));
for (const [card, text] of Object.entries(JSON.parse(recall("sessionStorage", KEY) ?? "{}")))
  unsent.value[card] = { text, isDue: true };

/** @type {(card: number | string, remark?: {text: string, isDue: boolean}) => void} */
function note(card, remark) {
  const { [card]: _, ...others } = unsent.value;
  unsent.value = remark ? { ...others, [card]: remark } : others;
  const texts = Object.entries(unsent.value).map(([card, { text }]) => [card, text]);
  keep("sessionStorage", KEY, JSON.stringify(Object.fromEntries(texts)));
}

/** @type {(backend: Backend, cards: Card[]) => void} Sends what is due, once on each connection. */
export function useRemarks(backend, cards) {
  const sent = useRef(/** @type {Record<string, string>} */ ({}));
  const [remarks, isDown] = [unsent.value, backend.trouble.value];
  useEffect(() => {
    if (isDown) sent.current = {};
    for (const { number, remark } of isDown ? [] : cards.filter(({ number }) => remarks[number]?.isDue)) {
      const text = remarks[number].text.replace(BLANKS, " ").trim();
      if (unsent.value[number] !== remarks[number]) continue;
      if (text === remark) note(number);
      else if (sent.current[number] !== text) backend.send({ do: "remark", card: number, text });
      sent.current[number] = text;
    }
  });
}

/** @param {{backend: Backend, card: Card}} props */
export function Remark({ backend, card: { number, remark } }) {
  const own = unsent.value[number];
  const send = () => void (unsent.value[number] && note(number, { ...unsent.value[number], isDue: true }));
  // No remark is lost for want of a tap on its button.
  useLayoutEffect(() => send, []);
  const [action, done] = backend.isLocal ? ["table_keep", "table_kept"] : ["table_send", "table_sent"];
  const state = own ? own.isDue && backend.trouble.value && "table_not_sent" : remark && done;
  return html`<label for="remark">${say("table_remark")}</label>
    <p id="sent" role="status" class=${own ? "failed" : ""}>${state && say(state)}</p>
    <div class="remark">
      <textarea id="remark" rows="2" maxlength=${setup.longestRemark} dir="auto" value=${own?.text ?? remark}
        onInput=${(/** @type {any} */ event) => note(number, { text: event.target.value, isDue: false })} />
      <button id="send" onClick=${send}>${say(action)}</button>
    </div>`;
}
