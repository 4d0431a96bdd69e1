// The panel with all findings: what is wrong, what is left to do, and what could be better.

import { $ } from "../../shared/dom.js";
import { html, signal } from "../../vendor/preact.js";
import { afterRendering } from "../core/places.js";
import { isChecked } from "../core/saving.js";
import { faults, painted } from "../core/state.js";
import { Button, Tool } from "./controls.js";
import { Findings } from "./findings.js";

const isOpen = signal(false);

/** @param {Finding} finding */
const groupOf = ({ rule, severity }) =>
  rule === "to-do" || rule === "draft" ? "To do" : severity === "hint" ? "Hints" : "To mend";

/** @param {string} name Calling the draft finished comes last. */
const group = (name) =>
  painted.value.findings
    .filter((finding) => groupOf(finding) === name)
    .sort((one, other) => +(one.rule === "draft") - +(other.rule === "draft"));

/** @param {boolean} shows */
function show(shows) {
  isOpen.value = shows;
  afterRendering(() => $(shows ? "#checklist" : "#checklist-button").focus());
}

export function ChecklistButton() {
  const [grave, left] = [group("To mend").length + faults.value.length, group("To do").length];
  return html`<${Button} id="checklist-button" aria-expanded=${isOpen.value} onClick=${() => show(!isOpen.value)}>
    Checklist <span class=${`count${grave ? " grave" : left ? "" : " clear"}`}>${grave + left || (isChecked() ? "✓" : "…")}</span>
  <//>`;
}

export function Checklist() {
  if (!isOpen.value) return null;
  // Where the panel lies over the page, it makes way for the place that it leads to.
  const makeWay = () =>
    afterRendering(() => {
      if (getComputedStyle($("#checklist")).position === "absolute" && $("main").contains(document.activeElement))
        isOpen.value = false;
    });
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key }) => key === "Escape" && show(false);
  const groups = ["To mend", "To do", "Hints"].filter((name) => group(name).length);
  const state = faults.value.length
    ? "The case cannot be checked as its files are now."
    : !isChecked()
      ? "Checking…"
      : groups.length
        ? ""
        : "The checks find nothing wrong, and nothing left to do.";
  return html`<aside id="checklist" aria-label="Checklist" tabindex="-1" onClick=${makeWay} onKeyDown=${onKeyDown}>
    <div class="sheet-head"><h2>Checklist</h2><${Tool} label="Close the checklist" onClick=${() => show(false)}>×<//></div>
    <p class="help state">${state}</p>
    ${groups.map((name) => html`<section key=${name} aria-label=${name}><h3>${name}</h3><${Findings} findings=${group(name)} /></section>`)}
  </aside>`;
}
