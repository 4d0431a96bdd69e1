// The page of `preview`.

import { $ } from "../shared/dom.js";
import { followState } from "../shared/following.js";
import { html, render } from "../vendor/preact.js";
import { Look } from "./page.js";
import { link, news, withKey } from "./state.js";

render(html`<${Look} />`, $("#page"));
followState(
  (/** @type {import("./state.js").News} */ latest) => {
    news.value = latest;
  },
  (reached, isLocked) => {
    link.value = isLocked ? "locked" : reached ? "open" : "stopped";
  },
  withKey,
);
