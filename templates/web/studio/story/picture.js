// The picture of who was where, and what is wrong with that.

import { drawStory } from "../../shared/story.js";
import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { useSize } from "../core/measuring.js";
import { goTo } from "../core/places.js";
import { isChecked } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Sheet } from "../parts/controls.js";
import { Findings } from "../parts/findings.js";

/** @import { Story } from "../../shared/story.js" */

const SECTIONS = ["cast", "places", "times", "begins", "timeline", "crimes"];
// Rules about the story whose findings stand at a card or a question.
const ELSEWHERE = ["alibi-has-gap", "irrelevant-card-clears", "suspect-on-no-card", "name-misspelt", "wrong-weekday"];

/** @param {{story: Story}} props */
function Lanes({ story }) {
  const holder = useRef(/** @type {any} */ (null));
  const { width } = useSize(holder);
  useLayoutEffect(() => {
    const stops = () => [...holder.current.querySelectorAll("button, select")];
    const [focused, top] = [
      stops().indexOf(document.activeElement),
      holder.current.querySelector(".story-lanes")?.scrollTop ?? 0,
    ];
    drawStory(holder.current, story, ({ key }) => goTo(key));
    holder.current.querySelector(".story-lanes").scrollTo({ top });
    stops()[focused]?.focus({ preventScroll: true });
  }, [JSON.stringify(story), width]);
  return html`<div ref=${holder} />`;
}

/**
 * It tells what was checked, and no more.
 * @param {Story} story
 */
function verdict({ crimes, lanes }) {
  const free = lanes.filter(({ chances }) => chances.some(({ role, gaps }) => role === "suspect" && gaps.length));
  const hasSuspects = lanes.some(({ chances }) => chances.some(({ role }) => role === "suspect"));
  const alibis = free.length
    ? `No card gives an alibi to ${free.map(({ name }) => name).join(", ")}.`
    : hasSuspects
      ? ""
      : `Alibis are not checked until ${crimes.length ? "the crime has suspects" : "there is a crime"}.`;
  return html`<p class="holds">✓ The timeline and the claims do not contradict each other.</p><p class="help">${alibis}</p>`;
}

export function StoryPicture() {
  const { story, findings } = painted.value;
  const about = findings.filter(
    ({ key, rule }) => SECTIONS.includes(`${key[0]}`) || key[2] === "claims" || ELSEWHERE.includes(rule),
  );
  const isSound = isChecked() && !about.length && findings.every(({ severity }) => severity !== "error");
  return html`<${Sheet} heading="Who was where">
    ${story ? html`<${Lanes} story=${story} />` : html`<p class="help">A picture appears here once the timeline or a card puts someone somewhere, or there is a crime.</p>`}
    <${Findings} findings=${about} />
    ${story && isSound && verdict(story)}
  <//>`;
}
