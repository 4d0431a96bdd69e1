// Making cards of a document or a sheet. The writer sees the split before it is made.

import { html, useEffect, useSignal } from "../../vendor/preact.js";
import { troubleOf } from "../core/acting.js";
import { asking } from "../core/dialogs.js";
import { post } from "../core/server.js";
import { Shown } from "../text/documents.js";
import { Button, count, Labelled } from "./controls.js";

export const IMPORTED = ".docx,.md,.markdown,.txt,.xlsx,.ods,.csv,.tsv";

/** @param {{file: File, isNew: boolean, answer: (chosen: {title: string}) => void}} props */
function Split({ file, isNew, answer }) {
  const reply = useSignal(/** @type {Reply | null | undefined} */ (undefined));
  const title = useSignal(file.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " "));
  useEffect(() => {
    post("split", { name: file.name }, file).then((told) => {
      [title.value, reply.value] = [told?.result?.title || title.value, told];
    });
  }, []);
  if (!reply.value?.result)
    return html`<p role="status">${reply.value === undefined ? "Reading it…" : troubleOf(reply.value)}</p>`;
  /** @type {{told: string[], notes: string, cards: {title: string, text: Doc, note: string, pictures: number}[]}} */
  const { told, notes, cards } = reply.value.result;
  const rows = cards.map(
    ({ title, text, note, pictures }) => html`<li>
      <b dir="auto">${title}</b><${Shown} value=${text} />
      <p class="help">${[pictures && count(pictures, "picture"), note && `Note: ${note}`].filter(Boolean).join(" · ")}</p>
    </li>`,
  );
  return html`<div class="split">
    <p role="status">${told.join(" ")}</p>
    <div class="picks" tabindex="0" role="group" aria-label="The cards that it makes">
      <ol>${rows}</ol>
      ${notes && html`<h3>Not on a card</h3><p class="help notes" dir="auto">${notes}</p>`}
    </div>
    <div class="row">
      ${isNew && html`<${Labelled} label="Title of the case"><input type="text" value=${title.value} onInput=${(/** @type {any} */ event) => (title.value = event.target.value)} /><//>`}
      <${Button} class="primary" onClick=${() => answer({ title: title.value })}>${isNew ? "Make the case" : `Add ${count(cards.length, "card")}`}<//>
    </div>
  </div>`;
}

/**
 * Null if the writer does not want it so.
 * @type {(file: File, isNew: boolean) => Promise<{title: string} | null>}
 */
export const showSplit = (file, isNew) => asking(`Cards from ${file.name}`, Split, { file, isNew });
