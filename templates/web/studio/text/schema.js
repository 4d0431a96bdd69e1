// What a text can hold, and how that is read from what is pasted. The server turns it into markup, and back.

import { Schema, tableNodes } from "../../vendor/prosemirror.js";

const SIDES = ["left", "center", "right"];

const align = {
  default: "",
  /** @param {HTMLElement} cell */
  getFromDOM: (cell) => SIDES.find((side) => [cell.style.textAlign, cell.getAttribute("align")].includes(side)) ?? "",
  /** @type {(side: unknown, attributes: Record<string, unknown>) => void} */
  setDOMAttr(side, attributes) {
    if (side) attributes.style = `text-align: ${side}`;
  },
};

export const schema = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph: { content: "inline*", group: "block", parseDOM: [{ tag: "p" }], toDOM: () => ["p", 0] },
    heading: {
      content: "inline*",
      group: "block",
      parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}` })),
      toDOM: () => ["h3", 0],
    },
    ...tableNodes({ tableGroup: "block", cellContent: "paragraph+", cellAttributes: { align } }),
    text: { group: "inline" },
    hard_break: {
      inline: true,
      group: "inline",
      selectable: false,
      leafText: () => "\n",
      parseDOM: [{ tag: "br" }],
      toDOM: () => ["br"],
    },
    mention: {
      inline: true,
      group: "inline",
      atom: true,
      attrs: { name: { default: "" }, mark: { default: "" } },
      parseDOM: [
        { tag: "span[data-mention]", getAttrs: ({ dataset }) => ({ name: dataset.mention, mark: dataset.mark }) },
      ],
      toDOM: ({ attrs }) => ["span", { "data-mention": attrs.name, "data-mark": attrs.mark }],
    },
  },
  marks: {
    bold: {
      parseDOM: [
        { tag: "strong" },
        // Google Docs wraps all that is copied in a <b> that is not bold.
        { tag: "b", getAttrs: ({ style }) => style.fontWeight !== "normal" && null },
        { style: "font-weight=400", clearMark: ({ type }) => type.name === "bold" },
        { style: "font-weight=normal", clearMark: ({ type }) => type.name === "bold" },
        { style: "font-weight", getAttrs: (weight) => /^(bold|[6-9]00)/.test(weight) && null },
      ],
      toDOM: () => ["strong", 0],
    },
    italic: {
      parseDOM: [
        { tag: "em" },
        { tag: "i" },
        { style: "font-style=italic" },
        { style: "font-style=normal", clearMark: ({ type }) => type.name === "italic" },
      ],
      toDOM: () => ["em", 0],
    },
    struck: {
      parseDOM: [
        { tag: "s, strike, del" },
        { style: "text-decoration", getAttrs: (lines) => lines.includes("line-through") && null },
      ],
      toDOM: () => ["s", 0],
    },
    // A colon that begins no turn of a conversation.
    literal: { inclusive: false, toDOM: () => ["span", 0] },
  },
});
