// The record of a game, as a file and as a short text. sherlock_tools/game/returned.py reads both.

/** @import { Kept } from "./local.js" */

import { setup } from "../table/words.js";
import { standing } from "./local.js";

const ACTIONS = ["reveal", "discard", "hold"];

/** @param {number[]} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** @param {string} text */
const codes = (text) => Array.from(text, (sign) => sign.codePointAt(0) ?? 0);

/** @type {(number: number) => number[]} Seven bits to a byte, and the eighth if more follow. */
const packed = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...packed(number >> 7)]);

/** @param {Kept} kept */
const remarksOf = ({ remarks }) => Object.entries(remarks).filter(([, text]) => text);

/** @param {Kept} kept */
export function asFile(kept) {
  const { id, date, players, deck, seconds } = kept;
  const [moves, reshuffle] = [kept.moves.map((move) => move.join(" ")), standing(kept).reshuffled ?? []];
  const answers = Object.entries(kept.answers).map(([at, option]) => [Number(at) + 1, "ABCDEFGH"[option]]);
  const facts = [
    setup.code,
    id,
    players,
    deck,
    moves,
    seconds,
    reshuffle,
    kept.revealed,
    answers.map((each) => each.join("")),
  ];
  const minutes = Math.max(1, Math.round(seconds.reduce((sum, each) => sum + each, 0) / 60));
  const record = {
    format: 1,
    code: setup.code,
    id,
    check: `c${crc32(codes(facts.join(";")))
      .toString(16)
      .padStart(8, "0")}`,
    date,
    players,
    ...(deck.length
      ? { deck, moves, seconds, minutes, ...(reshuffle.length ? { reshuffle } : {}) }
      : { revealed: kept.revealed }),
    answers: Object.fromEntries(answers),
    card_notes: Object.fromEntries(remarksOf(kept)),
  };
  return `${JSON.stringify(record)}\n`;
}

/** @param {Kept} kept */
export function asMessage(kept) {
  const lists = [
    ...[setup.code, kept.id, kept.date].map(codes),
    [kept.players],
    kept.deck,
    kept.moves.map(([action, card]) => 3 * card + ACTIONS.indexOf(action)),
    kept.seconds,
    standing(kept).reshuffled ?? [],
    kept.revealed,
    setup.rules.worth.map((_, at) => (kept.answers[at] ?? -1) + 1),
    ...remarksOf(kept).map(([card, text]) => [Number(card), ...codes(text)]),
  ];
  const bytes = lists.flatMap((list) => [list.length, ...list]).flatMap(packed);
  const sum = crc32(bytes);
  bytes.push(...[24, 16, 8, 0].map((shift) => (sum >>> shift) & 255));
  return `PLAYTEST[${btoa(bytes.map((byte) => String.fromCharCode(byte)).join("")).replace(/=+$/, "")}]`;
}
