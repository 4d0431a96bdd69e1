// The form of a person, a place and a time, and what that of a crime shares with them.

import { html } from "../../vendor/preact.js";
import { choosePortrait } from "../art/portrait.js";
import { act, remove } from "../core/acting.js";
import { set } from "../core/binding.js";
import { asking } from "../core/dialogs.js";
import { focusOn } from "../core/places.js";
import { current } from "../core/saving.js";
import { address, folded, isTranslating, saved } from "../core/state.js";
import { Button, Choosing, Entering, InOriginal, Tool } from "../parts/controls.js";
import { Plain, WholeNumber } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { pick } from "../parts/picking.js";
import { takingPictures, thumbnailOf, upload } from "../parts/pictures.js";
import { deletePart } from "./deleting.js";
import { Part, Time } from "./inputs.js";
import { changeThroughout, Name } from "./naming.js";
import { called, ids, namesAt, spelt } from "./parts.js";

/** @param {{section: StorySection, id: string, head: unknown, children: unknown}} props */
export const Form = ({ section, id, head, children }) =>
  html`<section class=${`sheet part ${section}`} aria-label=${called(section, id)}>
    <div class="part-head">${head}<${InOriginal}><${Tool} label=${`Delete ${called(section, id)}`} onClick=${() => deletePart(section, id)}>×<//><//></div>
    ${children}
    <${Notes} about=${[[section, id]]} />
  </section>`;

/** @param {{section: StorySection, id: string, children?: unknown}} props */
export function Heading({ section, id, children }) {
  /** @param {{answer: (name: string) => void}} props */
  const Body = ({ answer }) =>
    html`<p class="help">All that refers to it follows.</p><${Entering} label="New name" hint=${called(section, id)} action="Rename" onAdd=${answer} />`;
  const rename = async () => {
    const name = await asking(`Rename “${called(section, id)}”`, Body);
    const result = name && (await act("rename-part", [section, id], { name }));
    if (result) focusOn(result.key);
  };
  return html`<h2>${called(section, id)}</h2>${children}<${InOriginal}><${Button} class="quiet" onClick=${rename}>Rename…<//><//>`;
}

/** @param {{at: Key}} props */
function Aliases({ at }) {
  const key = [...at, "aliases"];
  /** @type {() => string[]} */
  const list = () => [current(key) || []].flat();
  /** @param {string[]} names */
  const keep = (names) => set(key, "Also called", names.length ? [...new Set(names)] : null);
  /** @param {string} alias */
  const drop = (alias) => {
    keep(list().filter((other) => other !== alias));
    focusOn(key);
  };
  const chips = list().map(
    (alias) => html`<div key=${alias} class="chip">
      <${Button} class="link" title="Change it throughout the text" onClick=${() => changeThroughout(at, current([...at, "name"]))}>${alias}<//>
      <${Tool} label=${`Remove ${alias}`} onClick=${() => drop(alias)}>×<//>
    </div>`,
  );
  return html`<div class="aliases">
    ${chips}<${Entering} label="Also called" hint="Also called…" data-key=${address(key)} onAdd=${(/** @type {string} */ alias) => keep([...list(), alias])} />
  </div>`;
}

/** @param {{id: string}} props */
export function Person({ id }) {
  const [key, face] = [
    ["cast", id],
    ["cast", id, "portrait"],
  ];
  const thumbnail = thumbnailOf(face);
  const head = html`<${InOriginal}>
      <${Button} class="portrait" aria-label="Make a portrait" data-key=${address(face)} ...${takingPictures(face)} onClick=${() => choosePortrait(face, `A portrait of ${called("cast", id)}`)}>
        ${thumbnail ? html`<img src=${thumbnail} alt="" />` : "Make a portrait"}
      <//>
    <//>
    <${Name} at=${key} />`;
  return html`<${Form} section="cast" id=${id} head=${head}><${InOriginal}>
    <${Plain} at=${[...key, "note"]} label="Motive and secrets" hint="What do they want, and what do they hide? Never printed." rows=${2} />
    <${Aliases} at=${key} />
    <div class="own-portrait">
      <${Choosing} class="quiet" accept="image/*" onFiles=${(/** @type {File[]} */ files) => upload(face, files)}>Use a picture of your own…<//>
      ${current(face) && html`<${Button} class="quiet" onClick=${() => set(face, "Portrait", null)}>Remove the portrait<//>`}
    </div>
  <//><//>`;
}

/** @param {string} place */
const outer = (place) => folded(saved(["places", place, "within"]));

/** @param {{id: string}} props */
function Distances({ id }) {
  const key = ["places", id, "minutes_to"];
  /** @type {(place: string, goal: string) => string | undefined} */
  const entryFor = (place, goal) =>
    namesAt(["places", place, "minutes_to"]).find((each) => spelt("places", each) === goal);
  const neighbours = ids("places").filter(
    (other) => other !== id && outer(other) === outer(id) && !entryFor(id, other),
  );
  const add = async () => {
    const entries = neighbours.map((mark) => ({
      mark,
      sign: "→",
      label: called("places", mark),
      words: "",
      className: "",
    }));
    const goal = (await pick("The way to which place?", entries))?.mark;
    /** @param {{answer: (minutes: number) => void}} props */
    const Body = ({ answer }) =>
      html`<${Entering} label="Minutes" hint="A whole number" onAdd=${(/** @type {string} */ typed) => /^\d+$/.test(typed) && answer(Number(typed))} />`;
    const value = goal ? await asking(`How many minutes to ${called("places", goal)}?`, Body) : null;
    if (goal && value !== null) act("set", [...key, goal], { value, bases: [null] });
  };
  /** @param {string} goal */
  const drop = (goal) => {
    focusOn(["places", id, "within"]);
    remove([...key, goal], "remove-distance", "The distance");
  };
  const rows = namesAt(key).map(
    (goal) => html`<div key=${goal} class="distance">
      <${WholeNumber} at=${[...key, goal]} label=${`Minutes to ${called("places", goal)}`} isNeeded />
      <${Tool} label=${`Remove the distance to ${called("places", goal)}`} onClick=${() => drop(goal)}>×<//>
    </div>`,
  );
  const stated = neighbours
    .filter((other) => entryFor(other, id))
    .map(
      (other) =>
        `${saved(["places", other, "minutes_to", entryFor(other, id) ?? ""])} min from ${called("places", other)}.`,
    );
  return html`${rows}<p class="help">${stated.join(" ")}</p>${neighbours.length > 0 && html`<${Button} class="quiet" data-key=${address(key)} onClick=${add}>+ Add a distance<//>`}`;
}

/** @param {{id: string}} props */
export function Place({ id }) {
  // A place cannot lie within itself, or within one that it holds.
  const inner = new Set([id]);
  for (const holder of inner) for (const other of ids("places")) if (outer(other) === folded(holder)) inner.add(other);
  return html`<${Form} section="places" id=${id} head=${html`<${Name} at=${["places", id]} />`}><${InOriginal}>
    <${Part} section="places" at=${["places", id, "within"]} label="Lies within" none="No other place" but=${[...inner]} />
    <${Distances} id=${id} />
  <//><//>`;
}

/** @param {{id: string}} props */
export function NamedTime({ id }) {
  const field = isTranslating()
    ? html`<${Plain} at=${["times", id]} label="As it prints" bare />`
    : html`<${Time} at=${["times", id]} label="At" />`;
  return html`<${Form} section="times" id=${id} head=${html`<${Heading} section="times" id=${id}>${field}<//>`} />`;
}
