// What the server tells a page: see sherlock_tools/web/table/views.py. Only `html` is markup, which it has escaped.

/** @typedef {{ html: string }} Prose */
/** @typedef {"reveal" | "discard" | "hold"} Action */
/** @typedef {{ name: string, free: boolean, present: boolean, agreed: boolean }} Seat */
/** @typedef {Prose & { number: number, picture: string, landscape: boolean, remark: string, irrelevant?: boolean }} Card */
/** @typedef {Prose & { points: number | null, options: (Prose & { letter: string })[] }} Question */
/** @typedef {{ player: number, action: Action, card: number | null }} Move */

/**
 * @typedef {object} Solution
 * @property {number | null} score
 * @property {number | null} correct
 * @property {number} irrelevantRevealed
 * @property {(Prose & { title: Prose }) | null} rank
 * @property {string} html
 * @property {(Prose & { right: number, cards: number[] })[]} answers
 * @property {Record<number, Prose & { irrelevant: boolean }>} cards
 */

/**
 * What the players and the designer all see.
 * @typedef {object} Game
 * @property {"choosing" | "playing" | "review" | "questions" | "failed" | "solution"} phase
 * @property {number} turn
 * @property {number | null} onTurn
 * @property {Move | null} last
 * @property {number} toDraw
 * @property {number} discards
 * @property {number} held
 * @property {boolean} mayHold
 * @property {Card[]} table
 * @property {Question[]} questions
 * @property {Record<number, number>} answers
 * @property {Solution | null} solution
 */

/** @typedef {Game & { hand: Card[], others: Card[], joined: number[][], shareable: string[][][] }} OwnGame */
/** @typedef {{ sequence: number, seats: Seat[], you: number | null, refused: string, game: OwnGame | null }} View */

export {};
