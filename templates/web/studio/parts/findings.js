// Findings, each with the way to its place and, where there is one, its fix.

import { html } from "../../vendor/preact.js";
import { act, tellDone } from "../core/acting.js";
import { goTo, nameOf } from "../core/places.js";
import { isChecked } from "../core/saving.js";
import { findingsAbout, isTranslating, saved } from "../core/state.js";
import { Button, leave } from "./controls.js";

/** @type {Record<string, string>} What each rule of the trials finds. */
export const VERDICTS = {
  "guessable-question": "it can be guessed",
  "decoy-gives-answer": "the red herrings give it away",
  "reader-disagrees": "the cards lead to another answer",
  "step-not-supported": "a step does not follow",
};

/** @type {Record<string, string>} The same for the hints about a card's claims, which a writer may mean. */
export const CLAIM_HINTS = {
  "lie-not-exposed": "no card exposes its lie",
  "claim-differs-from-text": "its claim differs from its words",
};

/** @type {(owner: Key) => string[]} Of a card, a question or a deduction, or of the whole case. */
export const ignored = (owner) => [saved([...owner, "ignore"]) || []].flat();

/** @type {(owner: Key, rule: string, isOverruled: boolean) => Promise<any>} */
export const overrule = (owner, rule, isOverruled) =>
  act("set", [...owner, "ignore"], () => {
    const rules = [...ignored(owner).filter((other) => other !== rule), ...(isOverruled ? [rule] : [])];
    return { value: rules.length ? rules : null, bases: [saved([...owner, "ignore"])] };
  });

/** @param {{finding: Finding, withPlace: boolean}} props */
function Row({ finding: { severity, rule, cause, cure, key, where, fix }, withPlace }) {
  const sort = rule === "to-do" || rule === "draft" ? "To do" : severity[0].toUpperCase() + severity.slice(1);
  /** @param {Event} event */
  const mend = async (event) => {
    leave(event);
    const result = await act("fix", key, { id: fix?.id });
    if (result) tellDone(`Done: ${fix?.label}.`, result);
  };
  // The key is the original's, and would silence the readers of every language.
  const found = key.length > 1 && !isTranslating() && (VERDICTS[rule] ?? CLAIM_HINTS[rule]);
  /** @param {Event} event */
  const setAside = async (event) => {
    leave(event);
    const result = await overrule(key.slice(0, 2), rule, true);
    if (result) tellDone(`${nameOf(key)}: you will not be told that ${found}.`, result);
  };
  // A fault with no field can only be mended in its file, so there the file is named.
  const place = key.length
    ? nameOf(key)
    : severity === "error" && /^(yaml|unreadable|duplicate|control|syntax|invalid-record|illegal)/.test(rule)
      ? where
      : "";
  return html`<li class=${`${severity} ${rule}`}>
    <p class="where"><b>${sort}</b>${withPlace && place && ` · ${place}`}</p>
    ${key.length ? html`<button class="link" onClick=${() => goTo(key)}>${cause}</button>` : html`<p>${cause}</p>`}
    ${cure && html`<p class="cure">${cure}</p>`}
    ${fix && html`<${Button} class="fix" onClick=${mend}>${fix.label}<//>`}
    ${found && html`<${Button} class="fix" onClick=${setAside}>${rule in VERDICTS ? "Overrule the reader" : "I mean it"}<//>`}
  </li>`;
}

/** @param {{findings: Finding[], withPlace?: boolean}} props */
export function Findings({ findings, withPlace = true }) {
  const rows = findings.map(
    (each) => html`<${Row} key=${`${each.rule} ${each.key} ${each.cause}`} finding=${each} withPlace=${withPlace} />`,
  );
  return rows.length > 0 && html`<ul class="findings" lang="en" aria-busy=${!isChecked()}>${rows}</ul>`;
}

/**
 * Those about some things, to stand beside their fields. There, what is still empty needs no telling.
 * @param {{about: Key[]}} props
 */
export const Notes = ({ about }) =>
  html`<${Findings} withPlace=${false} findings=${about.flatMap(findingsAbout).filter(({ rule }) => rule !== "to-do")} />`;
