// What the keys and the buttons of a text do.

import { Selection, TextSelection, toggleMark } from "../../vendor/prosemirror.js";
import { isTranslating, item, saved } from "../core/state.js";
import { cardEntries, pick } from "../parts/picking.js";
import { called, ids } from "../story/parts.js";
import { schema } from "./schema.js";

/** @import { EditorState, EditorView } from "../../vendor/prosemirror.js" */
/** @typedef {(state: EditorState, dispatch?: EditorView["dispatch"]) => boolean} Command */

const { paragraph, heading, table, table_row, table_cell, table_header, hard_break } = schema.nodes;
const WORD = /[\p{L}\p{N}\p{M}]/u;

/**
 * With the caret inside a word, it styles that word.
 * @param {string} name
 * @returns {Command}
 */
export const style = (name) => (state, dispatch) => {
  const { $from, empty } = state.selection;
  const line = $from.parent.textBetween(0, $from.parent.content.size, "", " ");
  let [start, end] = [$from.parentOffset, $from.parentOffset];
  while (WORD.test(line[start - 1] ?? "")) start--;
  while (WORD.test(line[end] ?? "")) end++;
  const type = schema.marks[name];
  if (!empty || start === $from.parentOffset || end === $from.parentOffset)
    return toggleMark(type, null, { removeWhenPresent: false })(state, dispatch);
  const [from, to] = [$from.start() + start, $from.start() + end];
  dispatch?.(
    state.doc.rangeHasMark(from, to, type)
      ? state.tr.removeMark(from, to, type)
      : state.tr.addMark(from, to, type.create()),
  );
  return true;
};

/** @type {(state: EditorState, name: string) => boolean} */
export function hasStyle({ selection: { $from, from, to, empty }, storedMarks, doc }, name) {
  return empty
    ? Boolean(schema.marks[name].isInSet(storedMarks ?? $from.marks()))
    : doc.rangeHasMark(from, to, schema.marks[name]);
}

/** @type {Command} */
export function breakLine(state, dispatch) {
  dispatch?.(state.tr.replaceSelectionWith(hard_break.create()).scrollIntoView());
  return true;
}

/** @type {Command} */
export function toggleHeading(state, dispatch) {
  const { $from, from, to } = state.selection;
  dispatch?.(state.tr.setBlockType(from, to, $from.parent.type === heading ? paragraph : heading));
  return true;
}

/** @type {Command} */
export function addTable(state, dispatch) {
  /** @param {typeof table_cell} type */
  const row = (type) =>
    table_row.create(
      null,
      [0, 1].map(() => type.create(null, paragraph.create())),
    );
  const at = state.selection.$to.depth ? state.selection.$to.after(1) : state.doc.content.size;
  const change = state.tr.insert(at, [table.create(null, [table_header, table_cell].map(row)), paragraph.create()]);
  dispatch?.(change.setSelection(Selection.near(change.doc.resolve(at + 1))).scrollIntoView());
  return true;
}

/**
 * For a conversation: a new line under the caret's, which begins with a name.
 * @param {Doc[]} name
 * @returns {Command}
 */
export const beginTurn = (name) => (state, dispatch) => {
  const { $to } = state.selection;
  const parts = [...name.map((node) => schema.nodeFromJSON(node)), schema.text(": ")];
  const at = $to.parent.isTextblock ? $to.end() : Selection.atEnd(state.doc).to;
  const change = state.tr.insert(
    at,
    state.doc.resolve(at).parent.content.size ? [hard_break.create(), ...parts] : parts,
  );
  dispatch?.(change.setSelection(TextSelection.create(change.doc, change.mapping.map(at))));
  return true;
};

/**
 * Words that are typed between double stars become bold.
 * @type {(view: EditorView, from: number, to: number, text: string) => boolean}
 */
export function boldByStars({ state, dispatch }, from, to, text) {
  const { parent, parentOffset } = state.doc.resolve(from);
  const starred =
    text === "*" &&
    parent.textBetween(0, parentOffset, "", "_").match(/(?:^|[^*\p{L}\p{N}])\*\*([^*\s](?:[^*]*[^*\s])?)\*$/u);
  if (!starred) return false;
  const start = from - starred[1].length - 3;
  const change = state.tr
    .addMark(start + 2, from - 1, schema.marks.bold.create())
    .delete(from - 1, to)
    .delete(start, start + 2);
  dispatch(change.removeStoredMark(schema.marks.bold));
  return true;
}

/** @type {(section: StorySection, sign: string) => Entry[]} */
const storyEntries = (section, sign) =>
  ids(section).map((id) => ({
    mark: `@${id}`,
    sign,
    label: called(section, id),
    words: [saved(section === "times" ? [section, id] : [section, id, "aliases"]) ?? []].flat().join(", "),
    className: `of-${section}`,
  }));

/**
 * What prints there follows the name, the time or the card's number.
 * @param {EditorView} view
 */
export async function mention(view) {
  const story = [storyEntries("cast", "Who"), storyEntries("places", "Where"), storyEntries("times", "When")];
  const mark = (await pick("Mention whom, or what?", [...story.flat(), ...cardEntries()]))?.mark;
  if (view.isDestroyed) return;
  view.focus();
  // A translation cannot give a card an id, so there its number serves.
  const attributes = mark?.startsWith("@")
    ? { name: mark }
    : isTranslating()
      ? { name: item("cards", mark)?.name }
      : { mark };
  if (mark) view.dispatch(view.state.tr.replaceSelectionWith(schema.nodes.mention.create(attributes)));
}
