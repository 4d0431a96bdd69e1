// Hosting a playtest on the players' phones.

import { html, useRef, useSignal } from "../../vendor/preact.js";
import { resultOf } from "../core/acting.js";
import { useKept, useLoaded } from "../core/loading.js";
import { ask } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Button, Checkbox, count, Pills, Sheet } from "../parts/controls.js";
import { Findings } from "../parts/findings.js";

/** How many play, among the numbers that the deck can be dealt to, and the buttons to choose that. */
export function usePlayers() {
  const [wanted, onChoice] = useKept("players", "3");
  const able = painted.value.playerCounts.map(String);
  const players = able.includes(wanted) ? wanted : (able.at(-1) ?? wanted);
  const entries = able.map((number) => [number, number]);
  return {
    players: Number(players),
    choice:
      able.length > 0 && html`<${Pills} label="Players" entries=${entries} value=${players} onChoice=${onChoice} />`,
  };
}

export function Host() {
  const { result, reload } = useLoaded("hosting", {}, painted.value);
  const [{ players, choice }, [local, setLocal]] = [usePlayers(), useKept("local", false)];
  const [isBusy, refused] = [useSignal(false), useSignal({ edition: "", findings: /** @type {Finding[]} */ ([]) })];
  /** @type {(path: string, parameters?: object) => Promise<void>} */
  const turn = async (path, parameters = {}) => {
    isBusy.value = true;
    const reply = await ask(path, () => parameters);
    isBusy.value = false;
    refused.value = { edition: painted.value.edition, findings: reply?.refused ?? [] };
    if (!reply?.refused) resultOf(reply);
    reload();
  };
  /** @type {{address: string, code: string, designer: string, players: number, isResumed: boolean} | null} */
  const table = result?.table;
  const wasResumed = useRef(false);
  if (table) wasResumed.current = table.isResumed;
  const setting = html`${choice}
    <${Checkbox} label="Only on this computer, to try it myself" isOn=${local} onChoice=${setLocal} />
    <div class="choices">
      <${Button} class="primary" off=${isBusy.value} onClick=${() => turn("host", { players, local })}>Open the table<//>
      <${Button} off=${isBusy.value} onClick=${() => turn("host", { players: null, local })}>Go on with a paused game<//>
      ${(refused.value.findings.length > 0 || wasResumed.current) && html`<${Button} off=${isBusy.value} onClick=${() => turn("host", { players, local, new: true })}>Begin anew<//>`}
    </div>
    <p class="help" role="status">${isBusy.value && "Laying out the cards…"}</p>
    <${Findings} findings=${refused.value.edition === painted.value.edition ? refused.value.findings : []} />`;
  return html`<div class="page"><${Sheet} heading="Host a game" about="Players join on their phones, on the same Wi-Fi. Nothing is printed, and the game is saved as a playtest.">
    ${
      !table
        ? result && setting
        : html`<div class="hosted">
      ${table.code && html`<img src=${table.code} alt="A QR code of the players' address" />`}
      <p>${table.isResumed ? "The paused game goes on" : "The table is open"}, for ${count(table.players, "player")}. They join at:</p>
      <p><a href=${table.address} target="_blank" rel="noreferrer">${table.address}</a></p>
      <div class="choices">
        <a href=${table.designer} target="_blank" rel="noreferrer">Watch the game (it shows the solution)</a>
        <${Button} off=${isBusy.value} onClick=${() => turn("stop-hosting")}>Close the table<//>
      </div>
    </div>`
    }
  <//></div>`;
}
