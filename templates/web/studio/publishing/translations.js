// Starting a translation, and going from one language to another.

import { html } from "../../vendor/preact.js";
import { resultOf, tell } from "../core/acting.js";
import { ask } from "../core/saving.js";
import { withKey } from "../core/server.js";
import { folded, manuscript, painted, setup } from "../core/state.js";
import { Button, Entering, Sheet } from "../parts/controls.js";

const USUAL =
  "ar bg ca cs da de el en es et eu fi fr gl he hr hu id it ja ko lt lv nb nl pl pt pt-BR ro ru sk sl sr sv tr uk vi zh".split(
    " ",
  );
const CODE = /^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i;

/** @param {string} code */
export function languageName(code, within = "en") {
  try {
    return new Intl.DisplayNames([within], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

/**
 * Of a language that is typed by its name, in English or in itself, or by its code. Empty for nothing.
 * @param {string} typed
 */
export function languageCode(typed) {
  const known = USUAL.find((code) =>
    [languageName(code), languageName(code, code)].map(folded).includes(folded(typed)),
  );
  return (
    known ??
    (!typed.trim() || (CODE.test(typed.trim()) && languageName(typed.trim()) !== folded(typed))
      ? typed.trim()
      : undefined)
  );
}

export const Languages = () =>
  html`<datalist id="languages">${USUAL.map((code) => html`<option value=${languageName(code)} />`)}</datalist>`;

/** @param {string} code It is brought up to date first, so that it has a field for each new text. */
async function switchTo(code) {
  const isOwn = code === painted.value.languages[0];
  const isReady = resultOf(await ask(isOwn ? "hello" : "translate", () => (isOwn ? {} : { language: code })));
  if (isReady) location.assign(`${withKey(`/at/${setup.case}/${isOwn ? "own" : code}/`)}#/cards`);
  return isReady;
}

export function Translations() {
  /** @param {string} typed */
  const start = (typed) => {
    const code = languageCode(typed);
    return code
      ? switchTo(code)
      : tell("Choose a language from the list, or type its code, such as “cy” for Welsh.", { isTrouble: true });
  };
  const rows = painted.value.languages.map(
    (code, at) => html`<p key=${code}>
      <span><b>${languageName(code)}</b>${at === 0 && ", the original"}</span>
      ${code === manuscript.value.language ? html`<span class="faint">You are writing in it</span>` : html`<${Button} onClick=${() => switchTo(code)}>Write in ${languageName(code)}<//>`}
    </p>`,
  );
  return html`<div class="page"><${Sheet} heading="Translations" about="A translation has only words. Each field shows the original above it, and the cards, proofs and pictures stay those of the original.">
    <div class="shares">${rows}</div>
    <${Entering} label="Another language" hint="Another language, such as Spanish" action="Start translating" list="languages" onAdd=${start} />
    <${Languages} />
  <//></div>`;
}
