// Making the PDFs and every export, and looking through the booklets.

import { Booklet } from "../../shared/booklet.js";
import { html, useSignal } from "../../vendor/preact.js";
import { useKept } from "../core/loading.js";
import { withKey } from "../core/server.js";
import { painted, saved, setup } from "../core/state.js";
import { Labelled, MenuField, named, Pills, Sheet } from "../parts/controls.js";
import { spelling, Tick } from "../parts/fields.js";
import { Findings } from "../parts/findings.js";
import { Maker } from "../parts/making.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];
const LAYOUTS = [
  ["duplex", "On both sides"],
  ["fold", "On one side, to fold and glue"],
  ["fronts", "Fronts only"],
  ["single", "One card to a page"],
];
const BOOKLETS = [
  ["full", "Whole sheets"],
  ["folded", "Folded booklets"],
  ["cards", "Cards, to go in the box"],
];
const EXPORTS = [
  ["bundle", "A download to give away: the whole game for A4 and Letter"],
  ["png", "A picture of each card"],
  ["game-crafter", "For The Game Crafter"],
  ["makeplayingcards", "For MakePlayingCards"],
  ["tabletop-simulator", "For Tabletop Simulator"],
];

export const usePaper = () => useKept("paper", setup.paper);

function Booklets() {
  const name = useSignal("");
  const version = `${painted.value.edition} ${saved(["title"])}`;
  return html`<${Sheet} heading="Look through a booklet">
    <${MenuField} label="Booklet" entries=${[["", "Choose one"], ...setup.booklets.map(named)]} value=${name.value} onChoice=${(/** @type {string} */ now) => (name.value = now)} />
    ${name.value && html`<div class="leaves"><${Booklet} name=${name.value} version=${version} withKey=${withKey} List=${Findings} /></div>`}
  <//>`;
}

export function Printing() {
  const [[paper, setPaper], [layout, setLayout], [what, setWhat]] = [
    usePaper(),
    useKept("layout", "duplex"),
    useKept("export", "bundle"),
  ];
  const [[booklets, setBooklets], [address, setAddress]] = [useKept("booklets", "full"), useKept("address", "")];
  // It stays, so that the writer can see what they have just done.
  const wasDraft = useSignal(spelling(["draft"]) === "true").value;
  return html`<div class="page">
    <${Sheet} heading="Print it">
      <${Pills} label="Paper" entries=${PAPERS} value=${paper} onChoice=${setPaper} />
      <${Pills} label="Print the cards" entries=${LAYOUTS} value=${layout} onChoice=${setLayout} />
      <${Pills} label="Print the rules, questions and solution as" entries=${BOOKLETS} value=${booklets} onChoice=${setBooklets} />
      <${Labelled} label="A web address for the rulebook, with its QR code">
        <input type="url" data-local placeholder="Optional: https://…" defaultValue=${address} onInput=${(/** @type {any} */ event) => setAddress(event.target.value.trim())} />
      <//>
      ${wasDraft && html`<${Tick} at=${["draft"]} label="This is a draft: print DRAFT on every page, and make no export but the web page" />`}
      <${Maker} label="Build the PDFs" parameters=${{ what: "pdfs", paper, layout, booklets, address }} />
    <//>
    <${Sheet} heading="Box it" about="A tuck box that fits the deck with its rules, questions and solution as cards, and the rulebook folded to go into it.">
      <${Maker} label="Build the box" look="" parameters=${{ what: "box", paper, layout }} />
      <${Maker} label="Build the leaflet" look="" parameters=${{ what: "leaflet", paper }} />
    <//>
    <${Sheet} heading="Put it on the web" about="One file that plays in any browser. Send it to a friend, or put it on a web page. It works for a draft too, and players can send their game back.">
      <${Maker} label="Make the web page" look="" parameters=${{ what: "web" }} />
    <//>
    <${Sheet} heading="Export it">
      <${MenuField} label="What to make" entries=${EXPORTS} value=${what} onChoice=${setWhat} />
      <${Maker} label="Export" parameters=${{ what }} />
    <//>
    <${Booklets} />
  </div>`;
}
