// Finding an icon by a word.

import { html, useEffect, useRef, useSignal } from "../../vendor/preact.js";
import { asking } from "../core/dialogs.js";
import { useLoaded } from "../core/loading.js";
import { isEnter, Pills, withArrows } from "../parts/controls.js";
import { Tile, useWorkshop } from "./workshop.js";

const COLORS = [
  ["", "Black"],
  ["#5f666d", "Grey"],
  ["#8b1a1a", "Red"],
  ["#6b4423", "Brown"],
  ["#b08a2e", "Gold"],
  ["#1f5c45", "Green"],
  ["#24477a", "Blue"],
];

/** @param {{at: Key, answer: (value: unknown) => void}} props */
function Icons({ at, answer }) {
  const [query, color, isLeaving, tiles] = [
    useSignal(""),
    useSignal(""),
    useSignal(false),
    useRef(/** @type {HTMLElement | null} */ (null)),
  ];
  const { reply, result, isFresh } = useLoaded("icons", { query: query.value.trim(), color: color.value });
  const { keep, foot } = useWorkshop(at, answer, true, reply);
  /** @type {{icons: {name: string, author: string, svg: string}[], count: number}} */
  const { icons, count } = result ?? { icons: [], count: 0 };
  useEffect(() => {
    if (!isLeaving.value || !isFresh) return;
    isLeaving.value = false;
    tiles.current?.querySelector("button")?.focus();
  }, [isLeaving.value, isFresh]);
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => (isLeaving.value = isEnter(event) || event.key === "ArrowDown");
  const some = count > icons.length ? `The best ${icons.length} of ${count}.` : `${count} found.`;
  return html`<div class="art">
    <input type="search" placeholder="An English word: key, knife, letter…" aria-label="Search icons" onKeyDown=${onKeyDown} onInput=${(/** @type {any} */ event) => (query.value = event.target.value)} />
    <p class="help" role="status">${count ? some : query.value && isFresh && "None found. Try another English word, or a more general one."}</p>
    <div ref=${tiles} class="art-tiles" role="group" aria-label="Icons" ...${withArrows}>
      ${icons.map(({ name, author, svg }, place) => html`<${Tile} key=${name} name=${name} svg=${svg} title=${`By ${author}`} tabindex=${place ? -1 : 0} onClick=${() => keep("icon", { icon: name, color: color.value })} />`)}
    </div>
    <${Pills} label="Colour" bare entries=${COLORS} value=${color.value} onChoice=${(/** @type {string} */ chosen) => (color.value = chosen)} />
    ${foot(html`<p class="help">From game-icons.net. The rulebook will credit the icon's author.</p>`)}
  </div>`;
}

/** @param {Key} key */
export const chooseIcon = (key) => asking("An icon", Icons, { at: key });
