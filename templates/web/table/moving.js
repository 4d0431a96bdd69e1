// Where the player is on the page: the tab, the focus, and what Back does.

/** @import { OwnGame } from "./types.js" */

import { all } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { signal, useEffect, useLayoutEffect, useRef } from "../vendor/preact.js";
import { read, reading } from "./cards.js";
import { asked, confirmFirst } from "./confirm.js";

// The tabs of each phase besides the case. The first is the one that it opens with.
const TABS = {
  choosing: ["hand", "table"],
  playing: ["hand", "table"],
  review: ["table"],
  failed: ["table"],
  questions: ["questions", "table"],
  solution: ["solution", "table"],
};

/** The tab that the player chose, and in which phase. */
const chosen = signal({ tab: "case", phase: "" });
/** @type {Element | null} */
let focused = null;
addEventListener("focusin", () => (focused = document.activeElement));

/** @param {OwnGame | null} game */
export function useTabs(game) {
  const [phase, own] = [game?.phase ?? "", game ? TABS[game.phase] : []];
  const tabs = ["case", ...own];
  // Whoever is still reading the case before the first move is left to it.
  const stays = chosen.value.phase === phase || (game?.turn === 0 && own.includes("hand"));
  const tab = stays && tabs.includes(chosen.value.tab) ? chosen.value.tab : (own[0] ?? "case");
  /** @param {string} tab */
  const turnTo = (tab) => void (chosen.value = { tab, phase });
  useLayoutEffect(() => {
    turnTo(tab);
    scrollTo(0, 0);
    if (focused && !focused.closest("nav, dialog[open]")) focusOnTab();
  }, [tab, phase]);
  useLayoutEffect(keepFocus);
  useBack(Boolean(game), () => {
    turnTo(own[0]);
    return tab !== own[0];
  });
  return { tabs, tab, turnTo };
}

const focusOnTab = () => all("main > section:not([hidden])")[0]?.focus({ preventScroll: true });

/** When the control that had the focus goes, a keyboard or a screen reader goes on from the part that is shown. */
function keepFocus() {
  const isLost = document.activeElement === document.body || document.activeElement?.closest("[hidden]");
  if (focused && isLost && (!focused.isConnected || focused.closest("[hidden]"))) focusOnTab();
}

/** @type {(isOn: boolean, goesBack: () => boolean) => void} Back closes what is open, and asks before it leaves. */
function useBack(isOn, goesBack) {
  const latest = useRef(goesBack);
  latest.current = goesBack;
  useEffect(() => {
    if (!isOn) return;
    const listening = new AbortController();
    const { signal } = listening;
    // A browser skips an entry that was made with no tap or key.
    const guard = () => history.state?.isGame || history.pushState({ isGame: true }, "");
    const leave = () => history.go(history.state?.isGame ? -2 : -1);
    const back = () => {
      if (history.state?.isGame) return;
      guard();
      if (asked.value) asked.value = null;
      else if (reading.value) read(0);
      else if (!latest.current())
        confirmFirst({ question: say("table_sure_leave"), answer: say("table_leave"), agreed: leave });
    };
    addEventListener("click", guard, { signal, capture: true });
    addEventListener("popstate", back, { signal });
    return () => listening.abort();
  }, [isOn]);
}
