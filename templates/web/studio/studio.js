// The page of `write`: a case, or the shelf of all.

import { $ } from "../shared/dom.js";
import { html, render } from "../vendor/preact.js";
import { setup } from "./core/state.js";
import { follow } from "./frame/following.js";
import { Frame } from "./frame/frame.js";
import { guardPointer, undoByKeys } from "./frame/input.js";
import { Shelf } from "./frame/shelf.js";

render(html`<${setup.case ? Frame : Shelf} />`, $("#page"));
guardPointer();
if (setup.case) {
  addEventListener("keydown", undoByKeys);
  follow();
}
