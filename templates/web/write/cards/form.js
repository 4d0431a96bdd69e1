// All that can be written on one card, beside its picture.

import { make } from "../../shared/dom.js";
import { act } from "../core/acting.js";
import { each, live, saying, when } from "../core/live.js";
import { nameOf, placed } from "../core/places.js";
import { current } from "../core/saving.js";
import { deck, isTranslating, item, items, state } from "../core/state.js";
import { box, button, enabled, help, inOriginal, tool } from "../parts/controls.js";
import { choice, prose, text, tick } from "../parts/fields.js";
import { about, findings, notes } from "../parts/findings.js";
import { typeIn } from "../parts/formatting.js";
import { add, move, remove } from "../parts/lists.js";
import { cardEntries, pick } from "../parts/picking.js";
import { picture, takingPictures } from "../parts/pictures.js";
import { quoteSelection } from "../parts/quotes.js";
import { foldedClaims } from "../story/stays.js";
import { face, focusDeck } from "./deck.js";
import { kind, lines, speaker, turns } from "./evidence.js";
import { withPictures } from "./pictures.js";
import { shapes } from "./shapes.js";

/** @type {Record<string, string>} */
const ROLES = {
  start: "The first card. It lies face up from the start.",
  vital: "Vital: an answer cannot be proved without it.",
  supporting: "Supporting: it helps to prove an answer.",
  unused: "Unused: no proof needs it.",
};

/** @param {string} mark */
function room(mark) {
  const left = () => state.painted.faces[mark]?.room ?? null;
  const overflows = () => about(["cards", mark]).some(({ rule }) => rule === "text-overflow");
  const meter = live(make("meter", { high: 0.85, optimum: 0, ariaHidden: "true" }), (element) => {
    const words = `${current(["cards", mark, "text"]) ?? ""}`.split(/\s+/).filter(Boolean).length;
    element.value = overflows() ? 1 : words / (words + (left() ?? Infinity) || 1);
  });
  const words = saying("p", "", () => {
    if (overflows()) return "Too full to print";
    return left() === null ? "" : (left() ?? 0) < 3 ? "The card is full" : `Room for about ${left()} more words`;
  });
  return when(() => overflows() || left() !== null, box("room", meter, words));
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} mark
 */
function textTools(area, mark) {
  const mention = async () => {
    const other = await pick("Mention which card?", cardEntries());
    const result = other && (await act("name", ["cards", other]));
    if (result) typeIn(area, `[[${result.name}]]`);
  };
  return [
    tool("Card №", "Mention a card by its number", mention),
    tool("Quote", "Quote the selected words in a proof", () => quoteSelection(area, mark)),
  ].map((control) => when(() => !isTranslating(), control));
}

/** @param {string} mark */
function misleads(mark) {
  const wrong = () =>
    items("questions").flatMap(({ mark: question, number, choices, right }) =>
      choices
        .map(({ letter, label }, option) => ({ question, option, words: `${number}${letter}. ${label}` }))
        .filter(({ option }) => option !== right),
    );
  const list = each(box("ticks"), wrong, ({ question, option, words }) => {
    const input = make("input", { type: "checkbox" });
    input.onchange = async () => {
      input.ariaBusy = "true";
      await act("mislead", ["cards", mark], { question, option, value: input.checked });
      input.ariaBusy = null;
      show();
    };
    const show = () => {
      const pairs = item("cards", mark)?.misleads ?? [];
      if (!input.ariaBusy) input.checked = pairs.some((pair) => pair[0] === question && pair[1] === option);
    };
    return make("label", { className: "tick" }, live(input, show), words);
  });
  const count = () => item("cards", mark)?.misleads.length ?? 0;
  const summary = saying("summary", "", () => `Wrong answers that it tempts toward${count() ? ` (${count()})` : ""}`);
  const folded = make("details", {}, summary, placed(["cards", mark, "misleads"], list));
  return inOriginal(when(() => wrong().length, folded));
}

/**
 * What blind readers said of the steps that rest on this card. Its words may be what needs mending.
 * @param {string} mark
 */
const doubts = (mark) =>
  findings(() =>
    state.painted.findings.filter(
      ({ rule, cards }) => rule === "step-not-supported" && cards.includes(item("cards", mark)?.number ?? 0),
    ),
  );

/** @param {string} mark */
function commands(mark) {
  const key = ["cards", mark];
  const number = () => item("cards", mark)?.number ?? 0;
  return inOriginal(
    enabled(
      () => number() > 2,
      tool("←", "Move this card earlier", () => move(key, number() - 1)),
    ),
    enabled(
      () => number() > 1 && number() < deck().length,
      tool("→", "Move this card later", () => move(key, number() + 1)),
    ),
    button("Add after", () => add(key), "quiet"),
    button("Copy", () => add(key, "copy"), "quiet"),
    button("Delete", async () => (await remove(key)) && focusDeck(), "quiet"),
  );
}

/** @param {string} mark */
export function cardForm(mark) {
  const key = ["cards", mark];
  /** @param {string} name */
  const at = (name) => [...key, name];
  const isFirst = () => item("cards", mark)?.number === 1;
  const printed = box(
    "printed",
    box("face", face(mark)),
    box(
      "facts",
      room(mark),
      saying("p", "faint", () => ROLES[state.painted.faces[mark]?.role] ?? ""),
    ),
  );
  const tags = /** @type {[unknown, string][]} */ ([
    [true, "Relevant"],
    [false, "Irrelevant"],
    [null, "Not decided"],
  ]);
  const words = prose(at("text"), "Text", {
    hint: "What does the card say?",
    rows: 6,
    tools: (area) => textTools(area, mark),
  });
  const fields = box(
    "fields",
    text(at("title"), "Title", { hint: "Title", className: "title", bare: true }),
    words,
    help("Players may read the **bold words** aloud while the card is in their hand."),
    turns(key, words),
    shapes(key, words),
    notes(key),
    doubts(mark),
    kind(key),
    lines(key),
    speaker(key),
    when(
      () => !isFirst() || current(at("relevant")),
      box("contents", choice(at("relevant"), "Does it matter to the solution?", tags)),
    ),
    text(at("because"), "Why, as the solution tells it", { hint: "Optional" }),
    misleads(mark),
    foldedClaims(mark),
    picture(at("image"), "Picture"),
    withPictures(key),
    tick(at("landscape"), "The card lies on its side"),
    text(at("note"), "Note to yourself", { hint: "Never printed", rows: 2 }),
  );
  const head = box(
    "sheet-head",
    saying("h2", "", () => nameOf(key)),
    commands(mark),
  );
  const form = make("section", { className: "card-form", ariaLabel: "The chosen card" }, head, printed, fields);
  form.onkeydown = ({ key }) => {
    if (key === "Escape") focusDeck();
  };
  return takingPictures(at("image"), form);
}
