// The case as the server last told it. Every view derives from this, and from the typing in saving.js.

import { $ } from "../../shared/dom.js";
import { computed, signal } from "../../vendor/preact.js";

/** @type {{case: string, language: string, hasShelf: boolean, kinds: string[], plainKinds: string[], themes: string[], booklets: string[], paper: string}} */
export const setup = JSON.parse($("#page").dataset.setup ?? "{}");

/** @type {Manuscript} */
const UNREAD = {
  session: "",
  revision: 0,
  case: {},
  marks: {},
  items: {},
  documents: {},
  withHeadings: {},
  proofs: {},
  originals: null,
  language: "",
};
/** @type {Painted} */
export const UNPAINTED = {
  revision: -1,
  edition: "",
  faces: {},
  back: null,
  proved: {},
  hangsOn: {},
  findings: [],
  story: null,
  thumbnails: {},
  snapshots: [],
  playerCounts: [],
  languages: [],
};

export const manuscript = signal(UNREAD);
export const painted = signal(UNPAINTED);
/** Why the files cannot be read or shown as they are now. */
export const faults = signal(/** @type {Finding[]} */ ([]));
/** What this page has added, and the server has not yet. It can be typed in at once. */
export const expected = signal(/** @type {{list: string, mark: string, after?: string, label?: string}[]} */ ([]));

/** @param {Key} key */
export const address = (key) => JSON.stringify(key);

/** @type {(key: Key, start: Key) => boolean} */
export const startsWith = (key, start) => start.every((part, at) => key[at] === part);

/** @param {unknown} name */
export const folded = (name) => `${name ?? ""}`.trim().toLowerCase();

/** @param {string} words As a search compares them: no accents, and one sort of quotation mark. */
export const searchable = (words) =>
  folded(words).normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’ʼ]/g, "'").replace(/[“”„]/g, '"');

export const newMark = () => crypto.randomUUID().slice(-12);

export const isTranslating = () => Boolean(manuscript.value.originals);

/** @param {Key} key Of a section, or of the options, lines or claims of an item. */
export const listName = (key) => (key.length === 1 ? `${key[0]}` : `${key[1]}/${key[2]}`);

/** @param {Key} key Of a list. */
export function marksOf(key) {
  const marks = [...(manuscript.value.marks[listName(key)] ?? [])];
  for (const { list, mark, after = "" } of expected.value) {
    if (list === listName(key) && !marks.includes(mark))
      marks.splice(marks.indexOf(after) + 1 || marks.length, 0, mark);
  }
  return marks;
}

const lists = computed(() => {
  const sections = Object.entries(manuscript.value.items).map(([section, known]) => {
    const byMark = new Map(known.map((each) => [each.mark, each]));
    const marks = marksOf([section]);
    for (const [at, mark] of marks.entries()) {
      if (!byMark.has(mark)) byMark.set(mark, { mark, number: (byMark.get(marks[at - 1])?.number ?? 0) + 1 });
    }
    return /** @type {const} */ ([
      section,
      { byMark, all: marks.map((mark) => /** @type {Item} */ (byMark.get(mark))) },
    ]);
  });
  return new Map(sections);
});

/** @param {string | number} section */
export const items = (section) => lists.value.get(`${section}`)?.all ?? [];

/** @type {(section: string | number, mark?: string | number | null) => Item | undefined} */
export const item = (section, mark) => lists.value.get(`${section}`)?.byMark.get(`${mark}`);

/** The cards by number. */
export const deck = () => [...items("cards")].sort((one, other) => one.number - other.number);

/**
 * The key with positions in place of its marks.
 * @param {Key} key
 */
export const byPosition = (key) =>
  key.map((part, at) => {
    const { marks } = manuscript.value;
    const list = (at === 1 || at === 3) && listName(key.slice(0, at));
    return list && Object.hasOwn(marks, list) ? marks[list].indexOf(`${part}`) : part;
  });

/**
 * What the files say, or null.
 * @param {Key} key
 * @returns {any}
 */
export function saved(key) {
  let value = manuscript.value.case;
  for (const part of byPosition(key)) {
    value = value && typeof value === "object" && Object.hasOwn(value, part) ? value[part] : null;
  }
  return value;
}

/**
 * What the case's series says, or null.
 * @type {(key: Key) => any}
 */
export const inherited = (key) => key.reduce((value, part) => value?.[part], manuscript.value.series?.values) ?? null;

/** @param {Key} key */
export const findingsAbout = (key) => painted.value.findings.filter((finding) => startsWith(finding.key, key));
