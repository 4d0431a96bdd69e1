// The page that only looks: every card beside its findings, and a tab for each booklet.

import { Booklet, booklets } from "../shared/booklet.js";
import { html, signal, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { FileFindings } from "./findings.js";
import { link, news, setup, withKey } from "./state.js";

const TABS = ["cards", ...setup.booklets];
const named = () => TABS.find((name) => location.hash === `#/${name}`) ?? "cards";
const tab = signal(named());
const enlarged = signal("");
const isSpoilt = signal(false);

addEventListener("popstate", () => {
  tab.value = named();
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-tab=${tab.value}]`))?.focus();
});

/** @param {string} name */
function open(name) {
  if (name !== tab.value) history.pushState(null, "", `#/${name}`);
  tab.value = name;
  scrollTo(0, 0);
}

/** The cards by number, and then the back. While the case has errors, two cards may have one number. */
function faces() {
  const { painted } = news.value;
  if (!painted) return [];
  const fronts = Object.entries(painted.faces).sort(([, one], [, other]) => one.number - other.number);
  const back = { picture: painted.back, changed: painted.backChanged, label: "The back of the cards" };
  return [
    ...fronts.map(([mark, face], at) => ({
      ...face,
      id: `card-${face.number}${fronts[at - 1]?.[1].number === face.number ? `-${at}` : ""}`,
      label: `Card ${face.number}: ${face.label}`,
      findings: painted.findings.filter(({ key }) => key[0] === "cards" && key[1] === mark),
    })),
    { ...back, id: "back", findings: painted.findings.slice(0, 0) },
  ];
}

function Cards() {
  const { painted, faults } = news.value;
  const shown = faces();
  const general = painted?.findings.filter((each) => !shown.some(({ findings }) => findings.includes(each))) ?? [];
  // These quote answers.
  const kept = general.filter(
    ({ key }) => !isSpoilt.value && ["questions", "deductions", "solution"].includes(`${key[0]}`),
  );
  const figures = shown.map(
    ({ id, label, picture, changed, findings }) => html`<figure key=${id} id=${id} class=${changed ? "changed" : ""}>
      ${picture && html`<button title="Enlarge" onClick=${() => (enlarged.value = id)}><img src=${picture} alt=${label} /></button>`}
      <figcaption><${FileFindings} findings=${findings} /></figcaption>
    </figure>`,
  );
  return html`<section id="cards">
    <div id="findings">
      <${FileFindings} findings=${general.filter((each) => !kept.includes(each))} />
      ${kept.length > 0 && html`<p><button onClick=${() => (isSpoilt.value = true)}>Show what was found in the solution (${kept.length})</button></p>`}
    </div>
    ${!painted && !faults.length && html`<p class="waiting">Laying out the cards…</p>`}
    <div id="faces">${figures}</div>
  </section>`;
}

function Zoom() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const face = news.value.faults.length ? undefined : faces().find(({ id }) => id === enlarged.value);
  useLayoutEffect(() => (face ? dialog.current?.showModal() : dialog.current?.close()), [Boolean(face)]);
  const close = () => (enlarged.value = "");
  return html`<dialog id="zoom" ref=${dialog} onClick=${close} onClose=${close}>
    ${face && html`<img src=${face.picture} alt=${face.label} />`}
  </dialog>`;
}

function Spoilers() {
  const enter = () => {
    isSpoilt.value = true;
    document.getElementById("solution")?.focus();
  };
  return html`<div id="spoilers" class="spoilers">
    <h2>Spoilers ahead</h2>
    <p>The solution gives away every answer. Is anyone who may play looking at this screen?</p>
    <button class="primary" onClick=${enter}>Show the solution</button>
  </div>`;
}

function Status() {
  const { version, painted, faults } = news.value;
  const time = useMemo(() => new Date().toLocaleTimeString(), [version]);
  const others = Object.entries(booklets.value).filter(([, made]) => made.version === version && made.summary);
  const counts = [
    faults.length ? "cannot be shown" : painted?.summary,
    ...others.map(([name, { summary }]) => `${summary} in the ${name}`),
  ];
  // A booklet is checked only once its tab is open, so nothing is claimed for it.
  const told = `${time} · ${counts.filter(Boolean).join(" · ") || "cards: no findings"}`;
  return html`<span id="status" role="status">${version ? told : "Starting…"}</span>`;
}

export function Look() {
  const { painted, faults } = news.value;
  const title = painted?.title || "Your case";
  document.title = `${faults.length ? "⚠ " : ""}${title}: preview`;
  const tabs = TABS.map(
    (name) => html`<button data-tab=${name} aria-current=${name === tab.value} onClick=${() => open(name)}>
      ${name[0].toUpperCase() + name.slice(1)}
    </button>`,
  );
  const booklet = html`<section key=${tab.value} id=${tab.value} class="booklet" tabindex="-1">
    ${tab.value === "solution" && !isSpoilt.value ? html`<${Spoilers} />` : html`<${Booklet} name=${tab.value} version=${news.value.version} withKey=${withKey} List=${FileFindings} />`}
  </section>`;
  return html`<div class="top">
      <header>
        <div><p class="eyebrow">Live preview · <${Status} /></p><h1 dir="auto">${title}</h1></div>
        <nav aria-label="Parts of the case">${tabs}</nav>
      </header>
    </div>
    <div class="alarms" role="alert">
      <p id="stopped" class="alarm" hidden=${link.value !== "stopped"}>
        The preview has stopped, so this page no longer follows your saves. Run <code>sherlock-tools preview</code> again.
      </p>
      <p id="locked" class="alarm" hidden=${link.value !== "locked"}>
        Open the whole address that <code>sherlock-tools preview</code> printed, with its key.
      </p>
      <div id="broken" class="alarm" hidden=${!faults.length}>
        <p><b>The case cannot be shown as it was saved.</b> ${painted && "What you see below is the last save that worked."}</p>
        <${FileFindings} findings=${faults} />
      </div>
    </div>
    <main>${tab.value === "cards" ? html`<${Cards} />` : booklet}</main>
    <${Zoom} />`;
}
