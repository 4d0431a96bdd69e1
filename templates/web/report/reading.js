// The reading view: one conclusion beside the full text of each combination of cards said to suffice.

import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { html, useRef } from "../vendor/preact.js";
import { behind, caption, cardsIn, inputs, isProved, leaves, names, nodes } from "./nodes.js";
import { CardText, Listing } from "./parts.js";

/** @import { ProofNode } from "./nodes.js" */

const KINDS = Object.entries({
  deduction: say("Deductions"),
  question: say("Answers"),
  elimination: say("Options ruled out"),
})
  .map(([kind, label]) => ({ label, claims: names(kind).filter(isProved) }))
  .filter(({ claims }) => claims.length);
const CLAIMS = KINDS.flatMap(({ claims }) => claims);

/** @param {{claim: ProofNode, mask: string, number: number}} props */
function Combination({ claim, mask, number }) {
  const numbers = cardsIn(mask);
  const values = { number, cards: numbers.join(" + ") };
  const hand = numbers.map(
    (each) =>
      html`<${CardText} number=${each}>${claim.quotes?.[each]?.map((phrase) => html`<p class="quote">${say("Relies on")} <q>${phrase}</q></p>`)}<//>`,
  );
  return html`<div class="way">
    <h3>${numbers.length > 1 ? say("Combination {number}: cards {cards}", values) : say("Combination {number}: card {cards}", values)}</h3>
    <div class="hand">${hand}</div>
  </div>`;
}

/** @param {ProofNode} claim */
function howMany({ ways = [], capped }) {
  const n = ways.length;
  return capped
    ? html`<p class="notice">${say("There are too many ways to combine these cards, so the list stops at {n} combinations. Others may suffice too, and may be shorter.", { n })}</p>`
    : html`<p class="faint">${n === 1 ? say("1 combination of cards, said to be enough.") : say("{n} combinations of cards, said to be enough.", { n })}</p>`;
}

/** @param {{name: string}} props Here a deduction leads to its own evidence, not to the graph. */
function Conclusion({ name }) {
  const { kind, number, text, option, because, needs } = nodes[name];
  const steps = [...behind(...(needs ? leaves(needs) : inputs(name)))].filter((other) => nodes[other].kind !== "card");
  return html`<p class="eyebrow">${say("Conclusion {number} of {all}", { number: CLAIMS.indexOf(name) + 1, all: CLAIMS.length })}</p>
    <h3 dir="auto">${number ? `${number}. ${text}` : text}</h3>
    ${option && html`<p class="answer" dir="auto">${kind === "elimination" ? say("Not {option}", { option }) : option}</p>`}
    ${because && html`<p dir="auto">${because}</p>`}
    ${!needs && html`<p>${say("It can be proved by ruling out every wrong option.")}</p>`}
    ${howMany(nodes[name])}
    <${Listing} heading=${say("By way of")} members=${steps} leadsTo="read" />`;
}

/** @param {{item: string, choose: (name: string) => void}} props Any item that is no claim shows the first. */
export function Reading({ item, choose }) {
  const [at, menu] = [Math.max(0, CLAIMS.indexOf(item)), useRef(/** @type {any} */ (null))];
  const name = CLAIMS[at];
  /** @param {number} step */
  const leaf = (step) => {
    if (!CLAIMS[at + 2 * step]) menu.current.focus(); // Its button is about to be disabled.
    choose(CLAIMS[at + step]);
  };
  const groups = KINDS.map(
    ({ label, claims }) =>
      html`<optgroup label=${label}>${claims.map((each) => html`<option value=${each}>${shortened(caption(each), 90)}</option>`)}</optgroup>`,
  );
  return html`<p class="lead">${say("The tool checks your proof as written, and cannot read prose. So read each combination as a player would: with just these cards, could you reach the conclusion?")}</p>
    <div class="controls">
      <label>${say("Conclusion")} <select id="claim" ref=${menu} value=${name} onChange=${() => choose(menu.current.value)}>${groups}</select></label>
      <button id="previous" disabled=${!CLAIMS[at - 1]} onClick=${() => leaf(-1)}>${say("Previous")}</button>
      <button id="next" disabled=${!CLAIMS[at + 1]} onClick=${() => leaf(1)}>${say("Next")}</button>
    </div>
    <div class="split reverse">
      <aside><div id="conclusion" class="panel">${name ? html`<${Conclusion} name=${name} />` : say("Nothing is proved yet. Give an answer a “needs”, and its cards will appear here.")}</div></aside>
      <div id="ways">${nodes[name]?.ways?.map((mask, way) => html`<${Combination} claim=${nodes[name]} mask=${mask} number=${way + 1} />`)}</div>
    </div>`;
}
