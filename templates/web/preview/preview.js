// Keeps the page in step with the case. Findings arrive as HTML that the server has escaped.

import { $, all } from "../shared/dom.js";
import { followState } from "../shared/following.js";
import { currentView, focusOn, remember, showTab } from "../shared/views.js";
import { bookletSummaries, updateBooklet } from "./booklets.js";
import { showFaces } from "./faces.js";
import { withKey } from "./key.js";

/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} title
 * @property {string} summary
 * @property {string} broken The errors of a file that cannot be read.
 * @property {string} findings Those about no one card.
 * @property {import("./faces.js").Face[]} faces
 */

let saved = { version: "", time: "", summary: "" };

function showStatus() {
  const counts = [saved.summary, ...bookletSummaries()].filter(Boolean);
  // A booklet is checked only once its tab is open, so nothing is claimed for it.
  if (saved.version) $("#status").textContent = `${saved.time} · ${counts.join(" · ") || "cards: no findings"}`;
}

function update() {
  updateBooklet(saved.version).then(showStatus);
  showStatus();
}

/** @param {State} state */
function show(state) {
  saved = { version: state.version, time: new Date().toLocaleTimeString(), summary: state.summary };
  document.title = `${state.broken ? "⚠ " : ""}${state.title || "Your case"}: preview`;
  $("#title").textContent = state.title || "Your case";
  $("#waiting").hidden = true;
  $("#broken").hidden = !state.broken;
  $("#kept").hidden = !state.faces.length;
  $("#errors").innerHTML = state.broken;
  $("#findings").innerHTML = state.findings;
  if (state.broken) $("#zoom", HTMLDialogElement).close();
  showFaces(state.faces);
  update();
}

function openView() {
  const tab = currentView().tab || "cards";
  showTab(tab);
  update();
  return $(`[data-tab=${tab}]`);
}

for (const button of all("[data-tab]")) {
  button.onclick = () => {
    remember({ tab: button.dataset.tab ?? "", item: "" });
    openView();
  };
}
addEventListener("popstate", () => focusOn(openView()));
$("#enter").onclick = () => {
  $("#spoilers").hidden = true;
  $("#solution .content").hidden = false;
  focusOn($("#solution .content"));
  update();
};
openView();
followState(
  show,
  (reached, isLocked) => {
    $("#stopped").hidden = reached || isLocked;
    $("#locked").hidden = !isLocked;
  },
  withKey,
);
