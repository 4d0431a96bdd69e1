// The story's picture, and the card behind each of its bars.

import { $ } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { drawStory } from "../shared/story.js";
import { html, useLayoutEffect, useRef, useSignal } from "../vendor/preact.js";
import { CardText } from "./parts.js";

export function Story() {
  const [lanes, dialog] = [useRef(/** @type {any} */ (null)), useRef(/** @type {any} */ (null))];
  const told = useSignal(/** @type {Parameters<import("../shared/story.js").Choose> | null} */ (null));
  useLayoutEffect(() => {
    drawStory(lanes.current, JSON.parse($("#whereabouts").textContent), (...chosen) => (told.value = chosen), say);
    addEventListener("popstate", () => dialog.current.close());
  }, []);
  useLayoutEffect(() => void (told.value && dialog.current.showModal()), [told.value]);
  const [bar, sentence] = told.value ?? [];
  return html`<div id="lanes" ref=${lanes} />
    <dialog id="told" ref=${dialog} aria-labelledby="sentence">
      <h3 id="sentence" dir="auto">${sentence}</h3>
      <div>${bar?.card ? html`<${CardText} number=${bar.card} />` : html`<p dir="auto">${bar?.text}</p>`}</div>
      <button onClick=${() => dialog.current.close()}>${say("Close")}</button>
    </dialog>`;
}
