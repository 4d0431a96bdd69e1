// The tab with the questions, each with its options, its answer and the proof of that.

import { make } from "../../shared/dom.js";
import { act } from "../core/acting.js";
import { each, live, saying, when } from "../core/live.js";
import { goTo, nameOf, placed } from "../core/places.js";
import { change, current, unsent } from "../core/saving.js";
import { address, isTranslating, item, saved, state } from "../core/state.js";
import { box, button, enabled, help, inOriginal, tool } from "../parts/controls.js";
import { text } from "../parts/fields.js";
import { add, sheets } from "../parts/lists.js";
import { proof } from "../parts/proof.js";
import { quotes } from "../parts/quotes.js";

/** @typedef {import("../core/state.js").Key} Key */

const MOST_OPTIONS = 8;

/** @param {Key} key */
const choices = (key) => item("questions", key[1])?.choices ?? [];

/**
 * @param {Key} key
 * @param {Omit<import("../core/state.js").Choice, "label" | "ruled"> & {at: number}} option
 */
function optionRow(key, { name, part, letter, at }) {
  const answer = [...key, "answer", "answer"];
  const radio = make("input", { type: "radio", name: `right ${key[1]}`, ariaLabel: `${letter} is the right answer` });
  radio.onchange = () => change(answer, name, `${nameOf(key)}: the right answer`);
  live(radio, () => {
    radio.checked = unsent.has(address(answer)) ? current(answer) === name : item("questions", key[1])?.right === at;
    radio.disabled = isTranslating();
  });
  /**
   * @param {string} action
   * @param {number} then The option to go to.
   */
  const rearrange = async (action, then) => {
    const details = () => ({
      option: at,
      number: action === "move-option" ? then + 1 : undefined,
      bases: [saved([...key, "options"])],
    });
    if (await act(action, key, details)) goTo([...key, "options", choices(key)[then]?.part]);
  };
  const words = text([...key, "options", part], `Option ${letter}`, { bare: true, hint: "An option" });
  words.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const next = choices(key)[at + 1];
    if (next) goTo([...key, "options", next.part]);
    else if (at + 1 < MOST_OPTIONS && !isTranslating()) add(key, "add-option");
  };
  return box(
    "option",
    placed(
      answer,
      make("label", { className: "letter", title: "Mark as the right answer" }, radio, make("span", {}, letter)),
    ),
    words,
    inOriginal(
      enabled(
        () => at > 0,
        tool("↑", `Move option ${letter} up`, () => rearrange("move-option", at - 1)),
      ),
      tool("×", `Delete option ${letter}`, () => rearrange("delete-option", Math.max(0, at - 1))),
    ),
  );
}

/** @param {Key} key */
function rulingOut(key) {
  const wrong = () => choices(key).filter((_, at) => at !== item("questions", key[1])?.right);
  const list = each(
    box("contents"),
    () => wrong().map(({ ruled, letter, label }) => ({ ruled, letter, label })),
    ({ ruled, letter, label }) => proof([...key, "answer", "rules_out", ruled], `Not ${letter} (${label}), because of`),
  );
  const count = () => wrong().filter(({ ruled }) => saved([...key, "answer", "rules_out", ruled])).length;
  const summary = saying("summary", "", () => `Ruling out the wrong options (${count()} of ${wrong().length})`);
  return inOriginal(make("details", {}, summary, help("Ruling out every wrong option proves the answer too."), list));
}

/** @param {Key} key */
function fields(key) {
  const options = each(
    box("options"),
    () => choices(key).map(({ name, part, letter }, at) => ({ name, part, letter, at })),
    (option) => optionRow(key, option),
  );
  const adding = placed(
    [...key, "options"],
    button("+ Add an option", () => add(key, "add-option"), "quiet"),
  );
  const hasAnswer = () => typeof item("questions", key[1])?.right === "number";
  const isProved = () => state.painted.proved[key[1]];
  const verdict = live(
    saying("p", "verdict", () =>
      isProved() ? "✓ The cards prove this answer." : "The cards do not prove this answer yet.",
    ),
    (element) => element.classList.toggle("proved", Boolean(isProved())),
  );
  return [
    text([...key, "text"], "Question", { className: "title", bare: true, hint: "What do you ask the players?" }),
    options,
    inOriginal(when(() => choices(key).length < MOST_OPTIONS, adding)),
    when(() => !hasAnswer(), help("Choose the letter of the right answer. Then you can build its proof.")),
    when(
      hasAnswer,
      box(
        "answer",
        proof([...key, "answer", "needs"], "The answer follows from"),
        rulingOut(key),
        when(() => key[1] in state.painted.proved, verdict),
        quotes(key, [...key, "answer", "quotes"]),
        text([...key, "answer", "because"], "Why, as the solution tells it", { hint: "Optional", rows: 2 }),
      ),
    ),
  ];
}

/** @type {import("../core/places.js").View} */
export const questions = {
  name: "questions",
  label: "Questions",
  sections: ["questions"],
  build: () =>
    box("page", help("Players answer these at the end of the game."), sheets("questions", "question", fields)),
};
