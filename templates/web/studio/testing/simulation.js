// What a thousand simulated games say of the case, and the report with all of it.

import { html } from "../../vendor/preact.js";
import { Button, Sheet } from "../parts/controls.js";
import { addressOfMade, Maker, useWork } from "../parts/making.js";
import { usePlayers } from "./host.js";

const MOST_CARDS = 5;

/** @param {{heading: string, look?: string, rows: [string, number][]}} props */
const Shares = ({ heading, look = "", rows }) =>
  rows.length > 0 &&
  html`<h3>${heading}</h3>
    <div class=${`shares ${look}`}>${rows.map(([words, share]) => html`<p><span class="what">${words}</span><meter value=${share} aria-hidden="true" /><span>${Math.round(100 * share)}%</span></p>`)}</div>`;

/** @param {{games: number, best: number, mean_score: number | null, fail_rate: number, questions: any[], cards: any[], ranks: any[]}} figures */
function Figures({ games, best, mean_score, fail_rate, questions, cards, ranks }) {
  const misplayed = [...cards].sort((one, other) => other.misplayed - one.misplayed).slice(0, MOST_CARDS);
  return html`<p class="standing">
      In ${games} games, teams scored ${mean_score?.toFixed(1) ?? "nothing"} on average, of ${best} at best. ${Math.round(100 * fail_rate)}% failed by discarding too few.
    </p>
    <${Shares} heading="Teams that could prove each answer" rows=${questions.map(({ words, solved }) => [words, solved])} />
    <${Shares} heading="The cards most often misjudged" look="weak" rows=${misplayed.map((card) => [`${card.number}. ${card.words}`, card.misplayed])} />
    <${Shares} heading="Ranks earned" rows=${ranks.map(({ title, share }) => [title, share])} />`;
}

export function Simulation() {
  const { players, choice } = usePlayers();
  const { start, isBusy, result, status } = useWork("simulate", { players });
  return html`<div class="page">
    <${Sheet} heading="Simulate" about="Simulated teams follow your proof and cannot read, so they show how the deck plays, and not whether its words are fair.">
      ${choice}
      <${Button} class="primary" off=${isBusy} onClick=${start}>Simulate a thousand games<//>
      ${status}${result && html`<${Figures} ...${result} />`}
    <//>
    <${Sheet} heading="The report" about="One page with the proof, simulated games and your playtests.">
      <${Maker} label="Open the report" parameters=${{ what: "report" }} after=${(/** @type {any} */ { files }) => window.open(addressOfMade(files[0]))} />
    <//>
  </div>`;
}
