// Texts as the server has parsed them, and what they say.

import { html } from "../../vendor/preact.js";
import { deck, folded, item, manuscript, saved } from "../core/state.js";
import { called, ids, spelt } from "../story/parts.js";

/** @type {Record<string, string>} */
const TAGS = {
  doc: "div",
  paragraph: "p",
  heading: "h4",
  table_row: "tr",
  table_cell: "td",
  table_header: "th",
  bold: "strong",
  italic: "em",
  struck: "s",
  literal: "span",
};

/**
 * @param {unknown} value As the files have it, or as it was typed.
 * @returns {Doc}
 */
export function documentOf(value, withHeadings = false) {
  if (isDocument(value)) return value;
  const text = typeof value === "string" ? value : "";
  const { documents, withHeadings: headed } = manuscript.value;
  const parsed = [...(withHeadings ? [headed] : []), documents].find((each) => Object.hasOwn(each, text));
  return (
    parsed?.[text] ?? {
      type: "doc",
      content: [{ type: "paragraph", content: text.trim() ? [{ type: "text", text: text.trim() }] : [] }],
    }
  );
}

/** @type {(value: any) => value is Doc} */
export const isDocument = (value) => value?.type === "doc";

/**
 * What prints in its place, or nothing if what it names is not there.
 * @param {Record<string, any>} [mention]
 */
export function printed({ name = "", mark = "" } = {}) {
  if (!name.startsWith("@")) {
    const card =
      item("cards", mark) ??
      deck().find((each) => name && [folded(each.name), `${each.number}`].includes(folded(name)));
    return card ? `${card.number}` : "";
  }
  const section = /** @type {StorySection[]} */ (["cast", "places", "times"]).find((each) =>
    ids(each).includes(spelt(each, name.slice(1))),
  );
  if (section !== "times") return section ? called(section, name.slice(1)) : "";
  const time = `${saved(["times", spelt("times", name.slice(1))]) ?? ""}`;
  return time.replace(/^(day\s*[-+]?\d+|\d{4}-\d\d-\d\d)[\s,]+/i, "") || called("times", name.slice(1));
}

/**
 * Without styles, and with a line for each paragraph and each row of a table.
 * @param {unknown} value
 */
export const wordsOf = (value) => said(documentOf(value, true)).trim();

/** @type {(node: Doc) => string} */
function said({ type, text, attrs, content = [] }) {
  if (type === "mention") return printed(attrs) || "?";
  return type === "hard_break"
    ? "\n"
    : (text ?? content.map(said).join(["doc", "table"].includes(type) ? "\n" : type === "table_row" ? " " : ""));
}

/**
 * To read, and not to change.
 * @param {{value: unknown}} props
 */
export const Shown = ({ value }) =>
  html`<div class="rich" dir="auto">${documentOf(value, true).content?.map(drawn)}</div>`;

/** @type {(node: Doc) => unknown} */
function drawn({ type, text, attrs, marks = [], content = [] }) {
  if (type === "table") return html`<table><tbody>${content.map(drawn)}</tbody></table>`;
  if (type === "hard_break") return html`<br />`;
  if (TAGS[type]) return html`<${TAGS[type]}>${content.map(drawn)}<//>`;
  /** @type {unknown} */
  let inner = text ?? (printed(attrs) || "?");
  for (const mark of marks) inner = html`<${TAGS[mark.type]}>${inner}<//>`;
  return inner;
}
