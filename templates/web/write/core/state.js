// The case as the server last told it.
//
// A key leads to a value, as in ["cards", MARK, "text"]. A mark stands for a card, question, deduction or rank
// wherever that moves, and a question holds its answer under "answer".

/** @typedef {(string | number)[]} Key */
/** @typedef {{name: string, part: string | number, letter: string, label: string, ruled: string}} Choice */
/** @typedef {{mark: string} | {name: string} | Group} Proof */
/** @typedef {{kind: "all" | "any" | "some", least?: number, parts: Proof[]}} Group */

/**
 * What the server has worked out about an item of a list.
 * @typedef {object} Item
 * @property {string} mark
 * @property {string} label
 * @property {string} name How the case's files name it.
 * @property {number} number
 * @property {string[]} [labels] Of a card's fields, in order. An object would put those that are numbers first.
 * @property {Choice[]} choices Of a question.
 * @property {number | null} right The position of a question's right option.
 * @property {[string, number][]} misleads Of a card: the marks of questions, with positions of options.
 * @property {{mark: string | null, name: string, phrase: string}[]} quotes
 */

/**
 * @typedef {object} Manuscript
 * @property {string} session Another one each time that the server starts. Marks last as long.
 * @property {number} revision
 * @property {any} case Every value as the text that was typed.
 * @property {Record<string, Item[]>} items In the order of `case`.
 * @property {Record<string, Proof>} proofs By their texts.
 * @property {Record<string, string> | null} originals While a translation is edited: its sources, by `address`.
 * @property {string} language
 */

/**
 * @typedef {object} Finding
 * @property {"error" | "warning" | "hint"} severity
 * @property {string} rule
 * @property {string} cause
 * @property {string} cure
 * @property {string} where
 * @property {Key} key
 * @property {{id: string, label: string} | null} fix
 * @property {number[]} cards Those that it bears on, besides its place.
 */

/**
 * What takes longer to make, and so follows the manuscript.
 * @typedef {object} Painted
 * @property {Record<string, {picture: string | null, role: string, room: number | null}>} faces
 * @property {string | null} back
 * @property {Record<string, boolean>} proved
 * @property {Finding[]} findings
 * @property {import("../../shared/story.js").Story | null} story Its bars have the page's keys.
 * @property {Record<string, string>} thumbnails Of portraits and the cover, by their paths.
 * @property {string[]} snapshots
 * @property {string[]} playtests
 * @property {string} stamp
 */

/** @typedef {{version: string, folder: string, saves: number, manuscript: Manuscript | null, painted: Painted | null, faults: Finding[]}} State */

/** @type {{folder: string, kinds: string[], themes: string[], booklets: string[], paper: string}} */
export const setup = JSON.parse(document.querySelector("main")?.dataset.setup ?? "{}");

export const state = {
  /** @type {Manuscript} */
  manuscript: { session: "", revision: 0, case: {}, items: {}, proofs: {}, originals: null, language: "" },
  /** @type {Painted} */
  painted: {
    faces: {},
    back: null,
    proved: {},
    findings: [],
    story: null,
    thumbnails: {},
    snapshots: [],
    playtests: [],
    stamp: "",
  },
  /** @type {Finding[]} Why the files cannot be read or shown as they are now. */
  faults: [],
};

/** @param {Key} key */
export const address = (key) => JSON.stringify(key);

/**
 * @param {Key} key
 * @param {Key} start
 */
export const startsWith = (key, start) => start.every((part, at) => key[at] === part);

/** @param {string | number} section */
export const items = (section) => state.manuscript.items[section] ?? [];

/** The cards by number. */
export const deck = () => items("cards").toSorted((one, other) => one.number - other.number);

/**
 * @param {string | number} section
 * @param {string | number | null} mark
 */
export const item = (section, mark) => items(section).find((each) => each.mark === mark);

/**
 * The key with a position in place of its mark.
 * @param {Key} key
 */
export function byPosition(key) {
  if (key.length < 2 || !Object.hasOwn(state.manuscript.items, key[0])) return key;
  return key.with(
    1,
    items(key[0]).findIndex(({ mark }) => mark === key[1]),
  );
}

/**
 * What the files say, or null.
 * @param {Key} key
 * @returns {any}
 */
export function saved(key) {
  let value = state.manuscript.case;
  for (const part of byPosition(key)) {
    value = value && typeof value === "object" && Object.hasOwn(value, part) ? value[part] : null;
  }
  return value;
}

export const isTranslating = () => Boolean(state.manuscript.originals);
