// What the server has last told.

import { $ } from "../shared/dom.js";
import { signal } from "../vendor/preact.js";

/** @typedef {{picture: string | null, number: number, label: string, changed: boolean}} Face */
/** @typedef {{faces: Record<string, Face>, back: string | null, backChanged: boolean, title: string, summary: string, findings: Finding[]}} Painted */
/** @typedef {{version: string, painted: Painted | null, faults: Finding[]}} News */

/** @type {{booklets: string[]}} */
export const setup = JSON.parse($("#page").dataset.setup ?? "{}");
export const news = signal(/** @type {News} */ ({ version: "", painted: null, faults: [] }));
export const link = signal(/** @type {"open" | "stopped" | "locked"} */ ("open"));

const key = new URLSearchParams(location.search).get("key") ?? "";

/** @param {string} address */
export const withKey = (address) => `${address}${address.includes("?") ? "&" : "?"}key=${encodeURIComponent(key)}`;
