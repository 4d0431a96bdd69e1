// The field for a text that prints: bold is bold, a mention is its name, and a table is a table.

import { html, useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from "../../vendor/prosemirror.js";
import { useBinding } from "../core/binding.js";
import { address, inherited, isTranslating, manuscript } from "../core/state.js";
import { Tool, withArrows } from "../parts/controls.js";
import { addTable, hasStyle, mention, style, toggleHeading } from "./commands.js";
import { documentOf, Shown, wordsOf } from "./documents.js";
import { openEditor, showIn } from "./editor.js";

/** @import { EditorView } from "../../vendor/prosemirror.js" */
/** @import { Command } from "./commands.js" */

/**
 * @typedef {object} Props
 * @property {Key} at
 * @property {string} label
 * @property {string} [hint] Shown while it is empty.
 * @property {string} [look]
 * @property {boolean} [bare] Whether the label is for screen readers only.
 * @property {number} [rows] With more than one, it takes paragraphs, and has buttons.
 * @property {boolean} [withHeadings]
 * @property {() => void} [onEnter]
 * @property {(lines: string[]) => string | undefined} [onLines] Takes all pasted lines but the one that it gives back.
 * @property {(view: EditorView) => unknown} [tools] More buttons.
 * @property {(view: EditorView) => unknown} [below]
 */

const STYLES = [
  ["bold", "B", "Bold"],
  ["italic", "I", "Italic"],
  ["struck", "S", "Struck out"],
];
/** @type {[string, string, Command][]} */
const IN_A_TABLE = [
  ["+ Row", "Add a row", addRowAfter],
  ["+ Column", "Add a column", addColumnAfter],
  ["− Row", "Delete this row", deleteRow],
  ["− Column", "Delete this column", deleteColumn],
  ["− Table", "Delete the table", deleteTable],
];

/** @param {Event} event The caret stays in the text. */
const keepingFocus = (event) => event.preventDefault();

/** @param {{view: EditorView, withHeadings?: boolean, children: unknown}} props */
function Toolbar({ view, withHeadings, children }) {
  /** @param {Command} command */
  const run = (command) => () => {
    command(view.state, view.dispatch);
    view.focus();
  };
  const isHeading = view.state.selection.$from.parent.type.name === "heading";
  /** @type {[string, string, Command][]} */
  const tables = isInTable(view.state) ? IN_A_TABLE : [["Table", "Add a table", addTable]];
  return html`<div class="toolbar" role="toolbar" aria-label="Styles" onMouseDown=${keepingFocus} ...${withArrows}>
    ${STYLES.map(([name, sign, words], at) => html`<${Tool} class=${`tool style-${sign}`} label=${words} tabindex=${at ? -1 : 0} aria-pressed=${hasStyle(view.state, name)} onClick=${run(style(name))} repeats>${sign}<//>`)}
    <${Tool} label="Mention a person, place, time or card" tabindex="-1" onClick=${() => mention(view)}>@<//>
    ${withHeadings && html`<${Tool} label="Heading" tabindex="-1" aria-pressed=${isHeading} onClick=${run(toggleHeading)}>Heading<//>`}
    ${tables.map(([sign, words, command]) => html`<${Tool} key=${sign} label=${words} tabindex="-1" onClick=${run(command)}>${sign}<//>`)}
    ${children}
  </div>`;
}

/** @param {Props & {original: string}} props */
function Field({
  at,
  label,
  hint = "",
  look = "",
  bare,
  rows = 1,
  withHeadings = false,
  onEnter,
  onLines,
  tools,
  below,
  original,
}) {
  const [holder, view, moves] = [useRef(null), useSignal(/** @type {EditorView | null} */ (null)), useSignal(0)];
  const wishes = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    const opened = openEditor(/** @type {any} */ (holder.current), wishes);
    view.value = opened;
    return () => opened.destroy();
  }, []);
  const onTyped = useBinding(
    at,
    label,
    (value) => view.value && showIn(view.value, documentOf(value, withHeadings)),
    withHeadings,
  );
  wishes.current = {
    isLine: rows === 1,
    withHeadings,
    onEnter,
    onLines,
    onTyped,
    onMoved: () => (moves.value += 1),
    attributes: {
      role: "textbox",
      "aria-label": label,
      "aria-multiline": `${rows > 1}`,
      "data-hint": wordsOf(inherited(at)) || hint,
      lang: manuscript.value.language,
      dir: "auto",
      spellcheck: "true",
      style: `--rows: ${rows}`,
    },
  };
  const open = view.value;
  useLayoutEffect(() => open?.setProps({}), [label, hint]);
  const mentioning = html`<${Tool} class="tool mentioning" label="Mention a person, place, time or card" tabindex="-1" onMouseDown=${keepingFocus} onClick=${() => open && mention(open)}>@<//>`;
  return html`<div class=${`field ${look}`} data-key=${address(at)}>
    <div class="head">
      ${!bare && html`<span class="label" onClick=${() => open?.focus()}>${label}</span>`}
      ${rows > 2 && open ? html`<${Toolbar} view=${open} moves=${moves.value} withHeadings=${withHeadings}>${tools?.(open)}<//>` : mentioning}
    </div>
    ${original && html`<div class="original"><${Shown} value=${original} /></div>`}
    <div ref=${holder} />
    ${open && below?.(open)}
  </div>`;
}

/**
 * In a translation, the original stands above it.
 * @param {Props} props
 */
export function Text(props) {
  const original = manuscript.value.originals?.[address(props.at)] ?? "";
  return (original || !isTranslating()) && html`<${Field} key=${address(props.at)} ...${props} original=${original} />`;
}
