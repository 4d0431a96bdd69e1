// The page's own words, in its language. They are filled in as sherlock_tools/files/phrasebook.py does for print.

import { $ } from "./dom.js";

/** @type {Record<string, string>} */
const PHRASES = JSON.parse($("#words").textContent ?? "");
const CLDR_ORDER = ["zero", "one", "two", "few", "many", "other"];

export const language = document.documentElement.lang;

/**
 * @param {number} number
 * @param {string[]} forms
 */
function plural(number, forms) {
  const rules = new Intl.PluralRules(language);
  const ofWholeNumbers = Array.from({ length: 120 }, (_, count) => rules.select(count));
  const order = [ofWholeNumbers, rules.resolvedOptions().pluralCategories]
    .map((names) => CLDR_ORDER.filter((name) => /** @type {string[]} */ (names).includes(name)))
    .find((names) => names.length === forms.length);
  return forms[order?.indexOf(rules.select(number)) ?? -1] ?? forms.at(number === 1 ? 0 : -1);
}

/**
 * A phrase as text, with these values in its placeholders. In the report, a phrase's name is its English.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export const say = (name, values = {}) =>
  (PHRASES[name] ?? name).replace(/\{(\w+)((?:\|[^{}|]*)*)\}/g, (_, key, forms) => {
    const value = values[key];
    const text = value.toLocaleString(language);
    return forms && typeof value === "number" ? `${text}\u00a0${plural(value, forms.split("|").slice(1))}` : text;
  });
