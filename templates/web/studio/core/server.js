// Asking the server for something, with the secret from the page's address.

import { signal } from "../../vendor/preact.js";
import { keep, kept } from "./keeping.js";

/** It is locked while this page has no secret that the server takes. */
export const link = signal(/** @type {"open" | "stopped" | "locked"} */ ("open"));
const secret = signal(new URLSearchParams(location.search).get("key") ?? "");
let isAdmitted = false;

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

/** @param {unknown} key */
export const isSecret = (key) => link.value === "open" && isAdmitted && key === secret.value;

/** @param {string} address One from which something of the case is read. */
export const withKey = (address) =>
  `${address}${address.includes("?") ? "&" : "?"}key=${encodeURIComponent(secret.value)}`;

/** @param {string} address That of the news, by which the server also knows that this tab is open. */
export const asThisTab = (address) => `${withKey(address)}&tab=${tab}`;

/** @param {string} key */
const headers = (key) => ({ "X-Secret": encodeURIComponent(key), "X-Tab": tab });

/**
 * Null if the server is not there, or does not let this page in.
 * @param {string} path
 * @param {object} [parameters]
 * @param {Blob} [file]
 * @returns {Promise<Reply | null>}
 */
export async function post(path, parameters = {}, file) {
  const json = JSON.stringify(parameters);
  // After a new start, the tab that has the new address leaves its secret for the others.
  for (const key of new Set([secret.peek(), kept("secret") ?? secret.peek()])) {
    const request = { method: "POST", headers: headers(key), body: file ?? json };
    const response = await fetch(file ? `${path}?with=${encodeURIComponent(json)}` : path, request).catch(() => null);
    if (response?.status === 403) continue;
    const reply = await response?.json().catch(() => null);
    link.value = reply ? "open" : "stopped";
    if (reply && kept("secret") !== key) keep("secret", key);
    if (reply) [secret.value, isAdmitted] = [key, true];
    return reply ?? null;
  }
  link.value = "locked";
  return null;
}

/**
 * The result, or null. The page stands still until it comes, so that no key can get in before it.
 * @param {string} path
 * @param {object} parameters
 */
export function postAndWait(path, parameters) {
  try {
    const request = new XMLHttpRequest();
    request.open("POST", path, false);
    for (const [name, value] of Object.entries(headers(secret.peek()))) request.setRequestHeader(name, value);
    request.send(JSON.stringify(parameters));
    return JSON.parse(request.responseText).result ?? null;
  } catch {
    return null;
  }
}
