// Getting changes into the files. Typing stays in the browser until the server has written it.

import { batch, computed, signal } from "../../vendor/preact.js";
import { keep, kept, keptNames } from "./keeping.js";
import { link, post } from "./server.js";
import { address, byPosition, expected, faults, item, manuscript, painted, saved, UNPAINTED } from "./state.js";

// In milliseconds.
const PAUSE = 200;
const LONGEST_WAIT = 900;
const RETRY = 1000;

/** By their addresses. The map is replaced at each change. */
export const unsent = signal(/** @type {Map<string, Unsent>} */ (new Map()));
/** The addresses of the fields that hold what cannot be saved. */
export const invalid = signal(/** @type {string[]} */ ([]));
const underWay = signal(0);
export const isKept = signal(true);
export const standing = signal({
  history: { undo: "", redo: "" },
  lost: /** @type {NonNullable<Standing["lost"]>} */ ([]),
  notices: /** @type {string[]} */ ([]),
});

const shelf = `unsent ${crypto.randomUUID()}`;
let queue = Promise.resolve();
let timer = 0;
let retryTimer = 0;
let waitingSince = 0;

const checked = computed(
  () =>
    painted.value.revision >= manuscript.value.revision &&
    !unsent.value.size &&
    !underWay.value &&
    !faults.value.length,
);

/** Whether the findings are those of the case as the writer sees it. */
export const isChecked = () => checked.value;

export const status = computed(() => {
  if (!manuscript.value.session) return "Opening…";
  const isStuck = [...unsent.value.values()].some(({ clash, refused }) => clash || refused || link.value !== "open");
  return isStuck || invalid.value.length ? "Not saved" : unsent.value.size || underWay.value ? "Saving…" : "Saved";
});

/** @param {(entries: Map<string, Unsent>) => unknown} [alter] */
function update(alter) {
  const entries = new Map(unsent.peek());
  alter?.(entries);
  batch(() => {
    isKept.value = keep(shelf, entries.size ? [...entries.values()] : null);
    unsent.value = entries;
  });
}

/**
 * What the writer should see: the typing, or else what the files say.
 * @param {Key} key
 */
export function current(key) {
  const entry = unsent.value.get(address(key));
  return entry ? entry.value : saved(key);
}

/** @param {Key} key */
export function seen(key) {
  const [, position, , inner] = byPosition(key);
  if (typeof position !== "number" || position < 0) return null;
  const among = manuscript.value.marks[key[0]].length;
  return { item: saved(key.slice(0, 2)), position, among, inner: typeof inner === "number" ? inner : null };
}

/**
 * Sets a value, at the next pause in typing.
 * @param {Key} key
 * @param {unknown} value Null removes it.
 * @param {string} place
 */
export function change(key, value, place, pause = PAUSE) {
  const entry = unsent.value.get(address(key)) ?? {
    key,
    value,
    bases: [saved(key)],
    seen: seen(key),
    place,
    since: performance.now(),
  };
  // What was refused may pass once it is typed otherwise.
  update((entries) => entries.set(address(key), Object.assign(entry, { value, refused: undefined })));
  waitingSince ||= Date.now();
  sendIn(Date.now() - waitingSince > LONGEST_WAIT ? 0 : pause);
  return entry;
}

/** @param {number} milliseconds */
export function sendIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(sendTyping), milliseconds);
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
function inTurn(work) {
  const done = queue.then(() => work());
  queue = done.then(() => {}, reportError);
  return done;
}

const waiting = () =>
  [...unsent.value.values()].filter(
    ({ key, clash, refused }) => !clash && !refused && !expected.value.some(({ mark }) => key.includes(mark)),
  );

async function sendTyping(until = Infinity) {
  waitingSince = 0;
  for (const entry of waiting().filter(({ since }) => since <= until)) {
    const { key, value, bases } = entry;
    // If the reply is lost, the files may hold this value or may not.
    if (link.value === "open") entry.bases = [...bases, value];
    update();
    const reply = await post("change", { action: "set", key, value, bases, seen: entry.seen });
    if (!reply) {
      if (link.value === "locked") entry.bases = bases;
      return sendIn(RETRY);
    }
    batch(() => {
      update((entries) => acknowledge(entries, entry, value, bases, reply));
      take(reply);
    });
  }
}

