// The phrases on cards that a deduction or an answer depends on.

import { html, useRef } from "../../vendor/preact.js";
import { act, tell, tellDone } from "../core/acting.js";
import { asking } from "../core/dialogs.js";
import { focusOn, nameOf } from "../core/places.js";
import { address, item } from "../core/state.js";
import { Button, InOriginal, isEnter, Tool } from "../parts/controls.js";
import { cardEntries, cardTexts, pick, stepEntries } from "../parts/picking.js";
import { printed } from "../text/documents.js";
import { keyOf } from "./trees.js";

/** @type {(owner: Key, card: string, phrase: string) => Promise<void>} */
async function quote(owner, card, phrase) {
  const result = await act("quote", owner, { card, phrase });
  if (result) tellDone(`${nameOf(owner)} now quotes “${phrase}”.`, result);
}

/**
 * Quotes what is selected in a card's text, for a step that the writer then picks.
 * @type {(view: import("../../vendor/prosemirror.js").EditorView, card: string) => Promise<void>}
 */
export async function quoteSelection({ state: { doc, selection } }, card) {
  const phrase = doc
    .textBetween(selection.from, selection.to, " ", (leaf) =>
      leaf.type.name === "mention" ? printed(leaf.attrs) : " ",
    )
    .trim();
  if (!phrase) return tell("First select the words on the card that a deduction or an answer depends on.");
  const mark = (await pick(`What depends on “${phrase}”?`, [...stepEntries("deductions"), ...stepEntries("questions")]))
    ?.mark;
  if (mark) quote(keyOf(mark), card, phrase);
}

/** @param {{card: string, answer: (phrase: string) => void}} props */
function Selecting({ card, answer }) {
  const area = useRef(/** @type {any} */ (null));
  const take = () => {
    const { value, selectionStart, selectionEnd } = area.current;
    const phrase = value.slice(selectionStart, selectionEnd).trim();
    if (phrase) answer(phrase);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    take();
  };
  // A read-only field would have no caret to select with.
  return html`<textarea ref=${area} class="quoting" rows="8" aria-label="The card's words" inputmode="none" spellcheck=${false} defaultValue=${cardTexts(card).join("\n\n")}
      onBeforeInput=${(/** @type {Event} */ event) => event.preventDefault()} onKeyDown=${onKeyDown} />
    <p class="help">You will be warned if these words ever leave the card.</p>
    <${Button} class="primary" onClick=${take}>Quote it<//>`;
}

/** @param {{owner: Key, at: Key}} props The quotes of a deduction or a question are `at` a key. */
export function Quotes({ owner, at }) {
  const add = async () => {
    const card = (await pick("Quote from which card?", cardEntries()))?.mark;
    const phrase = card && (await asking("Select the phrase", Selecting, { card }));
    if (card && phrase) quote(owner, card, phrase);
  };
  const rows = item(owner[0], owner[1])?.quotes?.map(({ mark, name, phrase, words }) => {
    const drop = () => {
      focusOn([...at, ""]);
      act("unquote", owner, { name, phrase });
    };
    return html`<div key=${`${name} ${phrase}`} class="quote">
      <q>${words}</q><span class="faint">${mark ? nameOf(["cards", mark]) : "A card that is gone"}</span>
      <${Tool} label=${`Stop quoting: ${words}`} onClick=${drop}>×<//>
    </div>`;
  });
  return html`<${InOriginal}><div class="field" data-key=${address(at)}>${rows}<${Button} class="quiet" data-key=${address([...at, ""])} onClick=${add}>+ Quote a phrase<//></div><//>`;
}
