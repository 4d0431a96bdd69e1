// Taking in what is pasted from Word, Google Docs, LibreOffice or Markdown.

import { Fragment, Slice } from "../../vendor/prosemirror.js";
import { postAndWait } from "../core/server.js";
import { schema } from "./schema.js";

/** @import { Node } from "../../vendor/prosemirror.js" */

const MARKDOWN = /[*_~|#]|\[\[/;

/**
 * Word's breaks, hyphens and bullets become what they meant. The server does the same to all that it saves.
 * @param {string} text
 */
const asMeant = (text) =>
  [...text.replace(/\r\n?/g, "\n")]
    .map((sign) => {
      const code = sign.codePointAt(0) ?? 0;
      if ([0x0b, 0x85, 0x2028].includes(code)) return "\u2028";
      if ([0x0c, 0x2029].includes(code)) return "\u2028\u2028";
      if ([0xf0b7, 0xf0a7, 0xf0a8, 0xf0d8, 0xf076, 0xf0fc].includes(code)) return "•";
      return code === 0x1e ? "-" : (code < 0x20 && !"\n\t".includes(sign)) || (code >= 0x7f && code < 0xa0) ? "" : sign;
    })
    .join("");

/** @type {(pasted: string, withHeadings: boolean) => string} */
export function tidiedHtml(pasted, withHeadings) {
  const bare = asMeant(pasted)
    .replace(/<style[\s\S]*?<\/style>/gi, "")
    .replaceAll("\u2028", "<br>");
  const { body } = new DOMParser().parseFromString(
    withHeadings ? bare : bare.replace(/(<\/?)h[1-6]\b/gi, "$1p"),
    "text/html",
  );
  // A card has no lists, so each item gets its sign as text.
  for (const entry of body.querySelectorAll("li")) {
    const list = entry.parentElement;
    const sign = list instanceof HTMLOListElement ? `${list.start + [...list.children].indexOf(entry)}. ` : "• ";
    (entry.querySelector(":scope > p") ?? entry).prepend(sign);
  }
  for (const sign of body.querySelectorAll('[style*="mso-list:Ignore"], [style*="mso-list: Ignore"]')) {
    sign.replaceWith(`${sign.textContent.trim().replace(/^[·§o]$/, "•")} `);
  }
  return body.innerHTML;
}

/** @type {(pasted: string, isLiteral: boolean, withHeadings: boolean) => Slice} */
export function sliceOfText(pasted, isLiteral, withHeadings) {
  const text = asMeant(pasted).replaceAll("\u2028", "\n").replaceAll("\t", " ");
  const parsed = !isLiteral && MARKDOWN.test(text) && postAndWait("parse", { text, headings: withHeadings });
  const blocks = parsed ? schema.nodeFromJSON(parsed).content : Fragment.from(text.split(/\n\s*\n/).map(paragraph));
  const isOpen = (/** @type {Node | null} */ block) => Number(block?.type === schema.nodes.paragraph);
  return new Slice(blocks, isOpen(blocks.firstChild), isOpen(blocks.lastChild));
}

/** @param {string} text */
const paragraph = (text) =>
  schema.nodes.paragraph.create(
    null,
    text
      .split("\n")
      .flatMap((line, at) => [...(at ? [schema.nodes.hard_break.create()] : []), ...(line ? [schema.text(line)] : [])]),
  );

/** @param {Slice} slice */
export function onOneLine(slice) {
  /** @type {Node[]} */
  const inline = [];
  slice.content.descendants((node) => {
    const isBreak =
      node.type === schema.nodes.hard_break || (node.isTextblock && inline.length > 0 && node.childCount > 0);
    if (isBreak || node.isInline) inline.push(isBreak ? schema.text(" ") : node);
  });
  return new Slice(Fragment.from(inline), 0, 0);
}
