// The tab for blind readers: a packet to copy for each, a box for the reply, and their verdicts.

import { make } from "../../shared/dom.js";
import { inWords } from "../core/acting.js";
import { each, live, refresh, saying, when } from "../core/live.js";
import { goTo, nameOf } from "../core/places.js";
import { ask } from "../core/saving.js";
import { post } from "../core/server.js";
import { deck, items, state } from "../core/state.js";
import { box, button, enabled, help, inOriginal, labelled, sheet } from "../parts/controls.js";
import { findings } from "../parts/findings.js";
import { ignored, overrule, VERDICTS } from "../parts/overruling.js";
import { maker } from "./printing.js";

/**
 * One of `trials` in the JSON of the command `trial`.
 * @typedef {object} Trial
 * @property {string} packet
 * @property {number} readings
 * @property {number} outdated
 * @property {{id: string, asked: number, right: number}[]} kept
 * @property {number | null} [right]
 * @property {{id: string, right: number | null}[]} [questions]
 * @property {{readings: number, yes: number, no: number, unsure: number}[]} [steps]
 * @property {number[]} [doubted_tags]
 * @property {string[]} [inconsistent]
 */

const PACKETS = [
  {
    packet: "guess",
    rule: "guessable-question",
    title: "Can it be guessed?",
    about: "The reader gets the intro, card 1 and the questions. The fewer right, the better.",
  },
  {
    packet: "decoys",
    rule: "decoy-gives-answer",
    title: "Do the red herrings give it away?",
    about: "The reader gets the irrelevant cards too, and should do no better than by guessing.",
  },
  {
    packet: "solve",
    rule: "reader-disagrees",
    title: "Can it be solved?",
    about: "The reader gets all the cards, and should get every answer.",
  },
  {
    packet: "steps",
    rule: "step-not-supported",
    title: "Does each step follow?",
    about: "The reader gets each step of your proof, with only the cards that it rests on.",
  },
];

/** @type {{trials: Trial[], refused: import("../core/state.js").Finding[], stamp: string, isBusy: boolean}} */
const standing = { trials: [], refused: [], stamp: "", isBusy: false };

async function load() {
  if (standing.isBusy || standing.stamp === state.painted.stamp) return;
  Object.assign(standing, { isBusy: true, stamp: state.painted.stamp });
  const reply = await post("trials", {});
  if (reply) Object.assign(standing, { trials: reply.result?.trials ?? [], refused: reply.refused ?? [] });
  standing.isBusy = false;
  refresh();
}

/**
 * @param {number} number
 * @param {string} noun
 */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {import("../core/server.js").Reply | null} reply */
const trouble = (reply) => inWords(reply?.refused ?? []) || "This page cannot reach your files just now.";

/** @param {Trial} trial */
function summary({ readings, outdated, right, steps }) {
  const old = outdated ? ` Your edits have outdated ${count(outdated, "reading")}.` : "";
  if (steps?.some((step) => step.readings)) {
    const unread = steps.filter(({ yes, no, unsure }) => !(yes + no + unsure)).length;
    const sound = steps.filter((step) => 2 * step.yes > step.readings).length;
    const rest = unread
      ? `${count(unread, "step")} still to be read.`
      : `Each has had ${count(readings, "reading")} or more.`;
    return `${sound} of ${count(steps.length, "step")} follow, most readers say. ${rest}${old}`;
  }
  if (!readings) return `Not read yet.${old}`;
  return `${count(readings, "reading")}: ${Math.round(100 * (right ?? 0))}% of the answers were right.${old}`;
}

/** @param {string} packet */
function handingOut(packet) {
  const area = make("textarea", { readOnly: true, rows: 8, ariaLabel: "The packet", className: "packet" });
  const shown = make("details", { hidden: true }, make("summary", {}, "What the reader gets"), area);
  const status = make("p", { className: "help", role: "status" });
  const copy = async () => {
    status.textContent = "Making the packet…";
    const reply = await ask("packet", () => ({ packet }));
    if (!reply?.result) {
      status.textContent = trouble(reply);
      return;
    }
    [area.value, shown.hidden] = [reply.result.text, false];
    try {
      await navigator.clipboard.writeText(area.value);
      status.textContent = "Copied. Paste it into a message to your reader, or into a new chat with a model.";
    } catch {
      status.textContent = "Your browser did not let this page copy it. It is selected below: copy it from there.";
      shown.open = true;
      area.focus();
      area.select();
    }
  };
  const [files, ...made] = maker("packets", "Download it with its pictures", { body: { packet }, download: true });
  files.className = "";
  return [box("choices", button("Copy the packet", copy, "primary"), files), status, ...made, shown];
}

