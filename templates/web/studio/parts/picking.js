// Choosing a card or a deduction by its words.

import { html, useSignal } from "../../vendor/preact.js";
import { asking } from "../core/dialogs.js";
import { deck, items, saved, searchable } from "../core/state.js";
import { wordsOf } from "../text/documents.js";
import { isEnter } from "./controls.js";

const MOST_SHOWN = 200;

/**
 * Every text that players read on a card, in the order of print, and last what its pictures show.
 * @param {string} mark
 * @returns {string[]}
 */
export function cardTexts(mark) {
  const card = saved(["cards", mark]) ?? {};
  /** @type {{label: string, text: string}[]} */
  const lines = card.fields ?? [];
  const texts = [wordsOf(card.title), ...lines.map(({ label, text }) => `${wordsOf(label)}: ${wordsOf(text)}`)];
  return [...texts, ...[card.framed, card.text, card.alt].flat().map(wordsOf)].filter(Boolean);
}

/** @type {(card: Item) => Entry} */
export const cardEntry = ({ mark, number, label }) => ({
  mark,
  sign: `${number}`,
  label: label || "An empty card",
  words: "",
  className: "of-card",
});

export const cardEntries = () =>
  deck().map((card) => ({
    ...cardEntry(card),
    words: cardTexts(card.mark)
      .filter((words) => words !== card.label)
      .join(" "),
  }));

/** @type {(section: string, step: Item) => Entry} */
export const stepEntry = (section, { mark, number, label }) => ({
  mark,
  sign: `${section[0].toUpperCase()}${number}`,
  label: label || "Not written yet",
  words: "",
  className: `of-${section}`,
});

/** @param {"deductions" | "questions"} section */
export const stepEntries = (section) => items(section).map((step) => stepEntry(section, step));

/** @param {{entry: Entry}} props */
export const Badge = ({ entry }) => html`<span class=${`badge ${entry.className}`}>${entry.sign}</span>`;

/** @param {{entries: Entry[], mayMake: boolean, answer: (chosen: Proof) => void}} props */
function Picker({ entries, mayMake, answer }) {
  const typed = useSignal("");
  const words = typed.value.trim();
  const found = new Set([
    ...entries.filter(({ sign }) => searchable(sign) === searchable(words)),
    ...entries.filter(({ label }) => searchable(label).includes(searchable(words))),
    ...entries.filter((entry) => searchable(entry.words).includes(searchable(words))),
  ]);
  const rows = [...found].slice(0, MOST_SHOWN).map(
    (entry) => html`<button key=${entry.mark} onClick=${() => answer({ mark: entry.mark })}>
      <${Badge} entry=${entry} /> <span><b>${entry.label}</b> <small>${entry.words}</small></span>
    </button>`,
  );
  const making = /** @type {const} */ (["cards", "deductions"]).map(
    (make) => html`<button key=${make} onClick=${() => answer({ make, words })}>
      <span class="badge of-new">+</span> <span><b>A new ${make.slice(0, -1)}, to write later</b> <small>${words}</small></span>
    </button>`,
  );
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onKeyDown = (event) => {
    const stops = /** @type {HTMLElement[]} */ ([...event.currentTarget.querySelectorAll("input, button")]);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
    else if (isEnter(event) && event.target === stops[0]) stops[1]?.click();
    else return;
    event.preventDefault();
  };
  const hint = mayMake ? "Type a number, a word, or what a new card should show" : "Type a number or a word";
  return html`<div onKeyDown=${onKeyDown}>
    <input type="search" placeholder=${hint} aria-label="Search" onInput=${(/** @type {any} */ event) => (typed.value = event.target.value)} />
    <div class="picks">
      ${rows} ${mayMake && words && making}
      ${!rows.length && !(mayMake && words) && html`<p class="help">${mayMake ? "Type what it should show, and it is made for you to write later." : "There is nothing to choose."}</p>`}
    </div>
  </div>`;
}

/**
 * Typing narrows the list, and Enter takes the first. With `mayMake`, what is typed can become a new card or deduction.
 * @type {(heading: string, entries: Entry[], mayMake?: boolean) => Promise<Proof | null>}
 */
export const pick = (heading, entries, mayMake = false) => asking(heading, Picker, { entries, mayMake });
