// What the browser keeps through a reload. It may forbid that, as in another site's frame.

/** @typedef {"sessionStorage" | "localStorage"} Store */

/** @type {(store: Store, key: string) => string | null} */
export function recall(store, key) {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** @type {(store: Store, key: string, value: string) => boolean} Tells whether it worked. */
export function keep(store, key, value) {
  try {
    window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
