// Findings for someone who has the file open: each with its line and its rule.

import { html } from "../vendor/preact.js";

/** @param {{findings: Finding[]}} props */
export function FileFindings({ findings }) {
  if (!findings.length) return null;
  const rows = findings.map(({ severity, where, rule, cause, cure }) => {
    const [advice, ...corrected] = cure.split("\n");
    return html`<li class=${severity}>
      <p class="where"><b>${severity}</b> ${where} <code title=${`For more, run: sherlock-tools explain ${rule}`}>${rule}</code></p>
      <p>${cause}</p>
      <p class="cure">${advice}</p>
      ${corrected.length > 0 && html`<pre>${corrected.join("\n")}</pre>`}
    </li>`;
  });
  return html`<ul class="findings" lang="en">${rows}</ul>`;
}
