// What stands between the typing and the files. No alarm takes the focus, so that no keystroke can answer one.

import { make } from "../../shared/dom.js";
import { act, conversionOffer, inWords, tell } from "../core/acting.js";
import { handOver } from "../core/handover.js";
import { each, saying, when } from "../core/live.js";
import { goTo } from "../core/places.js";
import { saving, settle, unsent } from "../core/saving.js";
import { link } from "../core/server.js";
import { address, state } from "../core/state.js";
import { box, button, labelled } from "./controls.js";
import { findings } from "./findings.js";
import { historyAlarms } from "./history.js";

/** @typedef {import("../core/saving.js").Unsent} Unsent */

/** @param {unknown} value */
const shown = (value) =>
  value === null || value === "" ? "(nothing)" : typeof value === "string" ? value : JSON.stringify(value);

/**
 * @param {string} heading
 * @param {() => unknown} value
 */
const version = (heading, value) =>
  box(
    "version",
    make("b", {}, heading),
    saying("p", "", () => shown(value())),
  );

/** @param {Unsent} entry */
async function putBack(entry) {
  const { key, seen, value } = entry;
  const item = structuredClone(seen?.item ?? {});
  let holder = item;
  for (const part of key.slice(2, -1)) holder = holder[part] ??= {};
  holder[key[key.length - 1]] = value;
  const result = await act("put-back", [key[0]], { value: item });
  if (!result) return;
  settle(entry);
  goTo([...result.key, ...key.slice(2)]);
}

/** @param {Unsent} entry */
function question(entry) {
  const { clash, refused, place } = entry;
  const mine = version("What you typed here", () => entry.value);
  const drop = button("Discard my typing", () => settle(entry));
  if (refused) {
    const offer = conversionOffer(refused);
    const again = button("Try again", () => settle(entry, { value: entry.value }));
    const words = make("p", {}, make("b", {}, `${place} is not saved. `), inWords(refused));
    return box("alarm", words, mine, box("choices", offer ? button(...offer, "primary") : "", again, drop));
  }
  if (clash?.gone) {
    const words = make("p", {}, make("b", {}, `${place}. `), "This was deleted elsewhere while you typed.");
    const back = entry.seen ? button("Put it back, with my typing", () => putBack(entry), "primary") : "";
    return box("alarm", words, mine, box("choices", back, drop));
  }
  const theirs = clash?.theirs;
  const both = () => settle(entry, { value: `${theirs.trimEnd()}\n${entry.value}` });
  return box(
    "alarm",
    make("p", {}, make("b", {}, `${place}. `), "This was also changed elsewhere. Which do you want to keep?"),
    box(
      "row",
      mine,
      version("What the file says now", () => theirs),
    ),
    box(
      "choices",
      button("Keep mine", () => settle(entry, { value: entry.value })),
      button("Keep the file's", () => settle(entry)),
      typeof theirs === "string" && typeof entry.value === "string" ? button("Keep both", both) : "",
    ),
  );
}

function linkWords() {
  const typing = saving.isKept
    ? "Your typing is kept in this browser"
    : "Keep this page open: it alone has your latest typing";
  return link.status === "stopped"
    ? `The tool has stopped, so nothing is being saved. ${typing}. Run the same “sherlock-tools write” command again, and open the address that it prints.`
    : `This page may not save. Open the whole address that “sherlock-tools write” printed. ${typing}, and will be saved then.`;
}

function newAddress() {
  const input = make("input", { type: "url", placeholder: "http://127.0.0.1:…", required: true });
  const label = labelled(
    `If that address does not begin with ${location.origin}, paste it here to take your typing along`,
    input,
  );
  const form = make("form", { className: "row", noValidate: true }, label, make("button", {}, "Go on there"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const isOpened = handOver(input.value, () => tell("The new page has your typing. You can close this one."));
    if (!isOpened) tell("Paste the whole address that the tool printed, with its key.", { isTrouble: true });
  };
  return form;
}

/** The offer to raise the version must be seen from every tab. */
const outdated = () => state.painted.findings.filter(({ rule, fix }) => rule === "version-not-raised" && fix);

export function alarms() {
  const stuck = () =>
    [...unsent]
      .filter(([, { clash, refused }]) => clash || refused)
      .map(([name, { key, clash, refused }]) => ({ name, key: address(key), clash, refused }));
  return [
    when(
      () => link.status !== "open",
      box(
        "alarm",
        saying("p", "", linkWords),
        when(() => unsent.size, newAddress()),
      ),
    ),
    when(
      () => state.faults.length,
      box(
        "alarm",
        make("p", {}, make("b", {}, "The case cannot be shown as its files are now.")),
        findings(() => state.faults),
      ),
    ),
    ...historyAlarms(),
    when(() => outdated().length, box("alarm slim", findings(outdated, false))),
    each(box("contents"), stuck, ({ name }) => question(/** @type {Unsent} */ (unsent.get(name)))),
  ];
}
