// A player's page at a hosted table.

/** @import { View } from "./types.js" */

import { html } from "../vendor/preact.js";
import { Door } from "./door.js";
import { Line } from "./line.js";
import { Player } from "./player.js";
import { seatSecret } from "./seat.js";
import { show } from "./words.js";

/** @type {Line<View>} */
const line = new Line(`?seat=${seatSecret()}`);

show(() => html`<${Player} backend=${line} door=${html`<${Door} line=${line} />`} />`);
