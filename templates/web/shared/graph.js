// Drawing boxes and arrows. dagre decides where they go.

import { graphlib, layout } from "../vendor/dagre.esm.js";
import { wrapped } from "./text.js";

/**
 * `show` is the node that a click leads to, and `lines` the most that its text may take.
 * @typedef {{name: string, text: string, classes: string, width: number, lines: number, number?: number | string, show?: string}} Box
 * @typedef {Box & {indent: number, rows: string[], x: number, y: number, height: number}} Placed
 * @typedef {{from: string, to: string, classes: string}} Arrow
 * @typedef {{boxes: Box[], arrows: Arrow[], upright: boolean}} Drawing Arrows lead to the right or, if `upright`, upward.
 * @typedef {{x: number, y: number}} Point
 */

const LINE = 15;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {SVGSVGElement} svg
 * @param {Drawing} drawing
 */
export function drawGraph(svg, { boxes, arrows, upright }) {
  const graph = new graphlib.Graph();
  // dagre gets the arrows reversed: "longest-path" lines up their ends, so every card lands in the first column.
  const spacing = upright
    ? { rankdir: "TB", nodesep: 14, ranksep: 30 }
    : { rankdir: "RL", ranker: "longest-path", nodesep: 9, ranksep: 76 };
  graph.setGraph({ ...spacing, edgesep: 7 });
  for (const box of boxes) {
    const indent = box.number ? 18 + 8 * Math.max(2, `${box.number}`.length) : 9;
    const rows = wrapped(box.text, box.width - indent - 5, box.lines);
    graph.setNode(box.name, { ...box, indent, rows, height: LINE * rows.length + 12 });
  }
  for (const { from, to } of arrows) graph.setEdge(to, from, {});
  layout(graph);

  /** @type {Placed[]} */
  const placed = boxes.map((box) => graph.node(box.name));
  svg.replaceChildren(...arrows.map((arrow) => drawArrow(graph, placed, arrow, upright)), ...placed.map(drawBox));
  // Measured, since dagre's own size leaves out arrows that pass outside the boxes.
  const { x, y, width, height } = svg.getBBox();
  svg.setAttribute("viewBox", `${x - 4} ${y - 4} ${width + 8} ${height + 8}`);
  // It may shrink a little to fit; past that it scrolls, and stays legible.
  Object.assign(svg.style, { maxWidth: `${width + 8}px`, minWidth: `${0.8 * (width + 8)}px` });
  // The first box of an upright graph is the one that was asked for.
  const top = (placed[0].x - x) * (svg.clientWidth / width);
  svg.parentElement?.scrollTo({ left: upright ? top - svg.parentElement.clientWidth / 2 : 0 });
}

/**
 * It runs straight through each rank of boxes and bends only between ranks, so it never crosses a box.
 * @param {import("@dagrejs/dagre").Graph} graph
 * @param {Placed[]} placed
 * @param {Arrow} arrow
 * @param {boolean} upright
 */
function drawArrow(graph, placed, { from, to, classes }, upright) {
  /** @type {[keyof Point, keyof Point, "width" | "height", number]} */
  const [along, across, depth, sign] = upright ? ["y", "x", "height", -1] : ["x", "y", "width", 1];
  /** @type {(far: number, aside: number) => string} */
  const point = (far, aside) => (upright ? `${aside},${far}` : `${far},${aside}`);
  /** @param {Point} stop */
  const half = (stop) =>
    (sign * Math.max(0, ...placed.filter((box) => box[along] === stop[along]).map((box) => box[depth]))) / 2;
  // Of dagre's points, every other one lies in a rank. The ends are hidden under their boxes.
  /** @type {Point[]} */
  const points = graph.edge(to, from).points;
  const between = points.slice(1, -1).filter((_, at) => at % 2);
  /** @type {Point[]} */
  const stops = [graph.node(from), ...between.reverse(), graph.node(to)];
  const curves = stops.slice(1).map((next, at) => {
    const last = stops[at];
    const [leaves, enters] = [last[along] + half(last), next[along] - half(next)];
    const bend = [last, next].map((stop) => point((leaves + enters) / 2, stop[across])).join(" ");
    return `L${point(leaves, last[across])}C${bend} ${point(enters, next[across])}L${next.x},${next.y}`;
  });
  const d = `M${stops[0].x},${stops[0].y}${curves.join("")}`;
  return shape("path", { d, class: `arrow ${classes}`, "data-from": from, "data-to": to });
}

/** @param {Placed} box */
function drawBox({ name, show, text, classes, number, indent, rows, x, y, width, height }) {
  const gate = classes === "gate";
  /** @type {Record<string, string | number>} */
  const clickable = show ? { tabindex: 0, role: "button", "data-show": show } : {};
  const box = shape(
    "g",
    {
      class: `box ${classes}`,
      transform: `translate(${x - width / 2},${y - height / 2})`,
      "data-name": name,
      ...clickable,
    },
    shape("title", {}, text),
    shape("rect", { width, height, rx: gate ? 13 : 5 }),
    ...rows.map((line, at) => shape("text", { x: gate ? width / 2 : indent, y: 18 + LINE * at }, line)),
  );
  if (number) box.append(shape("text", { x: 9, y: 18, class: "numeral" }, `${number}`));
  return box;
}
