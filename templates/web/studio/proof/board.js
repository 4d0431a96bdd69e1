// Questions, deductions and cards as one map. What is chosen on it is written beside it, so the keyboard can do all.

import { drawGraph } from "../../shared/graph.js";
import { html, signal, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { Face } from "../cards/face.js";
import { add, tell, tellDone } from "../core/acting.js";
import { afterRendering, focusOn, goTo, nameOf } from "../core/places.js";
import { isChecked } from "../core/saving.js";
import { address, deck, expected, item, items, painted } from "../core/state.js";
import { Button } from "../parts/controls.js";
import { spelling } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { Badge, cardEntries, cardEntry, pick } from "../parts/picking.js";
import { drawLink } from "./linking.js";
import { Deduction, Question } from "./steps.js";
import { inputsOf, keyOf, link, restsOn } from "./trees.js";
import { allWrongOptions, Tempting, tempt, Uses } from "./uses.js";

/** @import { Drawing } from "../../shared/graph.js" */

const chosen = signal("");
const ORDER = ["cards", "deductions", "questions"];

/** @param {string} mark */
function choose(mark) {
  chosen.value = mark;
  afterRendering(() => document.getElementById("beside-board")?.focus());
}

/** @type {(card: string, option: ReturnType<typeof allWrongOptions>[number]) => Promise<void>} */
async function feed(card, { key, words }) {
  const result = await tempt(card, key, true);
  if (result) tellDone(`${nameOf(["cards", card])} now tempts toward ${words}`, result);
}

/**
 * Between two of a kind, the line leads from what is needed. Otherwise it may be drawn either way.
 * @type {(from: string, to: string) => void}
 */
function join(from, to) {
  const option = allWrongOptions().find(({ mark }) => [from, to].includes(mark));
  const card = [from, to].find((mark) => item("cards", mark));
  const [needed, step] = [from, to].sort(
    (one, other) => ORDER.indexOf(`${keyOf(one)[0]}`) - ORDER.indexOf(`${keyOf(other)[0]}`),
  );
  if (option && card) feed(card, option);
  else if (!option && !item("cards", step) && !item("questions", needed)) link(step, needed);
  else tell("Draw a line from a card or a deduction to what needs it, or from a card to a wrong option.");
}

/** @returns {Drawing} */
function drawing() {
  const steps = [...items("questions"), ...items("deductions")];
  const arrows = steps.flatMap(({ mark: to }) => {
    const { needs, against } = inputsOf(to);
    return [...new Set([...needs, ...against])]
      .filter((from) => from !== to)
      .map((from) => ({ from, to, classes: needs.includes(from) ? "" : "rules-out" }));
  });
  const { faces, hangsOn, proved } = painted.value;
  const boxes = [...steps, ...deck().filter(({ mark }) => arrows.some(({ from }) => from === mark))].map(
    ({ mark, number, label }) => {
      const kind = `${keyOf(mark)[0]}`.slice(0, -1);
      const isOpen =
        kind === "question" ? proved[mark] === false : kind === "deduction" && !inputsOf(mark).needs.length;
      const classes = [
        kind,
        faces[mark]?.role === "vital" && "vital",
        hangsOn[mark]?.length && "hanging",
        isOpen && "open",
      ]
        .filter(Boolean)
        .join(" ");
      return {
        name: mark,
        show: mark,
        classes,
        number: kind === "card" ? number : `${kind[0].toUpperCase()}${number}`,
        text: label || "Not written yet",
        width: kind === "deduction" ? 170 : 200,
        lines: kind === "card" ? 1 : 3,
      };
    },
  );
  return { boxes, arrows, upright: false };
}

/** @param {{shown: Drawing}} props */
function Graph({ shown }) {
  const svg = useRef(/** @type {any} */ (null));
  const near = new Set([
    ...restsOn(chosen.value),
    ...shown.boxes.map(({ name }) => name).filter((name) => restsOn(name).has(chosen.value)),
  ]);
  useLayoutEffect(() => {
    const [focused, { scrollLeft, scrollTop }] = [
      svg.current.contains(document.activeElement) && document.activeElement?.getAttribute("data-name"),
      svg.current.parentElement,
    ];
    drawGraph(svg.current, shown);
    svg.current.parentElement.scrollTo(scrollLeft, scrollTop);
    svg.current.querySelector(`[data-name="${focused}"]`)?.focus({ preventScroll: true });
  }, [JSON.stringify(shown)]);
  useLayoutEffect(() => {
    for (const box of svg.current.querySelectorAll(".box"))
      box.classList.toggle("chosen", box.dataset.name === chosen.value);
    for (const arrow of svg.current.querySelectorAll(".arrow"))
      arrow.classList.toggle("touched", near.has(arrow.dataset.from) && near.has(arrow.dataset.to));
  });
  /** @param {Event & {key?: string}} event */
  const onChoice = (event) => {
    const mark = /** @type {Element} */ (event.target).closest("[data-name]")?.getAttribute("data-name");
    if (!mark || ![undefined, "Enter", " "].includes(event.key)) return;
    event.preventDefault();
    choose(mark);
  };
  return html`<svg ref=${svg} class="graph" role="group" aria-label="The map of the proof" onClick=${onChoice} onKeyDown=${onChoice} />`;
}

/** @param {{heading: string, look?: string, children: unknown[]}} props */
const Strip = ({ heading, look = "", children }) =>
  children.length > 0 &&
  html`<section class=${`strip ${look}`} aria-label=${heading}><h2>${heading}</h2><div class="parts">${children}</div></section>`;

/** @param {{shown: Drawing}} props */
function Weaknesses({ shown }) {
  const loose = deck().filter(({ mark, number }) => number > 1 && !shown.boxes.some(({ name }) => name === mark));
  /** @param {Item} card */
  const isHerring = ({ mark }) => spelling(["cards", mark, "relevant"]) === "false";
  /** @param {Item} card */
  const chip = (card) =>
    html`<button key=${card.mark} class="chip" data-name=${card.mark} onClick=${() => choose(card.mark)}><${Badge} entry=${cardEntry(card)} /> ${cardEntry(card).label}</button>`;
  const hanging = items("questions").filter(({ mark }) => painted.value.hangsOn[mark]?.length);
  const unfed = allWrongOptions().filter(({ mark }) => !deck().some(({ misleads }) => misleads?.includes(mark)));
  /** @param {(typeof unfed)[number]} option */
  const pickFor = async (option) => {
    const card = (await pick(`Which card tempts toward ${option.words}?`, cardEntries()))?.mark;
    if (card) feed(card, option);
  };
  // A card that only feeds a deduction which no answer needs proves nothing either.
  const used = new Set(items("questions").flatMap(({ mark }) => [...restsOn(mark)]));
  const idle = deck().filter(
    (card) => card.number > 1 && !used.has(card.mark) && !(isHerring(card) && loose.includes(card)),
  );
  return html`<${Strip} heading="Cards that prove nothing" look="weak">${idle.map(chip)}<//>
    <${Strip} heading="Answers that are lost with one card" look="weak">
      ${hanging.map(({ mark, number }) => html`<button key=${mark} class="chip" data-name=${mark} onClick=${() => choose(mark)}>Question ${number}: card ${painted.value.hangsOn[mark].join(" or ")}</button>`)}
    <//>
    <${Strip} heading="Wrong options that nothing points to" look="weak">
      ${unfed.map((option) => html`<button key=${option.mark} class="chip" data-name=${option.mark} onClick=${() => pickFor(option)}>${option.words}</button>`)}
    <//>
    <${Strip} heading="Red herrings">${loose.filter(isHerring).map(chip)}<//>`;
}

/** @param {{at: Key}} props */
function Chosen({ at }) {
  const mark = `${at[1]}`;
  const close = () => {
    chosen.value = "";
    afterRendering(() => /** @type {HTMLElement | null} */ (document.querySelector(`[data-name="${mark}"]`))?.focus());
  };
  const card = html`<div class="face"><${Face} mark=${mark} /></div><${Button} onClick=${() => goTo([...at, "text"])}>Write this card<//><${Uses} mark=${mark} /><${Tempting} mark=${mark} />`;
  const fields = {
    cards: card,
    questions: html`<${Question} at=${at} />`,
    deductions: html`<${Deduction} at=${at} /><${Uses} mark=${mark} />`,
  };
  return html`<section id="beside-board" class=${`sheet ${at[0]}`} tabindex="-1" aria-label=${nameOf(at)} data-key=${address(at)} onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}>
    <div class="sheet-head"><h2>${nameOf(at)}</h2><${Button} class="quiet" onClick=${close}>Back to the map<//></div>
    ${fields[/** @type {keyof fields} */ (at[0])]}
    <${Notes} about=${[at]} />
  </section>`;
}

export function Board() {
  const [shown, key] = [drawing(), keyOf(chosen.value)];
  /** @param {string} section */
  const addStep = (section) => {
    add("add", [section], [section]);
    chosen.value = expected.value.at(-1)?.mark ?? "";
    focusOn([section, chosen.value, "text"]);
  };
  return html`<div class="board" aria-busy=${!isChecked()} onPointerDown=${(/** @type {any} */ event) => drawLink(event, join)}>
    <div class="deck-bar">
      <${Button} onClick=${() => addStep("questions")}>+ Question<//>
      <${Button} onClick=${() => addStep("deductions")}>+ Deduction<//>
      <p class="help">Drag from a card or a deduction to what needs it, or choose one to work on it. An amber border means that one discard can lose the answer; a broken one, that it has no proof yet.</p>
    </div>
    <div class="map">${shown.boxes.length ? html`<${Graph} shown=${shown} />` : html`<p class="help">Begin with a question, and work back from its answer to the cards.</p>`}</div>
    <div class="beside">${item(key[0], key[1]) && html`<${Chosen} key=${key[1]} at=${key} />`}<${Weaknesses} shown=${shown} /></div>
    <svg class="thread" aria-hidden="true"><line /></svg>
  </div>`;
}
