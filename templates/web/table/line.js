// The connection to the host. It mends itself, and says so while it is down.

/** @import { Request } from "./types.js" */

import { batch, signal } from "../vendor/preact.js";

const PING_EVERY = 3000;
// A phone that slept or changed its network is not told that its connection is dead.
const PATIENCE = 8000;
const LONGEST_WAIT = 4000;
// About ten minutes of trying.
const MOST_FAILURES = 150;
const REPLACED = 4000;

/** @template {{ sequence: number }} View */
export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = 0;
  #silence = 0;
  #failures = 0;
  view = signal(/** @type {View | null} */ (null));
  trouble = signal("");

  /** @param {string} query */
  constructor(query) {
    this.query = query;
    setInterval(() => this.send({ do: "ping" }), PING_EVERY);
    document.addEventListener("visibilitychange", () => document.hidden || this.retry());
    addEventListener("online", this.retry);
    addEventListener("offline", () => this.#socket && this.#lost());
    this.#connect();
  }

  /** @param {Request} request Nothing is kept for later: by then, the table may look different. */
  send = (request) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    this.#expectNews();
  };

  retry = () => (this.#socket ? this.send({ do: "ping" }) : this.#connect());

  /** @param {string} query */
  reconnect(query) {
    this.query = query;
    this.#hangUp();
    this.#connect();
  }

  #connect() {
    clearTimeout(this.#retry);
    let sequence = -1;
    const address = new URL(`line${this.query}`, location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#socket = new WebSocket(address);
    this.#socket.onclose = (event) => this.#lost(event.code);
    this.#socket.onmessage = (event) => {
      this.#stopExpecting();
      const news = JSON.parse(event.data);
      if (news.type !== "view" || news.sequence < sequence) return;
      [sequence, this.#failures] = [news.sequence, 0];
      batch(() => {
        [this.view.value, this.trouble.value] = [news, ""];
      });
    };
    this.#expectNews();
  }

  #expectNews() {
    this.#silence ||= setTimeout(() => this.#lost(), PATIENCE);
  }

  #stopExpecting() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #hangUp() {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#hangUp();
    if (code === REPLACED) return this.#giveUp("table_replaced");
    if (++this.#failures > MOST_FAILURES) return this.#giveUp("table_gone");
    this.trouble.value = "table_down";
    this.#retry = setTimeout(() => this.#connect(), Math.min(LONGEST_WAIT, 100 * 2 ** this.#failures));
    // A socket is not told why it was refused. A host that has another game says so of the page itself.
    const failures = this.#failures;
    const told = (/** @type {Response} */ { status }) =>
      status === 404 && this.#failures >= failures && this.#giveUp("table_gone");
    if (failures > 1) fetch(location.href, { method: "HEAD", cache: "no-store" }).then(told, () => {});
  }

  /** @param {string} phrase */
  #giveUp(phrase) {
    clearTimeout(this.#retry);
    this.#hangUp();
    this.trouble.value = phrase;
  }
}
