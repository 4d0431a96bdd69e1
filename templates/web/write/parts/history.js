// The states that the case has had, and work that another program has saved over.

import { make } from "../../shared/dom.js";
import { act, resultOf, tell } from "../core/acting.js";
import { each } from "../core/live.js";
import { ask, saving } from "../core/saving.js";
import { box, button } from "./controls.js";
import { retrace } from "./lists.js";

const AT_ONCE = 100;

/** @param {number} most */
async function open(most) {
  /** @type {{entries: {id: string, time: string, what: string}[], hasMore: boolean} | null} */
  const listed = resultOf(await ask("history", () => ({ most })));
  if (!listed) return;
  const dialog = make("dialog", { ariaLabel: "History", onclose: () => dialog.remove() });
  /** @param {string} id */
  const restore = async (id) => {
    dialog.close();
    const result = await act("restore", [], { id });
    if (result?.step) tell("The case is as it was then.", { offer: ["Undo", () => retrace("undo", result.step)] });
    else if (result) tell("The case is so already.");
  };
  const rows = listed.entries.map(({ id, time, what }) =>
    make(
      "li",
      {},
      `${new Date(time).toLocaleString()}: ${what} `,
      button("Bring back", () => restore(id)),
    ),
  );
  const more = button("Show earlier ones", () => {
    dialog.close();
    open(most * 4);
  });
  dialog.append(
    make("h2", {}, "History"),
    button("Close", () => dialog.close()),
    make("ul", {}, ...rows),
    listed.hasMore ? more : "",
  );
  document.body.append(dialog);
  dialog.showModal();
}

export const historyButton = () => button("History", () => open(AT_ONCE));

/** @param {{id: number, words: string}} loss */
function lostWork({ id, words }) {
  const recover = async () => {
    const result = await act("recover", [], { id });
    const other = "The other program had changed the same words, so its save is now only in the history.";
    if (result) tell(`Your work is back. ${result.isMerged ? "" : other}`, { isTrouble: !result.isMerged });
  };
  return box(
    "alarm",
    make("p", {}, make("b", {}, "Another program has saved over your recent work. "), words ? `Gone: “${words}”` : ""),
    box(
      "choices",
      button("Put my work back", recover, "primary"),
      button("Leave it so", () => act("leave", [], { id })),
    ),
  );
}

export const historyAlarms = () => [
  each(box("contents"), () => saving.lost, lostWork),
  each(
    box("contents"),
    () => saving.notices,
    (words) =>
      box(
        "alarm",
        make("p", {}, words),
        button("Close", () => act("leave", [])),
      ),
  ),
];
