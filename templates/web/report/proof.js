// The proof: all of it, the part behind one conclusion, or what falls without one card.

import { all } from "../shared/dom.js";
import { drawGraph } from "../shared/graph.js";
import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { html, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { closeUp, outline } from "./drawings.js";
import { behind, caption, cardsIn, isProved, names, nodes, restingOn } from "./nodes.js";
import { CardText, Listing } from "./parts.js";

/** @import { Drawing } from "../shared/graph.js" */

// Past these, a drawing is slow to lay out and tells nothing.
const MOST_BOXES = 120;
const MOST_ARROWS = 300;
const EXCERPT = 36;

const everything = behind(...names("question"), ...names("deduction"));
/** @param {Drawing} drawing */
const fits = ({ boxes, arrows }) => boxes.length <= MOST_BOXES && arrows.length <= MOST_ARROWS;
/** @type {(card: string, other: string) => boolean} */
const falls = (card, other) => other === card || cardsIn(nodes[other].lostWithout).includes(nodes[card].number);

/** @type {(wanted: Set<string>, view: (shown: Set<string>) => Drawing, advice: string) => {drawing: Drawing, notice: string}} */
function excerpt(wanted, view, advice) {
  let shown = wanted.size <= MOST_ARROWS && fits(view(wanted)) ? [...wanted] : [...wanted].slice(0, EXCERPT);
  while (shown.length > 1 && !fits(view(new Set(shown)))) shown = shown.slice(0, Math.floor(0.8 * shown.length));
  const notice = say("This is too large to draw whole, so {shown} of its {all} parts are shown.", {
    shown: shown.length,
    all: wanted.size,
  });
  return { drawing: view(new Set(shown)), notice: shown.length < wanted.size ? `${notice} ${advice}` : "" };
}

/** @param {string} name */
function drawingOf(name) {
  if (name && nodes[name].kind !== "card")
    return excerpt(behind(name), closeUp, say("Click the lowest deduction to go further back."));
  const allFits = fits(outline(everything));
  if (name)
    return excerpt(
      allFits ? new Set([...everything, name]) : restingOn(name),
      outline,
      say("The lists cover all of it."),
    );
  // If only a part fits, let it start with one question's proof, not with a column of bare questions.
  const first = allFits ? [] : behind(...names("question").slice(0, 1));
  return excerpt(new Set([...first, ...everything]), outline, say("Choose a question or a card to see more."));
}

/** @type {(className: string, test: (name: string) => boolean) => void} */
function paint(className, test) {
  for (const { classList, dataset } of all("#graph .box")) classList.toggle(className, test(dataset.name ?? ""));
  for (const { classList, dataset } of all("#graph .arrow"))
    classList.toggle(className, test(dataset.from ?? "") && test(dataset.to ?? ""));
}

/** @param {Set<string>} linked */
function light(linked) {
  paint("touched", (other) => linked.has(other));
  paint("faded", (other) => linked.size > 0 && !linked.has(other));
}

/** @param {Event} event */
function trace({ target }) {
  const name = target instanceof Element && target.closest(".box")?.getAttribute("data-name");
  light(new Set(name ? [...behind(name), ...restingOn(name)] : []));
}

const Whole = () =>
  html`<h3>${say("The whole proof")}</h3>
    <p>${say("Read it from left to right: cards lead, through your deductions, to the questions.")}</p>
    <p>${say("Point at a box to trace it. Click a question to see just its cards, or a card to see what falls without it.")}</p>
    <${Listing} heading=${say("Not proved yet")} members=${names("question").filter((name) => !isProved(name))} />
    <${Listing} heading=${say("Cards that no step names")} members=${names("card").filter((name) => !everything.has(name) && nodes[name].role !== "start")} />`;

/** @param {{name: string}} props */
function Claim({ name }) {
  const { kind, option, because, eliminates, lostWithout } = nodes[name];
  const proved = () =>
    html`<${Listing} heading=${say("Lost without any one of")} members=${cardsIn(lostWithout).map((number) => `c${number}`)} look="lost"><p>${say("No single discard can lose it.")}</p><//>
      <button data-read=${name}>${say("Read the evidence")}</button>`;
  return html`<h3 dir="auto">${caption(name)}</h3>
    ${kind === "question" && html`<p class="answer" dir="auto">${option}</p>`}
    ${because && html`<p dir="auto">${because}</p>`}
    ${eliminates && html`<p>${say("It can be proved by ruling out every wrong option.")}</p>`}
    ${isProved(name) ? proved() : html`<p>${say("Not proved, so teams can only guess. Give its answer a “needs”.")}</p>`}`;
}

/** @param {{name: string}} props */
function Without({ name }) {
  const { number, role } = nodes[name];
  if (role === "start") return html`<h3>${say("The start card is always known")}</h3><${CardText} number=${number} />`;
  const claims = [...restingOn(name)]
    .slice(1)
    .sort((one, other) => Number(nodes[other].kind === "question") - Number(nodes[one].kind === "question"));
  return html`<h3>${say("Without card {number}", { number })}</h3>
    <${Listing} heading=${say("These fall")} members=${claims.filter((other) => falls(name, other))} look="lost">
      <p>${claims.length ? say("Nothing falls.") : say("Nothing falls: no step names this card.")}</p>
    <//>
    <${Listing} heading=${say("These still stand")} members=${claims.filter((other) => !falls(name, other) && isProved(other))} look="standing" />
    <${CardText} number=${number} />`;
}

const Legend = () =>
  html`<ul class="panel legend">
    <li><i class="card vital" /> ${say("Vital card: a question is lost without it")}</li>
    <li><i class="card" /> ${say("Any other card")}</li>
    <li><i class="deduction" /> ${say("Deduction")}</li>
    <li><i class="question" /> ${say("Question")}</li>
    <li><i class="line" /> ${say("Is evidence for")}</li>
    <li><i class="line rules-out" /> ${say("Rules out a wrong option")}</li>
  </ul>`;

/** @param {{item: string, choose: (name: string) => void}} props Any item that is no node shows the whole proof. */
export function Proof({ item, choose }) {
  const [name, graph] = [Object.hasOwn(nodes, item) ? item : "", useRef(/** @type {any} */ (null))];
  const [kind, { drawing, notice }] = [nodes[name]?.kind, useMemo(() => drawingOf(name), [name])];
  useLayoutEffect(() => {
    drawGraph(graph.current, drawing);
    if (kind === "card") light(restingOn(name));
    if (kind === "card" && nodes[name].role !== "start") paint("fallen", (other) => falls(name, other));
  }, [name]);
  /** @type {(own: string, label: string) => unknown} */
  const menu = (own, label) =>
    html`<label>${label} <select id=${own} value=${kind === own ? name : ""} onChange=${(/** @type {any} */ event) => choose(event.target.value)}>
      <option value="">${say("Choose…")}</option>${names(own).map((each) => html`<option value=${each}>${shortened(caption(each), 70)}</option>`)}
    </select></label>`;
  const tracing = name ? {} : { onMouseOver: trace, onMouseLeave: trace };
  return html`<div class="controls">
      ${menu("question", say("Follow a question"))}${menu("card", say("Take a card away"))}
      <button id="whole" onClick=${() => choose("")}>${say("Show the whole proof")}</button>
    </div>
    <div class="split graph">
      <div class="panel">
        ${notice && html`<p id="too-large" class="notice">${notice}</p>`}
        <div class="scroll"><svg id="graph" ref=${graph} class=${`graph${name ? "" : " whole"}`} role="group" aria-label=${say("The proof, from cards to answers")} ...${tracing} /></div>
      </div>
      <aside>
        <div id="about" class="panel" aria-live="polite"><${name ? (kind === "card" ? Without : Claim) : Whole} name=${name} /></div>
        <${Legend} />
      </aside>
    </div>`;
}
