// What the browser keeps for this case, through a reload and a new start of the server.

import { setup } from "./state.js";

const PREFIX = `sherlock-tools ${setup.case} ${setup.language} `;

/**
 * @param {string} name
 * @returns {any}
 */
export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Tells whether it worked: a browser may forbid it, or be full.
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function keptNames(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}
