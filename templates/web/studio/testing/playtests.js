// The playtests so far, to open, correct and delete.

import { html, useSignal } from "../../vendor/preact.js";
import { resultOf, tell } from "../core/acting.js";
import { useLoaded } from "../core/loading.js";
import { afterRendering } from "../core/places.js";
import { ask } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Button, count, leave, Sheet } from "../parts/controls.js";
import { fileName } from "../parts/pictures.js";
import { RecordForm } from "./record.js";
import { Returned } from "./returned.js";

/** @typedef {{name: string, trouble: string, score?: number | null, date?: string, players?: number, code?: string}} Played */

/** @param {Played} played */
const title = ({ name, date, players }) =>
  players
    ? [date && new Date(`${date}T12:00`).toLocaleDateString([], { dateStyle: "medium" }), count(players, "player")]
        .filter(Boolean)
        .join(", ")
    : fileName(name);

export function Playtests() {
  const { result, reload } = useLoaded("playtests", {}, painted.value);
  const opened = useSignal(/** @type {{name: string, values: any} | null} */ (null));
  /** @param {string} name */
  const open = async (name) => {
    const values = resultOf(await ask("open-playtest", () => ({ name })));
    if (values) opened.value = { name, values };
    afterRendering(() => document.querySelector(".record")?.parentElement?.scrollIntoView());
  };
  /** @type {(name: string, event: Event) => Promise<void>} */
  const remove = async (name, event) => {
    leave(event, "main");
    const gone = resultOf(await ask("delete-playtest", () => ({ name })));
    const undo = () =>
      ask("undelete-playtest", () => ({ name, ...gone }))
        .then(resultOf)
        .then(reload);
    if (gone) tell("The playtest is deleted.", { offer: ["Undo", undo] });
    if (opened.value?.name === name) opened.value = null;
    reload();
  };
  /** @type {Played[]} */
  const played = result?.playtests ?? [];
  const rows = played.map(
    (each) => html`<li key=${each.name}>
      <span><b>${title(each)}</b> <span class="faint">${each.trouble || (each.score === null ? "Failed: too few discards" : `Scored ${each.score}`)}${each.code && ` · deck ${each.code}`}</span></span>
      <${Button} class="quiet" aria-label=${`Open: ${title(each)}`} onClick=${() => open(each.name)}>Open<//>
      <${Button} class="quiet" aria-label=${`Delete: ${title(each)}`} onClick=${(/** @type {Event} */ event) => remove(each.name, event)}>Delete<//>
    </li>`,
  );
  const done = () => {
    opened.value = null;
    reload();
  };
  return html`<div class="page">
    ${rows.length > 0 && html`<${Sheet} heading="Playtests so far" about="The report, under Simulate, shows what they have in common."><ul class="played">${rows}</ul><//>`}
    <${Returned} onDone=${reload} />
    <${Sheet} heading=${opened.value ? "Correct a playtest" : "Enter a playtest"}><${RecordForm} key=${opened.value?.name} ...${opened.value} onDone=${done} /><//>
  </div>`;
}
