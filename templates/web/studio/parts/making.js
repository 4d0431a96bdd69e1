// A button that has something made of the case, and shows it for as long as the case stays as it was.

import { effect, html, signal } from "../../vendor/preact.js";
import { resultOf } from "../core/acting.js";
import { ask } from "../core/saving.js";
import { link, post, withKey } from "../core/server.js";
import { faults, manuscript, painted } from "../core/state.js";
import { Button, count } from "./controls.js";
import { Findings } from "./findings.js";
import { fileName } from "./pictures.js";

/** @typedef {{isBusy: boolean, reply?: Reply | null, session?: string, edition?: string}} Work */

const MOST_LINKS = 8;
/** By what was asked. It outlasts a look at another page. */
const works = signal(/** @type {Record<string, Work>} */ ({}));

/**
 * @param {string} path
 * @param {object} parameters
 * @param {(result: any) => unknown} [after]
 */
export function useWork(path, parameters, after) {
  const name = JSON.stringify([path, parameters]);
  const work = works.value[name] ?? { isBusy: false };
  const start = async () => {
    works.value = { ...works.value, [name]: { isBusy: true } };
    await ask("hello");
    const { session, revision } = manuscript.value;
    // Not in the queue of changes, so that typing is saved meanwhile.
    const [edition, reply] = await Promise.all([editionOf(revision), post(path, parameters)]);
    works.value = { ...works.value, [name]: { isBusy: false, reply, session, edition } };
    if (!reply?.refused && resultOf(reply)) after?.(reply?.result);
  };
  const isOutdated =
    Boolean(work.reply) && (work.session !== manuscript.value.session || work.edition !== painted.value.edition);
  const reply = isOutdated ? null : work.reply;
  const words = work.isBusy
    ? "Working on it…"
    : reply?.refused
      ? "That could not be done. Mend this first:"
      : isOutdated && work.reply?.result
        ? "The case has changed since this was made."
        : "";
  const status = html`<p class="help" role="status">${words}</p><${Findings} findings=${reply?.refused ?? []} />`;
  return { start, isBusy: work.isBusy, result: reply?.result, status };
}

/**
 * That of this revision, once it has been checked. Empty if it cannot be.
 * @param {number} revision
 * @returns {Promise<string>}
 */
const editionOf = (revision) =>
  new Promise((resolve) => {
    const stop = effect(() => {
      if (painted.value.revision < revision && !faults.value.length && link.value === "open") return;
      resolve(painted.value.edition);
      queueMicrotask(() => stop());
    });
  });

/** @param {string} name */
export const addressOfMade = (name) => withKey(`made/${name.split("/").map(encodeURIComponent).join("/")}`);

/** @param {{label: string, path?: string, parameters: object, after?: (result: any) => unknown, look?: string}} props */
export function Maker({ label, path = "make", parameters, after, look = "primary" }) {
  const { start, isBusy, result, status } = useWork(path, parameters, after);
  /** @type {string[]} */
  const files = result?.files ?? [];
  const links = files.map(
    (name) =>
      html`<a href=${addressOfMade(name)} ...${/(\.pdf|report\.html)$/.test(name) ? { target: "_blank" } : { download: "" }}>${fileName(name)}</a>`,
  );
  return html`<div class="maker">
    <${Button} class=${look} off=${isBusy} onClick=${start}>${label}<//>${status}
    ${result && html`<p class="help">${files.length ? `${count(files.length, "file")} in the folder “${result.folder}” of your case.` : "There was nothing to make."}</p>`}
    ${files.length > MOST_LINKS ? html`<details><summary>Show them</summary><div class="files">${links}</div></details>` : html`<div class="files">${links}</div>`}
  </div>`;
}
