// A sheet for each question, deduction, rank or happening, with the buttons that move and delete it.

import { html } from "../../vendor/preact.js";
import { add, move, remove } from "../core/acting.js";
import { nameOf } from "../core/places.js";
import { address, items } from "../core/state.js";
import { Button, InOriginal, leave, Tool } from "./controls.js";
import { Notes } from "./findings.js";

/** @param {{section: string, noun: string, Fields: (props: {at: Key}) => unknown, children?: unknown}} props The children stand in place of the button that adds one. */
export function Sheets({ section, noun, Fields, children }) {
  const all = items(section);
  const sheets = all.map(({ mark, number }) => {
    const key = [section, mark];
    /** @param {Event} event */
    const onDelete = (event) => {
      leave(event, "main");
      remove(key);
    };
    return html`<section key=${mark} class=${`sheet ${noun}`} aria-label=${nameOf(key)} data-key=${address(key)}>
      <div class="sheet-head">
        <h2>${nameOf(key)}</h2>
        <${InOriginal}>
          <${Tool} label=${`Move this ${noun} up`} off=${number < 2} onClick=${() => move(key, number - 1)}>↑<//>
          <${Tool} label=${`Move this ${noun} down`} off=${number === all.length} onClick=${() => move(key, number + 1)}>↓<//>
          <${Tool} label=${`Delete this ${noun}`} onClick=${onDelete}>×<//>
        <//>
      </div>
      <${Fields} at=${key} />
      <${Notes} about=${[key]} />
    </section>`;
  });
  const adding = html`<${Button} class="wide" data-key=${address([section, ""])} onClick=${() => add("add", [section], [section])}>+ Add a ${noun}<//>`;
  return html`${sheets}<${InOriginal}>${children ?? adding}<//>`;
}
