// The states that the case has had: what each changed, and the way back for one card or for all.

import { html, useSignal } from "../../vendor/preact.js";
import { act, tell, tellDone, troubleOf } from "../core/acting.js";
import { useLoaded } from "../core/loading.js";
import { faults, isTranslating, manuscript } from "../core/state.js";
import { Button } from "../parts/controls.js";
import { commonEnds } from "../text/comparing.js";

/** @typedef {{id: string, time: string, what: string}} Moment */
/** @typedef {{place: string, before: string, after: string, id: string, number: number}} Difference */

const AT_ONCE = 60;

const stamp = () => [manuscript.value.revision, faults.value.length];

/** @param {string} id */
async function restore(id) {
  const result = await act("restore", [], { id });
  if (result?.step) tellDone("The case is as it was then. What you wrote since is still in the history.", result);
  else if (result) tell("The case is so already.");
}

/** @param {{id: string, number: number, children: unknown}} props */
function BringBack({ id, number, children }) {
  const bring = async () => {
    const result = await act("restore-card", ["cards"], { id, number });
    if (result?.step) tellDone("The card is as it was then.", result);
    else if (result) tell("The card is so already.");
  };
  return number > 0 && !isTranslating() && html`<${Button} class="quiet" onClick=${bring}>${children}<//>`;
}

/** @param {Difference} props */
function Changed({ place, before, after, id, number }) {
  const [old, now] = [before, after].map((text) => text.split(/(\s+)/));
  const [start, end] = commonEnds(old, now);
  /** @type {(words: string[], from: number, to?: number) => string} */
  const piece = (words, from, to) => words.slice(from, to).join("");
  const [gone, come] = [old, now].map((words) => piece(words, start, words.length - end));
  return html`<li>
    <h3>${place}<${BringBack} id=${id} number=${number}>Bring back the card from before this<//></h3>
    <p dir="auto">${piece(old, 0, start)}${gone && html`<del>${gone}</del>`}${come && html`<ins>${come}</ins>`}${piece(old, old.length - end)}</p>
  </li>`;
}

/** @param {{id: string, before?: string}} props */
function Changes({ id, before = "" }) {
  const { reply, result } = useLoaded("changes", { id, before }, stamp());
  if (!result) return html`<p class="help">${reply ? troubleOf(reply) : "Looking it up…"}</p>`;
  /** @type {{isReadable: boolean, changes: Difference[], cards: {place: string, words: string, number: number, isGone: boolean}[]}} */
  const { isReadable, changes, cards } = result;
  const others = cards.map(
    ({ place, words, number, isGone }) => html`<li key=${number}>
      <h3>${place}${isGone && " (since deleted)"}<${BringBack} id=${id} number=${number}>Bring back this card<//></h3>
      <p dir="auto">${words}</p>
    </li>`,
  );
  return html`${!changes.length && html`<p class="help">${isReadable ? "No words changed here." : "The case's file could not be read then."}</p>`}
    <ul class="changes">${changes.map((each) => html`<${Changed} ...${each} />`)}</ul>
    ${others.length > 0 && html`<details><summary>Other cards that have changed since (${others.length})</summary><ul class="changes">${others}</ul></details>`}
    <${Button} onClick=${() => restore(id)}>Bring back the whole case as it was then<//>`;
}

export function History() {
  const [most, chosen] = [useSignal(AT_ONCE), useSignal("")];
  const { reply, result } = useLoaded("history", { most: most.value }, stamp());
  /** @type {Moment[]} */
  const entries = result?.entries ?? [];
  const rows = entries.slice(0, most.value).map(({ id, time, what }, at) => {
    const isOpen = chosen.value === id;
    return html`<li key=${id}>
      <${Button} class="moment" aria-expanded=${isOpen} onClick=${() => (chosen.value = isOpen ? "" : id)}>
        <span>${what}</span><time>${new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</time>
      <//>
      ${isOpen && html`<div class="then"><${Changes} id=${id} before=${entries[at + 1]?.id} /></div>`}
    </li>`;
  });
  return html`<div class="page"><section class="sheet">
    <h2>History</h2>
    <p class="help">${reply && !result ? troubleOf(reply) : "Every state of your case is kept. Going back loses nothing: it is one more step."}</p>
    <ul class="moments">${rows}</ul>
    ${result?.hasMore && html`<${Button} onClick=${() => (most.value *= 4)}>Show earlier ones<//>`}
  </section></div>`;
}
