// A name, and the offer to change it throughout the text.

import { html, signal, useSignal } from "../../vendor/preact.js";
import { act, tell, tellDone, troubleOf } from "../core/acting.js";
import { asking } from "../core/dialogs.js";
import { keep, kept } from "../core/keeping.js";
import { useLoaded } from "../core/loading.js";
import { focusOn, nameOf } from "../core/places.js";
import { ask, current } from "../core/saving.js";
import { address, isTranslating } from "../core/state.js";
import { Button, Checkbox, count, Labelled, Tool } from "../parts/controls.js";
import { Plain } from "../parts/fields.js";

/** @typedef {{key: Key, language: string, words: string, pieces: [string, string][], isFixed: boolean}} Rewrite */

// In letters, on each side of a change.
const CONTEXT = 45;
/** What the texts may still say, by the address of a name that was retyped. */
const formerNames = signal(/** @type {Record<string, string>} */ (kept("former names") ?? {}));

/** @param {Rewrite["pieces"]} pieces */
const marked = (pieces) =>
  pieces.map(([old, now], at) => {
    if (old !== now) return html`<del>${old}</del><ins>${now}</ins>`;
    if (old.length < 2 * CONTEXT) return old;
    const head = at > 0 ? old.slice(0, CONTEXT).replace(/\S*$/, "") : "";
    return `${head}…${at < pieces.length - 1 ? old.slice(-CONTEXT).replace(/^\S*/, "") : ""}`;
  });

/** @param {{at: Key, former: string, answer: (value: object) => void}} props */
function Rewrites({ at, former, answer }) {
  const [aliases, spared, pairs] = [
    useSignal({}),
    useSignal(/** @type {string[]} */ ([])),
    useSignal(/** @type {string[][] | null} */ (null)),
  ];
  const value = { former, aliases: aliases.value };
  const { reply, result, isFresh } = useLoaded("change", { action: "show-name", key: at, value });
  if (!reply) return html`<p role="status">Looking through the texts…</p>`;
  pairs.value ??= result?.aliases ?? null;
  /** @type {Rewrite[]} */
  const changes = result?.changes ?? [];
  /** @param {Rewrite} rewrite */
  const nameFor = ({ key, language, pieces }) => JSON.stringify([key, language, pieces.map(([old]) => old).join("")]);
  const rows = changes.map((each) => {
    const label = html`<span dir="auto"><b>${each.language ? `Translation (${each.language})` : nameOf(each.key)}</b> ${marked(each.pieces)}</span>`;
    /** @param {boolean} isOn */
    const onChoice = (isOn) =>
      (spared.value = [
        ...spared.value.filter((name) => name !== nameFor(each)),
        ...(isOn || each.isFixed ? [] : [nameFor(each)]),
      ]);
    return html`<${Checkbox} label=${label} isOn=${!spared.value.includes(nameFor(each))} onChoice=${onChoice} />`;
  });
  const fields = pairs.value?.map(([old, now]) => {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onInput = ({ currentTarget }) => (aliases.value = { ...aliases.value, [old]: currentTarget.value });
    return html`<${Labelled} label=${`“${old}” becomes`}><input type="text" defaultValue=${now} dir="auto" onInput=${onInput} /><//>`;
  });
  const summary = changes.length
    ? `${count(changes.length, "text")} would change. Untick any that should stay: a Rose may be a flower.`
    : "No text would change.";
  const notes = [
    ...(result?.left ?? []),
    ...(changes.length && at[0] === "cast" ? ["Words such as “he” and “she” stay as they are."] : []),
  ];
  const confirm = () =>
    answer({
      ...value,
      shown: changes.map(({ words }) => words),
      kept: [...changes.keys()].filter((at) => spared.value.includes(nameFor(changes[at]))),
    });
  return html`<div class="row">${fields}</div>
    <p role="status">${result ? summary : troubleOf(reply)}</p>
    <div class="picks rewrites">${rows}</div>
    ${notes.map((words) => html`<p class="help">${words}</p>`)}
    <${Button} class="primary" off=${!result || !isFresh} onClick=${confirm}>Make these changes<//>`;
}

/**
 * Shows each change, and makes those that stay ticked. Tells whether it did.
 * @param {Key} key Of a person or a place.
 * @param {string} former The name that the texts have.
 */
export async function changeThroughout(key, former) {
  await ask("hello");
  const value = await asking("Change the name throughout", Rewrites, { at: key, former });
  const result = value && (await act("change-name", key, { value }));
  if (!result) return false;
  if (result.left.length)
    tell(`The name is changed, but not everywhere. ${result.left.join(" ")}`, { isTrouble: true });
  else
    tellDone(
      value.kept.length ? "The name is changed in the texts that you ticked." : "The name is changed throughout.",
      result,
    );
  focusOn(result.key);
  return true;
}

/**
 * It is saved as it is typed, like any text. The offer then stands under it.
 * @param {{at: Key}} props Of a person or a place.
 */
export function Name({ at }) {
  const [now, former] = [`${current([...at, "name"]) ?? ""}`.trim(), formerNames.value[address(at)]];
  /** @param {string} name */
  const note = (name) => {
    formerNames.value = { ...formerNames.value, [address(at)]: name };
    keep("former names", formerNames.value);
  };
  const dismiss = () => {
    note("");
    focusOn([...at, "name"]);
  };
  return html`<div class="name" onInputCapture=${() => former || note(now)}>
    <${Plain} at=${[...at, "name"]} label="Name" hint="Name" look="title" bare rows=${1} />
    ${
      former &&
      now &&
      former !== now &&
      !isTranslating() &&
      html`<div class="offer">
      <span>Texts may still say “${former}”.</span>
      <${Button} class="quiet" onClick=${async () => (await changeThroughout(at, former)) && note("")}>Change it throughout…<//>
      <${Tool} label="Leave the texts as they are" onClick=${dismiss}>×<//>
    </div>`
    }
  </div>`;
}
