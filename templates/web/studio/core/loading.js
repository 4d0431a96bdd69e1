// What a view must ask the server for.

import { useEffect, useRef, useSignal } from "../../vendor/preact.js";
import { keep, kept } from "./keeping.js";
import { post } from "./server.js";

/**
 * The latest reply, and whether it is for these parameters. It is asked for again when they change, or `stamp` does.
 * @param {string} path
 * @param {object} [parameters]
 * @param {unknown} [stamp]
 */
export function useLoaded(path, parameters = {}, stamp = "") {
  const loaded = useSignal({ reply: /** @type {Reply | null} */ (null), asked: "", wanted: "" });
  const [turns, isBusy] = [useSignal(0), useRef(false)];
  const asked = JSON.stringify(parameters);
  const wanted = JSON.stringify([asked, stamp, turns.value]);
  const { reply, ...last } = loaded.value;
  useEffect(() => {
    if (isBusy.current || last.wanted === wanted) return;
    isBusy.current = true;
    post(path, parameters).then((now) => {
      isBusy.current = false;
      loaded.value = { reply: now ?? reply, asked: now ? asked : last.asked, wanted };
    });
  });
  return { reply, result: reply?.result, isFresh: last.asked === asked, reload: () => (turns.value += 1) };
}

/**
 * A value that the browser keeps for this case, through a reload.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {[T, (value: T) => void]}
 */
export function useKept(name, usual) {
  const value = useSignal(/** @type {T} */ (kept(name) ?? usual));
  return [
    value.value,
    (now) => {
      value.value = now;
      keep(name, now);
    },
  ];
}
