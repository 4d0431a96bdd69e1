// A card's pictures: up to four, words for each, and a slice of one that runs across cards.

import { html } from "../../vendor/preact.js";
import { picturesAt } from "../art/workshop.js";
import { act, tellDone } from "../core/acting.js";
import { set } from "../core/binding.js";
import { focusOn } from "../core/places.js";
import { current } from "../core/saving.js";
import { address, saved } from "../core/state.js";
import { Button, Choosing, InOriginal, MenuField, Tool } from "../parts/controls.js";
import { spelling, Tick } from "../parts/fields.js";
import { fileName, Picture, upload } from "../parts/pictures.js";
import { Text } from "../text/text.js";

const MOST_PICTURES = 4;
const SLICES = [2, 3, 4].flatMap((total) => [...Array(total).keys()].map((at) => `${at + 1} of ${total}`));

/** @param {{at: Key}} props */
function Slice({ at }) {
  const [key, label] = [[...at, "slice"], "Part of the picture"];
  const chosen = spelling(key).replace(/ +/g, " ");
  const entries = [...new Set(["", ...SLICES, chosen])].map((part) => [
    part,
    part ? `Part ${part}, from the left` : "All of it",
  ]);
  return (
    (chosen || spelling([...at, "fill"]) === "true") &&
    html`<${InOriginal}>
    <${MenuField} at=${address(key)} label=${label} entries=${entries} value=${chosen} onChoice=${(/** @type {string} */ part) => set(key, label, part || null)} />
    <p class="help">Give the same picture to several cards, each with its part, and they join up side by side.</p>
  <//>`
  );
}

/** @param {{at: Key}} props A card's. */
export function Pictures({ at }) {
  const [image, alt] = [
    [...at, "image"],
    [...at, "alt"],
  ];
  const [names, described] = [picturesAt(image), Array.isArray(saved(alt)) ? saved(alt).length : 0];
  /** @param {string} name */
  const drop = async (name) => {
    focusOn(image);
    const result = await act("remove-picture", image, { name });
    if (result) tellDone("The picture is taken off the card.", result);
  };
  const rows = names.map(
    (name, place) => html`<div key=${name}>
      <div class="one-picture">
        <span class="faint">${fileName(name)}</span>
        <${InOriginal}><${Tool} label=${`Remove picture ${place + 1}`} onClick=${() => drop(name)}>×<//><//>
      </div>
      ${place < described && html`<${Text} at=${[...alt, place]} label=${`What picture ${place + 1} shows`} hint="What it shows, for players who cannot see it" bare />`}
    </div>`,
  );
  const hasAny = ["image", "alt", "framed", "fill", "slice"].some((name) => current([...at, name]) !== null);
  return html`<${Picture} at=${image} label="Picture" />
    ${
      hasAny &&
      html`${rows}
      ${!described && html`<${Text} at=${alt} label="What the picture shows" hint="For players who cannot see it" />`}
      <${InOriginal}><div class="more-pictures">
        ${names.length > 0 && names.length < MOST_PICTURES && html`<${Choosing} class="quiet" accept="image/*" multiple onFiles=${(/** @type {File[]} */ files) => upload(image, files, true)}>+ Add another picture…<//>`}
        ${names.length > Math.max(1, described) && html`<${Button} class="quiet" onClick=${() => act("describe-each", at)}>Describe each apart<//>`}
      </div><//>
      <${Text} at=${[...at, "framed"]} label="Words clipped to the picture" hint="Optional. Players may read them aloud." />
      <${Tick} at=${[...at, "fill"]} label="The picture fills the card" />
      <${Slice} at=${at} />`
    }`;
}
