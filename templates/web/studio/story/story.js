// The pages for the parts of the story, each beside its picture.

import { html } from "../../vendor/preact.js";
import { act, tell } from "../core/acting.js";
import { focusOn, goTo, nameOf } from "../core/places.js";
import { address, deck, marksOf } from "../core/state.js";
import { Button, Entering, InOriginal } from "../parts/controls.js";
import { Plain } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { Sheets } from "../parts/lists.js";
import { cardEntries, pick } from "../parts/picking.js";
import { askFor } from "./beginning.js";
import { Crime } from "./crime.js";
import { NamedTime, Person, Place } from "./forms.js";
import { idOf, ids } from "./parts.js";
import { StoryPicture } from "./picture.js";
import { addClaim, addHappening, ClaimsOf, Happening } from "./stays.js";

/** @param {{about: string, children: unknown}} props */
const Page = ({ about, children }) =>
  html`<div class="story-tab"><div class="story-forms"><p class="help">${about}</p>${children}</div><div class="story-shown"><${StoryPicture} /></div></div>`;

/** @type {Partial<Record<StorySection, (name: string) => Promise<unknown>>>} What must be said of a new one at once. */
const VALUES = {
  times: async (name) =>
    (await askFor(`When is “${name}”?`, [{ name: "at", label: "At", section: "times", hint: "21:40" }]))?.at,
  crimes: (name) =>
    askFor(`Where and when was “${name}”?`, [
      { name: "at", label: "Scene", section: "places" },
      { name: "from", label: "Not before", section: "times", hint: "21:40" },
      { name: "to", label: "Over by", section: "times", hint: "Optional", isOptional: true },
    ]),
};

/** @param {{section: StorySection, Form: (props: {id: string}) => unknown, label: string, hint: string}} props */
function Parts({ section, Form, label, hint }) {
  /** @param {string} name */
  const add = async (name) => {
    const known = idOf(section, name);
    if (known) {
      tell(`“${name}” is there already.`);
      return true;
    }
    const value = await VALUES[section]?.(name);
    if ((VALUES[section] && !value) || !(await act("add-part", [section], { name, value }))) return false;
    tell(`“${name}” is added.`);
    // The next can be typed at once, on a line that is still in sight.
    if (document.activeElement?.closest(".entering")) focusOn([section, ""]);
    return true;
  };
  return html`${ids(section).map((id) => html`<${Form} key=${id} id=${id} />`)}
    <${InOriginal}><${Entering} label=${label} hint=${hint} data-key=${address([section, ""])} onAdd=${add} /><//>`;
}

export const Cast = () =>
  html`<${Parts} section="cast" Form=${Person} label="New person" hint="A new person's name" />`;

export const People = () =>
  html`<${Page} about="Mention someone with the @ button of any text, and their name prints there, whatever you change it to."><${Cast} /><//>`;

export const Places = () =>
  html`<${Page} about="Give distances by the fastest means that anyone has. Each holds both ways, unless you give both.">
    <${Parts} section="places" Form=${Place} label="New place" hint="A new place, such as the greenhouse" />
  <//>`;

export const Times = () =>
  html`<${Page} about="Type a time as 21:40, 9.40 pm or day 2 9am. Name one that matters, and cards and claims can share it.">
    <${InOriginal}><section class="sheet part">
      <${Plain} at=${["begins"]} label="The date of day 1, if it matters" type="date" max="9999-12-31" /><${Notes} about=${[["begins"]]} />
    </section><//>
    <${Parts} section="times" Form=${NamedTime} label="New time" hint="What happens then, such as doors locked" />
  <//>`;

export const Timeline = () =>
  html`<${Page} about="What really happened, which only you know. The solution prints it in order of time.">
    <${Sheets} section="timeline" noun="happening" Fields=${Happening}><${Button} class="wide" onClick=${addHappening}>+ Add a happening<//><//>
  <//>`;

export const Crimes = () =>
  html`<${Page} about="Make the time of a crime as narrow as players can make it. The picture shows who was free to do it.">
    <${Parts} section="crimes" Form=${Crime} label="New crime" hint="A new crime, such as the theft" />
  <//>`;

export function Claims() {
  const add = async () => {
    const mark = (await pick("Which card makes the claim?", cardEntries()))?.mark;
    if (mark) addClaim(mark);
  };
  const sheets = deck()
    .filter(({ mark }) => marksOf(["cards", mark, "claims"]).length)
    .map(
      ({ mark, label }) => html`<section key=${mark} class="sheet part">
        <div class="part-head"><h2>${nameOf(["cards", mark])}: ${label}</h2><${Button} class="quiet" onClick=${() => goTo(["cards", mark, "text"])}>Go to the card<//></div>
        <${ClaimsOf} mark=${mark} withNotes />
      </section>`,
    );
  return html`<${Page} about="What the cards tell players of who was where. Claim only what a card says, however much more you know.">
    ${sheets}<${Button} class="wide" onClick=${add}>+ Add a claim to a card<//>
  <//>`;
}
