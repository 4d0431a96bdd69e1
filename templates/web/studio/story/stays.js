// Who was where, and when: the claims of a card, and the entries of the timeline.

import { html } from "../../vendor/preact.js";
import { act, remove } from "../core/acting.js";
import { useChoice } from "../core/binding.js";
import { focusOn, nameOf } from "../core/places.js";
import { address, marksOf, newMark, saved } from "../core/state.js";
import { Button, InOriginal, leave, MenuField, Tool } from "../parts/controls.js";
import { spelling, Tick } from "../parts/fields.js";
import { CLAIM_HINTS, ignored, Notes, overrule } from "../parts/findings.js";
import { Text } from "../text/text.js";
import { askFor, STAY } from "./beginning.js";
import { Part, Persons, Time } from "./inputs.js";

const MANNERS = [
  ["at", "Was there throughout"],
  ["sometime", "Was there at some moment"],
  ["not_at", "Was never there"],
];

/** @param {{at: Key}} props */
const Span = ({ at }) =>
  html`<${Time} at=${[...at, "from"]} label="From" /><${Time} at=${[...at, "to"]} label="Until" hint="Just a moment" />`;

/** @param {{at: Key}} props */
export const Happening = ({ at }) =>
  html`<${InOriginal}>
      <div class="row"><${Persons} at=${[...at, "who"]} label="Who" /><${Part} section="places" at=${[...at, "at"]} label="Where" /></div>
      <div class="row"><${Span} at=${at} /></div>
    <//>
    <${Text} at=${[...at, "text"]} label="What happened" hint="Optional. The solution prints it." />`;

export async function addHappening() {
  const value = await askFor("What really happened", STAY);
  const result = value && (await act("add", ["timeline"], { value, mark: newMark() }));
  if (result) focusOn([...result.key, "text"]);
}

/** @param {string} card */
export async function addClaim(card) {
  const value = await askFor(`What ${nameOf(["cards", card]).toLowerCase()} claims`, STAY);
  const result = value && (await act("add-claim", ["cards", card], { value, mark: newMark() }));
  if (result) focusOn([...result.key, "lie"]);
}

/** @param {{at: Key, number: number}} props */
function Claim({ at, number }) {
  const place = saved([...at, "not_at"]) === null ? "at" : "not_at";
  const [manner, choose] = useChoice(
    place === "at" && spelling([...at, "sometime"]) === "true" ? "sometime" : place,
    (name) => act("manner", at, { name }),
  );
  /** @param {Event} event */
  const onDelete = (event) => {
    leave(event, "main");
    focusOn([...at.slice(0, 3), ""]);
    remove(at, "delete-claim", `A claim of ${nameOf(at).toLowerCase()}`);
  };
  return html`<div class="claim-form" role="group" aria-label=${`Claim ${number}`} data-key=${address(at)}>
    <div class="row"><${Persons} at=${[...at, "who"]} label="Who" /><${Part} section="places" at=${[...at, place]} label="Where" /></div>
    <div class="row"><${MenuField} label="The card says" entries=${MANNERS} value=${manner} onChoice=${choose} /><${Span} at=${at} /></div>
    <div class="claim-foot"><${Tick} at=${[...at, "lie"]} label="This is a lie" /><${Tool} label="Delete this claim" onClick=${onDelete}>×<//></div>
  </div>`;
}

/** @param {{mark: string, withNotes?: boolean}} props */
export function ClaimsOf({ mark, withNotes }) {
  const key = ["cards", mark, "claims"];
  const claims = marksOf(key).map(
    (own, at) =>
      html`<div key=${own}><${Claim} at=${[...key, own]} number=${at + 1} />${withNotes && html`<${Notes} about=${[[...key, own]]} />`}</div>`,
  );
  const meant = ignored(["cards", mark])
    .filter((rule) => Object.hasOwn(CLAIM_HINTS, rule))
    .map(
      (rule) =>
        html`<p class="help">You are not told if ${CLAIM_HINTS[rule]}.<${Button} class="quiet" onClick=${() => overrule(["cards", mark], rule, false)}>Tell me again<//></p>`,
    );
  return html`<div class="claims">${claims}${meant}<${Button} class="quiet" data-key=${address([...key, ""])} onClick=${() => addClaim(mark)}>+ Add a claim<//></div>`;
}
