// The form of a person, a place, a time and a crime.

import { make } from "../../shared/dom.js";
import { choosePortrait } from "../art/portrait.js";
import { act } from "../core/acting.js";
import { each, live, refresh, saying, when } from "../core/live.js";
import { goTo, placed } from "../core/places.js";
import { current } from "../core/saving.js";
import { isTranslating, items, saved } from "../core/state.js";
import { asking, box, button, help, inOriginal, labelled, tool } from "../parts/controls.js";
import { entering } from "../parts/entering.js";
import { menu, number, text } from "../parts/fields.js";
import { notes } from "../parts/findings.js";
import { pick } from "../parts/picking.js";
import { choosing, takingPictures, thumbnail, thumbnailOf } from "../parts/pictures.js";
import { deletePart } from "./deleting.js";
import { part, partMenu, people, set, time } from "./inputs.js";
import { changeThroughout, name } from "./naming.js";
import { called, folded, ids, namesAt, spelt } from "./parts.js";

/** @typedef {import("../core/state.js").Key} Key */
/** @typedef {import("./parts.js").Section} Section */

/**
 * @param {Section} section
 * @param {string} id
 * @param {HTMLElement[]} head
 * @param {HTMLElement[]} fields
 */
function form(section, id, head, fields) {
  const remove = tool("×", "Delete", () => deletePart(section, id));
  const top = box("part-head", ...head, inOriginal(remove));
  const whole = make("section", { className: `sheet part ${section}` }, top, ...fields, notes([section, id]));
  return live(whole, () => {
    whole.ariaLabel = called(section, id);
    remove.ariaLabel = `Delete ${called(section, id)}`;
  });
}

/** @param {Key} key */
function portrait(key) {
  const control = button("", () => choosePortrait(key, `A portrait of ${called("cast", `${key[1]}`)}`), "portrait");
  control.ariaLabel = "Make a portrait";
  control.append(
    thumbnail(key),
    when(() => !thumbnailOf(key), make("span", {}, "Make a portrait")),
  );
  return placed(key, takingPictures(key, control));
}

/** @param {Key} owner */
function aliases(owner) {
  const key = [...owner, "aliases"];
  /** @returns {string[]} */
  const list = () => [current(key) || []].flat();
  /** @param {string[]} names */
  const keep = (names) => set(key, "Also called", names.length ? names : null);
  const adding = entering("Also called", "Also called…", (alias) => {
    keep([...new Set([...list(), alias])]);
    return true;
  });
  const chips = each(box("parts"), list, (alias) => {
    const words = button(alias, () => changeThroughout(owner, current([...owner, "name"])), "link");
    words.title = "Change it throughout the text";
    const remove = tool("×", `Remove ${alias}`, () => {
      keep(list().filter((other) => other !== alias));
      adding.querySelector("input")?.focus();
    });
    return box("chip", words, remove);
  });
  return box("aliases", chips, placed(key, adding));
}

/** @param {string} id */
export function person(id) {
  const key = ["cast", id];
  const face = [...key, "portrait"];
  const own = box(
    "own-portrait",
    ...choosing(face, "Use a picture of your own…"),
    when(
      () => current(face),
      button("Remove the portrait", () => set(face, "Portrait", null), "quiet"),
    ),
  );
  return form("cast", id, [inOriginal(portrait(face)), name(key)], [inOriginal(aliases(key), own)]);
}

/**
 * @param {string} id
 * @param {string} goal
 */
function distance(id, goal) {
  const key = ["places", id, "minutes_to", goal];
  const input = make("input", { type: "number", min: "0", required: true });
  input.oninput = () => input.validity.valid && set(key, "Minutes", Number(input.value));
  live(input, () => {
    if (input !== document.activeElement || (input.validity.valid && +input.value !== +current(key))) {
      input.value = `${current(key) ?? ""}`;
    }
  });
  const remove = async () => {
    if (await act("remove", key, () => ({ name: "a distance", bases: [saved(key)] }))) goTo(key);
  };
  const words = saying("span", "", () => `minutes to ${called("places", goal)}`);
  return placed(key, box("distance", make("label", {}, input, words), tool("×", "Remove this distance", remove)));
}

/** @param {string} id */
function distances(id) {
  const key = ["places", id, "minutes_to"];
  /** @param {string} place */
  const goals = (place) => namesAt(["places", place, "minutes_to"]).map((goal) => spelt("places", goal));
  /** @param {string} place */
  const outer = (place) => folded(saved(["places", place, "within"]));
  const neighbours = () =>
    ids("places").filter((other) => other !== id && outer(other) === outer(id) && !goals(id).includes(other));
  const add = async () => {
    const entries = neighbours().map((mark) => ({
      mark,
      sign: "→",
      label: called("places", mark),
      words: "",
      className: "",
    }));
    const goal = await pick("The way to which place?", entries);
    if (!goal || !(await act("set", [...key, goal], { value: 5, bases: [null] }))) return;
    goTo([...key, goal]);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };
  const stated = () =>
    neighbours()
      .filter((other) => goals(other).includes(id))
      .map((other) => {
        const minutes = Object.entries(saved(["places", other, "minutes_to"])).find(
          ([goal]) => folded(goal) === folded(id),
        );
        return `${minutes?.[1]} min from ${called("places", other)}.`;
      });
  return [
    each(
      box("contents"),
      () => namesAt(key),
      (goal) => distance(id, goal),
    ),
    saying("p", "help", () => stated().join(" ")),
    when(() => neighbours().length, placed(key, button("+ Add a distance", add, "quiet"))),
  ];
}

