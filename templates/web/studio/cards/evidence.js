// What makes a card look like the thing itself: its kind, its speaker, its labelled lines, and its turns.

import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { act, add, remove } from "../core/acting.js";
import { set } from "../core/binding.js";
import { focusOn } from "../core/places.js";
import { current } from "../core/saving.js";
import { address, expected, folded, isTranslating, manuscript, marksOf, saved, setup } from "../core/state.js";
import { Button, Checkbox, Entering, Fold, InOriginal, MenuField, named, Tool } from "../parts/controls.js";
import { OneOf, spelling } from "../parts/fields.js";
import { Part } from "../story/inputs.js";
import { called, ids, spelt } from "../story/parts.js";
import { beginTurn } from "../text/commands.js";
import { wordsOf } from "../text/documents.js";
import { Text } from "../text/text.js";

/** @type {Record<string, string[]>} */
const USUAL_LABELS = {
  email: ["From", "To", "Date", "Subject"],
  letter: ["From", "Date"],
  "id-card": ["Name", "Born", "Address"],
  report: ["Subject", "Date"],
  receipt: ["Date", "Till"],
};
const MOST_SPEAKERS = 12;

/** @param {Key} card */
export const kindOf = (card) => folded(current([...card, "kind"])) || setup.kinds[0];

/** @param {{at: Key}} props Ours, and those that the case styles itself. */
export function Kind({ at }) {
  const kinds = new Set([...setup.kinds, ...[saved(["look", "kinds"]) ?? []].flat().map(folded).filter(Boolean)]);
  return html`<${OneOf} at=${[...at, "kind"]} label="Kind" choices=${[...kinds].map(named)} usual=${setup.kinds[0]} />`;
}

/** @param {{at: Key}} props */
export const Speaker = ({ at }) =>
  (ids("cast").length > 0 || current([...at, "speaker"])) &&
  html`<${Part} section="cast" at=${[...at, "speaker"]} label="Speaker, whose portrait is printed if they have one" none="Nobody" />`;

/** @param {{at: Key}} props */
export function Hand({ at }) {
  const [key, label] = [[...at, "hand"], "In the handwriting of, or signed by"];
  const chosen = spelt("cast", current(key));
  const people = new Set([...ids("cast"), ...(chosen && chosen !== "typed" ? [chosen] : [])]);
  const entries = [
    ["", current([...at, "speaker"]) ? "The speaker" : "Nobody in particular"],
    ["typed", "Nobody: it is typed"],
    ...[...people].map((id) => [id, called("cast", id)]),
  ];
  return html`<${InOriginal}>
    <${MenuField} at=${address(key)} label=${label} entries=${entries} value=${chosen} onChoice=${(/** @type {string} */ id) => set(key, label, id || null)} />
    ${chosen && chosen !== "typed" && html`<p class="help">It bears their handwriting or signature, and not their name. Players can match it with their other cards.</p>`}
  <//>`;
}

/** @param {{at: Key}} props */
export function Ornaments({ at }) {
  const [key, label] = [[...at, "ornaments"], "No stamps, coins or other ornaments"];
  return html`<${InOriginal}><${Checkbox} label=${label} isOn=${spelling(key) === "false"} data-key=${address(key)} onChoice=${(/** @type {boolean} */ isOn) => set(key, label, isOn ? false : null)} /><//>`;
}

/**
 * For a conversation: a button for each who may speak next.
 * @param {{at: Key, view: import("../../vendor/prosemirror.js").EditorView}} props
 */
export function Turns({ at, view }) {
  if (!["chat", "transcript"].includes(kindOf(at))) return null;
  /** @type {Map<string, Doc>} */
  const speakers = new Map();
  for (const [, text] of wordsOf(current([...at, "text"])).matchAll(/^([^:\n]{1,40}):(?: |$)/gm))
    speakers.set(text, { type: "text", text });
  for (const id of ids("cast")) speakers.set(called("cast", id), { type: "mention", attrs: { name: `@${id}` } });
  /** @param {Doc} name */
  const begin = (name) => {
    beginTurn([name])(view.state, view.dispatch);
    view.focus();
  };
  return html`<div class="turns">${[...speakers].slice(0, MOST_SPEAKERS).map(([words, name]) => html`<${Button} key=${words} onClick=${() => begin(name)}>${words}:<//>`)}</div>
    <p class="help">Begin each turn on a new line, with a name and a colon, as in “Ada: Where are you?”</p>`;
}

/**
 * It is saved once the writer leaves it, since half a label may be that of another line.
 * @param {{at: Key, label: string}} props
 */
function Label({ at, label }) {
  const input = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    if (input.current !== document.activeElement) input.current.value = label;
  }, [label]);
  const onChange = async () => {
    const field = input.current;
    if (!(await act("relabel", at, { name: field.value })) && field !== document.activeElement) field.value = label;
  };
  return html`<input ref=${input} type="text" data-local aria-label=${`The label “${label}”`} dir="auto" onChange=${onChange} />`;
}

/** @param {{at: Key}} props A card's. */
export function Lines({ at }) {
  const list = [...at, "fields"];
  const lines = marksOf(list).map((mark) => ({
    mark,
    label:
      wordsOf(manuscript.value.originals?.[address([...list, mark, "label"])] ?? saved([...list, mark, "label"])) ||
      expected.value.find((each) => each.mark === mark)?.label ||
      "",
  }));
  // The usual labels are English.
  const usual =
    /^(en\b|$)/.test(folded(saved(["language"]))) && Object.hasOwn(USUAL_LABELS, kindOf(at))
      ? USUAL_LABELS[kindOf(at)]
      : [];
  /** @param {string} name */
  const addLine = (name) => add("add-field", at, list, { part: "text", name });
  const rows = lines.map(({ mark, label }, position) => {
    const key = [...list, mark];
    const onDelete = () => {
      focusOn([...list, ""]);
      remove([...key, "text"], "delete-field", `The line “${label}”`);
    };
    return html`<div key=${mark} class="line">
      ${isTranslating() ? html`<${Text} at=${[...key, "label"]} label=${`The label “${label}”`} bare />` : html`<${Label} at=${[...key, "text"]} label=${label} />`}
      <${Text} at=${[...key, "text"]} label=${label} bare />
      <${InOriginal}>
        <${Tool} label=${`Move “${label}” up`} off=${!position} onClick=${() => act("move-field", [...key, "text"], { number: position })}>↑<//>
        <${Tool} label=${`Delete “${label}”`} onClick=${onDelete}>×<//>
      <//>
    </div>`;
  });
  const offers = usual.filter((label) => !lines.some((line) => folded(line.label) === folded(label)));
  return (
    (lines.length > 0 || !isTranslating()) &&
    html`<${Fold} summary="Labelled lines, as on a form" count=${lines.length} isWanted=${lines.length + usual.length > 0}>
    ${rows}
    <${InOriginal}>
      <div class="turns">${offers.map((label) => html`<${Button} key=${label} onClick=${() => addLine(label)}>+ ${label}<//>`)}</div>
      <${Entering} label="New label" hint="A label, such as Date" data-key=${address([...list, ""])} onAdd=${addLine} />
    <//>
  <//>`
  );
}
