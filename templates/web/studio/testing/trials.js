// The page for blind readers: a packet for each, and their verdicts.

import { html } from "../../vendor/preact.js";
import { resultOf } from "../core/acting.js";
import { useLoaded } from "../core/loading.js";
import { goTo, nameOf } from "../core/places.js";
import { ask } from "../core/saving.js";
import { deck, items, painted } from "../core/state.js";
import { Button, count, Fold, InOriginal, Sheet } from "../parts/controls.js";
import { Findings, ignored, overrule, VERDICTS } from "../parts/findings.js";
import { HandingOut, TakingIn } from "./packet.js";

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

/** @param {{trial: Trial, reload: () => unknown}} props */
function Readings({ trial, reload }) {
  const shares = (trial.questions ?? []).flatMap(({ id, right }) => {
    const { mark, number, label } = items("questions").find(({ name }) => name === id) ?? {};
    if (!mark || right === null) return [];
    return html`<p key=${mark}><${Button} class="link" onClick=${() => goTo(["questions", mark])}>${number}. ${label}<//><span>${Math.round(right * trial.readings)} of ${trial.readings} right</span></p>`;
  });
  const remarks = [
    ...deck()
      .filter(({ number }) => trial.doubted_tags?.includes(number))
      .map(({ number, label }) => `Most readers differ from you on whether card ${number} matters (${label}).`),
    ...(trial.inconsistent ?? []).map((words) => `A reader remarks: “${words}”`),
  ];
  const kept = trial.kept.map(
    ({ id, right, asked }, at) => html`<p key=${id}>
      Reading ${at + 1}: ${right} of ${asked}
      <${Button} class="quiet" onClick=${() =>
        ask("take-back", () => ({ id }))
          .then(resultOf)
          .then(reload)}>Take it back<//>
    </p>`,
  );
  return html`<p class="standing">${summary(trial)}</p>
    ${shares.length > 0 && html`<${Fold} summary="Question by question"><div class="shares">${shares}</div><//>`}
    ${remarks.length > 0 && html`<ul class="remarks">${remarks.map((words) => html`<li>${words}</li>`)}</ul>`}
    ${kept.length > 0 && html`<${Fold} summary="Reading by reading"><div class="shares">${kept}</div><//>`}`;
}

function Overruled() {
  const owners = [[], ...["deductions", "questions"].flatMap((name) => items(name).map(({ mark }) => [name, mark]))];
  const rows = owners.flatMap((owner) =>
    ignored(owner)
      .filter((rule) => Object.hasOwn(VERDICTS, rule))
      .map(
        (rule) => html`<p key=${`${owner} ${rule}`}>
          ${owner.length ? nameOf(owner) : "Anywhere"}: that ${VERDICTS[rule]}
          <${InOriginal}><${Button} class="quiet" onClick=${() => overrule(owner, rule, false)}>Heed it again<//><//>
        </p>`,
      ),
  );
  return rows.length > 0 && html`<${Sheet} heading="What you have overruled"><div class="shares">${rows}</div><//>`;
}

export function Trials() {
  const { reply, result, reload } = useLoaded("trials", {}, painted.value.edition);
  const sheets = PACKETS.map(({ packet, rule, title, about }) => {
    const trial = result?.trials.find((/** @type {Trial} */ each) => each.packet === packet);
    return html`<${Sheet} key=${packet} heading=${title} about=${about}>
      <${HandingOut} packet=${packet} />
      <${TakingIn} packet=${packet} onKept=${reload} />
      ${trial && html`<${Readings} trial=${trial} reload=${reload} />`}
      <${Findings} findings=${painted.value.findings.filter((finding) => finding.rule === rule)} />
    <//>`;
  });
  return html`<div class="page trials">
    <p class="help">
      Only someone who does not know the answers can tell whether your words say what you mean. Send a packet to a friend, or paste it into a new chat with a
      ${" "}language model, whose service then sees your case. Give each packet to a reader who has seen no other. Three readings of each are best.
    </p>
    ${reply?.refused ? html`<${Sheet} heading="Not yet" about="Readers need a case that can be played. Mend this first:"><${Findings} findings=${reply.refused} /><//>` : sheets}
    <${Overruled} />
  </div>`;
}
