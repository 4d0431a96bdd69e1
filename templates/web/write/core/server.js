// Asking the server for something, with the secret from the page's address.

import { keep, kept } from "./keeping.js";

/** @typedef {import("./state.js").Finding} Finding */

/**
 * @typedef {object} Reply
 * @property {any} [result]
 * @property {Finding[]} [refused]
 * @property {{theirs: any, gone: boolean}} [clash]
 * @property {import("./state.js").Manuscript} [manuscript]
 * @property {{undo: string, redo: string}} [history]
 * @property {{id: number, words: string}[]} [lost] Work that another program has saved over.
 * @property {string[]} [notices]
 */

export const link = {
  /** @type {"open" | "stopped" | "locked"} It is locked while this page has no secret that the server takes. */
  status: "open",
};
let secret = new URLSearchParams(location.search).get("key") ?? "";
let isAdmitted = false;

/** @param {unknown} key */
export const isSecret = (key) => link.status === "open" && isAdmitted && key === secret;

/** @param {string} address One from which something of the case is read. */
export const withSecret = (address) =>
  `${address}${address.includes("?") ? "&" : "?"}key=${encodeURIComponent(secret)}&tab=${tab}`;

/** Each tab undoes only its own changes, also after a reload. */
function tabName() {
  try {
    sessionStorage.tab ??= crypto.randomUUID();
    return sessionStorage.tab;
  } catch {
    return crypto.randomUUID();
  }
}
const tab = tabName();

/**
 * Null if the server is not there, or does not let this page in.
 * @param {string} path
 * @param {object | Blob} body
 * @returns {Promise<Reply | null>}
 */
export async function post(path, body) {
  // After a new start, the tab that has the new address leaves its secret for the others.
  for (const key of new Set([secret, kept("secret") ?? secret])) {
    const headers = { "X-Secret": encodeURIComponent(key), "X-Tab": tab };
    const request = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
    const response = await fetch(path, request).catch(() => null);
    if (response?.status === 403) continue;
    const reply = await response?.json().catch(() => null);
    link.status = reply ? "open" : "stopped";
    if (reply && kept("secret") !== key) keep("secret", key);
    if (reply) [secret, isAdmitted] = [key, true];
    return reply ?? null;
  }
  link.status = "locked";
  return null;
}
