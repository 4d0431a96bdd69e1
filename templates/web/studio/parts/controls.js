// Buttons and boxes that hold no value of the case.

import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { isTranslating } from "../core/state.js";

/**
 * The second click of a double click does nothing, unless it `repeats`. One that is `off` keeps the focus.
 * @param {{onClick: (event: MouseEvent) => unknown, off?: boolean, repeats?: boolean}} props
 */
export function Button({ onClick, off = false, repeats = false, ...more }) {
  /** @param {MouseEvent} event */
  const click = (event) => !off && (repeats || event.detail < 2) && onClick(event);
  /** @param {KeyboardEvent} event */
  const held = (event) => event.repeat && event.key === "Enter" && !repeats && event.preventDefault();
  return html`<button type="button" aria-disabled=${off || null} onClick=${click} onKeyDown=${held} ...${more} />`;
}

/**
 * A small button that shows a sign, and says its `label`.
 * @param {{label: string}} props
 */
export const Tool = ({ label, ...more }) =>
  html`<${Button} class="tool" aria-label=${label} title=${label} ...${more} />`;

/** @param {{children: unknown}} props What a translation cannot change. */
export const InOriginal = ({ children }) => !isTranslating() && children;

/** @param {{heading: string, about?: string, children: unknown}} props */
export const Sheet = ({ heading, about, children }) =>
  html`<section class="sheet" aria-label=${heading}><h2>${heading}</h2>${about && html`<p class="help">${about}</p>`}${children}</section>`;

/**
 * It opens when it comes to be wanted, and only the writer closes it.
 * @param {{summary: string, count?: number | string, isWanted?: boolean, children: unknown}} props
 */
export function Fold({ summary, count, isWanted, children }) {
  const fold = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    if (isWanted) fold.current.open = true;
  }, [isWanted]);
  return html`<details ref=${fold}><summary>${summary}${count ? ` (${count})` : ""}</summary>${children}</details>`;
}

/** @param {{label: string, children: unknown}} props */
export const Labelled = ({ label, children, ...more }) =>
  html`<label class="field" ...${more}><span class="label">${label}</span>${children}</label>`;

/** @param {{label: string, entries: string[][], value: string, onChoice: (value: string) => unknown}} props */
export function Menu({ label, entries, value, onChoice }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const change = ({ currentTarget }) => onChoice(currentTarget.value);
  return html`<select aria-label=${label} value=${value} onChange=${change}>
    ${entries.map(([own, words]) => html`<option key=${own} value=${own}>${words}</option>`)}
  </select>`;
}

/** @param {Parameters<typeof Menu>[0] & {at?: string}} props */
export const MenuField = ({ at, ...props }) =>
  html`<${Labelled} label=${props.label} data-key=${at}><${Menu} ...${props} /><//>`;

/** @param {{label: unknown, isOn: boolean, onChoice: (isOn: boolean) => unknown}} props */
export function Checkbox({ label, isOn, onChoice, ...more }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const change = ({ currentTarget }) => onChoice(currentTarget.checked);
  return html`<label class="tick" ...${more}><input type="checkbox" checked=${isOn} onChange=${change} />${label}</label>`;
}

/**
 * One of a few, side by side.
 * @param {{label: string, entries: string[][], value: string, onChoice: (value: string) => unknown, bare?: boolean}} props
 */
export function Pills({ label, entries, value, onChoice, bare, ...more }) {
  const name = useRef(crypto.randomUUID()).current;
  const pills = entries.map(
    ([own, words]) =>
      html`<label key=${own}><input type="radio" name=${name} checked=${own === value} onChange=${() => onChoice(own)} /><span>${words}</span></label>`,
  );
  return html`<fieldset class="field" ...${more}><legend class=${bare ? "unseen" : "label"}>${label}</legend><div class="pills">${pills}</div></fieldset>`;
}

/**
 * Safari ends composed input with an Enter that says it is not composing.
 * @param {KeyboardEvent} event
 */
export const isEnter = (event) => event.key === "Enter" && !event.isComposing && event.keyCode !== 229;

/**
 * A line on which to type the name of something new. Enter adds it, and leaves the line ready for the next.
 * @param {{label: string, hint: string, onAdd: (words: string) => unknown, action?: string, list?: string}} props `onAdd` gives something true if it worked.
 */
export function Entering({ label, hint, onAdd, action = "Add", list, ...more }) {
  const input = useRef(/** @type {HTMLInputElement} */ (/** @type {unknown} */ (null)));
  const submit = async () => {
    const [field, words] = [input.current, input.current.value.trim()];
    if (!words) return field.focus();
    field.value = "";
    if (!(await onAdd(words))) field.value ||= words;
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  };
  return html`<div class="entering" role="group" aria-label=${label} ...${more}>
    <input ref=${input} type="text" data-local list=${list} placeholder=${hint} aria-label=${label} dir="auto" enterkeyhint="done" onKeyDown=${onKeyDown} />
    <${Button} onClick=${submit}>${action}<//>
  </div>`;
}

/** For an element whose buttons lie in rows: the arrow keys move among them, and Tab passes them all. */
export const withArrows = {
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  onKeyDown(event) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  },
};

/**
 * A button that opens the browser's chooser of files.
 * @param {{accept: string, multiple?: boolean, onFiles: (files: File[]) => unknown}} props
 */
export function Choosing({ accept, multiple, onFiles, ...more }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const change = ({ currentTarget }) => {
    if (currentTarget.files?.length) onFiles([...currentTarget.files]);
    currentTarget.value = "";
  };
  return html`<${Button} onClick=${() => input.current?.click()} ...${more} />
    <input ref=${input} type="file" hidden accept=${accept} multiple=${multiple} onChange=${change} />`;
}

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Such as "Ink saver", for "ink-saver".
 * @param {string} name
 */
export const named = (name) => [name, name.replace(/^id\b|^./, (start) => start.toUpperCase()).replaceAll("-", " ")];

/**
 * The button that was pressed will go, so what holds it takes the focus.
 * @param {Event} event
 */
export function leave({ target }, holder = "aside, section, main") {
  const around = target instanceof Element && target.closest(holder);
  if (around instanceof HTMLElement) Object.assign(around, { tabIndex: -1 }).focus({ preventScroll: true });
}
