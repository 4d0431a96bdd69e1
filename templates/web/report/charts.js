// The charts of simulated games and playtests, side by side.

import "../vendor/chart.umd.min.js";
import { $, all } from "../shared/dom.js";
import { language, say } from "../shared/phrases.js";
import { wrapped } from "../shared/text.js";
import { caption, names } from "./nodes.js";

/**
 * @typedef {{solved: number, guessed_right: number, wrong: Record<string, number>, unanswered: number}} Question
 * @typedef {{number: number, relevant: boolean, misplayed: number, blind: number}} Card
 * @typedef {{games: number, fail_rate: number, scores: {score: number, games: number}[], questions: Question[], cards: Card[]}} Figures
 * @typedef {{label: string, backgroundColor: string, data: number[]}} Bars
 */

/** @type {Record<string, Figures>} */
const games = JSON.parse($("#figures").textContent);
/** @type {Record<string, {label: string, backgroundColor: string}>} */
const SOURCES = {
  Simulated: { label: say("Simulated"), backgroundColor: "#3d6594" },
  Playtests: { label: say("Playtests"), backgroundColor: "#e8a52e" },
};
/** @type {[string, string, (question: Question) => number][]} */
const OUTCOMES = [
  [say("Solved"), "#2c6e5f", (question) => question.solved],
  [say("Guessed right"), "#a3cdbf", (question) => question.guessed_right],
  [say("Wrong"), "#c4554d", (question) => Object.values(question.wrong).reduce((sum, share) => sum + share, 0)],
  [say("No answer"), "#c9c5ba", (question) => question.unanswered],
];

/**
 * Bars of shares. With `rowHeight` they lie on their side, a row for each label, which may take so many `lines`.
 * @param {HTMLElement} canvas
 * @param {string[]} labels
 * @param {Bars[]} datasets
 * @param {{rowHeight?: number, lines?: number, stacked?: boolean, title?: string, max?: number}} options
 */
function bars(canvas, labels, datasets, { rowHeight, lines = 1, stacked = false, title, max }) {
  // A canvas can be only so tall.
  canvas.parentElement?.style.setProperty(
    "height",
    `${rowHeight ? Math.min(8000, 90 + rowHeight * labels.length) : 320}px`,
  );
  /** @type {Intl.NumberFormatOptions} */
  const percent = { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 1 };
  const shares = { stacked, min: 0, max, ticks: { format: percent } };
  const columns = { stacked, grid: { display: false }, title: { display: Boolean(title), text: title } };
  /**
   * Chart.js gives labels half of the width at most, and cuts off the start of a longer one.
   * @this {import("chart.js").Scale}
   * @param {string | number} at
   */
  function fitted(at) {
    return wrapped(labels[Number(at)], this.chart.width / 2 - 16, lines);
  }
  const rows = { ...columns, ticks: { callback: fitted, autoSkip: false } };
  new Chart(/** @type {HTMLCanvasElement} */ (canvas), {
    type: "bar",
    data: { labels, datasets },
    options: {
      locale: language,
      animation: false,
      maintainAspectRatio: false,
      indexAxis: rowHeight ? "y" : "x",
      scales: rowHeight ? { x: shares, y: rows } : { x: columns, y: shares },
      plugins: { legend: { align: "end", labels: { boxWidth: 12 } } },
    },
  });
}

/** @param {(figures: Figures) => number[]} values */
const bySource = (values) =>
  Object.entries(games).map(([source, figures]) => ({ ...SOURCES[source], data: values(figures) }));

function chartScores() {
  const reached = Object.values(games).flatMap((figures) => figures.scores.map(({ score }) => score));
  const lowest = Math.min(...reached);
  const scores = Array.from({ length: Math.max(...reached) - lowest + 1 }, (_, at) => lowest + at);
  const failed = Object.values(games).some((figures) => figures.fail_rate);
  const datasets = bySource((figures) => [
    ...(failed ? [figures.fail_rate] : []),
    ...scores.map((score) => (figures.scores.find((each) => each.score === score)?.games ?? 0) / figures.games),
  ]);
  bars($("#scores"), [...(failed ? [say("failed")] : []), ...scores.map(String)], datasets, { title: say("Score") });
}

function chartQuestions() {
  for (const canvas of all("[data-questions]")) {
    const { questions } = games[canvas.dataset.questions ?? ""];
    const datasets = OUTCOMES.map(([label, backgroundColor, share]) => ({
      label,
      backgroundColor,
      data: questions.map(share),
    }));
    const seen = datasets.filter(({ data }) => data.some(Boolean));
    bars(canvas, names("question").map(caption), seen, { rowHeight: 46, lines: 3, stacked: true, max: 1 });
  }
}

/** @param {Card[]} cards */
function chartCards(cards) {
  const labels = cards.map(({ number, relevant }) => `${relevant ? "" : "✕ "}${caption(`c${number}`)}`);
  for (const key of /** @type {const} */ (["misplayed", "blind"])) {
    const datasets = bySource((figures) => figures.cards.map((card) => card[key]));
    bars($(`[data-cards=${key}]`), labels, datasets, { rowHeight: 30, lines: 2 });
  }
}

export function drawCharts() {
  const [first] = Object.values(games);
  if (!first || Chart.getChart("scores")) return;
  Object.assign(Chart.defaults.font, { family: "system-ui, sans-serif", size: 12 });
  Chart.defaults.color = "#3b414d";
  chartScores();
  chartQuestions();
  chartCards(first.cards);
}
