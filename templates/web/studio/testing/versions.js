// The case's versions, and what has changed since each.

import { html, useSignal } from "../../vendor/preact.js";
import { resultOf, tell, troubleOf } from "../core/acting.js";
import { set } from "../core/binding.js";
import { useLoaded } from "../core/loading.js";
import { ask, current } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Button, InOriginal, Sheet } from "../parts/controls.js";
import { Plain } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { Maker } from "../parts/making.js";
import { usePaper } from "../publishing/printing.js";

async function snapshot() {
  if (!current(["version"])) set(["version"], "Version", "1");
  if (resultOf(await ask("snapshot"))) tell(`Version ${current(["version"])} is kept as it is now.`);
}

/** @param {{version: string}} props */
function Difference({ version }) {
  const [{ reply, result }, [paper]] = [useLoaded("diff", { version }, painted.value.edition), usePaper()];
  if (!result) return html`<p class="help">${reply ? troubleOf(reply) : "Comparing…"}</p>`;
  /** @type {{changes: string[], reprint: number[]}} */
  const { changes, reprint } = result;
  return html`<ul>${changes.map((words) => html`<li>${words}</li>`)}</ul>
    <p>${reprint.length ? `Cards to print again: ${reprint.join(", ")}.` : changes.length ? "No card needs printing again." : "Nothing has changed."}</p>
    ${reprint.length > 0 && html`<${Maker} label="Build only these cards" parameters=${{ what: "pdfs", version, paper }} />`}`;
}

export function Versions() {
  const compared = useSignal("");
  const rows = painted.value.snapshots.map(
    (version) => html`<div key=${version} class="snapshot">
      <div class="sheet-head"><h3>Version ${version}</h3><${Button} onClick=${() => (compared.value = version)}>What has changed since?<//></div>
      ${compared.value === version && html`<${Difference} version=${version} />`}
    </div>`,
  );
  return html`<div class="page"><${Sheet} heading="Versions" about="A snapshot keeps the case under its version. Later you can see what has changed since, and print only those cards again.">
    <${InOriginal}><div class="row"><${Plain} at=${["version"]} label="Version" hint="1" /><${Button} onClick=${snapshot}>Take a snapshot<//></div><//>
    <${Notes} about=${[["version"]]} />
    ${rows}
  <//></div>`;
}
