// Changes other than typing, and telling the writer how they went.

import { $, make } from "../../shared/dom.js";
import { refresh } from "./live.js";
import { ask, seen, tryAgain } from "./saving.js";

/** @typedef {import("./state.js").Key} Key */

const SHEET_CURE = "Make this change in a spreadsheet program, or move the cards into the case's own file.";
let timer = 0;

/**
 * A short message at the foot of the page, which screen readers say too. Trouble stays until it is closed.
 * @param {string} words
 * @param {{isTrouble?: boolean, offer?: [string, () => void]}} [options]
 */
export function tell(words, { isTrouble = false, offer } = {}) {
  const toast = $("#toast");
  const close = () => toast.replaceChildren();
  const said = make("div", { className: isTrouble ? "trouble" : "" }, make("span", {}, words));
  if (offer) said.append(make("button", { onclick: offer[1] }, offer[0]));
  if (isTrouble) said.append(make("button", { onclick: close }, "Close"));
  said.addEventListener("click", (event) => event.target instanceof HTMLButtonElement && close());
  toast.replaceChildren(said);
  clearTimeout(timer);
  if (!isTrouble) timer = setTimeout(close, 6000);
}

/**
 * A spreadsheet that cannot be rewritten leaves one way on.
 * @param {import("./state.js").Finding[]} refused
 * @returns {[string, () => void] | undefined}
 */
export function conversionOffer(refused) {
  if (!refused.some(({ rule }) => rule === "cannot-edit-sheet")) return undefined;
  return [
    "Move the cards into the case",
    async () => {
      if (!(await act("convert", []))) return;
      tell("The cards are in the case's own file now.");
      tryAgain();
    },
  ];
}

/** @param {import("./state.js").Finding[]} findings */
export const inWords = (findings) =>
  findings
    .map(({ rule, cause, cure }) => `${cause} ${rule === "cannot-edit-sheet" ? SHEET_CURE : cure}`.trim())
    .join(" ");

/**
 * The reply's result. If there is none, the writer is told why.
 * @param {import("./server.js").Reply | null} reply
 */
export function resultOf(reply) {
  refresh();
  if (!reply) tell("That was not done: this page cannot reach your files just now.", { isTrouble: true });
  else if (reply.clash) tell("That was not done: it was changed elsewhere just now. Look again.", { isTrouble: true });
  else if (reply.refused) tell(inWords(reply.refused), { isTrouble: true, offer: conversionOffer(reply.refused) });
  return reply?.result ?? null;
}

/**
 * One of the actions of studio/actions/index.py.
 * @param {string} action
 * @param {Key} key
 * @param {object | (() => object)} [details]
 */
export async function act(action, key, details = {}) {
  const body = () => ({ action, key, seen: seen(key), ...(typeof details === "function" ? details() : details) });
  return resultOf(await ask("change", body));
}
