// A card as it prints. While its words are typed, it is drawn from the page's own, and so waits for no save.

import { effect, html, signal } from "../../vendor/preact.js";
import { isChecked, unsent } from "../core/saving.js";
import { post } from "../core/server.js";
import { painted } from "../core/state.js";
import { isDocument } from "../text/documents.js";

const sketched = signal(/** @type {{mark: string, picture: string, room: number | null} | null} */ (null));
let [wanted, asked, isBusy] = ["", "", false];

async function sketch() {
  if (isBusy || wanted === asked) return;
  [asked, isBusy] = [wanted, true];
  const parameters = JSON.parse(asked);
  const result = (await post("sketch", parameters))?.result;
  isBusy = false;
  if (result?.picture && !isChecked()) sketched.value = { mark: parameters.mark, ...result };
  sketch();
}

effect(() => {
  if (isChecked()) sketched.value = null;
  const typed = [...unsent.value.values()].filter(
    ({ key, value, clash }) =>
      key[0] === "cards" && ["title", "text", "framed"].includes(`${key[2]}`) && isDocument(value) && !clash,
  );
  const mark = typed.at(-1)?.key[1];
  if (!mark) return;
  const documents = Object.fromEntries(
    typed.filter(({ key }) => key[1] === mark).map(({ key, value }) => [key[2], value]),
  );
  wanted = JSON.stringify({ mark, documents });
  queueMicrotask(sketch);
});

/** @param {string} mark */
export const faceOf = (mark) => ({
  ...painted.value.faces[mark],
  ...(sketched.value?.mark === mark ? sketched.value : {}),
});

/** @param {{mark: string}} props */
export function Face({ mark }) {
  const { picture } = faceOf(mark);
  return picture
    ? html`<img src=${picture} alt="" draggable=${false} />`
    : html`<span class="undrawn">${mark in painted.value.faces ? "No picture" : "Drawing…"}</span>`;
}
