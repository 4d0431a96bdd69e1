// What the dialogs for portraits, icons and plans share.

import { html, useRef, useSignal } from "../../vendor/preact.js";
import { resultOf, send, tellDone, troubleOf } from "../core/acting.js";
import { ask, current } from "../core/saving.js";
import { Button, Checkbox } from "../parts/controls.js";

/**
 * As the source of an image, so that nothing in a drawing can become part of the page.
 * @param {string} svg
 */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @type {(key: Key) => string[]} */
export const picturesAt = (key) => [current(key) || []].flat();

/**
 * The picture of this kind that is there already, and what it was made from. Null if the server does not say.
 * @type {(key: Key, kind: "portrait" | "plan") => Promise<any>}
 */
export const madeAt = async (key, kind) => resultOf(await ask("made", () => ({ kind, pictures: picturesAt(key) })));

/**
 * `keep` closes the dialog if it worked. `foot` tells why it did not, or why the `looked` reply has no result.
 * @type {(key: Key, close: (value: unknown) => void, isNew: boolean, looked: Reply | null) => {keep: (action: string, details: object) => Promise<boolean>, foot: (children: unknown) => unknown}}
 */
export function useWorkshop(key, close, isNew, looked) {
  const others = useRef(picturesAt(key).length).current;
  const [adds, trouble, isKeeping] = [useSignal(others > 1), useSignal(""), useRef(false)];
  return {
    async keep(action, details) {
      if (isKeeping.current) return false;
      isKeeping.current = true;
      const reply = await send(action, key, { adds: adds.value, ...details });
      isKeeping.current = false;
      trouble.value = reply?.result ? "" : troubleOf(reply);
      if (!reply?.result) return false;
      close(true);
      tellDone("The picture is kept in your case's folder.", reply.result);
      return true;
    },
    foot: (children) => html`<div class="art-foot">
      <p class="art-trouble" role="alert">${trouble.value || (looked && !looked.result ? troubleOf(looked) : "")}</p>
      ${isNew && others > 0 && key[0] === "cards" && html`<${Checkbox} label=${`Keep the card's other picture${others > 1 ? "s" : ""} too`} isOn=${adds.value} onChoice=${(/** @type {boolean} */ isOn) => (adds.value = isOn)} />`}
      ${children}
    </div>`,
  };
}

/** @param {{name: string, svg: string}} props */
export const Tile = ({ name, svg, ...more }) =>
  html`<${Button} ...${more}><img src=${addressOf(svg)} alt="" />${name.replaceAll("-", " ")}<//>`;
