// Fields for the values that take no styles.

import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { set, useBinding } from "../core/binding.js";
import { current, invalid } from "../core/saving.js";
import { address, folded, inherited, isTranslating, manuscript } from "../core/state.js";
import { commonEnds } from "../text/comparing.js";
import { Checkbox, isEnter, Pills } from "./controls.js";

/**
 * `parse` gives the value of what is typed or, if it has none, an Error that says why. `format` is its reverse.
 * @typedef {object} Props
 * @property {Key} at
 * @property {string} label
 * @property {unknown} [aside] It stands beside the label.
 * @property {string} [hint]
 * @property {string} [look]
 * @property {boolean} [bare]
 * @property {number} [rows] With any, it is a text area.
 * @property {(typed: string) => unknown} [parse]
 * @property {(value: string) => string} [format]
 */

/** @param {unknown} value */
const asText = (value) => (Array.isArray(value) ? value.join(", ") : typeof value === "object" ? "" : `${value}`);

/**
 * Only what differs is replaced, so the caret stays in the same words.
 * @type {(control: HTMLInputElement | HTMLTextAreaElement, text: string) => void}
 */
function showText(control, text) {
  const old = control.value;
  const [start, end] = commonEnds(old, text);
  if (control.selectionStart === null) control.value = text;
  else control.setRangeText(text.slice(start, text.length - end), start, old.length - end, "preserve");
}

/** @param {HTMLElement} area For browsers that cannot size a field by its content. */
function grow(area) {
  if (!CSS.supports("field-sizing", "content") && area.scrollHeight > area.clientHeight)
    area.style.height = `${area.scrollHeight + 2}px`;
}

/** @param {Props} props */
function Field({ at, label, aside, hint, look = "", bare, rows, parse = String, format = String, ...more }) {
  const [control, why] = [useRef(/** @type {any} */ (null)), useRef("")];
  /** @param {string} words */
  const complain = (words) => {
    if (words !== why.current)
      invalid.value = [...invalid.value.filter((each) => each !== address(at)), ...(words ? [address(at)] : [])];
    why.current = words;
  };
  const onTyped = useBinding(at, label, (value) => {
    showText(control.current, format(asText(value).replace(/\r\n?/g, "\n").replace(/\n$/, "")));
    complain("");
  });
  useLayoutEffect(() => void (rows && grow(control.current)));
  useLayoutEffect(() => {
    const field = control.current;
    field.addEventListener(
      "entered",
      () => field.selectionStart !== null && field.setSelectionRange(field.value.length, field.value.length),
    );
    return () => complain("");
  }, []);
  const onInput = () => {
    const value = control.current.validity.badInput ? new Error("It is not whole yet.") : parse(control.current.value);
    complain(value instanceof Error ? value.message : "");
    if (!(value instanceof Error)) onTyped(value);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => rows === 1 && isEnter(event) && event.preventDefault();
  const [isInvalid, original] = [invalid.value.includes(address(at)), manuscript.value.originals?.[address(at)]];
  const shared = {
    ref: control,
    placeholder: asText(inherited(at) ?? hint ?? ""),
    "aria-label": label,
    "aria-invalid": isInvalid || null,
    dir: "auto",
    onInput,
    onKeyDown,
    ...more,
  };
  return html`<label class=${`field ${look}`} data-key=${address(at)}>
    ${!bare && html`<span class="label">${label}${aside}</span>`}
    ${original && html`<span class="original">${original}</span>`}
    ${rows ? html`<textarea rows=${rows} style=${{ "--rows": rows }} lang=${manuscript.value.language} ...${shared} />` : html`<input type="text" autocomplete="off" ...${shared} />`}
    ${isInvalid && html`<span class="invalid" role="alert">Not saved. ${why.current}</span>`}
  </label>`;
}

/** @param {Props} props */
export function Plain(props) {
  const isShown = !isTranslating() || manuscript.value.originals?.[address(props.at)];
  return isShown && html`<${Field} key=${address(props.at)} ...${props} />`;
}

/** @param {Props & {least?: number, most?: number, isNeeded?: boolean}} props */
export function WholeNumber({ least = 0, most = 99999, isNeeded, ...props }) {
  /** @param {string} typed */
  const parse = (typed) => {
    if (!typed.trim() && !isNeeded) return null;
    const number = /^\s*[-−]?\d+\s*$/.test(typed) ? Number(typed.replace("−", "-")) : Number.NaN;
    const range = most < 99999 ? ` from ${least} to ${most}` : least >= 0 ? `, ${least} or more` : "";
    return number >= least && number <= most ? number : new Error(`Type a whole number${range}.`);
  };
  return html`<${Plain} inputmode=${least < 0 ? "text" : "numeric"} parse=${parse} ...${props} />`;
}

/**
 * A value as the files or a field give it, in one spelling.
 * @param {Key} key
 */
export function spelling(key) {
  const word = folded(asText(current(key)));
  return { yes: "true", no: "false" }[word] ?? word;
}

/** @param {{at: Key, label: string}} props */
export function Tick({ at, label }) {
  /** @param {boolean} isOn */
  const onChoice = (isOn) => set(at, label, isOn || null);
  return (
    !isTranslating() &&
    html`<${Checkbox} label=${label} isOn=${spelling(at) === "true"} onChoice=${onChoice} data-key=${address(at)} />`
  );
}

/** @param {{at: Key, label: string, choices: any[][], usual?: string}} props Each choice is a value and its words. */
export function OneOf({ at, label, choices, usual = "" }) {
  const entries = choices.map(([value, words]) => [asText(value), words]);
  /** @param {string} chosen */
  const onChoice = (chosen) => set(at, label, choices.find(([value]) => asText(value) === chosen)?.[0]);
  return (
    !isTranslating() &&
    html`<${Pills} label=${label} entries=${entries} value=${spelling(at) || folded(inherited(at)) || usual} onChoice=${onChoice} data-key=${address(at)} />`
  );
}
