// Keeping the page in step with the files, through a new start of the server too.

import { followState } from "../../shared/following.js";
import { batch } from "../../vendor/preact.js";
import { takeOver } from "../core/handover.js";
import { afterRendering, chosenCard, focusOn, open, page, readAddress } from "../core/places.js";
import { ask, startSaving, take, tryAgain } from "../core/saving.js";
import { asThisTab, link } from "../core/server.js";
import { faults, manuscript, painted, saved, setup } from "../core/state.js";

let isGreeting = false;
// How often the files have been seen to change.
let saves = 0;
let last = manuscript.peek();

/** Tries the secret, which also leaves it for the tabs that have an older one. */
async function greet() {
  if (isGreeting) return;
  isGreeting = true;
  await ask("hello");
  isGreeting = false;
}

/** @param {News} news */
function show(news) {
  // Another case may have been started at this port.
  if (news.folder !== setup.case) return;
  batch(() => {
    take(news);
    faults.value = news.faults;
    // Pictures go by marks, which are those of the manuscript's session.
    if (news.painted && news.manuscript?.session === manuscript.value.session) painted.value = news.painted;
  });
  if (news.saves !== saves) tryAgain();
  saves = news.saves;
}

/** @type {(reached: boolean, isLocked: boolean) => void} */
function noteLink(reached, isLocked) {
  if (isLocked || (reached && link.value !== "open")) greet();
  else if (!reached) link.value = "stopped";
}

/**
 * A new start of the server gives other marks. The writer stays at the same card, and in the same word.
 * @type {(old: Manuscript, now: Manuscript) => void}
 */
function keepPlace(old, now) {
  /** @type {Map<unknown, string>} */
  const renamed = new Map();
  for (const [list, marks] of Object.entries(old.marks)) {
    const same = now.marks[list.replace(/^\w+(?=\/)/, (owner) => renamed.get(owner) ?? owner)] ?? [];
    for (const [at, mark] of marks.entries()) renamed.set(mark, same.includes(mark) ? mark : same[at]);
  }
  chosenCard.value = renamed.get(chosenCard.value) ?? chosenCard.value;
  const field = document.activeElement;
  /** @type {Key} */
  const key = JSON.parse(field?.closest("[data-key]")?.getAttribute("data-key") ?? "[]");
  const { focusNode, focusOffset = 0 } = getSelection() ?? {};
  /** @type {number[]} */
  const path = [];
  for (let node = focusNode; node?.parentNode && node !== field; node = node.parentNode) {
    path.unshift([...node.parentNode.childNodes].indexOf(/** @type {ChildNode} */ (node)));
  }
  afterRendering(async () => {
    await null;
    if (!field || field.isConnected) return;
    focusOn(key.map((part) => renamed.get(part) ?? part));
    await null;
    /** @type {Node | null | undefined} */
    let node = document.activeElement;
    for (const at of path) node = node?.childNodes[at];

    if (node instanceof Text && focusOffset <= node.length) getSelection()?.collapse(node, focusOffset);
  });
}

export function follow() {
  readAddress();
  addEventListener("popstate", readAddress);
  manuscript.subscribe((now) => {
    if (last.session && now.session !== last.session) keepPlace(last, now);
    // A case is invented from its truth.
    if (now.session && !page.value) open(saved(["solution", "story"]) || now.originals ? "cards" : "truth", true);
    last = now;
  });
  startSaving();
  greet().then(takeOver);
  followState(show, noteLink, asThisTab);
}
