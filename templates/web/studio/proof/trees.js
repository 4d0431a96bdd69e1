// Reading and changing proofs. A change names its group and its part, and is made on the proof as it is by then.

import { resultOf, send, tell, tellDone } from "../core/acting.js";
import { nameOf } from "../core/places.js";
import { address, item, items, manuscript, newMark } from "../core/state.js";

/** @typedef {Proof & {parts: Proof[]}} Group */

/**
 * Of a card, a deduction or a question.
 * @param {string} mark
 * @returns {Key}
 */
export const keyOf = (mark) => [["deductions", "questions"].find((section) => item(section, mark)) ?? "cards", mark];

/** @type {(step: Key) => Key} */
export const needsOf = (step) => (step[0] === "questions" ? [...step, "answer", "needs"] : [...step, "needs"]);

/** @param {Item} question */
export const wrongOptions = ({ choices = [], right }) => choices.filter(({ mark }) => mark !== right);

/** @type {(key: Key) => Group} */
export function treeAt(key) {
  const { text = "", ...proof } = manuscript.value.proofs[address(key)] ?? {};
  return {
    text,
    mark: "group",
    kind: "all",
    ...(proof.parts ? proof : {}),
    parts: proof.parts ?? (text ? [proof] : []),
  };
}

/** @type {(proof: Proof) => Proof[]} */
const within = (proof) => [proof, ...(proof.parts ?? []).flatMap(within)];

/** @type {(key: Key) => string[]} */
const leavesAt = (key) => within(treeAt(key)).flatMap(({ mark, parts }) => (mark && !parts ? [mark] : []));

/**
 * The marks that a deduction or an answer names: in its proof, and in ruling out wrong options.
 * @param {string} mark
 */
export function inputsOf(mark) {
  const question = item("questions", mark);
  const against = question
    ? wrongOptions(question).flatMap((option) => leavesAt(["questions", mark, "answer", "rules_out", option.mark]))
    : [];
  return { needs: leavesAt(needsOf(keyOf(mark))), against };
}

/** @param {string} mark With all that it needs, at any remove. */
export function restsOn(mark) {
  const found = new Set([mark]);
  for (const each of found) for (const input of Object.values(inputsOf(each)).flat()) found.add(input);
  return found;
}

/** @param {string} mark */
export const neededBy = (mark) =>
  [...items("deductions"), ...items("questions")].filter((step) =>
    Object.values(inputsOf(step.mark)).flat().includes(mark),
  );

/** @type {(key: Key, group: string | undefined, change: (group: Group) => unknown) => Promise<any>} */
export async function alter(key, group, change) {
  const details = () => {
    const tree = structuredClone(treeAt(key));
    const found = within(tree).find(({ mark, parts }) => parts && mark === group);
    change(/** @type {Group} */ (found ?? tree));
    return { value: tree, bases: [tree.text] };
  };
  const reply = await send("prove", key, details);
  // The reply has brought what another tab made of it.
  return resultOf(reply?.clash && !reply.clash.gone ? await send("prove", key, details) : reply);
}

/** @type {(one: Proof, other: Proof) => boolean} */
export const isSame = (one, other) => one.mark === other.mark && one.name === other.name;

/**
 * A part that is to be made gets its mark here.
 * @type {(key: Key, group: string | undefined, part: Proof) => Promise<any>}
 */
export function addPart(key, group, part) {
  const marked = { mark: newMark(), ...part };
  return alter(key, group, ({ parts }) => parts.some((other) => isSame(other, marked)) || parts.push(marked));
}

/**
 * Says that a deduction or an answer needs a card or a deduction.
 * @type {(step: string, needed: string) => Promise<void>}
 */
export async function link(step, needed) {
  const [key, name] = [keyOf(step), nameOf(keyOf(needed)).toLowerCase()];
  if (key[0] === "questions" && !item("questions", step)?.right)
    return tell(`First choose the right answer to ${nameOf(key).toLowerCase()}.`, { isTrouble: true });
  if (restsOn(needed).has(step))
    return tell(`That would be a circle: ${name} needs ${nameOf(key).toLowerCase()}.`, { isTrouble: true });
  if (inputsOf(step).needs.includes(needed)) return tell(`${nameOf(key)} needs ${name} already.`);
  const result = await addPart(needsOf(key), undefined, { mark: needed });
  if (result)
    tellDone(
      `${nameOf(key)} now ${treeAt(needsOf(key)).kind === "all" ? "needs" : "can also follow from"} ${name}.`,
      result,
    );
}
