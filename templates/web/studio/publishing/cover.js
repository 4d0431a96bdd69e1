// What stands around the cards: the cover, the look, the rules, the sample card and the ranks.

import { html } from "../../vendor/preact.js";
import { act, tellDone } from "../core/acting.js";
import { focusOn } from "../core/places.js";
import { address, inherited, isTranslating, manuscript, painted, saved, setup } from "../core/state.js";
import { Button, InOriginal, named, Sheet } from "../parts/controls.js";
import { OneOf, Plain, Tick, WholeNumber } from "../parts/fields.js";
import { Notes } from "../parts/findings.js";
import { Sheets } from "../parts/lists.js";
import { Picture } from "../parts/pictures.js";
import { Text } from "../text/text.js";
import { Languages, languageCode, languageName } from "./translations.js";

const COVER = [
  "authors",
  "players",
  "age",
  "minutes",
  "difficulty",
  "copyright",
  "publisher",
  "logo",
  "content_warning",
  "cover",
  "blurb",
  "language",
];
const DIFFICULTIES = [
  [1, "Easy"],
  [2, "Medium"],
  [3, "Hard"],
  [null, "Not stated"],
];
const STYLES = [
  ["bold", "Bold"],
  ["underline", "Underlined"],
];
const PUNCTUATION = [
  ["typed", 'As typed: "so" -- so'],
  ["typeset", "As in a book: “so” – so"],
];

function Sample() {
  const isOwn = saved(["sample"]) !== null;
  const begin = async () => {
    if (await act("set", ["sample"], { value: { text: "A **red glove** lay on the step." }, bases: [null] }))
      focusOn(["sample", "text"]);
  };
  const end = async () => {
    const result = await act("set", ["sample"], () => ({ value: null, bases: [saved(["sample"])] }));
    if (result) tellDone("The theme's sample card is back.", result);
  };
  const fields = html`<${Text} at=${["sample", "title"]} label="Title of the sample card" />
    <${Text} at=${["sample", "text"]} label="Text of the sample card" hint="Up to 25 words, some of them bold" look="prose" rows=${3} />
    <${Picture} at=${["sample", "image"]} label="Picture of the sample card" />
    <${Text} at=${["sample", "framed"]} label="Words clipped to its picture" hint="Optional" />
    <${InOriginal}><${Button} class="quiet" onClick=${end}>Use the theme's card again<//><//>`;
  return (
    (isOwn || !isTranslating()) &&
    html`<${Sheet} heading="The sample card" about="The rulebook explains the game with a card that is no part of the deck. Each theme has one.">
    ${isOwn ? fields : html`<${Button} data-key=${address(["sample"])} onClick=${begin}>Write my own<//>`}
    <${Notes} about=${[["sample"]]} />
  <//>`
  );
}

/** The last of the first unbroken run, as the box prints it. */
function mostPlayers() {
  const able = painted.value.playerCounts;
  return able.find((number) => !able.includes(number + 1)) ?? 8;
}

/** @param {{of: string}} props */
function FromSeries({ of }) {
  const { series } = manuscript.value;
  return (
    series &&
    html`<p class="help">This case is part of ${series.name ? `the series “${series.name}”` : "a series"}, whose ${of} hold wherever you give none here.</p>`
  );
}

export const Cover = () =>
  html`<div class="page">
    <${FromSeries} of="look, logo and rules" />
    <${Sheet} heading="The cover">
      <${Plain} at=${["authors"]} label="Authors" />
      <div class="row">
        <${WholeNumber} at=${["players", "min"]} label="Fewest players" hint=${painted.value.playerCounts[0] ?? 1} least=${1} most=${8} />
        <${WholeNumber} at=${["players", "max"]} label="Most players" hint=${mostPlayers()} least=${1} most=${8} />
        <${WholeNumber} at=${["age"]} label="From age" />
        <${WholeNumber} at=${["minutes"]} label="Minutes" least=${1} />
      </div>
      <${OneOf} at=${["difficulty"]} label="Difficulty" choices=${DIFFICULTIES} />
      <${Picture} at=${["cover"]} label="Cover picture" />
      <${Text} at=${["blurb"]} label="For the back of the box" hint="By default, the first sentences of the intro" rows=${2} />
      <${Text} at=${["content_warning"]} label="What players may want to know beforehand" />
      <${Plain} at=${["publisher"]} label="Publisher" hint="Optional" />
      <${Picture} at=${["logo"]} label="Logo, for the rulebook and the box" />
      <div class="row">
        <${Text} at=${["copyright"]} label="Copyright or licence" />
        <${Plain} at=${["language"]} label="Language" hint="English" list="languages" format=${languageName}
          parse=${(/** @type {string} */ typed) => languageCode(typed) ?? new Error("Choose one from the list, or type its code, such as “cy” for Welsh.")} />
      </div>
      <${Languages} />
      <${Notes} about=${COVER.map((name) => [name])} />
    <//>
    <${InOriginal}>
      <${Sheet} heading="The look">
        ${painted.value.back && html`<img class="back" src=${painted.value.back} alt="The back of the cards" />`}
        <${OneOf} at=${["look", "theme"]} label="Theme" choices=${setup.themes.map(named)} usual=${setup.themes[0]} />
        <${OneOf} at=${["rules", "shareable_style"]} label="Words to read aloud are" choices=${STYLES} usual="bold" />
        <${OneOf} at=${["look", "punctuation"]} label="Quotation marks and dashes print" choices=${PUNCTUATION} usual="typed" />
        <${Picture} at=${["look", "back"]} label="Picture for the backs" />
        <${Notes} about=${[["look"]]} />
      <//>
      <${Sheet} heading="The rules">
        <${WholeNumber} at=${["rules", "min_discards"]} label="Cards that a team must discard" hint="6" />
        <p class="help">Use 6 for a deck of about 32 cards, and 3 for a dozen.</p>
        <${Tick} at=${["draft"]} label="This is a draft: print DRAFT on every page, and list what is left to do" />
        <${Notes} about=${[["rules"]]} />
      <//>
    <//>
    <${Sample} />
  </div>`;

/** @param {{at: Key}} props */
const Rank = ({ at }) =>
  html`<div class="row"><${Text} at=${[...at, "title"]} label="Name of the rank" /><${WholeNumber} at=${[...at, "from"]} label="From this score" hint="Any" least=${-999} /></div>
    <${Text} at=${[...at, "text"]} label="A line of praise or comfort" hint="Optional" />`;

export const Ranks = () =>
  html`<div class="page">
    <p class="help">A rank is the title that a score earns. Leave the score of the lowest empty, and it takes the rest.</p>
    ${inherited(["ranks"]) && html`<${FromSeries} of="ranks" />`}
    <${Sheets} section="ranks" noun="rank" Fields=${Rank} />
  </div>`;
