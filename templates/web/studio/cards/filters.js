// Narrowing the deck to the cards that the writer is looking for.

import { html, signal } from "../../vendor/preact.js";
import { chosenCard } from "../core/places.js";
import { deck, findingsAbout, folded, item, items, painted, saved, searchable, setup } from "../core/state.js";
import { Button, Menu, named } from "../parts/controls.js";
import { spelling } from "../parts/fields.js";
import { cardTexts } from "../parts/picking.js";
import { restsOn } from "../proof/trees.js";
import { called, ids, spelt } from "../story/parts.js";

const search = signal("");
const chosen = signal(/** @type {Record<string, string>} */ ({}));

/** @param {Item} card */
const kindOf = ({ mark }) => folded(saved(["cards", mark, "kind"])) || setup.kinds[0];

/** @type {(card: Item, id: string) => boolean} */
function isAbout({ mark }, id) {
  const { speaker, claims } = saved(["cards", mark]) ?? {};
  const named = [speaker, ...(Array.isArray(claims) ? claims.flatMap((claim) => claim?.who) : [])];
  const name = called("cast", id);
  const forms = [name, saved(["cast", id, "aliases"]) || []].flat().map(searchable);
  const words = ` ${searchable(cardTexts(mark).join(" ")).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  // A word of the name that nobody else has stands for them too.
  const others = ids("cast").flatMap((other) => (other === id ? [] : searchable(called("cast", other)).split(" ")));
  forms.push(
    ...name
      .split(" ")
      .filter((word) => /^\p{Lu}\p{L}{2}/u.test(word) && !/^(The|Mrs|Miss|Sir|Lady|Lord)$/.test(word))
      .map(searchable)
      .filter((word) => !others.includes(word)),
  );
  return (
    named.some((each) => spelt("cast", each) === id) ||
    forms.some((form) => words.includes(` ${form.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `))
  );
}

/** @type {Record<string, {entries: () => string[][], test: (value: string) => (card: Item) => boolean}>} */
const FILTERS = {
  Tag: {
    entries: () => [
      ["true", "Relevant"],
      ["false", "Irrelevant"],
      ["open", "Not decided"],
    ],
    test:
      (tag) =>
      ({ mark, number }) =>
        number > 1 && (spelling(["cards", mark, "relevant"]) || "open") === tag,
  },
  Kind: { entries: () => [...new Set(deck().map(kindOf))].map(named), test: (kind) => (card) => kindOf(card) === kind },
  Person: {
    entries: () => ids("cast").map((id) => [id, called("cast", id)]),
    test: (id) => (card) => isAbout(card, id),
  },
  Question: {
    entries: () => items("questions").map(({ mark, number, label }) => [mark, `${number}. ${label}`]),
    test(question) {
      const [needed, options] = [restsOn(question), item("questions", question)?.choices ?? []];
      return ({ mark, misleads }) => needed.has(mark) || options.some((option) => misleads?.includes(option.mark));
    },
  },
  Checklist: {
    entries: () => [
      ["any", "Anything on it"],
      ["to-do", "To do"],
      ["error", "Errors"],
      ["warning", "Warnings"],
      ["hint", "Hints"],
    ],
    test:
      (sort) =>
      ({ mark, number }) =>
        [
          ...findingsAbout(["cards", mark]),
          ...painted.value.findings.filter(({ cards }) => cards.includes(number)),
        ].some(({ rule, severity }) => ["any", rule === "to-do" ? rule : severity].includes(sort)),
  },
};

/** Those whose value is still on their menu. */
const active = () =>
  Object.entries(chosen.value).filter(([name, value]) => FILTERS[name].entries().some(([own]) => own === value));

const isNarrowed = () => Boolean(search.value.trim() || active().length);

/** With `keepsChosen`, the card that is being written stays in sight, whatever is typed on it. */
export function foundCards(keepsChosen = false) {
  if (!isNarrowed()) return deck();
  const [wanted, tests] = [
    searchable(search.value).split(/\s+/),
    active().map(([name, value]) => FILTERS[name].test(value)),
  ];
  /** @param {Item} card */
  const says = ({ mark, number }) => searchable([number, ...cardTexts(mark), saved(["cards", mark, "note"])].join(" "));
  return deck().filter(
    (card) =>
      (keepsChosen && card.mark === chosenCard.value) ||
      (tests.every((test) => test(card)) && wanted.every((word) => says(card).includes(word))),
  );
}

export function Filters() {
  const menus = Object.entries(FILTERS).map(([name, { entries }]) => {
    const value = Object.fromEntries(active())[name] ?? "";
    /** @param {string} now */
    const onChoice = (now) => (chosen.value = { ...chosen.value, [name]: now });
    return (
      entries().length > 0 &&
      html`<${Menu} key=${name} label=${`Filter by ${name.toLowerCase()}`} entries=${[["", name], ...entries()]} value=${value} onChoice=${onChoice} />`
    );
  });
  const clear = () => {
    [search.value, chosen.value] = ["", {}];
  };
  return html`<input type="search" data-local placeholder="Search" aria-label="Search the cards" value=${search.value} onInput=${(/** @type {any} */ event) => (search.value = event.target.value)} />
    ${menus}
    <span class="faint" role="status">${isNarrowed() && `${foundCards().length} of ${deck().length}`}</span>
    ${isNarrowed() && html`<${Button} class="quiet" onClick=${clear}>Show all<//>`}`;
}
