// Drawing a line with the mouse from one thing on the board to another. Each has its mark in `data-name`.

// In pixels.
const LEAST_DRAG = 6;
const EDGE = 40;

/** @param {EventTarget | null} target */
const thingAt = (target) => (target instanceof Element ? target.closest("[data-name]") : null);

/** @type {(down: PointerEvent & {currentTarget: HTMLElement}, join: (from: string, to: string) => void) => void} */
export function drawLink(down, join) {
  const [board, from] = [down.currentTarget, thingAt(down.target)];
  if (!from || down.button || down.pointerType === "touch") return;
  const [line, map] = [board.querySelector(".thread line"), board.querySelector(".map")];
  const listening = new AbortController();
  const { signal } = listening;
  let [pointer, isDragging] = [/** @type {PointerEvent} */ (down), false];
  const target = () => thingAt(document.elementFromPoint(pointer.clientX, pointer.clientY));

  function follow() {
    if (signal.aborted || !from || !map) return;
    const [{ clientX: x, clientY: y }, room, start] = [
      pointer,
      map.getBoundingClientRect(),
      from.getBoundingClientRect(),
    ];
    if (x > room.left && x < room.right) map.scrollBy(0, y < room.top + EDGE ? -10 : y > room.bottom - EDGE ? 10 : 0);
    const ends = { x1: start.x + start.width / 2, y1: start.y + start.height / 2, x2: x, y2: y };
    for (const [name, value] of Object.entries(ends)) line?.setAttribute(name, `${value}`);
    requestAnimationFrame(follow);
  }

  /** @param {PointerEvent} event */
  function moved(event) {
    pointer = event;
    if (isDragging || Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG) return;
    isDragging = true;
    board.dataset.linking = "";
    follow();
  }

  /** @param {boolean} isDropped */
  function end(isDropped) {
    listening.abort();
    delete board.dataset.linking;
    const to = isDropped && isDragging && target();
    if (to && to !== from) join(from?.getAttribute("data-name") ?? "", to.getAttribute("data-name") ?? "");
  }

  addEventListener("pointermove", moved, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), { signal });
}
