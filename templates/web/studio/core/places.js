// Which page is open, and going to the field that a key leads to. The address holds the page, as in #/cards/MARK.

import { all } from "../../shared/dom.js";
import { batch, signal } from "../../vendor/preact.js";
import { called } from "../story/parts.js";
import { item, startsWith } from "./state.js";

/** @type {Record<string, string>} The page of each section. The cover has the rest. */
const PAGES = {
  ...Object.fromEntries(
    ["cards", "questions", "deductions", "places", "times", "timeline", "crimes"].map((name) => [name, name]),
  ),
  ...Object.fromEntries(["title", "intro", "notes", "solution"].map((name) => [name, "truth"])),
  cast: "people",
  begins: "times",
  version: "versions",
  ranks: "ranks",
};
/** @type {Record<string, string>} */
const NAMES = {
  title: "The title",
  intro: "The intro",
  notes: "The notes",
  solution: "The story",
  cast: "People",
  begins: "Times",
  language: "The language",
  look: "The look",
  rules: "The rules",
};
const CONTROLS = "[contenteditable=true], textarea, input, select";

export const page = signal("");
/** The mark of the card that is being written. */
export const chosenCard = signal("");
export const isDeskOpen = signal(true);

export function readAddress() {
  const [, name = "", mark] = location.hash.split("/");
  batch(() => {
    page.value = name;
    if (mark) chosenCard.value = mark;
  });
}

/** @param {string} name */
export function open(name, replaces = name === page.value) {
  const hash = name === "cards" && chosenCard.value ? `#/cards/${chosenCard.value}` : `#/${name}`;
  history[replaces ? "replaceState" : "pushState"](null, "", hash);
  page.value = name;
}

/** @param {string} mark */
export function chooseCard(mark) {
  chosenCard.value = mark;
  open("cards");
}

/**
 * Once the page shows all that has changed so far, and before the next key arrives.
 * @param {() => unknown} work
 */
export const afterRendering = (work) => queueMicrotask(work);

/**
 * Opens the page of this key, and focuses its field or else that of the nearest thing that holds it.
 * @param {Key} key
 */
export function goTo(key, onlyShows = false) {
  if (!key.length) return;
  if (key[0] === "cards" && item("cards", key[1])) {
    isDeskOpen.value = true;
    chooseCard(`${key[1]}`);
  } else {
    open(PAGES[key[0]] ?? "cover");
  }
  afterRendering(() => enter(placeOf(key), onlyShows));
}

/**
 * On the page that is open. With `mayLeave`, a card is opened.
 * @param {Key} key
 */
export function focusOn(key, mayLeave = false) {
  if (mayLeave && key[0] === "cards") goTo(key);
  else afterRendering(() => enter(placeOf(key)));
}

/** @param {Key} key */
function placeOf(key) {
  const places = all("main [data-key]").map((place) => ({ place, own: JSON.parse(place.dataset.key ?? "") }));
  for (let length = key.length; length > 0; length--) {
    const found = places.find(({ own }) => startsWith(own, key.slice(0, length)));
    if (found) return found.place;
  }
  return null;
}

/** @param {HTMLElement | null} place */
function enter(place, onlyShows = false) {
  if (!place) return;
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  const controls = [place, ...all(CONTROLS, place), ...all("button", place)];
  const control = controls.find((each) => each.matches(`${CONTROLS}, button`) && each.getClientRects().length);
  if (!onlyShows) {
    control?.focus({ preventScroll: true });
    // A text puts its caret after its last word.
    control?.dispatchEvent(new Event("entered"));
  }
  const { top, bottom } = (control ?? place).getBoundingClientRect();
  if (top < 120 || bottom > innerHeight - 60) (control ?? place).scrollIntoView({ block: "center", inline: "nearest" });
}

/**
 * Such as "Card 4".
 * @param {Key} key
 */
export function nameOf([section, id]) {
  const name = `${section}`.replace(/^./, (letter) => letter.toUpperCase());
  const found = item(section, id);
  if (found) return `${section === "timeline" ? "Happening" : name.slice(0, -1)} ${found.number}`;
  if (id && ["cast", "places", "times", "crimes"].includes(`${section}`))
    return called(/** @type {StorySection} */ (section), `${id}`);
  return NAMES[section] ?? (PAGES[section] ? name : "The cover");
}
