// The way to the app. It comes back by itself, and sends again what may not have arrived.

/** @import { Frame, Tap } from "./wire" */

const PING_MS = 3000;
const SILENCE_MS = 8000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const PLACE = `place ${location.pathname}`;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, isFirst: boolean, isRestart: boolean) => void} show
 * @property {(reason: string, isRevoked: boolean) => void} lose
 * @property {() => void} willGreet
 * @property {() => void} isBlocked the app answers requests, but no socket opens
 */
/**
 * What a later load needs, to carry on as the same page.
 * @typedef {{page: string, lastId: number, place: unknown}} Identity
 */

export class Connection {
  isOnline = false;
  ack = 0;
  #page = randomId();
  #epoch = "";
  #lastId = 0;
  #failures = 0;
  /** Sockets in a row that failed to open, though the app answered a request. */
  #unopened = 0;
  #heardAt = 0;
  #reason = "";
  /** @type {unknown} */
  #place = storedPlace();
  /** @type {(Tap & {id: number})[]} */
  #pending = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;

  /** @param {Listener} listener @param {Identity} [earlier] */
  constructor(listener, earlier) {
    this.#listener = listener;
    if (earlier) {
      [this.#page, this.#lastId, this.#place] = [earlier.page, earlier.lastId, earlier.place];
      this.#epoch = "reloaded";
    }
    this.#open();
    setInterval(() => this.#check(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#check());
    addEventListener("offline", () => this.#lose());
  }

  get isWaiting() {
    return this.#pending.length > 0;
  }

  /** @returns {Identity} */
  get identity() {
    return { page: this.#page, lastId: this.#lastId, place: this.#place };
  }

  /** For when another tab carries on as this page. */
  becomeNewPage() {
    [this.#page, this.#pending] = [randomId(), []];
    if (this.isOnline) this.#lose();
  }

  /** @param {Tap} tap @returns {number} its number */
  send(tap) {
    const message = { ...tap, id: ++this.#lastId };
    this.#pending.push(message);
    if (this.isOnline) this.#socket?.send(wellFormed(message));
    return message.id;
  }

  #open() {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => {
      this.#listener.willGreet();
      const languages = navigator.languages.slice(0, 20);
      socket.send(wellFormed({ page: this.#page, place: this.#place, languages }));
    };
    socket.onmessage = (event) => this.#hear(event.data);
    socket.onclose = () => this.#lose();
  }

  /** @param {string} text */
  #hear(text) {
    this.#heardAt = Date.now();
    if (!text) return;
    /** @type {Frame | {end: string}} */
    const frame = JSON.parse(text);
    if ("end" in frame) {
      // Whatever was refused would be refused again.
      [this.#reason, this.#pending, this.#epoch, this.#place] = [frame.end, [], "ended", {}];
      this.#failures = RETRY_MS.length;
      this.#lose();
      return;
    }
    const isFirst = !this.isOnline;
    const isRestart = this.#epoch !== "" && this.#epoch !== frame.epoch;
    // After a restart nobody knows whether they counted, and twice is worse than not at all.
    this.#pending = isRestart ? [] : this.#pending.filter((each) => each.id > frame.ack);
    if (isFirst) for (const each of this.#pending) this.#socket?.send(wellFormed(each));
    [this.#epoch, this.ack, this.#place] = [frame.epoch, frame.ack, frame.place];
    [this.isOnline, this.#failures, this.#reason] = [true, 0, ""];
    this.#lastId = Math.max(this.#lastId, frame.ack);
    storePlace(frame.place);
    this.#listener.show(frame, isFirst, isRestart);
  }

  // A network that has gone does not close a socket, and a phone that slept has heard nothing.
  #check() {
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#lose();
    else if (this.isOnline) this.#socket?.send("");
  }

  async #lose() {
    const socket = this.#socket;
    if (!socket) return;
    this.#unopened = this.isOnline || this.#reason ? 0 : this.#unopened + 1;
    [this.#socket, this.isOnline] = [null, false];
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#listener.lose(this.#reason, false);
    setTimeout(() => this.#open(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    // A socket that is refused does not say why, but the page's own address does.
    const answer = await fetch("./").catch(() => null);
    if (answer?.status === 404) this.#reason = await answer.text();
    if (answer?.status === 404 && !this.isOnline) this.#listener.lose(this.#reason, true);
    if (!answer?.ok) this.#unopened = 0;
    if (this.#unopened > 1 && !this.isOnline) this.#listener.isBlocked();
  }
}

export function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Half of an emoji is no text. @param {unknown} message */
function wellFormed(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}

// A browser may be set to keep nothing, and then throws.
function storedPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(PLACE) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {unknown} place */
function storePlace(place) {
  try {
    sessionStorage.setItem(PLACE, JSON.stringify(place));
  } catch {}
}
