// Getting changes into the files. Typing stays in the browser until the server has written it.

import { keep, kept, keptNames } from "./keeping.js";
import { refresh } from "./live.js";
import { link, post } from "./server.js";
import { address, byPosition, item, items, saved, state } from "./state.js";

/** @typedef {import("./state.js").Key} Key */
/** @typedef {import("./server.js").Reply} Reply */

/**
 * A value that is not in the files yet.
 * @typedef {object} Unsent
 * @property {Key} key
 * @property {any} value
 * @property {any[]} bases What it was typed over, and what was sent since without a reply.
 * @property {{item: any, position: number, among: number} | null} seen Its card or question, for a server that does not know the mark.
 * @property {string} place In words.
 * @property {Reply["clash"]} [clash]
 * @property {Reply["refused"]} [refused]
 */

// In milliseconds.
const PAUSE = 30;
const LONGEST_WAIT = 1500;
const RETRY = 1000;

/** @type {Map<string, Unsent>} */
export const unsent = new Map();
export const saving = {
  history: { undo: "", redo: "" },
  isKept: true,
  actions: 0,
  lost: /** @type {NonNullable<Reply["lost"]>} */ ([]),
  notices: /** @type {string[]} */ ([]),
};
const shelf = `unsent ${crypto.randomUUID()}`;
let queue = Promise.resolve();
let timer = 0;
let retryTimer = 0;
let waitingSince = 0;

function shelve() {
  saving.isKept = keep(shelf, unsent.size ? [...unsent.values()] : null);
}

/**
 * What the writer should see: the typing, or else what the files say.
 * @param {Key} key
 */
export function current(key) {
  const entry = unsent.get(address(key));
  return entry ? entry.value : saved(key);
}

/** @param {Key} key */
export function seen(key) {
  const position = byPosition(key)[1];
  return typeof position === "number" ? { item: saved(key.slice(0, 2)), position, among: items(key[0]).length } : null;
}

/**
 * Sets a value, at the next pause in typing.
 * @param {Key} key
 * @param {unknown} value Null removes it.
 * @param {string} place
 */
export function change(key, value, place) {
  const entry = unsent.get(address(key)) ?? { key, value, bases: [saved(key)], seen: seen(key), place };
  unsent.set(address(key), Object.assign(entry, { value }));
  // What was refused may pass once it is typed otherwise.
  if (entry.refused) entry.refused = undefined;
  shelve();
  waitingSince ||= Date.now();
  sendIn(Date.now() - waitingSince > LONGEST_WAIT ? 0 : PAUSE);
  refresh();
}

/** @param {number} milliseconds */
function sendIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(sendTyping), milliseconds);
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.then(() => refresh(), reportError).catch(reportError);
  return done;
}

const waiting = () => [...unsent.values()].filter(({ clash, refused }) => !clash && !refused);

async function sendTyping() {
  waitingSince = 0;
  for (const entry of waiting()) {
    const { key, value, bases, seen } = entry;
    const known = [...bases];
    // If the reply is lost, the files may hold this value or may not.
    if (link.status === "open") entry.bases = [...bases, value];
    shelve();
    const reply = await post("change", { action: "set", key, value, bases: known, seen });
    if (!reply) {
      if (link.status === "locked") entry.bases = known;
      return sendIn(RETRY);
    }
    Object.assign(entry, { clash: reply.clash, refused: reply.refused, bases: known });
    if (!reply.clash && !reply.refused) {
      entry.bases = [reply.result.now];
      if (entry.value === value) forget(entry);
      // After a new start of the server, the card has another mark.
      else if (address(reply.result.key) !== address(key)) moveTo(entry, reply.result.key);
    }
    // Another program may hold the file only for a while.
    if (reply.refused?.some(({ rule }) => rule === "cannot-write")) retryLater();
    shelve();
    take(reply);
    refresh();
  }
}

function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(tryAgain, 2 * RETRY);
}

/** @param {Unsent} entry */
function forget(entry) {
  for (const [name, other] of unsent) if (other === entry) unsent.delete(name);
}

/**
 * @param {Unsent} entry
 * @param {Key} key
 */
function moveTo(entry, key) {
  if (unsent.has(address(key))) return;
  forget(entry);
  unsent.set(address(key), Object.assign(entry, { key }));
}

/**
 * Takes in the server's manuscript, unless the page has a later one.
 * @param {{manuscript?: import("./state.js").Manuscript | null} & Pick<Reply, "history" | "lost" | "notices">} news
 */
export function take({ manuscript, history, lost, notices }) {
  saving.lost = lost ?? saving.lost;
  saving.notices = notices ?? saving.notices;
  saving.history = history ?? saving.history;
  if (!manuscript) return;
  const { session, revision } = state.manuscript;
  // Another session's marks would part the typing from its field.
  const isHeld = waiting().some(({ key, seen }) => seen && item(key[0], key[1]));
  if (manuscript.session === session ? manuscript.revision > revision : !isHeld) state.manuscript = manuscript;
}

/**
 * Asks for something once the typing is saved. Null if the server did not answer.
 * @param {string} path
 * @param {Blob | (() => object)} body Made at its turn, so that it is based on what is saved by then.
 */
export function ask(path, body) {
  saving.actions += 1;
  refresh();
  return inTurn(async () => {
    await sendTyping();
    const reply = await post(path, body instanceof Blob ? body : body());
    saving.actions -= 1;
    if (reply) take(reply);
    return reply;
  });
}

/**
 * Ends a clash or a refusal: with a value, by saving that over what the files say; without, by dropping the typing.
 * @param {Unsent} entry
 * @param {{value: unknown}} [choice]
 */
export function settle(entry, choice) {
  if (!choice) {
    forget(entry);
  } else {
    const bases = entry.clash ? [entry.clash.theirs] : entry.bases;
    Object.assign(entry, choice, { bases, clash: undefined, refused: undefined });
  }
  shelve();
  sendIn(0);
  refresh();
}

/** Sends again what was refused, since the files have changed. */
export function tryAgain() {
  for (const entry of unsent.values()) entry.refused = undefined;
  if (unsent.size) sendIn(0);
}

/**
 * Takes over the typing of another page.
 * @param {Unsent[]} entries
 */
export function adopt(entries) {
  for (const entry of entries) {
    // Two pages may have typed in one field. The second is then a clash with the first.
    const place = address(entry.key);
    const name = unsent.has(place) ? `${place} ${crypto.randomUUID()}` : place;
    unsent.set(name, { ...entry, clash: undefined, refused: undefined });
  }
  shelve();
  sendIn(0);
}

/** @type {Set<string>} */
const watched = new Set([shelf]);

/** A page holds a lock on its typing for as long as it is open. Then the typing passes to another. */
function inherit() {
  for (const name of keptNames("unsent ").filter((name) => !watched.has(name))) {
    watched.add(name);
    navigator.locks.request(name, () => {
      adopt(kept(name) ?? []);
      if (saving.isKept) keep(name, null);
    });
  }
}

export function startSaving() {
  navigator.locks.request(shelf, () => new Promise(() => {}));
  inherit();
  addEventListener("storage", inherit);
  addEventListener("beforeunload", (event) => {
    // Kept typing is found again only at the same port.
    if (unsent.size && (!saving.isKept || link.status !== "open")) event.preventDefault();
  });
}
