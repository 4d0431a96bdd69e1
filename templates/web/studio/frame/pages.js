// Every page, under the tab for what the writer is doing.

import { Cards } from "../cards/cards.js";
import { isTranslating } from "../core/state.js";
import { Board } from "../proof/board.js";
import { Deductions, Questions } from "../proof/steps.js";
import { Cover, Ranks } from "../publishing/cover.js";
import { Printing } from "../publishing/printing.js";
import { Translations } from "../publishing/translations.js";
import { Claims, Crimes, People, Places, Timeline, Times } from "../story/story.js";
import { Truth } from "../story/truth.js";
import { Host } from "../testing/host.js";
import { Playtests } from "../testing/playtests.js";
import { Simulation } from "../testing/simulation.js";
import { Trials } from "../testing/trials.js";
import { Versions } from "../testing/versions.js";

/** @typedef {[name: string, label: string, View: () => unknown]} Page */

/** @type {Record<string, Page[]>} */
const TABS = {
  Story: [
    ["truth", "What happened", Truth],
    ["people", "People", People],
    ["places", "Places", Places],
    ["times", "Times", Times],
    ["timeline", "Timeline", Timeline],
    ["crimes", "Crimes", Crimes],
    ["claims", "Claims", Claims],
  ],
  Cards: [["cards", "Cards", Cards]],
  Proof: [
    ["questions", "Questions", Questions],
    ["deductions", "Deductions", Deductions],
    ["board", "Board", Board],
  ],
  Test: [
    ["playtests", "Playtests", Playtests],
    ["host", "Host a game", Host],
    ["simulate", "Simulate", Simulation],
    ["trials", "Blind readers", Trials],
    ["versions", "Versions", Versions],
  ],
  Publish: [
    ["print", "Print and export", Printing],
    ["cover", "Cover and look", Cover],
    ["ranks", "Ranks", Ranks],
    ["translations", "Translations", Translations],
  ],
};
const WITHOUT_WORDS = ["crimes", "claims", "board"];

export const tabs = () =>
  Object.entries(TABS).map(([label, pages]) => ({
    label,
    pages: pages.filter(([name]) => !(isTranslating() && WITHOUT_WORDS.includes(name))),
  }));
