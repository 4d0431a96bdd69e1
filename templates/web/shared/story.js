// The picture of a story: a lane for each person, with the truth above what the cards claim.
// Its data comes from story_picture() in Python, and its styles from story.css.

import { all, make } from "./dom.js";
import { axis, clock, dateOf, dayOf } from "./story-axis.js";

/**
 * @typedef {object} Bar A claim, or an entry of the timeline, for one person.
 * @property {(string | number)[]} key Its key path in the case.
 * @property {string} place
 * @property {number} start
 * @property {number} end
 * @property {number | null} card Only a claim has one.
 * @property {string} text Only an entry of the timeline has one.
 * @property {boolean} absent
 * @property {boolean} sometime
 * @property {boolean} lie
 * @typedef {{role: string, gaps: [number, number][]}} Chance
 * @typedef {{id: string, name: string, truth: Bar[], claims: Bar[], chances: Chance[]}} Lane A chance for each crime.
 * @typedef {{id: string, place: string, start: number, end: number, minutes: number}} Crime
 * @typedef {{begins: string | null, crimes: Crime[], lanes: Lane[]}} Story
 * @typedef {(english: string, values?: Record<string, string | number>) => string} Say
 * @typedef {(bar: Bar, sentence: string) => void} Choose
 */

const ROW = 28;
const WIDEST_LABEL = 130;
const TICK_ROOM = 40;
const DAY_ROOM = 84;

/** @type {Say} */
const inEnglish = (english, values = {}) => english.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/**
 * Fills a holder that is on view. Drawn again, the picture keeps its crime and its place.
 * @param {HTMLElement} holder
 * @param {Story} story
 * @param {Choose} choose Called when a bar is clicked.
 * @param {Say} [say]
 */
export function drawStory(holder, story, choose, say = inEnglish) {
  const crime = Math.max(
    0,
    story.crimes.findIndex(({ id }) => id === holder.dataset.crime),
  );
  const scrolled = holder.querySelector(".story-lanes")?.scrollLeft;
  const picture = new Picture(story, crime, holder.clientWidth - (holder.clientWidth < 600 ? 100 : 180), choose, say);
  const lanes = make("div", { className: "story-lanes" }, picture.ticks(), ...story.lanes.map(picture.lane, picture));
  lanes.style.setProperty("--width", `${picture.axis.width}px`);
  lanes.addEventListener("keydown", moveByArrow);
  const select = make("select", {}, ...story.crimes.map(({ id }, at) => new Option(id, id, false, at === crime)));
  select.onchange = () => {
    holder.dataset.crime = select.value;
    holder.replaceChildren();
    drawStory(holder, story, choose, say);
    holder.querySelector("select")?.focus();
  };
  const chooser = story.crimes.length > 1 ? make("label", {}, say("Crime"), " ", select, " ") : "";
  holder.classList.add("story");
  holder.replaceChildren(make("p", {}, chooser, picture.about()), lanes, legend(say));
  // It opens at a time's label, of which a part would read as another time.
  const before = picture.axis.x(story.crimes[crime]?.start) - 40;
  const labels = all(".story-axis span", lanes).map(({ style }) => Number.parseFloat(style.left) - 4);
  lanes.scrollLeft = scrolled ?? Math.max(0, ...labels.slice(1).filter((left) => left <= before));
}

class Picture {
  /**
   * @param {Story} story
   * @param {number} crime The position of the one that is shaded.
   * @param {number} room
   * @param {Choose} choose
   * @param {Say} say
   */
  constructor(story, crime, room, choose, say) {
    this.story = story;
    this.position = crime;
    /** @type {Crime | undefined} */
    this.crime = story.crimes[crime];
    this.choose = choose;
    this.say = say;
    const spans = [...story.lanes.flatMap((lane) => [...lane.truth, ...lane.claims]), this.crime ?? []].flat();
    const gaps = story.lanes.flatMap((lane) => lane.chances[crime]?.gaps.flat() ?? []);
    const times = [...spans.flatMap(({ start, end }) => [start, end]), ...gaps];
    this.axis = axis(times, room);
    this.hasDays = new Set(times.map(dayOf)).size > 1;
  }

  about() {
    if (!this.crime) return "";
    const { place, start, end, minutes } = this.crime;
    const when = this.during(start, end);
    if (!minutes) return this.say("Scene: {place}, {when}.", { place, when });
    return this.say("Scene: {place}, {when}. It takes {n} min.", { place, when, n: minutes });
  }

