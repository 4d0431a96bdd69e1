// Typing a floor plan or a map, beside its drawing.

import { html, useRef, useSignal } from "../../vendor/preact.js";
import { asking } from "../core/dialogs.js";
import { useKept, useLoaded } from "../core/loading.js";
import { address } from "../core/state.js";
import { Button, Checkbox, withArrows } from "../parts/controls.js";
import { keepInLine, showPlace, typeOver } from "./typing.js";
import { addressOf, madeAt, useWorkshop } from "./workshop.js";

const SIGNS = [
  ["-", "wall"],
  ["|", "wall"],
  ["+", "corner"],
  ["D", "door"],
  ["=", "window, bridge"],
  ["%", "stairs"],
  ["[Desk]", "furniture"],
  ["X", "cross"],
  ["1", "mark"],
  ["@", "person"],
  ["~", "water"],
  [".", "path"],
  ["^", "tree"],
  ["&", "hedge"],
  ["N^", "north"],
];
const MOST_FAULTS = 5;

/** @param {{at: Key, made: {picture: string, grid: string | null, house: string, map: string}, answer: (value: unknown) => void}} props */
function Plan({ at, made, answer }) {
  // Closing the dialog, or the page, loses nothing that was typed.
  const [draft, keepDraft] = useKept(
    `plan ${made.picture || address(at)}`,
    /** @type {[string | null, string] | null} */ (null),
  );
  const grid = draft && draft[0] === made.grid ? draft[1] : (made.grid ?? made.house);
  const [area, isOver, drawn] = [useRef(/** @type {any} */ (null)), useSignal(true), useRef("")];
  const { reply, result } = useLoaded("plan", { grid });
  const { keep, foot } = useWorkshop(at, answer, !made.picture, reply);
  drawn.current = result?.svg ?? drawn.current;
  /** @type {{line: number, column: number, severity: string, message: string}[]} */
  const faults = result?.faults.slice(0, MOST_FAULTS) ?? [];
  /** @param {string} example */
  const startFrom = (example) => {
    area.current.select();
    typeOver(area.current, example, false);
  };
  const use = async () =>
    (await keep("plan", { value: grid, name: made.picture, bases: [made.grid] })) && keepDraft(null);
  return html`<div class="art">
    <div class="art-plan">
      <div class="art-column">
        <textarea ref=${area} defaultValue=${useRef(grid).current} aria-label="Grid" wrap="off" spellcheck=${false} autocapitalize="off" autocorrect=${false}
          onBeforeInput=${isOver.value && keepInLine} onInput=${() => keepDraft([made.grid, area.current.value])} />
        <${Checkbox} label="Type over what is there, so that walls stay in line" isOn=${isOver.value} onChoice=${(/** @type {boolean} */ isOn) => (isOver.value = isOn)} />
        <div class="art-signs" role="toolbar" aria-label="Signs" ...${withArrows}>
          ${SIGNS.map(([sign, meaning], place) => html`<${Button} tabindex=${place ? -1 : 0} repeats onClick=${() => typeOver(area.current, sign, isOver.value)}><code>${sign}</code> ${meaning}<//>`)}
        </div>
        <p class="help">Other words are labels. A line such as “1: The knife” goes in the key.</p>
      </div>
      <div class="art-column">
        ${drawn.current && html`<img class=${`art-drawing${result?.svg ? "" : " stale"}`} src=${addressOf(drawn.current)} alt="The plan, as it is drawn" />`}
        <ul class="art-faults" aria-live="polite">
          ${faults.map(({ line, column, severity, message }) => html`<li class=${severity}><${Button} class="link" onClick=${() => showPlace(area.current, line, column)}>Line ${line}, column ${column}: ${message}<//></li>`)}
        </ul>
      </div>
    </div>
    ${foot(html`<${Button} class="quiet" onClick=${() => startFrom(made.house)}>Example house<//>
      <${Button} class="quiet" onClick=${() => startFrom(made.map)}>Example map<//>
      <${Button} class="primary" onClick=${use}>Use this plan<//>`)}
  </div>`;
}

/** @param {Key} key */
export async function typePlan(key) {
  const made = await madeAt(key, "plan");
  if (made) asking("A plan or a map", Plan, { at: key, made });
}
