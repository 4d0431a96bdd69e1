// Dragging a card: with a mouse by any part of it, and with a finger by its grip, since elsewhere a finger scrolls.

import { all } from "../../shared/dom.js";

// In pixels.
const LEAST_DRAG = 6;
const EDGE = 48;
const SCROLL_STEP = 12;

/**
 * @param {number} at
 * @param {number} start
 * @param {number} end
 */
const scrollStep = (at, start, end) => (at < start + EDGE ? -SCROLL_STEP : at > end - EDGE ? SCROLL_STEP : 0);

/**
 * @param {HTMLElement} tile
 * @param {PointerEvent} down
 * @param {(mark: string) => void} drop Called with the card whose number it takes.
 */
export function drag(tile, down, drop) {
  const deck = /** @type {HTMLElement} */ (tile.closest(".deck"));
  const from = { x: down.clientX + deck.scrollLeft, y: down.clientY + deck.scrollTop };
  const listening = new AbortController();
  const { signal } = listening;
  let pointer = down;
  /** @type {HTMLElement | undefined} */
  let target;

  function follow() {
    const { clientX: x, clientY: y } = pointer;
    tile.style.translate = `${x + deck.scrollLeft - from.x}px ${y + deck.scrollTop - from.y}px`;
    const others = all(".tile", deck).filter((other) => other !== tile && other.dataset.number !== "1");
    target?.classList.remove("before", "after");
    target = others.find((other) => document.elementsFromPoint(x, y).includes(other));
    target?.classList.add(Number(target.dataset.number) < Number(tile.dataset.number) ? "before" : "after");
  }

  function scroll() {
    if (signal.aborted) return;
    const { left, right, top, bottom } = deck.getBoundingClientRect();
    deck.scrollBy(scrollStep(pointer.clientX, left, right), scrollStep(pointer.clientY, top, bottom));
    follow();
    requestAnimationFrame(scroll);
  }

  /** @param {PointerEvent} event */
  function moved(event) {
    pointer = event;
    if (tile.classList.contains("dragged")) return follow();
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG) return;
    tile.classList.add("dragged");
    // The click that ends a drag then goes to the tile, and not to its button.
    tile.setPointerCapture(event.pointerId);
    scroll();
  }

  /** @param {boolean} isDropped */
  function end(isDropped) {
    listening.abort();
    tile.classList.remove("dragged");
    tile.style.translate = "";
    target?.classList.remove("before", "after");
    if (isDropped && target) drop(target.dataset.mark ?? "");
  }

  addEventListener("pointermove", moved, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), { signal });
}
