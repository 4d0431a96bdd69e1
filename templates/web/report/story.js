// The story's picture, and the card behind each of its bars.

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { drawStory } from "../shared/story.js";
import { cardText } from "./parts.js";

export function showStory() {
  const dialog = $("#told", HTMLDialogElement);
  /** @type {import("../shared/story.js").Choose} */
  const tell = (bar, sentence) => {
    $("h3", HTMLElement, dialog).textContent = sentence;
    $("div", HTMLElement, dialog).replaceChildren(bar.card ? cardText(bar.card) : make("p", { dir: "auto" }, bar.text));
    dialog.showModal();
  };
  $("button", HTMLElement, dialog).onclick = () => dialog.close();
  addEventListener("popstate", () => dialog.close());
  drawStory($("#lanes"), JSON.parse($("#whereabouts").textContent), tell, say);
}
