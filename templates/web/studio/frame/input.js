// Keys and clicks that mean the same on every page.

import { retrace } from "../core/acting.js";
import { status } from "../core/saving.js";

/** @param {KeyboardEvent} event */
export function undoByKeys(event) {
  // On a Russian or Greek keyboard, only the key's place tells.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(letter)) return;
  // What is not in the files is for the browser to undo.
  const isLocal = event.target instanceof Element && event.target.closest("[data-local], dialog");
  if (isLocal || status.value === "Not saved") return;
  event.preventDefault();
  retrace(letter === "y" || event.shiftKey ? "redo" : "undo");
}

export function guardPointer() {
  /** @type {Element | null} */
  let first = null;
  // The first click of two may put another control under the pointer.
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, a, label, summary, [contenteditable=true]") ?? target;
    if (event.detail === 1 && event.type === "mousedown") first = control;
    if (event.detail < 2 || control === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
  // A file that misses its place must not take that of the page.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
}