  /** @param {number} time */
  day(time) {
    return dateOf(this.story.begins, time) || this.say("Day {n}", { n: dayOf(time) });
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  during(start, end, withDay = this.hasDays) {
    const from = withDay ? `${this.day(start)} ${clock(start)}` : clock(start);
    if (start === end) return from;
    return dayOf(start) === dayOf(end) ? `${from}–${clock(end)}` : `${from} – ${this.day(end)} ${clock(end)}`;
  }

  ticks() {
    const track = make("div", { className: "story-track" });
    let free = 0;
    let freeForDay = 0;
    let day = Number.NaN;
    for (const time of this.axis.times) {
      const left = this.axis.x(time);
      if (left < free) continue;
      const isNewDay = this.hasDays && dayOf(time) !== day;
      if (isNewDay && left < freeForDay) continue;
      const tick = make("span", {}, isNewDay ? make("b", {}, this.day(time)) : "", clock(time));
      tick.style.left = `${left}px`;
      track.append(tick);
      [free, day] = [left + TICK_ROOM, dayOf(time)];
      if (isNewDay) freeForDay = left + DAY_ROOM;
    }
    return make("div", { className: "story-axis", ariaHidden: "true" }, make("div", { className: "story-who" }), track);
  }

  /** @param {Lane} lane */
  lane(lane) {
    const { say, crime } = this;
    const track = make("div", { className: "story-track" });
    const who = make("div", { className: "story-who" }, make("b", { dir: "auto" }, lane.name));
    if (crime) {
      const { role, gaps } = lane.chances[this.position];
      const when = gaps.map(([start, end]) => this.during(start, end, dayOf(crime.start) !== dayOf(crime.end)));
      if (role) who.append(make("i", { className: role }, role === "culprit" ? say("culprit") : say("suspect")));
      const most = when.length > 3 ? [...when.slice(0, 2), "…"] : when;
      who.append(make("span", {}, gaps.length ? say("Free {when}", { when: most.join(", ") }) : say("Has an alibi")));
      track.append(this.shade("story-window", crime.start, crime.end));
      track.append(...gaps.map(([start, end]) => this.shade("story-gap", start, end)));
    }
    const rows = this.stack(track, lane, lane.claims, this.stack(track, lane, lane.truth, 0));
    track.style.minHeight = `${rows * ROW + 10}px`;
    return make("div", { className: "story-lane", role: "group", ariaLabel: lane.name }, who, track);
  }

  /**
   * @param {string} className
   * @param {number} start
   * @param {number} end
   */
  shade(className, start, end) {
    const shade = make("div", { className });
    shade.style.left = `${this.axis.x(start)}px`;
    shade.style.width = `${this.axis.x(end) - this.axis.x(start)}px`;
    return shade;
  }

  /**
   * Lays the bars in as few rows as keep them apart, and gives the first row that is still free.
   * @param {HTMLElement} track
   * @param {Lane} lane
   * @param {Bar[]} bars
   * @param {number} firstRow
   */
  stack(track, lane, bars, firstRow) {
    /** @type {number[]} */
    const ends = [];
    for (const bar of bars) {
      const left = this.axis.x(bar.start);
      const length = this.axis.x(bar.end) - left;
      // A short stay keeps its true length, and its name runs on beyond it.
      const width = Math.max(length, Math.min(WIDEST_LABEL, 7 * bar.place.length + (bar.card ? 55 : 20)));
      const free = ends.findIndex((end) => end <= left);
      const row = free < 0 ? ends.length : free;
      ends[row] = left + width;
      const button = this.button(lane, bar);
      Object.assign(button.style, { left: `${left}px`, width: `${width}px`, top: `${(firstRow + row) * ROW + 6}px` });
      button.style.setProperty("--length", `${length}px`);
      track.append(button);
    }
    return firstRow + ends.length;
  }

  /**
   * @param {Lane} lane
   * @param {Bar} bar
   */
  button(lane, bar) {
    const { say } = this;
    const place = bar.absent ? say("not at {place}", { place: bar.place }) : bar.place;
    const during = this.during(bar.start, bar.end);
    const when = bar.sometime ? say("at some moment, {when}", { when: during }) : during;
    const source = bar.card ? say("Card {n}", { n: bar.card }) : say("What really happened");
    const sentence = `${lane.name}: ${place}, ${when}. ${source}${bar.lie ? ` (${say("a lie")})` : ""}`;
    const number = bar.card ? make("b", {}, `${bar.lie ? "✕ " : ""}${bar.card}`) : "";
    const button = make(
      "button",
      { type: "button", title: sentence, ariaLabel: `${bar.card ?? ""} ${place}. ${sentence}`.trim() },
      make("span", {}, number, " ", place),
    );
    button.classList.add("story-bar", bar.card ? "claim" : "truth");
    for (const mark of /** @type {const} */ (["absent", "sometime", "lie"])) button.classList.toggle(mark, bar[mark]);
    button.onclick = () => this.choose(bar, sentence);
    return button;
  }
}

/** @param {Say} say */
function legend(say) {
  const entries = {
    truth: say("What really happened"),
    claim: say("What a card claims"),
    "claim lie": say("✕ A lie"),
    "claim sometime": say("At some moment in that time"),
    "claim absent": say("Never there in that time"),
    window: say("The crime's window"),
    gap: say("Free to be at the scene, by the cards"),
  };
  const items = Object.entries(entries).map(([className, words]) => make("li", {}, make("i", { className }), words));
  return make("ul", { className: "story-legend" }, ...items, make("li", {}, say("Long stretches are drawn shorter.")));
}

/**
 * Up and Down pass over a lane's bars, of which there may be many. Left and Right go from bar to bar.
 * @param {KeyboardEvent} event
 */
function moveByArrow(event) {
  const { target, currentTarget, key } = event;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (!step || event.altKey || !(target instanceof HTMLButtonElement && currentTarget instanceof HTMLElement)) return;
  const isAcross = key === "ArrowUp" || key === "ArrowDown";
  const stops = all(isAcross ? ".story-bar:first-of-type" : ".story-bar", currentTarget);
  const here = stops.findIndex((stop) => (isAcross ? stop.parentElement === target.parentElement : stop === target));
  stops[here + step]?.focus();
  event.preventDefault();
}
