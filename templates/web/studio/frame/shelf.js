// The cases in a folder, and the ways to begin another.

import { html, useRef } from "../../vendor/preact.js";
import { resultOf } from "../core/acting.js";
import { useLoaded } from "../core/loading.js";
import { link, post, withKey } from "../core/server.js";
import { Toast } from "../parts/alarms.js";
import { Button, Choosing, count, Entering, Sheet } from "../parts/controls.js";
import { IMPORTED, showSplit } from "../parts/importing.js";

/** @typedef {{name: string, folder: string, time: number, title?: string, cards?: number, isDraft?: boolean}} Shelved */

/** @param {string} name */
const addressOf = (name) => withKey(`/at/${name}/own/`);

/** @param {Shelved} shelved */
function about({ folder, time, cards, isDraft }) {
  const size = cards === undefined ? "It cannot be read as it is" : count(cards, "card");
  return [size, isDraft && "draft", new Date(time * 1000).toLocaleDateString([], { dateStyle: "medium" }), folder]
    .filter(Boolean)
    .join(" · ");
}

export function Shelf() {
  const { result } = useLoaded("cases");
  const isBusy = useRef(false);
  /** @type {(path: string, parameters: object, file?: File) => Promise<boolean>} */
  const begin = async (path, parameters, file) => {
    if (isBusy.current) return true;
    isBusy.current = true;
    const made = resultOf(await post(path, parameters, file));
    if (made) location.assign(addressOf(made.name));
    setTimeout(() => (isBusy.current = false), made ? 1000 : 0);
    return Boolean(made);
  };
  /** @param {File[]} files */
  const bringIn = async ([file]) => {
    const chosen = file && (await showSplit(file, true));
    if (chosen) begin("new-case", { title: chosen.title, name: file.name }, file);
  };
  /** @type {{cases: Shelved[], shipped: Shelved[]}} */
  const { cases, shipped } = result ?? { cases: [], shipped: [] };
  const own = cases.map(
    (each) =>
      html`<li><a href=${addressOf(each.name)}><b dir="auto">${each.title || each.folder}</b> <span class="faint">${about(each)}</span></a></li>`,
  );
  const samples = shipped.map(
    ({ folder, title, cards = 0 }) => html`<li>
      <span><b>${title}</b> <span class="faint">${count(cards, "card")}</span></span>
      <${Button} aria-label=${`Make a copy of ${title}`} onClick=${() => begin("copy-case", { folder })}>Make a copy<//>
    </li>`,
  );
  return html`<header><div id="name"><h1>Your cases${result && `, in ${result.folder}`}</h1></div></header>
    ${link.value !== "open" && html`<p class="alarm" role="alert">Run “sherlock-tools write” again, and open the whole address that it prints.</p>`}
    <main class="view shelf" onDrop=${(/** @type {DragEvent} */ event) => bringIn([...(event.dataTransfer?.files ?? [])])}>
      <div class="page">
        ${own.length > 0 && html`<${Sheet} heading="Go on with a case"><ul>${own}</ul><//>`}
        <${Sheet} heading="Begin a new case">
          <${Entering} label="Title of a new case" hint="Its title. You can change it later." action="New case" onAdd=${(/** @type {string} */ title) => begin("new-case", { title })} />
          <p class="help">Or begin from your notes: a Word document, a text file or a spreadsheet. Each heading or row becomes a card.</p>
          <${Choosing} accept=${IMPORTED} onFiles=${bringIn}>Import notes…<//>
        <//>
        <${Sheet} heading="Learn from a finished case" about="A copy is yours to change. It shows the solution, so play the case first if you want to."><ul>${samples}</ul><//>
      </div>
    </main>
    <${Toast} />`;
}
