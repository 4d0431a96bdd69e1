// What stands between the typing and the files. No alarm takes the focus, so that no keystroke can answer one.

import { html } from "../../vendor/preact.js";
import { act, conversionOffer, inWords, tell, toast } from "../core/acting.js";
import { handOver } from "../core/handover.js";
import { goTo } from "../core/places.js";
import { isKept, settle, standing, unsent } from "../core/saving.js";
import { link } from "../core/server.js";
import { faults, isTranslating, item, painted, saved } from "../core/state.js";
import { isDocument, Shown, wordsOf } from "../text/documents.js";
import { Button, Entering } from "./controls.js";
import { Findings } from "./findings.js";

/** @param {unknown} value */
const said = (value) =>
  isDocument(value)
    ? wordsOf(value)
    : value === true
      ? "Yes"
      : value === false
        ? "No"
        : [value ?? []].flat().join(", ");

/** @param {{heading: string, value: unknown}} props */
const Version = ({ heading, value }) =>
  html`<div class="version"><b>${heading}</b>${isDocument(value) && said(value) ? html`<${Shown} value=${value} />` : html`<p>${said(value) || "(nothing)"}</p>`}</div>`;

/** @param {Unsent} entry */
async function putBack(entry) {
  if (!(await act("put-back", [entry.key[0]], { gone: entry.key[1] }))) return;
  settle(entry, entry);
  goTo(entry.key);
}

/** @param {Unsent} entry */
async function keepInNotes(entry) {
  const value = () =>
    [saved(["notes"])?.trimEnd(), `${entry.place}\n${said(entry.value)}`].filter(Boolean).join("\n\n");
  if (!(await act("set", ["notes"], () => ({ value: value(), bases: [saved(["notes"])] })))) return;
  settle(entry);
  tell("It is in your notes, under Story.");
}

/** @param {{entry: Unsent}} props An entry changes in place, so it is drawn again with the map that it is `among`. */
function Stuck({ entry }) {
  const { clash, refused, place, key, value } = entry;
  const mine = html`<${Version} heading="What you typed here" value=${value} />`;
  const drop = html`<${Button} onClick=${() => settle(entry)}>Discard my typing<//>`;
  if (refused) {
    const offer = conversionOffer(refused);
    return html`<div class="alarm">
      <p><b>${place} is not saved.</b> ${inWords(refused)}</p>${mine}
      <div class="choices">
        ${offer && html`<${Button} class="primary" onClick=${offer[1]}>${offer[0]}<//>`}
        <${Button} onClick=${() => settle(entry, { value })}>Try again<//>${drop}
      </div>
    </div>`;
  }
  if (clash?.gone) {
    return html`<div class="alarm">
      <p><b>${place}.</b> This was deleted while you typed.</p>${mine}
      <div class="choices">
        ${entry.seen && !item(key[0], key[1]) && !isTranslating() && html`<${Button} class="primary" onClick=${() => putBack(entry)}>Put it back, with my typing<//>`}
        ${!isTranslating() && html`<${Button} onClick=${() => keepInNotes(entry)}>Keep it in my notes<//>`}${drop}
      </div>
    </div>`;
  }
  const theirs = isDocument(value) ? clash?.document : clash?.theirs;
  const both = isDocument(value)
    ? theirs && { type: "doc", content: [...theirs.content, ...(value.content ?? [])] }
    : typeof theirs === "string" && typeof value === "string" && `${theirs.trimEnd()}\n${value}`;
  return html`<div class="alarm">
    <p><b>${place}.</b> This was also changed elsewhere. Which do you want to keep?</p>
    <div class="row">${mine}<${Version} heading="What the file says now" value=${theirs} /></div>
    <div class="choices">
      <${Button} onClick=${() => settle(entry, { value })}>Keep mine<//>
      <${Button} onClick=${() => settle(entry)}>Keep the file's<//>
      ${both && html`<${Button} onClick=${() => settle(entry, { value: both })}>Keep both<//>`}
    </div>
  </div>`;
}

function Unlinked() {
  const typing = isKept.value
    ? "Your typing is kept in this browser"
    : "Keep this page open: it alone has your latest typing";
  /** @param {string} typed */
  const goOn = (typed) => {
    const isOpened = handOver(typed, () => tell("The new page has your typing. You can close this one."));
    if (!isOpened) tell("Paste the whole address that the tool printed, with its key.", { isTrouble: true });
    return isOpened;
  };
  const words =
    link.value === "stopped"
      ? `The tool has stopped, so nothing is being saved. ${typing}. Run the same “sherlock-tools write” command again, and open the address that it prints.`
      : `This page may not save. Open the whole address that “sherlock-tools write” printed. ${typing}, and will be saved then.`;
  return html`<div class="alarm">
    <p>${words}</p>
    ${
      unsent.value.size > 0 &&
      html`<p>If that address does not begin with ${location.origin}, paste it here to take your typing along.</p>
      <${Entering} label="The new address" hint="http://127.0.0.1:…" action="Go on there" onAdd=${goOn} />`
    }
  </div>`;
}

/** @param {{id: number, words: string}} props */
function LostWork({ id, words }) {
  const recover = async () => {
    const result = await act("recover", [], { id });
    const other = " The other program had changed the same words, so its save is now only in the history.";
    if (result) tell(`Your work is back.${result.isMerged ? "" : other}`, { isTrouble: !result.isMerged });
  };
  return html`<div class="alarm">
    <p><b>Another program has saved over your recent work.</b> ${words && `Gone: “${words}”`}</p>
    <div class="choices">
      <${Button} class="primary" onClick=${recover}>Put my work back<//>
      <${Button} onClick=${() => act("leave", [], { id })}>Leave it so<//>
    </div>
  </div>`;
}

export function Alarms() {
  const { lost, notices } = standing.value;
  // The offer to raise the version must be seen from every page.
  const outdated = painted.value.findings.filter(({ rule, fix }) => rule === "version-not-raised" && fix);
  const stuck = [...unsent.value].filter(([, { clash, refused }]) => clash || refused);
  return html`<div id="alarms" role="alert">
    ${link.value !== "open" && html`<${Unlinked} />`}
    ${
      faults.value.length > 0 &&
      html`<div class="alarm">
      <p><b>The case cannot be shown as its files are now.</b> <a href="#/history">History</a> has its earlier states.</p>
      <${Findings} findings=${faults.value} />
    </div>`
    }
    ${lost.map((loss) => html`<${LostWork} key=${loss.id} ...${loss} />`)}
    ${notices.map((words) => html`<div class="alarm"><p>${words}</p><${Button} onClick=${() => act("leave", [])}>Close<//></div>`)}
    ${outdated.length > 0 && html`<div class="alarm slim"><${Findings} findings=${outdated} withPlace=${false} /></div>`}
    ${stuck.map(([name, entry]) => html`<${Stuck} key=${name} entry=${entry} among=${unsent.value} />`)}
  </div>`;
}

export function Toast() {
  const { words, isTrouble, offer } = toast.value ?? {};
  const close = () => (toast.value = null);
  const accept = () => {
    close();
    offer?.[1]();
  };
  return html`<div id="toast" role="status">
    ${
      words &&
      html`<div class=${isTrouble ? "trouble" : ""}>
      <span>${words}</span>
      ${offer && html`<${Button} onClick=${accept}>${offer[0]}<//>`}
      ${isTrouble && html`<${Button} onClick=${close}>Close<//>`}
    </div>`
    }
  </div>`;
}
