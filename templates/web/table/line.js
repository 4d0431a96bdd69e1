// The connection to the host. It mends itself, and says so while it is down.

import { $ } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { setText } from "./words.js";

const PING_EVERY = 3000;
// A phone that slept or changed its network is not told that its connection is dead.
const PATIENCE = 8000;
const LONGEST_WAIT = 4000;
const REPLACED = 4000;

/** @template {{ sequence: number }} View */
export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = 0;
  #silence = 0;
  #failures = 0;
  isUp = false;

  /**
   * @param {string} query
   * @param {(view: View, isFirst: boolean) => void} show Called with each view, and whether it is a connection's first.
   */
  constructor(query, show) {
    this.show = show;
    this.address = new URL(`line${query}`, location.href);
    this.address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    setInterval(() => this.send({ do: "ping" }), PING_EVERY);
    const check = () => (this.#socket ? this.send({ do: "ping" }) : this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || check());
    addEventListener("online", check);
    addEventListener("offline", () => this.#socket && this.#lost());
    $("#down").addEventListener("click", check);
    this.#connect();
  }

  /**
   * Nothing is kept for later: by then, the table may look different.
   * @param {{ do: string } & Record<string, unknown>} request
   */
  send(request) {
    if (!this.isUp) return;
    this.#socket?.send(JSON.stringify(request));
    this.#expectNews();
  }

  #connect() {
    clearTimeout(this.#retry);
    let sequence = -1;
    this.#socket = new WebSocket(this.address);
    this.#socket.onclose = (event) => this.#lost(event.code);
    this.#socket.onmessage = (event) => {
      this.#stopExpecting();
      const news = JSON.parse(event.data);
      if (news.type !== "view" || news.sequence < sequence) return;
      const isFirst = sequence < 0;
      sequence = news.sequence;
      this.#failures = 0;
      this.#mark("");
      $("#app").dataset.sequence = news.sequence;
      this.show(news, isFirst);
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

  /** @param {number} [code] */
  #lost(code) {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.#mark(say(code === REPLACED ? "table_replaced" : "table_down"));
    const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++);
    if (code !== REPLACED) this.#retry = setTimeout(() => this.#connect(), wait);
  }

  /** @param {string} trouble */
  #mark(trouble) {
    this.isUp = !trouble;
    setText($("#down"), trouble);
    $("#down").hidden = this.isUp;
    for (const controls of document.querySelectorAll("fieldset.online"))
      controls.toggleAttribute("disabled", !this.isUp);
  }
}
