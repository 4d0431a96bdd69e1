// The questions, each with its options, its answer and the proof of that; and the deductions on the way.

import { html } from "../../vendor/preact.js";
import { act, add, remove } from "../core/acting.js";
import { useChoice } from "../core/binding.js";
import { focusOn } from "../core/places.js";
import { current, isChecked } from "../core/saving.js";
import { address, findingsAbout, isTranslating, item, marksOf, newMark, painted } from "../core/state.js";
import { Button, Fold, InOriginal, Tool } from "../parts/controls.js";
import { WholeNumber } from "../parts/fields.js";
import { Sheets } from "../parts/lists.js";
import { Text } from "../text/text.js";
import { Builder } from "./builder.js";
import { Quotes } from "./quotes.js";
import { keyOf, needsOf, restsOn, treeAt, wrongOptions } from "./trees.js";

const LETTERS = "ABCDEFGH";
const LIST_SIGN = /^(?:[-*•]|\(?[a-hA-H1-8]\)|[1-8]\.)\s+/;

/** @param {{at: Key}} props A question's. */
function Options({ at }) {
  const list = [...at, "options"];
  const marks = marksOf(list);
  const [right, choose] = useChoice(item("questions", at[1])?.right, (mark) => act("answer", [...list, `${mark}`]));
  const hasRoom = marks.length < LETTERS.length && !isTranslating();
  const addOption = () => add("add-option", at, list);
  /** @type {(position: number, lines: string[]) => string | undefined} A pasted list fills the empty options, and adds more. */
  const spread = (position, lines) => {
    const [own, ...rest] = lines.map((line) => line.replace(LIST_SIGN, "").trim());
    const free = marks.slice(position + 1).filter((mark) => !current([...list, mark]));
    if (isTranslating() || marks.length + rest.length - free.length > LETTERS.length) return;
    for (const [place, value] of rest.entries()) {
      const mark = free[place] ?? newMark();
      if (!free[place]) act("add-option", at, { mark });
      act("set", [...list, mark], { value, bases: [null, ""] });
    }
    return own;
  };
  const rows = marks.map((mark, position) => {
    const [key, letter] = [[...list, mark], LETTERS[position] ?? "?"];
    const onEnter = () => (marks[position + 1] ? focusOn([...list, marks[position + 1]]) : hasRoom && addOption());
    const onDelete = () => {
      focusOn([...list, marks[position - 1] ?? marks[1]]);
      remove(key, "delete-option", `Option ${letter}`);
    };
    return html`<div key=${mark} class="option">
      <label class="letter" title="Mark as the right answer" data-key=${address([...at, "answer", "answer"])}>
        <input type="radio" name=${`right ${at[1]}`} aria-label=${`${letter} is the right answer`} checked=${mark === right} disabled=${isTranslating()} onChange=${() => choose(mark)} />
        <span>${letter}</span>
      </label>
      <${Text} at=${key} label=${`Option ${letter}`} hint="An option" bare onEnter=${onEnter} onLines=${(/** @type {string[]} */ lines) => spread(position, lines)} />
      <${InOriginal}>
        <${Tool} label=${`Move option ${letter} up`} off=${!position} onClick=${() => act("move-option", key, { number: position })}>↑<//>
        <${Tool} label=${`Delete option ${letter}`} onClick=${onDelete}>×<//>
      <//>
    </div>`;
  });
  return html`<div class="options">${rows}</div>${hasRoom && html`<${Button} class="quiet" data-key=${address(list)} onClick=${addOption}>+ Add an option<//>`}`;
}

/** @param {{at: Key, question: Item}} props */
function RulingOut({ at, question }) {
  const wrong = wrongOptions(question).map((option) => ({
    ...option,
    key: [...at, "answer", "rules_out", option.mark],
  }));
  return html`<${InOriginal}><${Fold} summary="Ruling out the wrong options" count=${`${wrong.filter(({ key }) => treeAt(key).text).length} of ${wrong.length}`}>
    <p class="help">Ruling out every wrong option proves the answer too.</p>
    ${wrong.map(({ mark, key, letter, label }) => html`<${Builder} key=${mark} at=${key} label=${`Not ${letter} (${label}), because of`} />`)}
  <//><//>`;
}

/** @param {{mark: string}} props It tells what was checked, and no more. */
function Verdict({ mark }) {
  const found = [...restsOn(mark)].flatMap((each) => findingsAbout(keyOf(each)));
  const isProved = painted.value.proved[mark];
  const [holds, words] = !isChecked()
    ? [false, "Checking…"]
    : found.some(({ severity }) => severity === "error") || isProved === undefined
      ? [false, "This proof cannot be checked until its errors are mended."]
      : !isProved
        ? [false, "No proof leads from cards to this answer yet."]
        : found.some(({ rule }) => rule === "to-do")
          ? [false, "The proof is whole, but some of what it needs is still to be written."]
          : [true, "✓ Your proof leads from cards to this answer. Whether their words say so, only a reader can tell."];
  return html`<p class=${`verdict${holds ? " proved" : ""}`}>${words}</p>`;
}

/** @param {{at: Key}} props */
export function Question({ at }) {
  const question = item("questions", at[1]);
  const first = () => focusOn([...at, "options", marksOf([...at, "options"])[0]]);
  return html`<${Text} at=${[...at, "text"]} label="Question" hint="What do you ask the players?" look="title" bare onEnter=${first} />
    <${Options} at=${at} />
    ${!question?.right && html`<p class="help">Choose the letter of the right answer. Then you can build its proof.</p>`}
    ${
      question?.right &&
      html`<div class="answer">
      <${Builder} at=${needsOf(at)} label="The answer follows from" />
      <${RulingOut} at=${at} question=${question} />
      <${InOriginal}><${Verdict} mark=${at[1]} /><//>
      <${Quotes} owner=${at} at=${[...at, "answer", "quotes"]} />
      <${Text} at=${[...at, "answer", "because"]} label="Why, as the solution tells it" hint="Optional" rows=${2} />
      <${WholeNumber} at=${[...at, "points"]} label="Points for the right answer" hint="2" least=${1} />
    </div>`
    }`;
}

/** @param {{at: Key}} props */
export const Deduction = ({ at }) =>
  html`<${Text} at=${[...at, "text"]} label="Deduction" hint="What can players conclude?" look="title" bare />
    <${Builder} at=${needsOf(at)} label="It follows from" />
    <${Quotes} owner=${at} at=${[...at, "quotes"]} />`;

export const Questions = () =>
  html`<div class="page">
    <p class="help">Players answer these at the end of the game. Where a proof needs a card that you have not written, type what it should show.</p>
    <${Sheets} section="questions" noun="question" Fields=${Question} />
  </div>`;

export const Deductions = () =>
  html`<div class="page">
    <p class="help">A deduction is a step between the cards and an answer. The solution prints each one, and other proofs can use it.</p>
    <${Sheets} section="deductions" noun="deduction" Fields=${Deduction} />
  </div>`;
