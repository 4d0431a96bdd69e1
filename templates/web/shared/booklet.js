// A booklet's pages. It is made only while it is in view, one version at a time.

import { html, signal, useEffect, useSignal } from "../vendor/preact.js";

/** @typedef {{version: string, pages: string[], capped: boolean, findings: Finding[], summary: string}} Made */

export const booklets = signal(/** @type {Record<string, Made>} */ ({}));
const FAILED = { pages: [], capped: false, findings: [], summary: "a failure" };

/** @param {Made} made */
function noteOn({ pages, capped, findings }) {
  if (capped) return `The first ${pages.length} pages are shown. The PDF has them all.`;
  if (pages.length) return "";
  return findings.length ? "This cannot be shown until these errors are mended." : "The pages could not be made.";
}

/** @param {{name: string, version: string, withKey: (address: string) => string, List: (props: {findings: Finding[]}) => unknown}} props */
export function Booklet({ name, version, withKey, List }) {
  const isBusy = useSignal(false);
  const made = booklets.value[name];
  const isStale = made?.version !== version;
  useEffect(() => {
    if (!isStale || !version || isBusy.value) return;
    isBusy.value = true;
    fetch(withKey(`booklets/${name}.json`))
      .then((response) => response.json())
      .catch(() => FAILED)
      .then((now) => {
        booklets.value = { ...booklets.value, [name]: { ...now, version } };
        isBusy.value = false;
      });
  });
  return html`<div class="content" aria-busy=${isStale || isBusy.value}>
    <p class="about">
      <span class="faint">${isStale ? "Laying out the pages…" : noteOn(made)}</span>${" "}
      ${made?.pages.length > 0 && html`<a target="_blank" href=${withKey(`booklets/${name}.pdf`)}>Open the PDF</a>`}
    </p>
    <div class="problems"><${List} findings=${made?.findings ?? []} /></div>
    <div class="pages">${made?.pages.map((page, at) => html`<img src=${page} alt=${`Page ${at + 1}`} />`)}</div>
  </div>`;
}
