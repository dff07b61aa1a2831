// The WebSocket to the app. It reconnects by itself, and resends unacknowledged messages.

/** @import { Frame, Place, Tap } from "./wire" */
import { storedPlace, storePlace, withPreferences } from "./storage.js";

const PING_MS = 3000;
const SILENCE_MS = 8000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, isFirst: boolean, isRestart: boolean) => void} show
 * @property {(reason: string, isRevoked: boolean) => void} lose
 * @property {() => void} willSendHello
 * @property {() => void} isBlocked the app answers requests, but no socket opens
 */
/**
 * What a reloaded page needs, for the app to take it for the same page.
 * @typedef {{page: string, lastId: number, place: Place}} Identity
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
  #receivedAt = 0;
  #reason = "";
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
    setInterval(() => this.#pingOrGiveUp(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#pingOrGiveUp());
    addEventListener("offline", () => this.#reconnect());
  }

  get isWaiting() {
    return this.#pending.length > 0;
  }

  /** @returns {Identity} */
  get identity() {
    return { page: this.#page, lastId: this.#lastId, place: this.#place };
  }

  /** Takes a new identity, because another tab has adopted this page's. */
  becomeNewPage() {
    [this.#page, this.#pending] = [randomId(), []];
    if (this.isOnline) this.#reconnect();
  }

  /** @param {Tap} tap @returns {number} the message's id */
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
    this.#receivedAt = Date.now();
    socket.onopen = () => {
      this.#listener.willSendHello();
      const languages = navigator.languages.slice(0, 20);
      socket.send(wellFormed({ page: this.#page, place: this.#place, languages }));
    };
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => this.#reconnect();
  }

  /** @param {string} text */
  #receive(text) {
    this.#receivedAt = Date.now();
    if (!text) return;
    /** @type {Frame | {end: string}} */
    const frame = JSON.parse(text);
    if ("end" in frame) {
      // The pending messages and the place are dropped, or the app would refuse them again.
      [this.#reason, this.#pending, this.#epoch] = [frame.end, [], "ended"];
      this.#place = withPreferences({});
      this.#failures = RETRY_MS.length;
      this.#reconnect();
      return;
    }
    const isFirst = !this.isOnline;
    const isRestart = this.#epoch !== "" && this.#epoch !== frame.epoch;
    // A restarted app may have run the pending taps. Losing one is safer than running it twice.
    this.#pending = isRestart ? [] : this.#pending.filter((each) => each.id > frame.ack);
    if (isFirst) for (const each of this.#pending) this.#socket?.send(wellFormed(each));
    storePlace(frame.place, this.#place);
    [this.#epoch, this.ack, this.#place] = [frame.epoch, frame.ack, frame.place];
    [this.isOnline, this.#failures, this.#reason] = [true, 0, ""];
    this.#lastId = Math.max(this.#lastId, frame.ack);
    this.#listener.show(frame, isFirst, isRestart);
  }

  // A lost network or a sleeping phone does not close the socket, so silence counts as a loss.
  #pingOrGiveUp() {
    if (Date.now() - this.#receivedAt > SILENCE_MS) this.#reconnect();
    else if (this.isOnline) this.#socket?.send("");
  }

  async #reconnect() {
    const socket = this.#socket;
    if (!socket) return;
    this.#unopened = this.isOnline || this.#reason ? 0 : this.#unopened + 1;
    [this.#socket, this.isOnline] = [null, false];
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#listener.lose(this.#reason, false);
    setTimeout(() => this.#open(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    // A refused socket gives no reason, so we fetch the page itself to learn it.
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

/** JSON without lone surrogates (half an emoji), which the app refuses. @param {unknown} message */
function wellFormed(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
