// The people, places, times and crimes of the story, as the files have them. They go by ids, which the server makes.

import { address, folded, manuscript, saved } from "../core/state.js";

/**
 * The keys of a mapping.
 * @param {Key} key
 */
export function namesAt(key) {
  const value = saved(key);
  return value && typeof value === "object" && !Array.isArray(value) ? Object.keys(value) : [];
}

/** @param {StorySection} section */
export const ids = (section) => namesAt([section]);

/**
 * The id as its section spells it, or else as it was given.
 * @type {(section: StorySection, name: unknown) => string}
 */
export const spelt = (section, name) => ids(section).find((id) => folded(id) === folded(name)) ?? `${name ?? ""}`;

/**
 * What to call it. A time or a crime has only its id.
 * @type {(section: StorySection, id: string) => string}
 */
export function called(section, id) {
  const key = [section, spelt(section, id), "name"];
  const name = saved(key) || manuscript.value.originals?.[address(key)];
  return typeof name === "string" && name.trim() ? name : id.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());
}

/**
 * The id of the one that is called so.
 * @type {(section: StorySection, words: string) => string | undefined}
 */
export const idOf = (section, words) =>
  ids(section).find((id) => [folded(called(section, id)), folded(id)].includes(folded(words)));
