// What the proof and the reading view both show.

import { $, make } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { shortened } from "../shared/text.js";
import { caption } from "./nodes.js";

const MOST_LISTED = 30;

/** @param {number} number */
export const cardText = (number) =>
  document.importNode($("article", HTMLElement, $(`template#c${number}`, HTMLTemplateElement).content), true);

/**
 * Links to these nodes under a heading, or nothing if there are none.
 * @param {string} heading
 * @param {string[]} members
 */
export function listing(heading, members, className = "") {
  const items = members.slice(0, MOST_LISTED).map((name) => {
    const button = make("button", { className: "link", dir: "auto" }, shortened(caption(name), 140));
    button.dataset.show = name;
    return make("li", {}, button);
  });
  if (members.length > items.length)
    items.push(make("li", {}, say("and {n} more", { n: members.length - items.length })));
  return members.length ? make("div", { className }, make("h4", {}, heading), make("ul", {}, ...items)) : "";
}
