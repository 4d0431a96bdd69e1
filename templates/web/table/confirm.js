// Dialogs, and asking before a step that cannot be taken back.

import { say } from "../shared/phrases.js";
import { html, signal, useEffect, useLayoutEffect, useRef, useSignal } from "../vendor/preact.js";

// The second half of a double tap lands sooner than this, wherever the button may be.
const DEAF_FOR = 500;

/**
 * @typedef {object} Asked
 * @property {string} question
 * @property {string} answer The words on the button that agrees.
 * @property {unknown} [about]
 * @property {() => boolean} [stands] Whether the question still makes sense. Without it, it needs no host.
 * @property {() => void} agreed
 */

export const asked = signal(/** @type {Asked | null} */ (null));

/** @param {Asked} what */
export const confirmFirst = (what) => void (asked.value = what);

/** @param {{id: string, label: string, onClose: () => void, children: unknown}} props It is open while it is there. */
export function Dialog({ id, label, onClose, children }) {
  const dialog = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element.showModal();
    // Closing gives the focus back.
    return () => element.close();
  }, []);
  /** @param {Event} event */
  const onCancel = (event) => {
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${dialog} id=${id} aria-labelledby=${label} onCancel=${onCancel}>${children}</dialog>`;
}

/** @param {{what: Asked, isDown: boolean}} props */
function Question({ what, isDown }) {
  const hears = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (hears.value = true), DEAF_FOR);
    return () => clearTimeout(timer);
  }, []);
  const close = () => (asked.value = null);
  const agree = () => {
    if (asked.value !== what) return;
    close();
    what.agreed();
  };
  return html`<${Dialog} id="confirm" label="sure" onClose=${close}>
    <div class="about">${what.about}</div>
    <h2 id="sure">${what.question}</h2>
    <div class="choices">
      <button class="no" autofocus onClick=${close}>${say("table_not_yet")}</button>
      <button class="yes primary" disabled=${!hears.value || (isDown && what.stands)} onClick=${agree}>${what.answer}</button>
    </div>
  <//>`;
}

/** @param {{isDown: boolean}} props */
export function Confirm({ isDown }) {
  const what = asked.value;
  const isStale = what?.stands?.() === false;
  useEffect(() => {
    if (isStale && asked.value === what) asked.value = null;
  });
  return what && !isStale && html`<${Question} key=${what} what=${what} isDown=${isDown} />`;
}
