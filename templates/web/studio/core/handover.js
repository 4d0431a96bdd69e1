// Handing typing to a page at another port, which cannot see what the browser keeps for this one.

import { adopt, settle, unsent } from "./saving.js";
import { isSecret } from "./server.js";
import { setup } from "./state.js";

/**
 * Opens the address that the tool now prints, and gives that page the typing. False if it is no such address.
 * @param {string} typed
 * @param {() => void} done
 */
export function handOver(typed, done) {
  const [address, key] = typed.match(/http:\/\/(?:127\.0\.0\.1|localhost):\d+\/\?key=([\w-]+)/) ?? [];
  const other = address && window.open(new URL(`${location.pathname}?key=${key}`, address));
  if (!other) return false;
  const { origin } = new URL(address);
  /** @type {Unsent[]} */
  let given = [];
  addEventListener("message", ({ source, data }) => {
    if (source !== other) return;
    if (data === "ready") {
      given = [...unsent.value.values()];
      other.postMessage({ key, folder: setup.case, given }, origin);
    } else if (data === "taken") {
      for (const entry of given) settle(entry);
      done();
    }
  });
  return true;
}

/** Call it once the server has taken this page's secret. Only a page that knows that secret is listened to. */
export function takeOver() {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== window.opener || !isSecret(data?.key) || data.folder !== setup.case) return;
    adopt(data.given);
    window.opener.postMessage("taken", origin);
  });
  window.opener?.postMessage("ready", "*");
}
