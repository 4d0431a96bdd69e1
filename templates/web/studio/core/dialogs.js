// Asking in a dialog.

import { html, render } from "../../vendor/preact.js";

/**
 * `Body` is given `answer`, which closes the dialog with a value. Escape answers null.
 * @param {string} heading
 * @param {(props: any) => unknown} Body
 * @returns {Promise<any>}
 */
export function asking(heading, Body, props = {}) {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    /** @param {unknown} value */
    const answer = (value) => {
      if (!dialog.isConnected) return;
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(value);
    };
    dialog.setAttribute("aria-label", heading);
    dialog.onclose = () => answer(null);
    const close = html`<button class="tool" aria-label="Close" onClick=${() => answer(null)}>×</button>`;
    render(html`<h2>${heading}</h2><${Body} ...${props} answer=${answer} />${close}`, dialog);
    dialog.showModal();
  });
}
