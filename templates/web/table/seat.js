// The secret by which this browser gets its seat back. It is made here, so that a lost reply cannot lose a seat.

import { keep, randomHex, recall } from "./storage.js";

const KEY = `seat at ${location.pathname}`;

/** The tab's own comes first, so that several tabs of one browser can hold a seat each. */
export const seatSecret = () => kept(recall("sessionStorage", KEY) ?? recall("localStorage", KEY) ?? randomHex(16));

/** For another player in the same browser. */
export const newSeatSecret = () => kept(randomHex(16));

/** @param {string} secret */
function kept(secret) {
  keep("sessionStorage", KEY, secret);
  keep("localStorage", KEY, secret);
  return secret;
}
