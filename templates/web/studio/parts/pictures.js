// Choosing or dropping pictures. The server checks each, and copies it into the case's folder.

import { html } from "../../vendor/preact.js";
import { chooseIcon } from "../art/icon.js";
import { typePlan } from "../art/plan.js";
import { choosePortrait } from "../art/portrait.js";
import { picturesAt } from "../art/workshop.js";
import { send, tell, tellDone, troubleOf } from "../core/acting.js";
import { set } from "../core/binding.js";
import { current } from "../core/saving.js";
import { address, isTranslating, painted } from "../core/state.js";
import { Button, Choosing, count, Tool } from "./controls.js";

/**
 * The first replaces a lone picture, unless it `adds`. On a card, the others go beside it.
 * @param {Key} key
 * @param {File[]} files
 */
export async function upload(key, files, adds = picturesAt(key).length > 1) {
  const taken = key[0] === "cards" ? files : files.slice(0, 1);
  const replies = await Promise.all(
    taken.map((file, at) => send(at || adds ? "add-picture" : "picture", key, { name: file.name }, file)),
  );
  const troubles = replies.flatMap((reply, at) =>
    reply?.result ? [] : [`${files[at].name} was left out. ${troubleOf(reply)}`],
  );
  if (files.length > taken.length) troubles.push("There is room for one picture here, so only the first was taken.");
  if (troubles.length) tell(troubles.join(" "), { isTrouble: true });
  else if (files.length > 1) tell(`${count(files.length, "picture")} are copied into your case.`);
  else tellDone("The picture is copied into your case.", replies[0]?.result);
}

/**
 * For an element on which pictures can be dropped.
 * @param {Key} key
 */
export const takingPictures = (key) => ({
  /** @param {DragEvent & {currentTarget: HTMLElement}} event */
  onDragOver(event) {
    if (isTranslating() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.currentTarget.dataset.dropping = "";
  },
  /** @param {{currentTarget: HTMLElement}} event */
  onDragLeave: ({ currentTarget }) => delete currentTarget.dataset.dropping,
  /** @param {DragEvent & {currentTarget: HTMLElement}} event */
  onDrop(event) {
    for (const each of document.querySelectorAll("[data-dropping]")) each.removeAttribute("data-dropping");
    if (!event.dataTransfer?.files.length || isTranslating()) return;
    event.preventDefault();
    event.stopPropagation();
    upload(key, [...event.dataTransfer.files]);
  },
});

/** @param {Key} key Of a picture that no card shows. */
export const thumbnailOf = (key) =>
  Object.entries(painted.value.thumbnails).find(([path]) => path === `${current(key)}`.trim())?.[1];

/** @param {string} path */
export const fileName = (path) => path.replace(/.*[/\\]/, "");

/** @param {{at: Key, label: string, children?: unknown}} props */
export function Picture({ at, label, children }) {
  const [names, thumbnail] = [picturesAt(at), thumbnailOf(at)];
  const isOnCard = at[0] === "cards";
  if (isTranslating()) return null;
  return html`<div class="field" data-key=${address(at)}>
    <span class="label">${label}</span>
    <div class="drop" ...${takingPictures(at)}>
      ${thumbnail && !isOnCard && html`<img src=${thumbnail} alt=${label} />`}
      <${Choosing} accept="image/*" multiple=${isOnCard} aria-label=${`Choose: ${label}`} onFiles=${(/** @type {File[]} */ files) => upload(at, files)}>Choose…<//>
      <span class="faint">${(!isOnCard && names.map(fileName).join()) || "or drop a picture here"}</span>
      ${!isOnCard && names.length > 0 && html`<${Tool} label=${`Remove: ${label}`} onClick=${() => set(at, label, null)}>×<//>`}
    </div>
    <div class="art-offers">
      <span class="faint">Or make one:</span>
      <${Button} class="quiet" onClick=${() => choosePortrait(at)}>Portrait…<//>
      <${Button} class="quiet" onClick=${() => chooseIcon(at)}>Icon…<//>
      <${Button} class="quiet" onClick=${() => typePlan(at)}>Plan or map…<//>
      ${children}
    </div>
  </div>`;
}
