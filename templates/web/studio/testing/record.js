// Entering a filled-in questionnaire, or correcting one. The browser keeps the form until it is saved.

import { html, useSignal } from "../../vendor/preact.js";
import { resultOf, tell } from "../core/acting.js";
import { useKept, useLoaded } from "../core/loading.js";
import { ask } from "../core/saving.js";
import { painted } from "../core/state.js";
import { Button, Labelled, MenuField, Pills } from "../parts/controls.js";

/** @typedef {{deck: string, players: unknown, date: string | null, minutes: unknown, notes: string | null, revealed: string[], answers: Record<string, string>, card_notes: Record<string, string>, hasMoves?: boolean}} Form */
/** @typedef {{name: string, number: number, label: string}} Card */
/** @typedef {{cards: Card[], questions: {name: string, label: string, choices: Choice[]}[], today: string, decks: {code: string, version: string, time: number | null}[]}} Deck */

/** @returns {Form} */
const blank = () => ({
  deck: "",
  players: 3,
  date: new Date().toLocaleDateString("sv"),
  minutes: "",
  notes: "",
  revealed: [],
  answers: {},
  card_notes: {},
});

/**
 * What is filled in for these cards or questions. The form may hold more, from another deck.
 * @type {(values: Record<string, string>, owners: {name: string}[]) => object}
 */
const filled = (values, owners) =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value && owners.some((owner) => owner.name === name)),
  );

/** @param {Deck} deck */
function deckEntries({ decks, today }) {
  const known = decks.map(({ code, version, time }) => [
    code,
    [code, version && `version ${version}`, time && `built ${new Date(time * 1000).toLocaleString()}`]
      .filter(Boolean)
      .join(", "),
  ]);
  return [
    ["", "Choose a deck"],
    ...known.filter(([code]) => code !== today),
    [today, `The case as it is now (${today})`],
  ];
}

/** @param {{name?: string, values?: Form, onDone: () => void}} props With a `name`, it corrects that record. */
export function RecordForm({ name = "", values, onDone }) {
  const [draft, keepDraft] = useKept(`record ${name}`, /** @type {Form | null} */ (null));
  const [form, isSaving] = [draft ?? values ?? blank(), useSignal(false)];
  const { result } = useLoaded("questionnaire", { code: form.deck }, painted.value.edition);
  /** @type {Deck} */
  const deck = result ?? { cards: [], questions: [], today: "", decks: [] };
  const isInDoubt = deck.decks.some(({ code }) => code !== deck.today);
  /** @param {Partial<Form>} changed */
  const alter = (changed) => keepDraft({ ...form, ...changed });
  const end = () => {
    keepDraft(null);
    onDone();
  };
  /** @param {Event} event */
  const save = async (event) => {
    event.preventDefault();
    if (isSaving.value) return;
    if (isInDoubt && !form.deck)
      return tell("Choose the deck that was played. Its code is at the foot of the questionnaire.", {
        isTrouble: true,
      });
    isSaving.value = true;
    // The form may still show another deck's cards.
    /** @type {Deck | null} */
    const played = resultOf(await ask("questionnaire", () => ({ code: form.deck })));
    isSaving.value = Boolean(played);
    if (!played) return;
    const record = {
      name,
      code: form.deck || null,
      players: Number(form.players),
      date: form.date || null,
      minutes: form.minutes ? Number(form.minutes) : null,
      notes: form.notes || null,
      revealed: form.revealed.filter((own) => played.cards.some((card) => card.name === own)),
      answers: filled(form.answers, played.questions),
      card_notes: filled(form.card_notes, played.cards),
    };
    const isSaved = resultOf(await ask("playtest", () => record));
    isSaving.value = false;
    if (!isSaved) return;
    tell("The playtest is saved.");
    end();
  };
  /** @param {"players" | "date" | "minutes" | "notes"} own */
  const bound = (own) => ({
    value: form[own] ?? "",
    onInput: (/** @type {any} */ event) => alter({ [own]: event.target.value }),
  });
  const revealed = deck.cards.slice(1).map((card) => {
    const isOn = form.revealed.includes(card.name);
    const turn = () =>
      alter({ revealed: isOn ? form.revealed.filter((other) => other !== card.name) : [...form.revealed, card.name] });
    const words = `Card ${card.number}: ${card.label}`;
    return html`<label key=${card.name} title=${words}><input type="checkbox" aria-label=${words} checked=${isOn} disabled=${form.hasMoves} onChange=${turn} /><span>${card.number}</span></label>`;
  });
  const answers = deck.questions.map((question) => {
    const entries = [
      ...question.choices.map((option) => [option.name, `${option.letter} ${option.label}`]),
      ["", "No answer"],
    ];
    /** @param {string} chosen */
    const onChoice = (chosen) => alter({ answers: { ...form.answers, [question.name]: chosen } });
    return html`<${Pills} key=${question.name} label=${question.label} entries=${entries} value=${form.answers[question.name] ?? ""} onChoice=${onChoice} />`;
  });
  /** @type {(card: string, words: string) => void} */
  const note = (card, words) => alter({ card_notes: { ...form.card_notes, [card]: words } });
  const noted = deck.cards.filter((card) => Object.hasOwn(form.card_notes, card.name));
  const notes = noted.map(
    (card) => html`<${Labelled} key=${card.name} label=${`Note on card ${card.number}: ${card.label}`}>
      <textarea rows="1" value=${form.card_notes[card.name]} onInput=${(/** @type {any} */ event) => note(card.name, event.target.value)} />
    <//>`,
  );
  const unnoted = deck.cards
    .filter((card) => !noted.includes(card))
    .map((card) => [card.name, `${card.number}. ${card.label}`]);
  return html`<form class="record" data-local onSubmit=${save}>
    ${(isInDoubt || form.deck) && !name && html`<${MenuField} label="Which deck was played? Its code is on the questionnaire" entries=${deckEntries(deck)} value=${form.deck} onChoice=${(/** @type {string} */ code) => alter({ deck: code })} />`}
    <div class="row">
      <${Labelled} label="Players"><input type="number" min="1" max="8" required disabled=${form.hasMoves} ...${bound("players")} /><//>
      <${Labelled} label="Date"><input type="date" ...${bound("date")} /><//>
      <${Labelled} label="Minutes played"><input type="number" min="1" ...${bound("minutes")} /><//>
    </div>
    <fieldset class="field"><legend class="label">Cards that were revealed${form.hasMoves && ", as the table recorded them"}</legend><div class="pills numbers">${revealed}</div></fieldset>
    ${answers}
    <${Labelled} label="Notes on the game"><textarea rows="3" ...${bound("notes")} /><//>
    ${notes}
    <${MenuField} label="Add a note on a card" entries=${[["", "Choose a card"], ...unnoted]} value="" onChoice=${(/** @type {string} */ card) => card && note(card, "")} />
    <div class="choices">
      <button class="primary" aria-disabled=${isSaving.value || null}>Save the playtest</button>
      ${(name || draft) && html`<${Button} onClick=${end}>${name ? "Leave it as it was" : "Clear the form"}<//>`}
    </div>
  </form>`;
}
