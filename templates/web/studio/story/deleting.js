// Deleting a part of the story, once the writer knows what refers to it.

import { html } from "../../vendor/preact.js";
import { act, remove } from "../core/acting.js";
import { asking } from "../core/dialogs.js";
import { focusOn, goTo, nameOf } from "../core/places.js";
import { Button } from "../parts/controls.js";
import { called, ids } from "./parts.js";

/** @type {Record<string, string>} */
const WAYS = {
  claims: "a claim",
  speaker: "its speaker",
  hand: "its handwriting or signature",
  options: "an option",
  within: "lies within it",
  minutes_to: "a distance",
  by: "who did it",
  who: "who",
  at: "the place",
  from: "the time",
  to: "the time",
};

/** @param {Key} key */
const inWords = (key) => `${nameOf(key)}: ${key[0] === "times" ? "the time" : (WAYS[key[2]] ?? "its words")}`;

/** @param {{uses: Key[], answer: (chosen: Key | true) => void}} props It answers with where to go instead, or true to delete. */
function Confirm({ uses, answer }) {
  const places = [...new Set(uses.map(inWords))];
  return html`<p>These refer to it:</p>
    <div class="picks">${places.map((words) => html`<${Button} onClick=${() => answer(uses.find((key) => inWords(key) === words) ?? [])}>${words}<//>`)}</div>
    <p class="help">If you delete it, the checklist shows what is left to mend.</p>
    <div class="choices">
      <${Button} class="primary" autofocus onClick=${() => answer([])}>Keep it<//>
      <${Button} onClick=${() => answer(true)}>Delete it anyway<//>
    </div>`;
}

/** @type {(section: StorySection, id: string) => Promise<void>} */
export async function deletePart(section, id) {
  const [key, name] = [[section, id], `“${called(section, id)}”`];
  const found = ids(section).includes(id) && (await act("uses", key));
  const answer = found && (found.uses.length ? await asking(`Delete ${name}?`, Confirm, found) : true);
  if (Array.isArray(answer)) goTo(answer);
  if (answer !== true) return;
  focusOn([section, ""]);
  remove(key, "delete-part", name);
}
