// Offering the record of a game. The page itself sends nothing.

/** @import { Kept } from "./local.js" */

import { say } from "../shared/phrases.js";
import { setup } from "../table/words.js";
import { html, useRef, useSignal } from "../vendor/preact.js";
import { asFile, asMessage } from "./record.js";

/** @param {{kept: Kept}} props */
export function SendBack({ kept }) {
  const [text, area, copied] = [
    `${setup.title}: ${asMessage(kept)}`,
    useRef(/** @type {any} */ (null)),
    useSignal(["", ""]),
  ];
  const copy = async () => {
    area.current.select();
    try {
      await navigator.clipboard.writeText(text);
      copied.value = [text, "table_copied"];
    } catch {
      // A frame or a page without https has no clipboard of its own.
      copied.value = [text, document.execCommand("copy") ? "table_copied" : "table_copy_yourself"];
    }
  };
  const file = `data:application/json;charset=utf-8,${encodeURIComponent(asFile(kept))}`;
  return html`<div id="send-back" class="sheet">
    <h2>${say("table_send_back")}</h2>
    <p><label for="record">${say("table_send_back_how")}</label></p>
    <textarea id="record" ref=${area} readonly rows="3" dir="ltr" value=${text} />
    <div class="choices">
      <button class="primary" onClick=${copy}>${say("table_copy")}</button>
      <a class="button" href=${file} download=${`playtest-${kept.date}-${kept.id}.json`}>${say("table_save")}</a>
    </div>
    <p role="status">${copied.value[0] === text && say(copied.value[1])}</p>
  </div>`;
}
