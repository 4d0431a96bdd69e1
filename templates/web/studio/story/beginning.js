// Asking for what a claim, a happening, a time or a crime cannot be without. Nothing is saved that nobody chose.

import { html, useSignal } from "../../vendor/preact.js";
import { act } from "../core/acting.js";
import { asking } from "../core/dialogs.js";
import { Labelled } from "../parts/controls.js";
import { idOf } from "./parts.js";

/** @typedef {{name: string, label: string, section: StorySection, hint?: string, isOptional?: boolean}} Wanted */

/** @type {Wanted[]} */
export const STAY = [
  { name: "who", label: "Who", section: "cast" },
  { name: "at", label: "Where", section: "places" },
  { name: "from", label: "From", section: "times", hint: "21:40" },
  { name: "to", label: "Until", section: "times", hint: "Just a moment", isOptional: true },
];

/** @param {{wanted: Wanted[], answer: (typed: Record<string, string>) => void}} props */
function Form({ wanted, answer }) {
  const typed = useSignal(/** @type {Record<string, string>} */ ({}));
  const fields = wanted.map(({ name, label, section, hint, isOptional }) => {
    const words = typed.value[name]?.trim();
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onInput = ({ currentTarget }) => (typed.value = { ...typed.value, [name]: currentTarget.value });
    const isNew = words && section !== "times" && !idOf(section, words);
    return html`<${Labelled} label=${isNew ? `${label} (new to the story)` : label}>
      <input type="text" aria-label=${label} list=${`named-${section}`} placeholder=${hint} required=${!isOptional} pattern=".*\\S.*" autocomplete="off" dir="auto" onInput=${onInput} />
    <//>`;
  });
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    answer(typed.value);
  };
  return html`<form onSubmit=${onSubmit}>${fields}<button class="primary">Add</button></form>`;
}

/**
 * The values, or null. A person or a place that the story lacks is added to it.
 * @type {(heading: string, wanted: Wanted[]) => Promise<Record<string, string> | null>}
 */
export async function askFor(heading, wanted) {
  const typed = await asking(heading, Form, { wanted });
  if (!typed) return null;
  /** @type {Record<string, string>} */
  const values = {};
  for (const { name, section } of wanted.filter(({ name }) => typed[name]?.trim())) {
    const words = typed[name].trim();
    values[name] =
      idOf(section, words) ??
      (section === "times" ? words : (await act("add-part", [section], { name: words }))?.key[1]);
    if (!values[name]) return null;
  }
  return values;
}
