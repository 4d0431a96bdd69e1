// Finding an icon by a word.

import { make } from "../../shared/dom.js";
import { help } from "../parts/controls.js";
import { tile, withArrows, workshop } from "./dialog.js";

const PAUSE = 150;
const COLORS = {
  Black: "",
  Grey: "#5f666d",
  Red: "#8b1a1a",
  Brown: "#6b4423",
  Gold: "#b08a2e",
  Green: "#1f5c45",
  Blue: "#24477a",
};

/**
 * @param {import("../core/state.js").Key} key
 * @returns {Promise<string | null>} The picture's path, unless the writer gave up.
 */
export function chooseIcon(key) {
  return workshop(key, "An icon", ({ look, keep, foot }) => {
    const placeholder = "An English word: key, knife, letter…";
    const search = make("input", { type: "search", placeholder, ariaLabel: "Search icons" });
    const status = make("p", { className: "help", role: "status" });
    const tiles = withArrows(make("div", { className: "art-tiles", role: "group", ariaLabel: "Icons" }));
    let timer = 0;
    let color = "";
    const pills = Object.entries(COLORS).map(([name, value]) => {
      const input = make("input", { type: "radio", name: "icon-color", checked: value === color });
      input.onchange = () => {
        color = value;
        find();
      };
      return make("label", {}, input, make("span", {}, name));
    });

    async function find() {
      clearTimeout(timer);
      const query = search.value.trim();
      /** @type {{icons: {name: string, author: string, svg: string}[], count: number} | null} */
      const found = await look("icons", { query, color });
      if (!found) return;
      const { icons, count } = found;
      const buttons = icons.map(({ name, author, svg }, at) => {
        const each = tile(name, svg, () => keep("icon", { icon: name, color }));
        return Object.assign(each, { title: `By ${author}`, tabIndex: at ? -1 : 0 });
      });
      tiles.replaceChildren(...buttons);
      const some = count > icons.length ? `The best ${icons.length} of ${count}.` : `${count} found.`;
      status.textContent = count ? some : query && "None found. Try another English word, or a more general one.";
    }

    search.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(find, PAUSE);
    };
    search.onkeydown = async (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      await find();
      tiles.querySelector("button")?.focus();
    };
    return [
      search,
      status,
      tiles,
      make("div", { className: "pills", role: "radiogroup", ariaLabel: "Colour" }, ...pills),
      foot(true, help("From game-icons.net. The rulebook will credit the icon's author.")),
    ];
  });
}
