// The proof as data: cards and claims by name, each after all that it rests on. report/proof_graph.py makes it.

import { $ } from "../shared/dom.js";
import { say } from "../shared/phrases.js";

/** @typedef {string | {least: number, of: Needs[]}} Needs A node's name, or so many of several. */
/**
 * A card has only the first four. Sets of cards are bit masks, in hexadecimal.
 * @typedef {object} ProofNode
 * @property {"card" | "deduction" | "elimination" | "question"} kind
 * @property {string} text
 * @property {number} number A deduction has none.
 * @property {string} [role]
 * @property {Needs | null} [needs]
 * @property {string[]} [ways]
 * @property {boolean} [capped]
 * @property {Record<number, string[]>} [quotes]
 * @property {string} [lostWithout]
 * @property {string} [option]
 * @property {string} [because]
 * @property {string[]} [rulesOut]
 * @property {boolean} [eliminates]
 */

/** @type {Record<string, ProofNode>} */
export const nodes = JSON.parse($("#nodes").textContent);

/** @param {string} kind */
export const names = (kind) => Object.keys(nodes).filter((name) => nodes[name].kind === kind);

/**
 * @param {Needs | null} [needs]
 * @returns {string[]}
 */
export const leaves = (needs) => (typeof needs === "string" ? [needs] : (needs?.of.flatMap(leaves) ?? []));

/** @param {string} name */
export const inputs = (name) => [...new Set([...leaves(nodes[name].needs), ...(nodes[name].rulesOut ?? [])])];

/** @param {string} name */
export const isProved = (name) => Boolean(nodes[name].needs || nodes[name].eliminates);

export const cardsIn = (mask = "0") =>
  [...BigInt(mask).toString(2)].reverse().flatMap((bit, number) => (bit === "1" ? [number] : []));

/** @param {string} name */
export function caption(name) {
  const { kind, number, text, option = "" } = nodes[name];
  if (kind === "elimination") return say("Question {number} is not {option}", { number, option });
  return number ? `${number}. ${text}` : text;
}

/**
 * They and all that they rest on, nearest first. A set visits what is added to it on the way.
 * @param {...string} starts
 */
export function behind(...starts) {
  const found = new Set(starts);
  for (const name of found) for (const input of inputs(name)) found.add(input);
  return found;
}

/** @param {string} start */
export function restingOn(start) {
  const found = new Set([start]);
  for (const name in nodes) if (inputs(name).some((input) => found.has(input))) found.add(name);
  return found;
}
