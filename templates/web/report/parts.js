// What the proof, the reading view and the story all show.

import { $ } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { html } from "../vendor/preact.js";
import { caption } from "./nodes.js";

const MOST_LISTED = 30;

/** @param {{number: number, children?: unknown}} props Its markup is in the page, escaped by Python. */
export const CardText = ({ number, children }) =>
  html`<article class="clue" lang=${$(`template#c${number}`).lang}><div dangerouslySetInnerHTML=${{ __html: $(`template#c${number}`).innerHTML }} />${children}</article>`;

/** @param {{heading: string, members: string[], look?: string, leadsTo?: string, children?: unknown}} props Links to these nodes or, if there are none, its children. */
export function Listing({ heading, members, look, leadsTo = "show", children }) {
  const items = members
    .slice(0, MOST_LISTED)
    .map(
      (name) =>
        html`<li key=${name}><button class="link" dir="auto" ...${{ [`data-${leadsTo}`]: name }}>${shortened(caption(name), 140)}</button></li>`,
    );
  const more =
    members.length > items.length && html`<li>${say("and {n} more", { n: members.length - items.length })}</li>`;
  return members.length ? html`<div class=${look}><h4>${heading}</h4><ul>${items}${more}</ul></div>` : children;
}
