// Handing a packet to a blind reader, and taking in their reply.

import { html, useRef, useSignal } from "../../vendor/preact.js";
import { troubleOf } from "../core/acting.js";
import { useKept } from "../core/loading.js";
import { afterRendering } from "../core/places.js";
import { ask } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Button, count, Fold, Labelled } from "../parts/controls.js";
import { Maker } from "../parts/making.js";

/** @param {{packet: string}} props */
export function HandingOut({ packet }) {
  const [handed, status, area] = [
    useSignal({ text: "", edition: "", isCopied: true }),
    useSignal(""),
    useRef(/** @type {HTMLTextAreaElement | null} */ (null)),
  ];
  const copy = async () => {
    status.value = "Making the packet…";
    const reply = await ask("packet", () => ({ packet }));
    const text = reply?.result?.text ?? "";
    const isCopied =
      Boolean(text) &&
      (await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      ));
    handed.value = { text, edition: painted.value.edition, isCopied };
    if (!text) status.value = troubleOf(reply);
    else if (isCopied)
      status.value = "Copied. Paste it into a message to your reader, or into a new chat with a model.";
    else status.value = "Your browser did not let this page copy it. It is selected below: copy it from there.";
    afterRendering(() => isCopied || area.current?.select());
  };
  const { text, edition, isCopied } = handed.value;
  return html`<div class="choices"><${Button} class="primary" onClick=${copy}>Copy the packet<//></div>
    <p class="help" role="status">${status}</p>
    ${
      text &&
      edition === painted.value.edition &&
      html`<${Fold} summary="What the reader gets" isWanted=${!isCopied}>
      <textarea ref=${area} class="packet" readonly rows="8" aria-label="The packet" value=${text} />
    <//>`
    }
    <${Maker} label="Download it with its pictures" look="" path="packets" parameters=${{ packet }} />`;
}

/** @param {{packet: string, onKept: () => unknown}} props */
export function TakingIn({ packet, onKept }) {
  const [text, setText] = useKept(`reply ${packet}`, "");
  const [told, isBusy] = [useSignal({ words: "", isKept: true, repeated: "" }), useSignal(false)];
  const area = useRef(/** @type {any} */ (null));
  const add = async (another = false) => {
    isBusy.value = true;
    const reply = await ask("reply", () => ({ packet, reply: text, another }));
    isBusy.value = false;
    if (!reply?.result) {
      const repeated = reply?.refused?.some(({ rule }) => rule === "repeated-reply") ? text : "";
      told.value = {
        words: repeated ? "This reply is kept already, so it was not counted again." : troubleOf(reply),
        isKept: false,
        repeated,
      };
      return;
    }
    const { asked, answered, right, outdated } = reply.result;
    const score = packet === "steps" ? `${right} of ${count(asked, "step")} followed` : `${right} of ${asked} right`;
    const silent = answered < asked ? `, ${asked - answered} not answered` : "";
    told.value = {
      words: `Kept: ${score}${silent}.${outdated ? ` Your edits since have outdated ${outdated} of them.` : ""}`,
      isKept: true,
      repeated: "",
    };
    if (area.current?.value === text) setText("");
    onKept();
  };
  const hint = packet === "steps" ? "S1: yes\nS2: no, the card says Saturday" : "Q1: B\nQ2: ?";
  return html`<div data-local>
    <${Labelled} label="Paste the reader's reply">
      <textarea ref=${area} class="reply" placeholder=${hint} aria-label="The reader's reply" value=${text} onInput=${() => setText(area.current.value)} />
    <//>
    <div class="choices">
      <${Button} off=${!text.trim() || isBusy.value} onClick=${() => add()}>Add this reply<//>
      <p class=${`help${told.value.isKept ? "" : " refused"}`} role="status">${told.value.words}</p>
      ${text && told.value.repeated === text && html`<${Button} off=${isBusy.value} onClick=${() => add(true)}>A second reader gave it too<//>`}
    </div>
  </div>`;
}
