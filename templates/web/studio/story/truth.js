// Where a case begins: what really happened, who is in it, and the writer's own notes.

import { html } from "../../vendor/preact.js";
import { open } from "../core/places.js";
import { items } from "../core/state.js";
import { Button, count, InOriginal, Sheet } from "../parts/controls.js";
import { Plain } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { Text } from "../text/text.js";
import { Cast } from "./story.js";

export const Truth = () =>
  html`<div class="page two">
    <div>
      <section class="sheet"><${Text} at=${["title"]} label="Title of the case" hint="Title" look="title" bare /><${Notes} about=${[["title"]]} /></section>
      <${Sheet} heading="What really happened" about="Begin with the truth, and work backwards from it. Players read this last, in the solution.">
        <${Text} at=${["solution", "story"]} label="Story" hint="Who did it, how, and why? What did they get wrong?" look="prose" rows=${7} />
        <${Notes} about=${[["solution"]]} />
      <//>
      <${Sheet} heading="What players are told at the start">
        <${Text} at=${["intro"]} label="Intro" hint="What has happened, and what must they find out?" look="prose" rows=${4} />
        <${Notes} about=${[["intro"]]} />
      <//>
      <${InOriginal}><${Sheet} heading="Then" about="Ask questions that the truth answers. Each answer's proof tells you which cards to write.">
        <div class="choices">
          <${Button} class="primary" onClick=${() => open("questions")}>Ask the questions<//>
          ${items("cards").length > 1 && html`<${Button} onClick=${() => open("cards")}>See your ${count(items("cards").length, "card")}<//>`}
        </div>
      <//><//>
    </div>
    <${InOriginal}><div class="story-forms">
      <section class="sheet own-notes"><${Plain} at=${["notes"]} label="Your notes" hint="Ideas, doubts, things to look up. Never printed." rows=${5} /></section>
      <h2>People</h2>
      <${Cast} />
    </div><//>
  </div>`;
