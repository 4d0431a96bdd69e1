// Which boxes and arrows stand for a part of the proof.

import { say } from "../shared/phrases.js";
import { inputs, leaves, nodes } from "./nodes.js";

/** @import { Arrow, Box, Drawing } from "../shared/graph.js" */

/**
 * @param {string} name
 * @param {boolean} close
 * @returns {Box}
 */
function boxOf(name, close) {
  const { kind, number, text, option = "", role } = nodes[name];
  const classes = role === "vital" ? "card vital" : kind;
  if (kind === "elimination")
    return { name, show: name, classes, text: say("Not {option}", { option }), width: 130, lines: 4 };
  const width = { card: close ? 126 : 210, deduction: 185, question: 210 }[kind];
  return { name, show: name, classes, number, text, width, lines: close ? 9 : kind === "card" ? 1 : 3 };
}

/**
 * From afar: an arrow for each thing that a claim names.
 * @param {Set<string>} shown
 * @returns {Drawing}
 */
export function outline(shown) {
  const kept = [...shown].filter((name) => nodes[name].kind !== "elimination");
  const arrows = kept.flatMap((to) => {
    const evidence = new Set(leaves(nodes[to].needs));
    const every = new Set([...evidence, ...(nodes[to].rulesOut ?? []).flatMap(inputs)]);
    return [...every]
      .filter((from) => shown.has(from))
      .map((from) => ({ from, to, classes: evidence.has(from) ? "" : "rules-out" }));
  });
  return { boxes: kept.map((name) => boxOf(name, false)), arrows, upright: false };
}

/**
 * From close by: a gate for each "and", "or" and "2 of". A card is drawn wherever it is used, so few lines cross.
 * @param {Set<string>} shown
 * @returns {Drawing}
 */
export function closeUp(shown) {
  const claims = [...shown].filter((name) => nodes[name].kind !== "card");
  const boxes = claims.map((name) => boxOf(name, true));
  /** @type {Arrow[]} */
  const arrows = [];
  /** @type {(needs: import("./nodes.js").ProofNode["needs"], to: string) => void} */
  const join = (needs, to) => {
    if (!needs || !leaves(needs).some((leaf) => shown.has(leaf))) return;
    const from = claims.find((name) => name === needs) ?? `part${boxes.length}`;
    arrows.push({ from, to, classes: "" });
    if (typeof needs !== "string") {
      const text =
        needs.least === needs.of.length
          ? say("and")
          : needs.least === 1
            ? say("or")
            : say("{n} of", { n: needs.least });
      boxes.push({ name: from, classes: "gate", text, width: 24 + 8 * Math.max(3, text.length), lines: 1 });
      for (const operand of needs.of) join(operand, from);
    } else if (from !== needs) {
      boxes.push({ ...boxOf(needs, true), name: from });
    }
  };
  for (const to of claims) {
    join(nodes[to].needs, to);
    for (const from of nodes[to].rulesOut ?? []) if (shown.has(from)) arrows.push({ from, to, classes: "rules-out" });
  }
  return { boxes, arrows, upright: true };
}
