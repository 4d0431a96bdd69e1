// Changes other than typing, and telling the writer how they went.

import { signal } from "../../vendor/preact.js";
import { focusOn, goTo, nameOf, page } from "./places.js";
import { ask, seen, sendIn, tryAgain } from "./saving.js";
import { address, expected, listName, newMark } from "./state.js";

/** @typedef {[string, () => unknown]} Offer */

const SHEET_CURE = "Make this change in a spreadsheet program, or move the cards into the case's own file.";
const UNREACHABLE = "That was not done: this page cannot reach your files just now.";

export const toast = signal(/** @type {{words: string, isTrouble: boolean, offer?: Offer} | null} */ (null));
let timer = 0;

/**
 * A short message at the foot of the page, which screen readers say too. Trouble stays until it is closed, or the next action works.
 * @param {string} words
 * @param {{isTrouble?: boolean, offer?: Offer}} [options]
 */
export function tell(words, { isTrouble = false, offer } = {}) {
  toast.value = { words, isTrouble, offer };
  clearTimeout(timer);
  if (!isTrouble) timer = setTimeout(() => (toast.value = null), 8000);
}

/**
 * With the offer to undo just that.
 * @type {(words: string, result: {step: number}) => void}
 */
export const tellDone = (words, { step }) =>
  tell(words, { offer: step ? ["Undo", () => retrace("undo", step)] : undefined });

/**
 * A spreadsheet that cannot be rewritten leaves one way on.
 * @param {Finding[]} refused
 * @returns {Offer | undefined}
 */
export function conversionOffer(refused) {
  const convert = async () => {
    if (!(await act("convert", []))) return;
    tell("The cards are in the case's own file now.");
    tryAgain();
  };
  return refused.some(({ rule }) => rule === "cannot-edit-sheet")
    ? ["Move the cards into the case", convert]
    : undefined;
}

/** @param {Finding[]} findings */
export const inWords = (findings) =>
  findings
    .map(({ rule, cause, cure }) => `${cause} ${rule === "cannot-edit-sheet" ? SHEET_CURE : cure}`.trim())
    .join(" ");

/** @param {Reply | null} reply One that has no result. */
export const troubleOf = (reply) =>
  reply?.clash
    ? "That was not done: it was changed elsewhere just now. Look again."
    : inWords(reply?.refused ?? []) || UNREACHABLE;

/**
 * The reply's result. If there is none, the writer is told why.
 * @param {Reply | null} reply
 */
export function resultOf(reply) {
  if (!reply?.result) tell(troubleOf(reply), { isTrouble: true, offer: conversionOffer(reply?.refused ?? []) });
  else if (toast.peek()?.isTrouble) toast.value = null;
  return reply?.result ?? null;
}

/**
 * Sends one of the actions of studio/actions/index.py.
 * @param {string} action
 * @param {Key} key
 * @param {object | (() => object)} [details]
 * @param {Blob} [file]
 */
export const send = (action, key, details = {}, file) =>
  ask(
    "change",
    () => ({ action, key, seen: file ? null : seen(key), ...(typeof details === "function" ? details() : details) }),
    file,
  );

/** @type {(...sent: Parameters<typeof send>) => Promise<any>} */
export async function act(action, ...more) {
  const reply = await send(action, ...more);
  // To delete what is gone is done already.
  return reply?.clash?.gone && /^(delete|remove)/.test(action) ? null : resultOf(reply);
}

/**
 * Adds an item. It is on the page at once, with the focus in its `part`.
 * @param {string} action
 * @param {Key} key That of the action.
 * @param {Key} list
 * @param {{part?: string, after?: string, name?: string}} [options] `name` is the label of a line.
 */
export async function add(action, key, list, { part, after, name } = {}) {
  const mark = newMark();
  expected.value = [...expected.value, { list: listName(list), mark, after, label: name }];
  focusOn([...list, mark, ...(part ? [part] : [])], true);
  const result = await act(action, key, { mark, name });
  expected.value = expected.value.filter((each) => each.mark !== mark);
  sendIn(0);
  return result;
}

/** @type {(key: Key, number: number) => Promise<void>} */
export async function move(key, number) {
  const name = nameOf(key);
  const result = await act("move", key, { number });
  if (result) tellDone(`${name} is now number ${number}.`, result);
}

/** @param {Key} key */
export async function remove(key, action = "delete", name = nameOf(key), after = "") {
  const result = await act(action, key);
  if (result) tellDone(`${name} is deleted.${after}`, result);
}

/**
 * @param {"undo" | "redo"} action
 * @param {number} [step] Without it, the latest.
 */
export async function retrace(action, step) {
  const [before, view] = [document.activeElement, location.hash];
  const result = await act(action, [], { step });
  if (!result) return;
  tell(`${action === "undo" ? "Undone" : "Done again"}: ${result.label}`);
  const isThere = before?.closest("[data-key]")?.getAttribute("data-key") === address(result.key);
  const hasGoneOn = view !== location.hash || (before?.isConnected && before !== document.activeElement);
  // A field that is in use keeps the focus, and a button that is pressed again and again does too.
  const isOnBoard = page.value === "board" && ["cards", "deductions", "questions"].includes(result.key[0]);
  if (result.key.length > 0 && !isThere && !hasGoneOn && !step && !isOnBoard)
    goTo(result.key, before instanceof HTMLButtonElement);
}
