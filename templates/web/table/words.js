// The page's own phrases, and the words of the case.

/** @import { Prose, Setup } from "./types.js" */

import { $ } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { html, render } from "../vendor/preact.js";

/** @type {Setup} */
export const setup = JSON.parse($("#setup").textContent);

/** @param {{of: Prose, look?: string}} props A text of the case. */
export const Words = ({ of, look }) =>
  html`<div class=${look} lang=${setup.language} dir="auto" dangerouslySetInnerHTML=${{ __html: of.html }} />`;

/** @param {string} name A phrase of the rules, with its bold words. */
export const rule = (name) =>
  name in setup.styled ? html`<span dangerouslySetInnerHTML=${{ __html: setup.styled[name] }} />` : say(name);

/** @param {() => unknown} Page In a browser that is too old for it, the notice that says so stays. */
export function show(Page) {
  if (!("HTMLDialogElement" in window)) return;
  $("#too-old").remove();
  render(html`<${Page} />`, $("#page"));
}
