// Tying a field to a value. The field belongs to the writer: it is rewritten only for a change that came from elsewhere.

import { useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { nameOf } from "./places.js";
import { change, unsent } from "./saving.js";
import { address, saved } from "./state.js";

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => one !== undefined && JSON.stringify(one || "") === JSON.stringify(other || "");

/**
 * Gives the function to call with what is typed.
 * @param {Key} key
 * @param {string} label
 * @param {(value: any) => void} show Puts a value into the field.
 * @param {unknown} [form] The value is shown again when this changes.
 */
export function useBinding(key, label, show, form) {
  const held = useRef({
    value: /** @type {unknown} */ (undefined),
    entry: /** @type {Unsent | undefined} */ (undefined),
    form,
  }).current;
  const [entry, value] = [unsent.value.get(address(key)), saved(key)];
  useLayoutEffect(() => {
    // Typing that was given up has no `now`.
    const isShown = entry ? entry.value === held.value : isSame(held.entry ? held.entry.now : held.value, value);
    const now = entry ? entry.value : value;
    if (!isShown || form !== held.form) show(now);
    Object.assign(held, { value: now, entry, form });
  });
  /** @param {unknown} typed */
  return (typed) => {
    held.value = typed;
    held.entry = change(key, typed, `${nameOf(key)}: ${label}`);
  };
}

/**
 * For a control that is no field.
 * @type {(key: Key, label: string, value: unknown) => unknown}
 */
export const set = (key, label, value) => change(key, value, `${nameOf(key)}: ${label}`, 0);

/**
 * For a control whose choice is an action: it shows what was chosen until the server has answered.
 * @template T
 * @param {T} value
 * @param {(chosen: T) => Promise<unknown>} choose
 * @returns {[T, (chosen: T) => Promise<void>]}
 */
export function useChoice(value, choose) {
  const pending = useSignal(/** @type {[T] | null} */ (null));
  /** @param {T} chosen */
  const onChoice = async (chosen) => {
    const own = (pending.value = [chosen]);
    await choose(chosen);
    if (pending.value === own) pending.value = null;
  };
  return [pending.value ? pending.value[0] : value, onChoice];
}
