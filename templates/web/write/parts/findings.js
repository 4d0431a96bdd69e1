// Findings, each with the way to its place and, where there is one, its fix.

import { make } from "../../shared/dom.js";
import { act, tell } from "../core/acting.js";
import { each } from "../core/live.js";
import { goTo, nameOf, viewOf } from "../core/places.js";
import { startsWith, state } from "../core/state.js";
import { button } from "./controls.js";
import { overruling } from "./overruling.js";

/** @typedef {import("../core/state.js").Finding} Finding */

/** @param {Finding} finding */
async function fix({ key, fix }) {
  const around = document.activeElement?.closest("aside, .sheet, main");
  if (!(await act("fix", key, { id: fix?.id }))) return;
  tell(`Done: ${fix?.label}.`);
  if (around instanceof HTMLElement) Object.assign(around, { tabIndex: -1 }).focus({ preventScroll: true });
}

/**
 * @param {Finding} finding
 * @param {boolean} withPlace
 */
function row(finding, withPlace) {
  const { severity, rule, cause, cure, key, where } = finding;
  const hasPlace = Boolean(viewOf(key));
  const sort = rule === "to-do" || rule === "draft" ? "To do" : severity[0].toUpperCase() + severity.slice(1);
  const place = withPlace ? ` · ${hasPlace ? nameOf(key) : where}` : "";
  return make(
    "li",
    { className: `${severity} ${rule}` },
    make("p", { className: "where" }, make("b", {}, sort), place),
    hasPlace ? button(cause, () => goTo(key), "link") : make("p", {}, cause),
    cure && make("p", { className: "cure" }, cure),
    finding.fix ? button(finding.fix.label, () => fix(finding), "fix") : "",
    overruling(finding),
  );
}

/** @param {() => Finding[]} list */
export const findings = (list, withPlace = true) =>
  each(make("ul", { className: "findings", lang: "en" }), list, (finding) => row(finding, withPlace));

/** @param {import("../core/state.js").Key} key */
export const about = (key) => state.painted.findings.filter((finding) => startsWith(finding.key, key));

/**
 * Those about one thing, to stand beside its fields. There, what is still empty needs no telling.
 * @param {...import("../core/state.js").Key} keys
 */
export const notes = (...keys) => findings(() => keys.flatMap(about).filter(({ rule }) => rule !== "to-do"), false);
