// The proof: all of it, the part behind one conclusion, or what falls without one card.

import { $, all, make } from "../shared/dom.js";
import { drawGraph } from "../shared/graph.js";
import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { closeUp, outline } from "./drawings.js";
import { behind, caption, cardsIn, isProved, names, nodes, restingOn } from "./nodes.js";
import { cardText, listing } from "./parts.js";

/** @import { Drawing } from "../shared/graph.js" */

// Past these, a drawing is slow to lay out and tells nothing.
const MOST_BOXES = 120;
const MOST_ARROWS = 300;
const EXCERPT = 36;

const graph = $("#graph", SVGSVGElement);
const everything = behind(...names("question"), ...names("deduction"));
/** @param {Drawing} drawing */
const fits = ({ boxes, arrows }) => boxes.length <= MOST_BOXES && arrows.length <= MOST_ARROWS;

/**
 * @param {Set<string>} wanted
 * @param {(shown: Set<string>) => Drawing} view
 * @param {string} advice What to do if only a part fits.
 */
function draw(wanted, view, advice) {
  let shown = wanted.size <= MOST_ARROWS && fits(view(wanted)) ? [...wanted] : [...wanted].slice(0, EXCERPT);
  while (shown.length > 1 && !fits(view(new Set(shown)))) shown = shown.slice(0, Math.floor(0.8 * shown.length));
  $("#too-large").hidden = shown.length === wanted.size;
  $("#too-large").textContent =
    `${say("This is too large to draw whole, so {shown} of its {all} parts are shown.", { shown: shown.length, all: wanted.size })} ${advice}`;
  drawGraph(graph, view(new Set(shown)));
}

/**
 * @param {string} className
 * @param {(name: string) => boolean} test
 */
function paint(className, test) {
  for (const { classList, dataset } of all("#graph .box")) classList.toggle(className, test(dataset.name ?? ""));
  for (const { classList, dataset } of all("#graph .arrow"))
    classList.toggle(className, test(dataset.from ?? "") && test(dataset.to ?? ""));
}

function showWhole() {
  // If only a part fits, let it start with one question's proof, not with a column of bare questions.
  const first = fits(outline(everything)) ? [] : behind(...names("question").slice(0, 1));
  draw(new Set([...first, ...everything]), outline, say("Choose a question or a card to see more."));
  const unproved = names("question").filter((name) => !isProved(name));
  return [
    make("h3", {}, say("The whole proof")),
    make("p", {}, say("Read it from left to right: cards lead, through your deductions, to the questions.")),
    make(
      "p",
      {},
      say(
        "Point at a box to trace it. Click a question to see just its cards, or a card to see what falls without it.",
      ),
    ),
    listing(say("Not proved yet"), unproved),
    listing(
      say("Cards that no step names"),
      names("card").filter((name) => !everything.has(name) && nodes[name].role !== "start"),
    ),
  ];
}

/** @param {string} name */
function showClaim(name) {
  const { kind, option = "", because, eliminates, lostWithout } = nodes[name];
  draw(behind(name), closeUp, say("Click the lowest deduction to go further back."));
  const read = make("button", {}, say("Read the evidence"));
  read.dataset.read = name;
  return [
    make("h3", { dir: "auto" }, caption(name)),
    kind === "question" ? make("p", { className: "answer", dir: "auto" }, option) : "",
    because ? make("p", { dir: "auto" }, because) : "",
    eliminates ? make("p", {}, say("It can be proved by ruling out every wrong option.")) : "",
    isProved(name)
      ? listing(
          say("Lost without any one of"),
          cardsIn(lostWithout).map((number) => `c${number}`),
          "lost",
        ) || make("p", {}, say("No single discard can lose it."))
      : make("p", {}, say("Not proved, so teams can only guess. Give its answer a “needs”.")),
    isProved(name) ? read : "",
  ];
}

/** @param {string} name */
function showCard(name) {
  const { number, role } = nodes[name];
  const touched = restingOn(name);
  /** @param {string} other */
  const falls = (other) => other === name || cardsIn(nodes[other].lostWithout).includes(number);
  draw(
    fits(outline(everything)) ? new Set([...everything, name]) : touched,
    outline,
    say("The lists cover all of it."),
  );
  paint("faded", (other) => !touched.has(other));
  paint("touched", (other) => touched.has(other));
  if (role === "start") return [make("h3", {}, say("The start card is always known")), cardText(number)];
  paint("fallen", falls);
  const claims = [...touched]
    .slice(1)
    .sort((one, other) => Number(nodes[other].kind === "question") - Number(nodes[one].kind === "question"));
  return [
    make("h3", {}, say("Without card {number}", { number })),
    listing(say("These fall"), claims.filter(falls), "lost") ||
      make("p", {}, claims.length ? say("Nothing falls.") : say("Nothing falls: no step names this card.")),
    listing(
      say("These still stand"),
      claims.filter((other) => !falls(other) && isProved(other)),
      "standing",
    ),
    cardText(number),
  ];
}

/** @param {string} name A node's; any other shows the whole proof. */
export function showProof(name) {
  const kind = Object.hasOwn(nodes, name) && nodes[name].kind;
  $("#question", HTMLSelectElement).value = kind === "question" ? name : "";
  $("#card", HTMLSelectElement).value = kind === "card" ? name : "";
  graph.classList.toggle("whole", !kind);
  $("#about").replaceChildren(...(!kind ? showWhole() : kind === "card" ? showCard(name) : showClaim(name)));
}

/** @param {Event} event */
function trace({ target }) {
  if (!graph.classList.contains("whole")) return;
  const name = target instanceof Element && target.closest(".box")?.getAttribute("data-name");
  const linked = new Set(name ? [...behind(name), ...restingOn(name)] : []);
  paint("touched", (other) => linked.has(other));
  paint("faded", (other) => linked.size > 0 && !linked.has(other));
}

/** @param {(name: string) => void} choose Called with the node that the reader picks. */
export function startProof(choose) {
  for (const kind of ["question", "card"]) {
    const select = $(`#${kind}`, HTMLSelectElement);
    select.append(...names(kind).map((name) => new Option(shortened(caption(name), 70), name)));
    select.onchange = () => choose(select.value);
  }
  $("#whole").onclick = () => choose("");
  for (const event of ["mouseover", "mouseleave"]) graph.addEventListener(event, trace);
}