/** @param {string} packet */
function takingIn(packet) {
  const hint = packet === "steps" ? "S1: yes\nS2: no, the card says Saturday" : "Q1: B\nQ2: ?";
  const area = make("textarea", { placeholder: hint, className: "reply", ariaLabel: "The reader's reply" });
  const status = make("p", { className: "help", role: "status" });
  let isBusy = false;
  let repeated = "";
  const add = async (another = false) => {
    isBusy = true;
    const text = area.value;
    const reply = await ask("reply", () => ({ packet, reply: text, another }));
    isBusy = false;
    repeated = reply?.refused?.some(({ rule }) => rule === "repeated-reply") ? text : "";
    status.classList.toggle("refused", !reply?.result);
    if (reply?.result) {
      const { asked, answered, right, outdated } = reply.result;
      const score = packet === "steps" ? `${right} of ${count(asked, "step")} followed` : `${right} of ${asked} right`;
      const silent = answered < asked ? `, ${asked - answered} not answered` : "";
      status.textContent = `Kept: ${score}${silent}.${outdated ? ` Your edits since have outdated ${outdated} of them.` : ""}`;
      if (area.value === text) area.value = "";
      standing.stamp = "";
    } else {
      status.textContent = repeated ? "This reply is kept already, so it was not counted again." : trouble(reply);
    }
    refresh();
  };
  area.oninput = () => refresh();
  // Within a form, Ctrl+Z is the browser's.
  const adding = enabled(
    () => area.value.trim() && !isBusy,
    button("Add this reply", () => add()),
  );
  const again = when(
    () => repeated && repeated === area.value && !isBusy,
    button("A second reader gave it too", () => add(true)),
  );
  return make("form", {}, labelled("Paste the reader's reply", area), box("choices", adding, status, again));
}

/** @param {() => Trial | undefined} trial */
function readings(trial) {
  const kept = () => (trial()?.kept ?? []).map((reading, at) => ({ ...reading, number: at + 1 }));
  /** @param {string} id */
  const takeBack = async (id) => {
    await ask("take-back", () => ({ id }));
    standing.stamp = "";
    refresh();
  };
  const rows = each(box("shares"), kept, ({ id, number, right, asked }) =>
    make(
      "p",
      {},
      `Reading ${number}: ${right} of ${asked}`,
      button("Take it back", () => takeBack(id), "quiet"),
    ),
  );
  return when(() => kept().length, make("details", {}, make("summary", {}, "Reading by reading"), rows));
}

/** @param {() => Trial | undefined} trial */
function byQuestion(trial) {
  const shares = () =>
    (trial()?.questions ?? []).flatMap(({ id, right }) => {
      const question = items("questions").find(({ name }) => name === id);
      const total = trial()?.readings ?? 0;
      return question && right !== null
        ? [{ ...question, words: `${Math.round(right * total)} of ${total} right` }]
        : [];
    });
  const remarks = () => {
    const numbers = trial()?.doubted_tags ?? [];
    const tags = deck()
      .filter(({ number }) => numbers.includes(number))
      .map(({ number, label }) => `Most readers differ from you on whether card ${number} matters (${label}).`);
    return [...tags, ...(trial()?.inconsistent ?? []).map((words) => `A reader remarks: “${words}”`)];
  };
  const rows = each(box("shares"), shares, ({ mark, number, label, words }) =>
    make(
      "p",
      {},
      button(`${number}. ${label}`, () => goTo(["questions", mark]), "link"),
      make("span", {}, words),
    ),
  );
  return [
    when(() => shares().length, make("details", {}, make("summary", {}, "Question by question"), rows)),
    each(make("ul", { className: "remarks" }), remarks, (words) => make("li", {}, words)),
  ];
}

/** @param {(typeof PACKETS)[number]} about */
function packetSheet({ packet, rule, title, about }) {
  const trial = () => standing.trials.find((each) => each.packet === packet);
  const whole = sheet(
    title,
    help(about),
    ...handingOut(packet),
    takingIn(packet),
    saying("p", "standing", () => {
      const now = trial();
      return now ? summary(now) : "";
    }),
    ...byQuestion(trial),
    readings(trial),
    findings(() => state.painted.findings.filter((finding) => finding.rule === rule)),
  );
  return Object.assign(whole, { ariaLabel: title });
}

function overruled() {
  const owners = () => [
    [],
    ...["deductions", "questions"].flatMap((name) => items(name).map(({ mark }) => [name, mark])),
  ];
  const list = () =>
    owners().flatMap((owner) =>
      ignored(owner)
        .filter((rule) => Object.hasOwn(VERDICTS, rule))
        .map((rule) => ({
          owner,
          rule,
          words: `${owner.length ? nameOf(owner) : "Anywhere"}: that ${VERDICTS[rule]}`,
        })),
    );
  const rows = each(box("shares"), list, ({ owner, rule, words }) =>
    make("p", {}, words, inOriginal(button("Heed it again", () => overrule(owner, rule, false), "quiet"))),
  );
  return when(() => list().length, sheet("What you have overruled", rows));
}

function build() {
  const waiting = sheet(
    "Not yet",
    help("Readers need a case that can be played. Mend this first:"),
    findings(() => standing.refused),
  );
  const page = box(
    "page trials",
    help(
      "Only someone who does not know the answers can tell whether your words say what you mean. Send a packet to a friend, or paste it into a new chat with a language model, whose service then sees your case. Give each packet to a reader who has seen no other. Three readings of each are best.",
    ),
    when(() => standing.refused.length, waiting),
    when(() => !standing.refused.length, box("", ...PACKETS.map(packetSheet))),
    overruled(),
  );
  return live(page, load);
}

/** @type {import("../core/places.js").View} */
export const trials = { name: "trials", label: "Trials", sections: [], build };
