// Building a proof from cards and deductions, in groups of "all of", "any of" and "some of".

import { html } from "../../vendor/preact.js";
import { tell } from "../core/acting.js";
import { useChoice } from "../core/binding.js";
import { goTo } from "../core/places.js";
import { address, item, newMark } from "../core/state.js";
import { Button, InOriginal, Menu, Tool } from "../parts/controls.js";
import { Badge, cardEntries, cardEntry, pick, stepEntries, stepEntry } from "../parts/picking.js";
import { addPart, alter, isSame, keyOf, restsOn, treeAt } from "./trees.js";

/** @import { Group } from "./trees.js" */

const KINDS = [
  ["all", "All of"],
  ["any", "Any of"],
  ["some", "Some of"],
];

/** @param {{mark: string}} props It leads to a card, a deduction or a question. */
export function Reference({ mark }) {
  const key = keyOf(mark);
  const found = item(key[0], mark);
  const entry = found && (key[0] === "cards" ? cardEntry(found) : stepEntry(`${key[0]}`, found));
  return (
    entry &&
    html`<${Button} class="link" onClick=${() => goTo([...key, "text"])}><${Badge} entry=${entry} /> ${entry.label}<//>`
  );
}

/** @param {{at: Key, group: Group, onRemove?: (event: Event) => unknown}} props */
function Parts({ at, group, onRemove }) {
  const { mark, parts } = group;
  const [kind, chooseKind] = useChoice(`${group.kind}`, (kind) =>
    alter(at, mark, (own) => Object.assign(own, { kind, least: own.least ?? 2 })),
  );
  const [least, chooseLeast] = useChoice(`${Math.min(group.least ?? 2, parts.length)}`, (least) =>
    alter(at, mark, (own) => Object.assign(own, { least: Number(least) })),
  );
  const rows = parts.map((part) => {
    /** @param {Event} event */
    const takeOut = ({ target }) => {
      const holder = /** @type {Element} */ (target).closest(".parts");
      /** @type {HTMLElement} */ (holder?.querySelector(":scope > .adding > button"))?.focus();
      alter(at, mark, (own) => (own.parts = own.parts.filter((other) => !isSame(other, part))));
    };
    if (part.parts) return html`<${Parts} key=${part.mark} at=${at} group=${part} onRemove=${takeOut} />`;
    const label = part.mark ? item(keyOf(part.mark)[0], part.mark)?.label : "what is missing";
    return html`<div key=${part.mark ?? part.name} class=${`chip${part.mark ? "" : " missing"}`}>
      ${part.mark ? html`<${Reference} mark=${part.mark} />` : "Deleted, or not written yet"}
      <${Tool} label=${`Take out: ${label || "what is not written yet"}`} onClick=${takeOut}>×<//>
    </div>`;
  });
  const add = async () => {
    const steps = stepEntries("deductions").filter((step) => !restsOn(step.mark).has(`${at[1]}`));
    const free = [...cardEntries(), ...steps].filter((entry) => !parts.some((part) => part.mark === entry.mark));
    const part = await pick("Add a card or deduction", free, true);
    if (part && (await addPart(at, mark, part)) && part.make)
      tell(`The new ${part.make.slice(0, -1)} waits for you in the checklist.`);
  };
  const nest = () => addPart(at, mark, { mark: newMark(), kind: kind === "all" ? "any" : "all", parts: [] });
  return html`<div class=${`group ${kind}`}>
    <div class="sorts">
      <${Menu} label="How many are needed" entries=${KINDS} value=${kind} onChoice=${chooseKind} />
      ${kind === "some" && parts.length > 0 && html`<${Menu} label="At least" entries=${parts.map((_, at) => [`${at + 1}`, `at least ${at + 1}`])} value=${least} onChoice=${chooseLeast} />`}
      ${onRemove && html`<${Tool} label="Take out this group" onClick=${onRemove}>×<//>`}
    </div>
    <div class="parts">
      ${rows}
      <div class="adding"><${Button} class="quiet" onClick=${add}>+ Card or deduction<//><${Button} class="quiet" onClick=${nest}>+ Group<//></div>
    </div>
  </div>`;
}

/** @param {{at: Key, label: string}} props */
export const Builder = ({ at, label }) =>
  html`<${InOriginal}><fieldset class="field proof" data-key=${address(at)}><legend class="label">${label}</legend><${Parts} at=${at} group=${treeAt(at)} /></fieldset><//>`;
