// One text on the page, as ProseMirror keeps it.

import { effect } from "../../vendor/preact.js";
import {
  baseKeymap,
  EditorState,
  EditorView,
  goToNextCell,
  keymap,
  Selection,
  tableEditing,
} from "../../vendor/prosemirror.js";
import { boldByStars, breakLine, mention, style } from "./commands.js";
import { printed } from "./documents.js";
import { onOneLine, sliceOfText, tidiedHtml } from "./pasting.js";
import { schema } from "./schema.js";

/** @import { Node } from "../../vendor/prosemirror.js" */

/**
 * @typedef {object} Wishes They may change while it is open.
 * @property {boolean} isLine
 * @property {boolean} withHeadings
 * @property {() => void} [onEnter] Of a line.
 * @property {(lines: string[]) => string | undefined} [onLines]
 * @property {(typed: Doc) => void} onTyped
 * @property {() => void} onMoved
 * @property {Record<string, string>} attributes
 */

/** @param {Node} node */
function mentionView({ attrs }) {
  const dom = document.createElement("span");
  const destroy = effect(() => {
    const words = printed(attrs);
    dom.className = `mention${words ? "" : " missing"}${attrs.name.startsWith("@") ? "" : " of-a-card"}`;
    dom.textContent = words || "no longer there";
  });
  return { dom, destroy };
}

/** @type {(holder: HTMLElement, wishes: {current: Wishes}) => EditorView} */
export function openEditor(holder, wishes) {
  const keys = keymap({
    "Mod-b": style("bold"),
    "Mod-i": style("italic"),
    "Mod-k": () => Boolean(mention(view)),
    "Shift-Enter": breakLine,
    Enter() {
      wishes.current.onEnter?.();
      return wishes.current.isLine;
    },
    Tab: goToNextCell(1),
    "Shift-Tab": goToNextCell(-1),
  });
  const view = new EditorView(holder, {
    state: EditorState.create({ schema, plugins: [keys, keymap(baseKeymap), tableEditing()] }),
    attributes: ({ doc }) => ({ ...wishes.current.attributes, class: `rich${doc.content.size > 2 ? "" : " empty"}` }),
    nodeViews: { mention: mentionView },
    handleTextInput: boldByStars,
    handlePaste(target, { clipboardData }) {
      const lines = clipboardData?.getData("text/plain").match(/\S.*/g) ?? [];
      const own = lines.length > 1 && wishes.current.onLines?.(lines);
      return own ? target.pasteText(own) : false;
    },
    transformPastedHTML: (pasted) => tidiedHtml(pasted, wishes.current.withHeadings),
    clipboardTextParser: (text, _, isLiteral) => sliceOfText(text, isLiteral, wishes.current.withHeadings),
    transformPasted: (slice) => (wishes.current.isLine ? onOneLine(slice) : slice),
    clipboardTextSerializer: ({ content }) =>
      content.textBetween(0, content.size, "\n\n", (leaf) =>
        leaf.type.name === "mention" ? printed(leaf.attrs) : "\n",
      ),
    // A picture is for the card around it.
    handleDrop: (_, event) => Boolean(event.dataTransfer?.files.length),
    dispatchTransaction(change) {
      // The caret needs a place after a table.
      if (change.doc.lastChild?.type === schema.nodes.table)
        change.insert(change.doc.content.size, schema.nodes.paragraph.create());
      view.updateState(view.state.apply(change));
      if (change.docChanged && !change.getMeta("isShown")) wishes.current.onTyped(view.state.doc.toJSON());
      wishes.current.onMoved();
    },
  });
  view.dom.addEventListener("entered", () => {
    view.dispatch(view.state.tr.setSelection(Selection.atEnd(view.state.doc)));
    view.focus();
  });
  return view;
}

/**
 * Shows a text that came from elsewhere. Only what differs is replaced, so the caret stays in the same words.
 * @type {(view: EditorView, shown: Doc) => void}
 */
export function showIn(view, shown) {
  const [old, now] = [view.state.doc, schema.nodeFromJSON(shown)];
  const [start, end] = [old.content.findDiffStart(now.content), old.content.findDiffEnd(now.content)];
  if (start === null || !end) return;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  const narrow = view.state.tr.replace(start, end.a + overlap, now.slice(start, end.b + overlap));
  const change = narrow.doc.eq(now) ? narrow : view.state.tr.replaceWith(0, old.content.size, now.content);
  view.dispatch(change.setMeta("isShown", true));
}
