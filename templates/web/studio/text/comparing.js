// Finding what differs between two texts.

/**
 * How many letters, or words, they share at their start and at their end. The two do not overlap.
 * @type {(old: string | string[], now: string | string[]) => [number, number]}
 */
export function commonEnds(old, now) {
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === now[start]) start++;
  while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [start, end];
}