/** @param {string} id */
export function place(id) {
  const key = ["places", id];
  /** A place cannot lie within itself, or within one that it holds. */
  const inner = () => {
    const found = new Set([id]);
    for (const outer of found) {
      for (const other of ids("places"))
        if (folded(saved(["places", other, "within"])) === folded(outer)) found.add(other);
    }
    return [...found];
  };
  const within = part("places", [...key, "within"], "Lies within", { none: "No other place", but: inner });
  return form("places", id, [name(key)], [inOriginal(within, ...distances(id))]);
}

/**
 * @param {Section} section
 * @param {string} id
 */
function heading(section, id) {
  const rename = async () => {
    const name = await asking(`Rename “${called(section, id)}”`, (answer) => [
      help("All that refers to it follows."),
      entering("New name", called(section, id), answer, "Rename"),
    ]);
    const result = name && (await act("rename-part", [section, id], { name }));
    if (result) goTo(result.key);
  };
  return [make("h3", {}, called(section, id)), inOriginal(button("Rename…", rename, "quiet"))];
}

/** @param {string} id */
export function namedTime(id) {
  const key = ["times", id];
  const [title, rename] = heading("times", id);
  const fields = [inOriginal(time(key, "At")), when(isTranslating, box("", text(key, "As it prints", { bare: true })))];
  const field = each(
    box("contents"),
    () => [isTranslating()],
    (is) => fields[Number(is)],
  );
  return form("times", id, [title, field, rename], []);
}

/**
 * An option that is just the name of someone in the cast stands for them.
 * @param {import("../core/state.js").Item | undefined} question
 */
async function recognise(question) {
  if (!question) return;
  const key = ["questions", question.mark];
  const free = ids("cast").filter((id) => !question.choices.some(({ part }) => folded(part) === folded(id)));
  for (const [option, { part, label }] of question.choices.entries()) {
    const names = free.filter((id) => folded(called("cast", id)) === folded(label));
    if (names.length !== 1 || ids("cast").includes(spelt("cast", part))) continue;
    if (!(await act("suspect", key, () => ({ option, name: names[0], bases: [saved([...key, "options"])] })))) return;
  }
}

/** @param {Key} key A crime's. */
function suspects(key) {
  const question = () => items("questions").find(({ name }) => folded(name) === folded(current([...key, "question"])));
  const asks = menu(
    () => [
      ["", "None"],
      ...items("questions").map(
        ({ name, number, label }) => /** @type {[string, string]} */ ([name, `${number}. ${label}`]),
      ),
    ],
    () => question()?.name ?? "",
    (name) => {
      set([...key, "question"], "Question", name || null);
      recognise(items("questions").find((other) => other.name === name));
    },
  );
  asks.ariaLabel = "The question that asks who did it";
  const options = each(
    box("suspects"),
    () =>
      question()?.choices.map(({ letter, label }, option) => ({
        mark: question()?.mark ?? "",
        option,
        words: `${letter}. ${label}`,
      })) ?? [],
    ({ mark, option, words }) => {
      const keys = () => question()?.choices.map(({ part }) => spelt("cast", part)) ?? [];
      /** @type {string | null} What is being saved. */
      let chosen = null;
      /** @param {string} name */
      const choose = async (name) => {
        chosen = name;
        await act("suspect", ["questions", mark], () => ({
          option,
          name,
          bases: [saved(["questions", mark, "options"])],
        }));
        if (chosen === name) chosen = null;
        refresh();
      };
      const person = () => chosen ?? (ids("cast").includes(keys()[option]) ? keys()[option] : "");
      const select = partMenu("cast", person, choose, {
        none: "Nobody in the cast",
        but: () => keys().toSpliced(option, 1),
      });
      return labelled(words, Object.assign(select, { ariaLabel: `${words} stands for` }));
    },
  );
  return [
    placed([...key, "question"], labelled(asks.ariaLabel, asks)),
    when(
      question,
      box("", help("Say who each option stands for. They are the suspects, whose alibis are checked."), options),
    ),
  ];
}

/** @param {string} id */
export function crime(id) {
  const key = ["crimes", id];
  const window = box(
    "row",
    time([...key, "from"], "Not before"),
    time([...key, "to"], "Over by", "Optional"),
    number([...key, "minutes"], "Minutes it takes", "a moment"),
  );
  const scene = box("row", part("places", [...key, "at"], "Scene"), people([...key, "by"], "Done by", "Not said"));
  return form("crimes", id, heading("crimes", id), [scene, window, ...suspects(key)]);
}
