// The bar, the tabs, and what stands around every page.

import { html, useLayoutEffect } from "../../vendor/preact.js";
import { retrace } from "../core/acting.js";
import { open, page } from "../core/places.js";
import { standing, status } from "../core/saving.js";
import { withKey } from "../core/server.js";
import { isTranslating, manuscript, saved, setup } from "../core/state.js";
import { Alarms, Toast } from "../parts/alarms.js";
import { Checklist, ChecklistButton } from "../parts/checklist.js";
import { Button, Tool } from "../parts/controls.js";
import { languageName } from "../publishing/translations.js";
import { Suggestions } from "../story/inputs.js";
import { wordsOf } from "../text/documents.js";
import { History } from "./history.js";
import { tabs } from "./pages.js";

/** @type {Record<string, string>} Each tab opens where it was left. */
const visited = {};

function Name() {
  const title = wordsOf(saved(["title"]) || manuscript.value.originals?.['["title"]']) || "Your case";
  useLayoutEffect(() => {
    document.title = `${title}: write`;
  });
  return html`<div id="name">
    ${setup.hasShelf && html`<a href=${withKey("/")} class="to-shelf" title="All your cases" aria-label="All your cases">‹ <span>Cases</span></a>`}
    <h1 dir="auto">${title}</h1>
    ${isTranslating() && html`<a href="#/translations" class="language">${languageName(manuscript.value.language)}</a>`}
    <p id="status">${status}</p>
  </div>`;
}

/** @param {{action: "undo" | "redo", name: string, children: unknown}} props */
function Retracing({ action, name, children }) {
  const what = standing.value.history[action];
  const title = what ? `${name}: ${what}` : name;
  return html`<${Tool} label=${name} title=${title} off=${!what && status.value === "Saved"} repeats onClick=${() => retrace(action)}>${children}<//>`;
}

function Tabs() {
  return html`<nav aria-label="What to do">
    ${tabs().map(({ label, pages }) => {
      const isOpen = pages.some(([name]) => name === page.value);
      if (isOpen) visited[label] = page.value;
      return html`<button key=${label} aria-current=${isOpen} onClick=${() => open(visited[label] ?? pages[0][0])}>${label}</button>`;
    })}
  </nav>`;
}

function Page() {
  const tab = tabs().find(({ pages }) => pages.some(([name]) => name === page.value));
  const [, label, View] = tab?.pages.find(([name]) => name === page.value) ?? ["", "History", History];
  const links =
    tab?.pages.map(
      ([name, words]) =>
        html`<button key=${name} aria-current=${name === page.value} onClick=${() => open(name)}>${words}</button>`,
    ) ?? [];
  // The history is the way back to a case that cannot be read.
  const isShown = tab ? manuscript.value.session : page.value;
  return html`<main tabindex="-1">
    ${links.length > 1 && html`<nav class="pages-of-tab" aria-label=${tab?.label}>${links}</nav>`}
    ${isShown && html`<section key=${page.value} id=${page.value} class="view" aria-label=${`Page: ${label}`}><${View} /></section>`}
  </main>`;
}

export const Frame = () =>
  html`<header>
      <${Name} />
      <${Tabs} />
      <div id="commands">
        <${Retracing} action="undo" name="Undo">↶<//>
        <${Retracing} action="redo" name="Redo">↷<//>
        <${Button} onClick=${() => open("history")}>History<//>
        <${ChecklistButton} />
      </div>
    </header>
    <${Alarms} />
    <div class="studio"><${Page} /><${Checklist} /></div>
    <${Toast} />
    <${Suggestions} />`;
