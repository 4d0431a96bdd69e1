// The form of a crime, with its suspects.

import { html } from "../../vendor/preact.js";
import { act } from "../core/acting.js";
import { set, useChoice } from "../core/binding.js";
import { current } from "../core/saving.js";
import { address, folded, items } from "../core/state.js";
import { Labelled, MenuField } from "../parts/controls.js";
import { WholeNumber } from "../parts/fields.js";
import { Form, Heading } from "./forms.js";
import { Part, PartMenu, Persons, Time } from "./inputs.js";
import { called, ids, spelt } from "./parts.js";

/** @type {(question: Item, option: Choice, name: string) => Promise<unknown>} */
const suspect = (question, option, name) =>
  act("suspect", ["questions", question.mark, "options", option.mark], { name });

/** @param {Choice} option */
const personOf = ({ name }) => ids("cast").find((id) => id === spelt("cast", name)) ?? "";

/**
 * An option that is just the name of someone in the cast stands for them.
 * @param {Item} question
 */
function recognise(question) {
  const choices = question.choices ?? [];
  const free = ids("cast").filter((id) => !choices.map(personOf).includes(id));
  for (const option of choices.filter((each) => !personOf(each))) {
    const names = free.filter((id) => folded(called("cast", id)) === folded(option.label));
    if (names.length === 1) suspect(question, option, names[0]);
  }
}

/** @param {{question: Item, option: Choice}} props */
function Suspect({ question, option }) {
  const [person, choose] = useChoice(personOf(option), (name) => suspect(question, option, name));
  const words = `${option.letter}. ${option.label}`;
  return html`<${Labelled} label=${words}>
    <${PartMenu} section="cast" label=${`${words} stands for`} value=${person} none="Nobody in the cast" but=${question.choices?.map(personOf)} onChoice=${choose} />
  <//>`;
}

/** @param {{id: string}} props */
export function Crime({ id }) {
  /** @param {string} name */
  const at = (name) => ["crimes", id, name];
  /** @param {unknown} name */
  const named = (name) => items("questions").find((each) => name && folded(each.name) === folded(name));
  const question = named(current(at("question")));
  /** @param {string} name */
  const choose = (name) => {
    set(at("question"), "Question", name || null);
    const chosen = named(name);
    if (chosen) recognise(chosen);
  };
  const entries = [["", "None"], ...items("questions").map(({ name, number, label }) => [name, `${number}. ${label}`])];
  return html`<${Form} section="crimes" id=${id} head=${html`<${Heading} section="crimes" id=${id} />`}>
    <div class="row"><${Part} section="places" at=${at("at")} label="Scene" /><${Persons} at=${at("by")} label="Done by" none="Not said" /></div>
    <div class="row">
      <${Time} at=${at("from")} label="Not before" />
      <${Time} at=${at("to")} label="Over by" hint="Optional" />
      <${WholeNumber} at=${at("minutes")} label="Minutes it takes" hint="A moment" />
    </div>
    <${MenuField} at=${address(at("question"))} label="The question that asks who did it" entries=${entries} value=${question?.name ?? ""} onChoice=${choose} />
    ${
      question &&
      html`<p class="help">Say who each option stands for. They are the suspects, whose alibis are checked.</p>
      <div class="suspects">${question.choices?.map((option) => html`<${Suspect} key=${option.mark} question=${question} option=${option} />`)}</div>`
    }
  <//>`;
}
