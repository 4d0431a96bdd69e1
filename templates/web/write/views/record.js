// Entering a filled-in questionnaire. The browser keeps the form until it is saved.

import { make } from "../../shared/dom.js";
import { resultOf, tell } from "../core/acting.js";
import { keep, kept } from "../core/keeping.js";
import { each, live, refresh, when } from "../core/live.js";
import { ask } from "../core/saving.js";
import { post } from "../core/server.js";
import { state } from "../core/state.js";
import { box, button, enabled, labelled } from "../parts/controls.js";
import { menu } from "../parts/fields.js";

/** @typedef {{name: string, number: number, label: string}} Card */
/** @typedef {{name: string, label: string, choices: import("../core/state.js").Choice[]}} Question */

/** @returns {Record<string, any>} */
const blank = () => ({
  deck: "",
  players: "3",
  date: new Date().toLocaleDateString("sv"),
  minutes: "",
  notes: "",
  revealed: {},
  answers: {},
  card_notes: {},
});
let form = { ...blank(), ...kept("playtest") };
let isSaving = false;
/** @type {{cards: Card[], questions: Question[], today: string, decks: {code: string, version: string, time: number | null}[]}} */
let played = { cards: [], questions: [], today: "", decks: [] };
let playedOf = "";

const code = () => (form.deck === "today" ? "" : form.deck);
const isInDoubt = () => played.decks.some((deck) => deck.code !== played.today);

function changed() {
  keep("playtest", form);
  refresh();
}

async function loadPlayed() {
  const wanted = JSON.stringify([form.deck, state.manuscript.session, state.manuscript.revision, location.hash]);
  if (playedOf === wanted) return;
  playedOf = wanted;
  const reply = await post("questionnaire", { code: code() });
  if (playedOf !== wanted || !reply) return;
  played = reply.result ?? { ...played, cards: [], questions: [] };
  refresh();
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {() => Record<string, any>} holder
 * @param {string} name
 */
function bound(control, holder, name) {
  control.oninput = () => {
    holder()[name] = control.value;
    changed();
  };
  return live(control, () => {
    const value = Object.hasOwn(holder(), name) ? holder()[name] : "";
    if (control.value !== value) control.value = value;
  });
}

/**
 * @param {string} words
 * @param {Partial<HTMLInputElement>} properties
 * @param {() => boolean} isOn
 * @param {(isOn: boolean) => void} turn
 */
function pill(words, properties, isOn, turn) {
  const input = make("input", properties);
  input.onchange = () => {
    turn(input.checked);
    changed();
  };
  live(input, () => {
    input.checked = isOn();
  });
  return make("label", { title: input.ariaLabel ?? "" }, input, make("span", {}, words));
}

/** @param {Card} card */
const revealedPill = ({ name, number, label }) =>
  pill(
    `${number}`,
    { type: "checkbox", ariaLabel: `Card ${number}: ${label}` },
    () => form.revealed[name] === true,
    (isOn) => {
      form.revealed[name] = isOn;
    },
  );

/** @param {Question} question */
function answerPills({ name, label, choices }) {
  const pills = [...choices, { name: "", letter: "", label: "No answer" }].map((option) =>
    pill(
      `${option.letter} ${option.label}`.trim(),
      { type: "radio", name: `answer ${name}` },
      () => (form.answers[name] ?? "") === option.name,
      () => {
        form.answers[name] = option.name;
      },
    ),
  );
  return make(
    "fieldset",
    { className: "field" },
    make("legend", { className: "label" }, label),
    box("pills", ...pills),
  );
}

function cardNotes() {
  const noted = () => played.cards.filter(({ name }) => Object.hasOwn(form.card_notes, name));
  const list = each(box("contents"), noted, ({ name, number, label }) =>
    labelled(
      `Note on card ${number}: ${label}`,
      bound(make("textarea", { rows: 1, name }), () => form.card_notes, name),
    ),
  );
  /** @returns {[string, string][]} */
  const entries = () => played.cards.map(({ name, number, label }) => [name, `${number}. ${label}`]);
  let card = "";
  const which = menu(
    () => [["", "Choose a card"], ...entries()],
    () => card,
    (name) => {
      card = name;
    },
  );
  const adding = button("Add a note", () => {
    form.card_notes[card] ??= "";
    changed();
    [...list.querySelectorAll("textarea")].find(({ name }) => name === card)?.focus();
  });
  return [
    list,
    box(
      "row",
      labelled("Notes on single cards", which),
      enabled(() => card, adding),
    ),
  ];
}

/**
 * What is filled in for these cards or questions. The form may hold more, from another version.
 * @param {Record<string, any>} values
 * @param {{name: string}[]} owners
 */
const filled = (values, owners) =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value && owners.some((owner) => owner.name === name)),
  );

async function save() {
  if (isInDoubt() && !form.deck)
    return tell("Choose the deck that was played. Its code is at the foot of the questionnaire.", { isTrouble: true });
  const record = {
    code: code() || null,
    players: Number(form.players),
    date: form.date || null,
    minutes: form.minutes ? Number(form.minutes) : null,
    notes: form.notes || null,
    revealed: Object.keys(filled(form.revealed, played.cards)),
    answers: filled(form.answers, played.questions),
    card_notes: filled(form.card_notes, played.cards),
  };
  isSaving = true;
  const result = resultOf(await ask("playtest", () => record));
  isSaving = false;
  if (result) {
    tell(`The playtest is saved as ${result.name}.`);
    form = { ...blank(), deck: form.deck };
    keep("playtest", null);
  }
  refresh();
}

export function recordForm() {
  /** @type {(label: string, name: string, properties: Partial<HTMLInputElement>) => HTMLElement} */
  const input = (label, name, properties) =>
    labelled(
      label,
      bound(make("input", properties), () => form, name),
    );
  /** @returns {[string, string][]} */
  const decks = () =>
    played.decks.map(({ code, version, time }) => [
      code,
      [code, version && `version ${version}`, time && `built ${new Date(time * 1000).toLocaleString()}`]
        .filter(Boolean)
        .join(", "),
    ]);
  const versions = menu(
    () => [["", "Choose a deck"], ...decks(), ["today", `The case as it is now (${played.today})`]],
    () => form.deck,
    (deck) => {
      form.deck = deck;
      changed();
    },
  );
  const revealed = each(box("pills numbers"), () => played.cards.filter(({ number }) => number > 1), revealedPill);
  /** @type {HTMLFormElement} */
  const element = make(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    when(() => isInDoubt() || form.deck, labelled("Which deck was played? Its code is on the questionnaire", versions)),
    box(
      "row",
      input("Players", "players", { type: "number", min: "1", max: "8", required: true }),
      input("Date", "date", { type: "date" }),
      input("Minutes played", "minutes", { type: "number", min: "1" }),
    ),
    make(
      "fieldset",
      { className: "field" },
      make("legend", { className: "label" }, "Cards that were revealed"),
      revealed,
    ),
    each(box("contents"), () => played.questions, answerPills),
    labelled(
      "Notes on the game",
      bound(make("textarea", { rows: 3 }), () => form, "notes"),
    ),
    ...cardNotes(),
    enabled(
      () => !isSaving,
      button("Save the playtest", () => element.reportValidity() && save(), "primary"),
    ),
  );
  return live(element, loadPlayed);
}
