// The booklets' tabs. Only the one in view is made, and one version at a time.

import { $, all, fill, make, setPicture } from "../shared/dom.js";
import { withKey } from "./key.js";

/** @typedef {{pages: string[], capped: boolean, findings: string, summary: string}} Booklet */

let version = "";

/**
 * @param {HTMLElement} content
 * @param {Booklet} booklet
 * @param {string} note
 */
function show(content, { pages, findings, summary }, note) {
  $(".progress", HTMLElement, content).textContent = note;
  $(".problems", HTMLElement, content).innerHTML = findings;
  const href = withKey(`booklets/${content.dataset.name}.pdf`);
  Object.assign($("a", HTMLElement, content), { href, hidden: !pages.length });
  content.dataset.summary = summary;
  fill(
    $(".pages", HTMLElement, content),
    pages,
    () => make("img"),
    (image, address, at) => setPicture(image, address, `Page ${at + 1}`),
  );
}

/** @param {Booklet} booklet */
function noteOn({ pages, capped }) {
  if (!pages.length) return "This booklet cannot be shown until these errors are mended.";
  return capped ? `The first ${pages.length} pages are shown. The PDF has them all.` : "";
}

/** The counts of what was found in the booklets alone, as far as they are made for this version. */
export function bookletSummaries() {
  return all(".booklet .content")
    .filter(({ dataset, ariaBusy }) => dataset.version === version && ariaBusy !== "true" && dataset.summary)
    .map(({ dataset }) => `${dataset.summary} in the ${dataset.name}`);
}

/**
 * Brings the booklet in view up to this version of the case.
 * @param {string} latest
 */
export async function updateBooklet(latest) {
  version = latest;
  const [content] = all(".booklet:not([hidden]) .content:not([hidden])");
  if (!content || content.ariaBusy === "true" || (content.dataset.version ?? "") === version) return;
  content.ariaBusy = "true";
  content.dataset.version = version;
  $(".progress", HTMLElement, content).textContent = "Laying out the pages…";
  try {
    const booklet = await (await fetch(withKey(`booklets/${content.dataset.name}.json`))).json();
    show(content, booklet, noteOn(booklet));
  } catch {
    const nothing = { pages: [], capped: false, findings: "", summary: "a failure" };
    show(content, nothing, "The pages could not be made. Save the case to try again.");
  }
  content.ariaBusy = "false";
  await updateBooklet(version);
}
