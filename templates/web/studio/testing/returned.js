// Taking in a playtest that a player has sent back from the game in one file.

import { html, useSignal } from "../../vendor/preact.js";
import { troubleOf } from "../core/acting.js";
import { ask } from "../core/saving.js";
import { Button, Choosing, count, Labelled, Sheet } from "../parts/controls.js";

// In bytes. No record comes near it.
const LARGEST = 2 ** 20;

/** @param {{onDone: () => void}} props */
export function Returned({ onDone }) {
  const [typed, told] = [useSignal(""), useSignal(/** @type {string[]} */ ([]))];
  /** @param {string} text */
  const takeIn = async (text) => {
    const reply = await ask("returned-playtest", () => ({ text }));
    const { new: added, known } = reply?.result ?? {};
    if (reply?.result && typed.value === text) typed.value = "";
    onDone();
    return [
      !reply?.result && troubleOf(reply),
      added && `Added ${count(added, "playtest")}.`,
      known && `You had ${added ? known : known > 1 ? "these" : "this one"} already. Any new remarks were added.`,
    ].filter(Boolean);
  };
  const fromText = async () => (told.value = await takeIn(typed.value));
  /** @param {File[]} files */
  const fromFiles = async (files) => {
    told.value = [];
    for (const file of files) {
      const words = await takeIn(await file.slice(0, LARGEST).text());
      told.value = [...told.value, `${file.name}: ${words.join(" ")}`];
    }
  };
  /** @param {DragEvent} event */
  const onDrop = ({ dataTransfer }) => dataTransfer?.files.length && fromFiles([...dataTransfer.files]);
  return html`<div id="returned" onDrop=${onDrop}><${Sheet} heading="A playtest from the web page" about="Paste the message that a player sent you, or drop their file here.">
    <${Labelled} label="The player's message"><textarea data-local rows="2" value=${typed.value} onInput=${(/** @type {any} */ event) => (typed.value = event.target.value)} /><//>
    <div class="choices">
      <${Button} class="primary" off=${!typed.value.trim()} onClick=${fromText}>Add this playtest<//>
      <${Choosing} accept=".json,.txt" multiple onFiles=${fromFiles}>Choose a file…<//>
    </div>
    <div class="help" role="status">${told.value.map((words) => html`<p>${words}</p>`)}</div>
  <//></div>`;
}
