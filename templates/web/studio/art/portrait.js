// Putting a face together.

import { html, useSignal } from "../../vendor/preact.js";
import { asking } from "../core/dialogs.js";
import { useLoaded } from "../core/loading.js";
import { Button, Pills, withArrows } from "../parts/controls.js";
import { addressOf, madeAt, Tile, useWorkshop } from "./workshop.js";

/** @param {string} feature */
const inWords = (feature) => feature[0].toUpperCase() + feature.slice(1).replace("-color", " colour");

/** @param {{at: Key, made: {picture: string, chosen: Record<string, string>, features: string[]}, answer: (value: unknown) => void}} props */
function Portrait({ at, made, answer }) {
  const [feature, chosen] = [useSignal(made.features[0]), useSignal(made.chosen)];
  const { [feature.value]: own, ...others } = chosen.value;
  const { reply, result, isFresh } = useLoaded("portraits", { chosen: others, feature: feature.value });
  const { keep, foot } = useWorkshop(at, answer, !made.picture, reply);
  /** @type {[string, string][]} */
  const choices = result?.choices ?? [];
  const shown = choices.find(([name]) => name === own) ?? choices[0];
  /** @param {string} name */
  const choose = (name) => (chosen.value = { ...chosen.value, [feature.value]: name });
  const tiles = choices.map(
    ([name, svg]) =>
      html`<${Tile} key=${name} name=${name} svg=${svg} aria-pressed=${name === shown[0]} tabindex=${name === shown[0] ? 0 : -1} onClick=${() => choose(name)} />`,
  );
  return html`<div class="art">
    <div class="art-portrait">
      <div>
        ${shown && html`<img class="art-face" src=${addressOf(shown[1])} alt="The portrait" />`}
        <p class="help">Mind that a face can be a clue.</p>
      </div>
      <div class="art-column">
        <${Pills} label="What to choose" bare entries=${made.features.map((each) => [each, inWords(each)])} value=${feature.value} onChoice=${(/** @type {string} */ now) => (feature.value = now)} />
        <div key=${feature.value} class="art-tiles" role="group" aria-label=${inWords(feature.value)} ...${withArrows}>${isFresh && tiles}</div>
      </div>
    </div>
    ${foot(html`<${Button} class="primary" onClick=${() => keep("portrait", { value: chosen.value, name: made.picture })}>Use this portrait<//>`)}
  </div>`;
}

/** @param {Key} key For a member of the cast, ["cast", id, "portrait"]. */
export async function choosePortrait(key, heading = "A portrait") {
  const made = await madeAt(key, "portrait");
  if (made) asking(heading, Portrait, { at: key, made });
}
