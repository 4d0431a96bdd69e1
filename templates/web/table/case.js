// The first tab: the cover, the way in, the intro and the rules.

import { say } from "../shared/phrases.js";
import { html } from "../vendor/preact.js";
import { rule, setup, Words } from "./words.js";

/** @param {{isAlone: boolean, children: unknown}} props */
export const Case = ({ isAlone, children }) =>
  html`<div class="cover"><p class="eyebrow">${rule("tagline")}</p><h1 lang=${setup.language} dir="auto">${setup.title}</h1></div>
    ${setup.warning.html && html`<div class="notice"><b>${say("content_warning")}</b><${Words} of=${setup.warning} /></div>`}
    <div id="door">${children}</div>
    <div class="sheet"><h2>${say("the_case")}</h2><${Words} of=${setup.intro} look="prose" /></div>
    <div class="sheet rules">
      <h2>${say("how_to_play")}</h2>
      <p>${rule("goal")}</p>
      <dl>${["reveal", "discard"].map((move) => html`<div><dt>${say(move)}</dt><dd>${rule(`turn_${move}`)}</dd></div>`)}</dl>
      <p>${isAlone ? rule("table_solo") : html`${rule("sharing_hand")} ${rule(`sharing_${setup.shareableStyle}`)} ${rule("sharing_table")}`}</p>
      <p>${rule("end_hands")} ${setup.rules.min_discards > 0 && rule("table_must_discard")}</p>
      <p>${rule("score_right")} ${rule("score_irrelevant")}</p>
    </div>
    ${setup.credit && html`<p class="credit">${setup.credit}</p>`}`;
