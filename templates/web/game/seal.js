// Opening what sherlock_tools/table/one_file.py has sealed.

/** @import { Card, Question, Truth } from "../table/types.js" */

import { setup } from "../table/words.js";

const KEY_LENGTH = 32;

/** @param {string} sealed */
function opened(sealed) {
  const bytes = Array.from(atob(sealed), (sign) => sign.charCodeAt(0));
  return bytes
    .slice(KEY_LENGTH)
    .map((byte, at) => String.fromCharCode(byte ^ bytes[at % KEY_LENGTH]))
    .join("");
}

/** @type {{cards: Record<number, Card>, questions: Question[], solution: Truth}} */
export const secrets = JSON.parse(opened(setup.sealed));

/** @param {number} number */
export function cardOf(number) {
  const card = secrets.cards[number];
  card.picture ??= `data:image/webp;base64,${btoa(opened(setup.pictures[number]))}`;
  return card;
}
