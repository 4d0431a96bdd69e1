// The page of `write`: its tabs, its bar, and keeping both in step with the files.

import { $, make } from "../shared/dom.js";
import { followState } from "../shared/following.js";
import { currentView, showTab } from "../shared/views.js";
import { cards } from "./cards/cards.js";
import { takeOver } from "./core/handover.js";
import { live, refresh, saying } from "./core/live.js";
import { goTo, open, views } from "./core/places.js";
import { ask, current, saving, startSaving, take, tryAgain, unsent } from "./core/saving.js";
import { link, withSecret } from "./core/server.js";
import { byPosition, items, setup, state } from "./core/state.js";
import { alarms } from "./parts/alarms.js";
import { checklist } from "./parts/checklist.js";
import { button, enabled, tool } from "./parts/controls.js";
import { historyButton } from "./parts/history.js";
import { retrace } from "./parts/lists.js";
import { story } from "./story/story.js";
import { deductions } from "./views/deductions.js";
import { ending } from "./views/ending.js";
import { opening } from "./views/opening.js";
import { playtests } from "./views/playtests.js";
import { printing } from "./views/printing.js";
import { questions } from "./views/questions.js";
import { trials } from "./views/trials.js";

views.push(cards, opening, story, deductions, questions, ending, trials, playtests, printing);

function status() {
  if (!state.manuscript.session) return "Opening…";
  const isStuck = link.status !== "open" || [...unsent.values()].some(({ clash, refused }) => clash || refused);
  return unsent.size && isStuck ? "Not saved" : unsent.size || saving.actions ? "Saving…" : "Saved";
}

/**
 * @param {"undo" | "redo"} action
 * @param {string} sign
 * @param {string} name
 */
function retracing(action, sign, name) {
  const control = enabled(
    () => saving.history[action],
    tool(sign, name, () => retrace(action)),
  );
  return live(control, () => {
    control.title = [name, saving.history[action]].filter(Boolean).join(": ");
  });
}

/** @param {KeyboardEvent} event */
function undoByKeys(event) {
  const letter = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(letter)) return;
  // What is not in the files is for the browser to undo.
  const isLocal = event.target instanceof Element && event.target.closest("form, dialog");
  if (isLocal || status() === "Not saved") return;
  event.preventDefault();
  retrace(letter === "y" || event.shiftKey ? "redo" : "undo");
}

/** Keeps the caret where it is when a new start of the server gives every field another key. */
function keepingCaret() {
  /** @type {{session: string, key: import("./core/state.js").Key, area: HTMLTextAreaElement} | null} */
  let last = null;
  return live(make("span", { hidden: true }), () => {
    const { session } = state.manuscript;
    if (last && last.session !== session && !last.area.isConnected) {
      const { key, area } = last;
      last = null;
      goTo(key.with(1, items(key[0])[Number(key[1])]?.mark));
      const now = document.activeElement;
      if (now instanceof HTMLTextAreaElement) now.setSelectionRange(area.selectionStart, area.selectionEnd);
    }
    const area = document.activeElement;
    const key = area instanceof HTMLTextAreaElement && area.parentElement?.dataset.key;
    last = key ? { session, key: byPosition(JSON.parse(key)), area } : null;
  });
}

const title = () => `${current(["title"]) || "Your case"}`;
const heading = live(saying("h1", "", title), () => {
  document.title = `${title()}: write`;
});
$("#name").append(heading, Object.assign(saying("p", "", status), { id: "status" }));
$("#commands").append(retracing("undo", "↶", "Undo"), retracing("redo", "↷", "Redo"), historyButton(), checklist());
$("#alarms").append(...alarms());
for (const { name, label, build } of views) {
  const tab = button(label, () => open(name));
  tab.dataset.tab = name;
  $("nav").append(tab);
  $("main").append(make("section", { id: name, className: "view", ariaLabel: label, hidden: true }, build()));
}
live($("main"), (main) => {
  main.hidden = !state.manuscript.session;
});
document.body.append(keepingCaret());

function showView() {
  showTab(currentView().tab || views[0].name);
  refresh();
}

addEventListener("popstate", showView);
addEventListener("keydown", undoByKeys);
// A picture that misses its card must not take the place of the page.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
showView();
startSaving();

let isGreeting = false;
// How often the files have been seen to change.
let saves = 0;

/** Tries the secret, which also leaves it for the tabs that have an older one. */
async function greet() {
  if (isGreeting) return;
  isGreeting = true;
  await ask("hello", () => ({}));
  isGreeting = false;
}

greet().then(takeOver);
followState(
  /** @param {import("./core/state.js").State} news */
  (news) => {
    // Another case may have been started at this port.
    if (news.folder !== setup.folder) return;
    take(news);
    state.faults = news.faults;
    // Pictures go by marks, which are those of the manuscript's session.
    if (news.painted && news.manuscript?.session === state.manuscript.session) state.painted = news.painted;
    if (news.saves !== saves) tryAgain();
    saves = news.saves;
    refresh();
  },
  (reached, isLocked) => {
    if (isLocked || (reached && link.status !== "open")) greet();
    if (reached || isLocked || link.status === "stopped") return;
    link.status = "stopped";
    refresh();
  },
  withSecret,
);
