import { backoffMs, serverIsUp } from "../lib/api.js";
import { ownPath } from "../lib/page_data.js";
import { RoomStore } from "./store.js";

// The server beats after 15 quiet seconds, and answers any question much sooner.
const SILENCE_MS = 22000;
const ANSWER_MS = 6000;
const TRIES_BEFORE_BLOCKED = 4;
const FINAL_CODES = [4401, 4403, 4404, 4409];

/**
 * @typedef {object} Listener
 * @property {() => object} greeting The first message of every connection.
 * @property {(frame: Frame) => void} receive The store has it already.
 * @property {(blocked: boolean) => void} lost It will connect again by itself. `blocked`: the site answers, and no socket opens.
 * @property {(code: number, refusal?: RefusedFrame) => void} ended It will not, and the server may have said why.
 */

/** A room's socket, kept alive through bad networks and sleeping phones. */
export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  store = new RoomStore();
  #failures = 0;
  #unopened = 0;
  #timer = 0;
  #wanted = false;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.url = `${location.origin.replace("http", "ws")}${ownPath(`/ws/rooms/${code}`)}`;
    this.listener = listener;
    window.addEventListener("offline", () => this.#wanted && this.retry());
    window.addEventListener("online", () => this.#probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  open() {
    this.close();
    this.#wanted = true;
    const socket = (this.#socket = new WebSocket(this.url));
    this.#expectWithin(SILENCE_MS);
    /** @type {RefusedFrame | undefined} */
    let turnedAway;
    this.#unopened++;
    socket.onopen = () => {
      this.#unopened = 0;
      this.send({ ...this.listener.greeting(), changes: true });
    };
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "state") this.#failures = 0;
      turnedAway = frame.type === "refused" && frame.command === "join" ? frame : undefined;
      this.#expectWithin(SILENCE_MS);
      this.listener.receive(this.store.apply(frame));
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return this.retry();
      this.close();
      this.store.state = null;
      this.listener.ended(code, turnedAway);
    };
  }

  close() {
    clearTimeout(this.#timer);
    this.#wanted = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {object} message
   * @returns {boolean} False while offline.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Sends a message that is always answered, so silence means that the connection is dead.
   * @param {object} message
   */
  ask(message) {
    const sent = this.send(message);
    if (sent) this.#expectWithin(ANSWER_MS);
    return sent;
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.retry(), ms);
  }

  /** Gives this connection up, and soon opens another. */
  retry() {
    this.#reopenAfter(backoffMs(this.#failures++));
    this.listener.lost(this.#unopened >= TRIES_BEFORE_BLOCKED);
  }

  /**
   * Asks over HTTP first, because Firefox holds back each new socket for longer the more of them have failed.
   * @param {number} ms
   */
  #reopenAfter(ms) {
    this.close();
    this.#wanted = true;
    const attempt = setTimeout(async () => {
      const up = await serverIsUp();
      if (!this.#wanted || this.#timer !== attempt) return;
      if (up) return this.open();
      this.#unopened = 0;
      this.retry();
    }, ms);
    this.#timer = attempt;
  }

  #probe() {
    if (this.#wanted && !this.ask({ type: "sync" })) this.#reopenAfter(0);
  }
}
