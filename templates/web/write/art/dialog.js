// What the dialogs for portraits, icons and plans share.

import { make } from "../../shared/dom.js";
import { inWords, resultOf, tell } from "../core/acting.js";
import { ask, current, seen } from "../core/saving.js";
import { post } from "../core/server.js";
import { asking, box } from "../parts/controls.js";

/** @typedef {import("../core/state.js").Key} Key */

/**
 * @typedef {object} Workshop
 * @property {(path: string, body: object) => Promise<any>} look Null if it failed, or a later one has been asked for.
 * @property {(action: string, details: object) => Promise<boolean>} keep Closes the dialog if it worked.
 * @property {(isNew: boolean, ...buttons: HTMLElement[]) => HTMLElement} foot
 */

const UNREACHABLE = "This page cannot reach your files just now.";

/**
 * As the source of an image, so that nothing in a drawing can become part of the page.
 * @param {string} svg
 */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * @param {Key} key
 * @returns {string[]}
 */
const picturesAt = (key) => [current(key) ?? []].flat();

/**
 * The picture of this kind that is there already, and what it was made from. Null if the server does not say.
 * @param {Key} key
 * @param {"portrait" | "plan"} kind
 */
export const madeAt = async (key, kind) => resultOf(await ask("made", () => ({ kind, pictures: picturesAt(key) })));

/**
 * Gives the path of the picture that was kept, or null.
 * @param {Key} key
 * @param {string} heading
 * @param {(workshop: Workshop) => HTMLElement[]} build
 * @returns {Promise<string | null>}
 */
export function workshop(key, heading, build) {
  return asking(heading, (answer) => {
    const trouble = make("p", { className: "art-trouble", role: "alert" });
    const others = picturesAt(key).length;
    const beside = make("input", { type: "checkbox", checked: others > 1 });
    let latest = 0;
    let isKeeping = false;

    /** @param {import("../core/server.js").Reply | null} reply */
    const result = (reply) => {
      const clash = reply?.clash ? "It was changed elsewhere just now. Close this, and look again." : "";
      trouble.textContent = reply ? clash || inWords(reply.refused ?? []) : UNREACHABLE;
      return reply?.result ?? null;
    };
    const parts = build({
      async look(path, body) {
        const turn = ++latest;
        const reply = await post(path, body);
        return turn === latest ? result(reply) : null;
      },
      async keep(action, details) {
        if (isKeeping) return false;
        isKeeping = true;
        const body = () => ({ action, key, seen: seen(key), adds: beside.checked, ...details });
        const reply = await ask("change", body);
        isKeeping = false;
        if (!result(reply)) return false;
        const { name } = resultOf(reply);
        answer(name);
        tell(`The picture is kept in your case's folder, as ${name}.`);
        return true;
      },
      foot(isNew, ...buttons) {
        const words = `Keep the card's other picture${others > 1 ? "s" : ""} too`;
        const offer = isNew && others && key[0] === "cards" ? make("label", { className: "tick" }, beside, words) : "";
        return box("art-foot", trouble, offer, ...buttons);
      },
    });
    const whole = box("art", ...parts);
    // Ctrl+Z here is for the dialog's own fields, and not for the case behind it.
    whole.addEventListener("keydown", (event) => event.stopPropagation());
    return [whole];
  });
}

/**
 * Arrow keys move among tiles that lie in rows, and Tab passes them all.
 * @param {HTMLElement} tiles
 */
export function withArrows(tiles) {
  tiles.addEventListener("keydown", (event) => {
    const all = [...tiles.querySelectorAll("button")];
    const columns = all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    all[all.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  });
  tiles.addEventListener("focusin", ({ target }) => {
    for (const tile of tiles.querySelectorAll("button")) tile.tabIndex = tile === target ? 0 : -1;
  });
  return tiles;
}

/**
 * @param {string} name
 * @param {string} svg
 * @param {() => unknown} onclick
 */
export const tile = (name, svg, onclick) =>
  make(
    "button",
    { type: "button", tabIndex: -1, onclick },
    make("img", { src: addressOf(svg), alt: "" }),
    name.replaceAll("-", " "),
  );
