// Putting words into the page.

import { $ } from "../shared/dom.js";

/**
 * Leaves an element alone if it says this already, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * An element with a text of the case. This is the only way by which markup enters the page.
 * @param {import("./types.js").Prose} prose
 * @param {string} [className]
 */
export function proseOf(prose, className = "") {
  const lang = $("#app").dataset.caseLanguage;
  return Object.assign(document.createElement("div"), { className, lang, dir: "auto", innerHTML: prose.html });
}
