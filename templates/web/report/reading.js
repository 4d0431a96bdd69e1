// The reading view: one conclusion beside the full text of each combination of cards said to suffice.

import { $, all, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { behind, caption, cardsIn, inputs, isProved, leaves, names, nodes } from "./nodes.js";
import { cardText, listing } from "./parts.js";

/** @import { ProofNode } from "./nodes.js" */

const KINDS = { deduction: say("Deductions"), question: say("Answers"), elimination: say("Options ruled out") };
const select = $("#claim", HTMLSelectElement);
const [previous, next] = [$("#previous", HTMLButtonElement), $("#next", HTMLButtonElement)];

/**
 * @param {ProofNode} claim
 * @param {string} mask
 * @param {number} number
 */
function combination(claim, mask, number) {
  const numbers = cardsIn(mask);
  const hand = numbers.map((each) => {
    const card = cardText(each);
    for (const phrase of claim.quotes?.[each] ?? []) {
      card.append(make("p", { className: "quote" }, `${say("Relies on")} `, make("q", {}, phrase)));
    }
    return card;
  });
  const values = { number, cards: numbers.join(" + ") };
  const heading =
    numbers.length > 1
      ? say("Combination {number}: cards {cards}", values)
      : say("Combination {number}: card {cards}", values);
  return make("div", { className: "way" }, make("h3", {}, heading), make("div", { className: "hand" }, ...hand));
}

/** @param {ProofNode} claim */
function howMany({ ways = [], capped }) {
  const n = ways.length;
  if (capped) {
    const text = say(
      "There are too many ways to combine these cards, so the list stops at {n} combinations. Others may suffice too, and may be shorter.",
      { n },
    );
    return make("p", { className: "notice" }, text);
  }
  const text =
    n === 1
      ? say("1 combination of cards, said to be enough.")
      : say("{n} combinations of cards, said to be enough.", { n });
  return make("p", { className: "faint" }, text);
}

/** @param {string} name */
function conclusion(name) {
  const claim = nodes[name];
  const { kind, number, text, option, because, needs } = claim;
  const steps = [...behind(...(needs ? leaves(needs) : inputs(name)))].filter((other) => nodes[other].kind !== "card");
  return [
    make(
      "p",
      { className: "eyebrow" },
      say("Conclusion {number} of {all}", { number: select.selectedIndex + 1, all: select.length }),
    ),
    make("h3", { dir: "auto" }, number ? `${number}. ${text}` : text),
    option
      ? make(
          "p",
          { className: "answer", dir: "auto" },
          kind === "elimination" ? say("Not {option}", { option }) : option,
        )
      : "",
    because ? make("p", { dir: "auto" }, because) : "",
    needs ? "" : make("p", {}, say("It can be proved by ruling out every wrong option.")),
    howMany(claim),
    listing(say("By way of"), steps),
  ];
}

/** @param {string} name A claim's; any other shows the first. */
export function showReading(name) {
  select.value = name;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
  const pressed = document.activeElement;
  previous.disabled = select.selectedIndex <= 0;
  next.disabled = select.selectedIndex === select.length - 1;
  if (pressed?.matches(":disabled")) select.focus();
  const claim = nodes[select.value];
  if (!claim) {
    $("#conclusion").replaceChildren(
      say("Nothing is proved yet. Give an answer a “needs”, and its cards will appear here."),
    );
    return;
  }
  $("#conclusion").replaceChildren(...conclusion(select.value));
  // Here a deduction leads to its own evidence, not to the graph.
  for (const { dataset } of all("#conclusion [data-show]")) dataset.read = dataset.show;
  $("#ways").replaceChildren(...(claim.ways ?? []).map((mask, at) => combination(claim, mask, at + 1)));
}

/** @param {(name: string) => void} choose Called with the claim that the reader picks. */
export function startReading(choose) {
  for (const [kind, label] of Object.entries(KINDS)) {
    const options = names(kind)
      .filter(isProved)
      .map((name) => new Option(shortened(caption(name), 90), name));
    if (options.length) select.append(make("optgroup", { label }, ...options));
  }
  select.onchange = () => choose(select.value);
  previous.onclick = () => choose(select.options[select.selectedIndex - 1].value);
  next.onclick = () => choose(select.options[select.selectedIndex + 1].value);
}
