// The spoiler warning, the tabs, and the links between them. The address names the view, as in #/proof/q3.

import { $, all } from "../shared/dom.js";
import { html, render } from "../vendor/preact.js";
import { drawCharts } from "./charts.js";
import { Proof } from "./proof.js";
import { Reading } from "./reading.js";
import { Story } from "./story.js";

/** @type {Record<string, unknown>} The other tabs are in the page as they stand. */
const TABS = { proof: Proof, reading: Reading, story: Story };
/** @type {Record<string, string>} Where a tab tells of the item that is chosen. */
const RESULT = { proof: "#about", reading: "#conclusion" };
/** @type {Record<string, string>} The item that each tab showed last. */
const shown = {};
let isWarned = false;

/** `tab` is empty if the address names none. */
function currentView() {
  const [, tab, item = ""] = location.hash.split("/");
  return { tab: all("[data-tab]").some((button) => button.dataset.tab === tab) ? tab : "", item };
}

/** Shows what the address names, and gives the place for the focus. A drawing needs its tab open, to know its size. */
function showView() {
  const { tab, item } = currentView();
  const isOpen = isWarned && Boolean(tab);
  [$("#spoilers").hidden, $("#report").hidden] = [isOpen, !isOpen];
  if (!isOpen) return $("#enter");
  if ($(`#${tab}`).hidden) scrollTo(0, 0);
  for (const button of all("[data-tab]")) {
    button.setAttribute("aria-current", `${button.dataset.tab === tab}`);
    $(`#${button.dataset.tab}`).hidden = button.dataset.tab !== tab;
  }
  if (tab in TABS)
    render(
      html`<${TABS[tab]} item=${item} choose=${(/** @type {string} */ name) => go(tab, name, true)} />`,
      $(`#${tab}`),
    );
  if (tab === "games") drawCharts();
  shown[tab] = item;
  return $(item && RESULT[tab] ? RESULT[tab] : `[data-tab=${tab}]`);
}

/** @type {(tab: string, item: string, replaces?: boolean) => HTMLElement} If it `replaces`, Back passes over the view that is left. */
function go(tab, item, replaces = false) {
  const hash = item ? `#/${tab}/${item}` : `#/${tab}`;
  history[replaces || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  return showView();
}

/** @param {HTMLElement} element It need not be a control. */
function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > 0.7 * innerHeight) element.scrollIntoView();
}

/** @param {Event} event */
function follow({ target }) {
  const link = target instanceof Element && target.closest("[data-tab], [data-read], [data-show]");
  if (!(link instanceof HTMLElement || link instanceof SVGElement)) return;
  const { tab, read, show } = link.dataset;
  if (tab) go(tab, shown[tab] ?? "");
  else if (read) focusOn(go("reading", read));
  else if (show) focusOn(go("proof", show));
}

addEventListener("click", follow);
addEventListener("popstate", () => focusOn(showView()));
addEventListener("keydown", (event) => {
  if (!(event.target instanceof SVGElement && event.target.closest("#graph") && ["Enter", " "].includes(event.key)))
    return;
  event.preventDefault();
  follow(event);
});
$("#enter").onclick = () => {
  const { tab, item } = currentView();
  isWarned = true;
  focusOn(go(tab || "overview", item));
};
