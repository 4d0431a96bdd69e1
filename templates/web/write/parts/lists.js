// Adding, moving and deleting the items of a list: cards, questions, deductions, ranks.

import { make } from "../../shared/dom.js";
import { act, tell } from "../core/acting.js";
import { each, saying } from "../core/live.js";
import { goTo, nameOf, placed } from "../core/places.js";
import { item, items } from "../core/state.js";
import { box, button, enabled, inOriginal, tool } from "./controls.js";
import { notes } from "./findings.js";

/** @typedef {import("../core/state.js").Key} Key */

/**
 * @param {"undo" | "redo"} action
 * @param {number} [step] Without it, the latest.
 */
export async function retrace(action, step) {
  const result = await act(action, [], { step });
  if (!result) return;
  tell(`${action === "undo" ? "Undone" : "Done again"}: ${result.label}.`);
  const field = document.activeElement?.closest("[data-key]");
  const isThere = field instanceof HTMLElement && field.dataset.key === JSON.stringify(result.key);
  if (result.key.length > 0 && !isThere) goTo(result.key);
}

/**
 * Adds an item and goes to it, unless the writer has gone to another tab meanwhile.
 * @param {Key} key A section, to add at its end, or the item to add after.
 */
export async function add(key, action = "add") {
  const view = location.hash;
  const result = await act(action, key);
  if (result && view === location.hash) goTo(key[0] === "cards" ? [...result.key, "text"] : result.key);
}

/**
 * @param {Key} key
 * @param {number} number
 */
export async function move(key, number) {
  const name = nameOf(key);
  if (await act("move", key, { number })) tell(`${name} is now number ${number}.`);
}

/** @param {Key} key */
export async function remove(key) {
  const name = nameOf(key);
  const result = await act("delete", key);
  if (result) tell(`${name} is deleted.`, { offer: ["Undo", () => retrace("undo", result.step)] });
  return Boolean(result);
}

/**
 * A sheet for each item of a section, and a button that adds one.
 * @param {string} section
 * @param {string} noun
 * @param {(key: Key) => HTMLElement[]} fields
 */
export function sheets(section, noun, fields) {
  const adding = placed(
    [section],
    button(`+ Add a ${noun}`, () => add([section]), "wide"),
  );
  const list = each(
    box("contents"),
    () => items(section).map(({ mark }) => mark),
    (mark) => {
      const key = [section, mark];
      const number = () => item(section, mark)?.number ?? 0;
      const tools = inOriginal(
        enabled(
          () => number() > 1,
          tool("↑", `Move this ${noun} up`, () => move(key, number() - 1)),
        ),
        enabled(
          () => number() < items(section).length,
          tool("↓", `Move this ${noun} down`, () => move(key, number() + 1)),
        ),
        tool("×", `Delete this ${noun}`, async () => (await remove(key)) && adding.focus({ preventScroll: true })),
      );
      const head = box(
        "sheet-head",
        saying("h2", "", () => nameOf(key)),
        tools,
      );
      return placed(key, make("section", { className: `sheet ${noun}` }, head, ...fields(key), notes(key)));
    },
  );
  return box("contents", list, inOriginal(adding));
}