/** @type {(entries: Map<string, Unsent>, entry: Unsent, sent: unknown, bases: unknown[], reply: Reply) => void} */
function acknowledge(entries, entry, sent, bases, { result, clash, refused }) {
  Object.assign(entry, { clash, refused, bases: result ? [result.now] : bases });
  // Another program may hold the file only for a while.
  if (refused?.some(({ rule }) => rule === "cannot-write")) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(tryAgain, 2 * RETRY);
  }
  if (result && entry.value === sent) {
    entry.now = result.now;
    forget(entries, entry);
  } else if (result && !entries.has(address(result.key))) {
    // After a new start of the server, the card has another mark.
    forget(entries, entry);
    entries.set(address(result.key), Object.assign(entry, { key: result.key }));
  }
}

/** @type {(entries: Map<string, Unsent>, entry: Unsent) => void} */
function forget(entries, entry) {
  for (const [name, other] of entries) if (other === entry) entries.delete(name);
}

/**
 * Takes in what the server tells, unless the page has a later manuscript.
 * @param {Standing} told
 */
export function take(told) {
  const { history, lost, notices } = { ...standing.peek(), ...told };
  standing.value = { history, lost, notices };
  const { session, revision } = manuscript.value;
  // Another session's marks would part the typing from its field.
  const isHeld = waiting().some(({ key, seen }) => seen && item(key[0], key[1]));
  if (!told.manuscript || (told.manuscript.session === session ? told.manuscript.revision <= revision : isHeld)) return;
  if (told.manuscript.session !== session) painted.value = { ...painted.value, revision: UNPAINTED.revision };
  manuscript.value = told.manuscript;
}

/**
 * Asks for something once the typing so far is saved. Null if the server did not answer.
 * @param {string} path
 * @param {() => object} [parameters] Made at its turn, so that they are based on what is saved by then.
 * @param {Blob} [file]
 */
export function ask(path, parameters = () => ({}), file) {
  const asked = performance.now();
  underWay.value += 1;
  return inTurn(async () => {
    try {
      await sendTyping(asked);
      const reply = await post(path, parameters(), file);
      if (reply) batch(() => take(reply));
      return reply;
    } finally {
      underWay.value -= 1;
    }
  });
}

/**
 * Ends a clash or a refusal: with a value, by saving that over what the files say; without, by dropping the typing.
 * @param {Unsent} entry
 * @param {{value: unknown}} [choice]
 */
export function settle(entry, choice) {
  const bases = entry.clash && !entry.clash.gone ? [entry.clash.theirs] : entry.bases;
  update((entries) =>
    choice ? Object.assign(entry, choice, { bases, clash: undefined, refused: undefined }) : forget(entries, entry),
  );
  sendIn(0);
}

/** Sends again what was refused, since the files have changed. */
export function tryAgain() {
  if (!unsent.value.size) return;
  update((entries) => {
    for (const entry of entries.values())
      Object.assign(entry, { refused: undefined, clash: entry.clash?.gone ? undefined : entry.clash });
  });
  if (!waitingSince) sendIn(0);
}

/**
 * Takes over the typing of another page.
 * @param {Unsent[]} given
 */
export function adopt(given) {
  update((entries) => {
    for (const entry of given) {
      // Two pages may have typed in one field. The second is then a clash with the first.
      const name = entries.has(address(entry.key)) ? crypto.randomUUID() : address(entry.key);
      entries.set(name, { ...entry, since: 0, clash: undefined, refused: undefined });
    }
  });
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
      if (isKept.value) keep(name, null);
    });
  }
}

export function startSaving() {
  navigator.locks.request(shelf, () => new Promise(() => {}));
  inherit();
  addEventListener("storage", inherit);
  addEventListener("focusout", () => waitingSince && sendIn(0));
  addEventListener("beforeunload", (event) => {
    // Kept typing is found again only at the same port.
    if (underWay.value || (unsent.value.size && (!isKept.value || link.value !== "open"))) event.preventDefault();
  });
}
