// Fields for a person, a place or a time.

import { html } from "../../vendor/preact.js";
import { set } from "../core/binding.js";
import { current } from "../core/saving.js";
import { address, saved } from "../core/state.js";
import { InOriginal, Labelled, Menu, Tool } from "../parts/controls.js";
import { Plain } from "../parts/fields.js";
import { called, idOf, ids, spelt } from "./parts.js";

/**
 * What the files name stays on the menu, even if there is no such part. `none` is the entry for no part, if that is allowed.
 * @param {{section: StorySection, label: string, value: unknown, onChoice: (id: string) => unknown, none?: string, but?: string[]}} props
 */
export function PartMenu({ section, label, value, onChoice, none = "", but = [] }) {
  const chosen = spelt(section, value);
  const offered = ids(section).filter((id) => id === chosen || !but.includes(id));
  const entries = offered.map((id) => [id, called(section, id)]);
  if (chosen && !offered.includes(chosen)) entries.unshift([chosen, `${called(section, chosen)} (not in the story)`]);
  if (none || !chosen) entries.unshift(["", none || "Choose…"]);
  return html`<${Menu} label=${label} entries=${entries} value=${chosen} onChoice=${onChoice} />`;
}

/** @param {{section: StorySection, at: Key, label: string, none?: string, but?: string[]}} props */
export const Part = ({ at, ...props }) =>
  html`<${InOriginal}><${Labelled} label=${props.label} data-key=${address(at)}>
    <${PartMenu} ...${props} value=${current(at)} onChoice=${(/** @type {string} */ id) => set(at, props.label, id || null)} />
  <//><//>`;

/**
 * One member of the cast, or several.
 * @param {{at: Key, label: string, none?: string}} props
 */
export function Persons({ at, label, none }) {
  const chosen = [current(at) || []].flat().map((name) => spelt("cast", name));
  /** @type {(old: string | undefined, id: string) => void} */
  const replace = (old, id) => {
    const list = (old ? chosen.map((each) => (each === old ? id : each)) : [...chosen, id]).filter(Boolean);
    set(at, label, list.length > 1 ? list : (list[0] ?? null));
  };
  const hasMore = ids("cast").some((id) => !chosen.includes(id));
  const rows = [...chosen, ...(hasMore || !chosen.length ? [undefined] : [])].map(
    (id, row) => html`<div class=${`someone${row && !id ? " further" : ""}`}>
      <${PartMenu} section="cast" label=${row ? `${label}: person ${row + 1}` : label} value=${id} but=${chosen}
        none=${row ? (id ? "" : "+ And someone else") : none} onChoice=${(/** @type {string} */ now) => replace(id, now)} />
      ${id && chosen.length > 1 && html`<${Tool} label=${`Take ${called("cast", id)} out`} onClick=${() => replace(id, "")}>×<//>`}
    </div>`,
  );
  return html`<${InOriginal}><div class="field people" data-key=${address(at)}><span class="label">${label}</span>${rows}</div><//>`;
}

/**
 * A time as it is typed, or one of the story's named times by its name.
 * @param {{at: Key, label: string, hint?: string}} props
 */
export function Time({ at, label, hint = "21:40" }) {
  const id = idOf("times", `${current(at) ?? ""}`);
  const aside = id && html`<small class="faint"> ${saved(["times", id])}</small>`;
  /** @param {string} typed */
  const parse = (typed) => idOf("times", typed) ?? typed;
  /** @param {string} value */
  const format = (value) => (idOf("times", value) ? called("times", value) : value);
  return html`<${Plain} at=${at} label=${label} hint=${hint} look="time" list="named-times" spellcheck=${false} aside=${aside} parse=${parse} format=${format} />`;
}

/** What every field for a time, and for a new claim's person and place, suggests. */
export const Suggestions = () =>
  /** @type {const} */ (["times", "cast", "places"]).map(
    (section) =>
      html`<datalist id=${`named-${section}`}>${ids(section).map((id) => html`<option value=${called(section, id)} />`)}</datalist>`,
  );
