// The cards as they print, or as a list. The arrow keys choose one, and with Shift they move it.

import { all } from "../../shared/dom.js";
import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { move, remove } from "../core/acting.js";
import { useSize } from "../core/measuring.js";
import { afterRendering, chooseCard, chosenCard, goTo, isDeskOpen, nameOf } from "../core/places.js";
import { address, deck, findingsAbout, isTranslating, item, manuscript, painted, saved } from "../core/state.js";
import { spelling } from "../parts/fields.js";
import { cardTexts } from "../parts/picking.js";
import { takingPictures } from "../parts/pictures.js";
import { keyOf, neededBy } from "../proof/trees.js";
import { drag } from "./dragging.js";
import { Face } from "./face.js";

// In pixels, as in cards.css.
const [GAP, CAPTION, PADDING] = [10, 22, 14];
const [WIDEST, NARROWEST, USUAL] = [190, 52, 104];

/**
 * The widest at which all fit, unless they would be too small to tell apart.
 * @type {(total: number, room: {width: number, height: number}) => number}
 */
function tileWidth(total, { width, height }) {
  for (let wide = WIDEST; wide >= NARROWEST; wide -= 2) {
    const rows = Math.ceil(total / Math.floor((width - 2 * PADDING + GAP) / (wide + GAP)));
    if (rows * ((wide * 88) / 63 + CAPTION + GAP / 2) <= height - 2 * PADDING) return wide;
  }
  return USUAL;
}

export const focusDeck = () =>
  afterRendering(() => [...all('.tile [tabindex="0"]'), ...all(".deck-bar button")][0]?.focus());

/** @param {string} mark The next one takes its place at once, so that no key goes to a card that is gone. */
export function deleteCard(mark) {
  const at = deck().findIndex((card) => card.mark === mark);
  if (at < 0) return;
  const [{ label }, steps] = [deck()[at], neededBy(mark).map((step) => nameOf(keyOf(step.mark)))];
  const after = steps.length ? ` The proof of ${steps.join(" and ").toLowerCase()} needed it.` : "";
  remove(["cards", mark], "delete", `${nameOf(["cards", mark])}${label ? ` (${label})` : ""}`, after);
  chooseCard((deck()[at + 1] ?? deck()[at - 1])?.mark ?? "");
  focusDeck();
}

/** @param {string} mark */
export function roleOf(mark) {
  const role = painted.value.faces[mark]?.role ?? "";
  return role === "unused" && spelling(["cards", mark, "relevant"]) === "false" ? "red herring" : role;
}

/** @param {string} mark What is left to do on it, if its picture cannot show that. */
function stateOf(mark) {
  const { originals } = manuscript.value;
  const lacks = (/** @type {string} */ name) =>
    originals?.[address(["cards", mark, name])] && !saved(["cards", mark, name]);
  return ["title", "text", "framed"].some(lacks) ? "to translate" : "";
}

/** @param {{card: Item, isChosen: boolean, isStop: boolean, isRow: boolean}} props */
function Tile({ card: { mark, number, label }, isChosen, isStop, isRow }) {
  const key = ["cards", mark];
  const worst =
    ["error", "warning"].find((grave) => findingsAbout(key).some(({ severity }) => severity === grave)) ?? "";
  const role = stateOf(mark) || roleOf(mark).replace(/unknown|start/, "");
  /** @param {PointerEvent} event */
  const onClick = (event) => {
    isDeskOpen.value = true;
    // A tap must not raise the keyboard over the deck.
    if (event.pointerType === "touch") chooseCard(mark);
    else goTo([...key, "text"]);
  };
  /** @param {PointerEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
  const onPointerDown = (event) => {
    const isHeld = event.pointerType === "mouse" ? event.button === 0 : event.target.matches(".grip");
    if (isHeld && number > 1 && !isTranslating())
      drag(event.currentTarget, event, (target) => move(key, item("cards", target)?.number ?? number));
  };
  const name = `Card ${number}: ${label || "empty"}${worst && `, with ${worst}s`}`;
  const toWrite = !isRow && !label && saved([...key, "note"]);
  const inside = isRow ? html`<${Words} mark=${mark} />` : html`<${Face} mark=${mark} />`;
  return html`<li class="tile" data-mark=${mark} data-number=${number} data-worst=${worst} data-role=${role} onPointerDown=${onPointerDown} ...${takingPictures([...key, "image"])}>
    <button class=${isRow ? "says" : "face"} aria-label=${isRow ? null : name} title=${isRow ? null : label} aria-current=${isChosen} tabindex=${isStop ? 0 : -1} onClick=${onClick}>${inside}${toWrite && html`<span class="to-write">To write: ${toWrite}</span>`}</button>
    <div class="caption"><b>${number}</b><span class="role">${role}</span>${!isTranslating() && html`<span class="grip" title="Drag to move" aria-hidden="true">⠿</span>`}</div>
  </li>`;
}

/** @param {{mark: string}} props */
function Words({ mark }) {
  const [texts, { title, note }] = [cardTexts(mark), saved(["cards", mark]) ?? {}];
  const tag = { true: "Relevant", false: "Irrelevant" }[spelling(["cards", mark, "relevant"])];
  return html`<span dir="auto">${title && html`<b>${texts.shift()}</b> `}${texts.join(" ") || (!title && "An empty card.")}</span>
    <small class="faint">${[tag, note].filter(Boolean).join(" · ")}</small>`;
}

/** @type {(event: KeyboardEvent & {currentTarget: HTMLElement}, cards: Item[]) => void} */
function byKeys(event, cards) {
  const tiles = all(".tile", event.currentTarget);
  const at = tiles.findIndex((tile) => tile.contains(document.activeElement));
  if (event.altKey || event.ctrlKey || event.metaKey || at < 0) return;
  if (event.key === "Delete" && !isTranslating() && !event.repeat) deleteCard(cards[at].mark);
  const row = tiles.filter(({ offsetTop }) => offsetTop === tiles[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row, Home: -at, End: cards.length }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const isMoving = event.shiftKey && !isTranslating();
  const target = cards[Math.max(isMoving && at ? 1 : 0, Math.min(cards.length - 1, at + step))];
  chooseCard((isMoving ? cards[at] : target).mark);
  focusDeck();
  // A browser drops the focus of an element that moves.
  if (isMoving && target !== cards[at])
    move(["cards", cards[at].mark], target.number).then(() => document.activeElement === document.body && focusDeck());
}

/** @param {{cards: Item[], isList: boolean}} props */
export function Deck({ cards, isList }) {
  const list = useRef(/** @type {any} */ (null));
  const width = tileWidth(cards.length, useSize(list));
  const chosen = chosenCard.value;
  useLayoutEffect(
    () => list.current.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [chosen, isList],
  );
  const stop = cards.find(({ mark }) => mark === chosen) ?? cards[0];
  return html`<ul ref=${list} class=${`deck${isList ? " listed" : ""}`} aria-label="The deck" style=${{ "--tile": `${width}px` }} onKeyDown=${(/** @type {any} */ event) => byKeys(event, cards)}>
    ${cards.map((card) => html`<${Tile} key=${card.mark} card=${card} isChosen=${card.mark === chosen} isStop=${card === stop} isRow=${isList} />`)}
  </ul>`;
}
