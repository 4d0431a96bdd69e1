// What a card is for: the steps that need it, and the wrong answers that it tempts toward.

import { html } from "../../vendor/preact.js";
import { act } from "../core/acting.js";
import { useChoice } from "../core/binding.js";
import { nameOf } from "../core/places.js";
import { address, item, items } from "../core/state.js";
import { Button, Checkbox, Fold, InOriginal } from "../parts/controls.js";
import { pick, stepEntries } from "../parts/picking.js";
import { Reference } from "./builder.js";
import { keyOf, link, neededBy, wrongOptions } from "./trees.js";

export const allWrongOptions = () =>
  items("questions").flatMap((question) =>
    wrongOptions(question).map(({ mark, letter, label }) => ({
      mark,
      key: ["questions", question.mark, "options", mark],
      words: `${question.number}${letter}. ${label}`,
    })),
  );

/** @type {(card: string, option: Key, value: boolean) => Promise<any>} */
export const tempt = (card, option, value) => act("mislead", ["cards", card], { option, value });

/** @param {{mark: string}} props Of a card or a deduction. */
export function Uses({ mark }) {
  const steps = neededBy(mark);
  const add = async () => {
    const free = [...stepEntries("deductions"), ...stepEntries("questions")].filter(
      (entry) => entry.mark !== mark && !steps.some((step) => step.mark === entry.mark),
    );
    const step = (await pick(`What needs ${nameOf(keyOf(mark)).toLowerCase()}?`, free))?.mark;
    if (step) link(step, mark);
  };
  return (
    items("questions").length + items("deductions").length > 0 &&
    html`<${InOriginal}><div class="uses">
    ${steps.length > 0 && html`<span class="label">Needed by</span>`}
    ${steps.map((step) => html`<${Reference} key=${step.mark} mark=${step.mark} />`)}
    <${Button} class="quiet" onClick=${add}>+ Use it in a proof<//>
  </div><//>`
  );
}

/** @param {{card: string, option: ReturnType<typeof allWrongOptions>[number]}} props */
function Temptation({ card, option }) {
  const [isOn, choose] = useChoice(Boolean(item("cards", card)?.misleads?.includes(option.mark)), (value) =>
    tempt(card, option.key, value),
  );
  return html`<${Checkbox} label=${option.words} isOn=${isOn} onChoice=${choose} />`;
}

/** @param {{mark: string}} props */
export function Tempting({ mark }) {
  const options = allWrongOptions();
  return (
    options.length > 0 &&
    html`<${Fold} summary="Wrong answers that it tempts toward" count=${item("cards", mark)?.misleads?.length}>
    <div class="ticks" data-key=${address(["cards", mark, "misleads"])}>${options.map((option) => html`<${Temptation} key=${option.mark} card=${mark} option=${option} />`)}</div>
  <//>`
  );
}
