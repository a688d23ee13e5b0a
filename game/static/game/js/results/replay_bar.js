import { raceTime } from "../lib/clock.js";
import { byId } from "../lib/dom.js";

const FRAME_MS = 50;
const FASTER = 4;

/** The controls of a replay: play, pause, seek and speed. */
export class ReplayBar {
  #position = byId("position", HTMLInputElement);
  #timer = 0;
  #seconds = 0;
  #speed = 1;

  /**
   * @param {number} length In seconds.
   * @param {(seconds: number, playing: boolean) => void} showMoment
   */
  constructor(length, showMoment) {
    this.end = Math.ceil(10 * length) / 10;
    this.showMoment = showMoment;
    this.#position.max = String(this.end);
    this.#position.addEventListener("input", () => {
      this.#pause();
      this.#goTo(this.#position.valueAsNumber);
    });
    byId("play").addEventListener("click", () => (this.#timer ? this.#pause() : this.#play()));
    byId("faster").addEventListener("click", () => {
      this.#speed = this.#speed === 1 ? FASTER : 1;
      byId("faster").setAttribute("aria-pressed", String(this.#speed > 1));
    });
  }

  /** Stops, with the slider at the end. */
  reset() {
    this.#pause();
    this.#setSlider(this.end);
  }

  /** @param {number} seconds */
  #setSlider(seconds) {
    this.#seconds = seconds;
    this.#position.value = String(seconds);
    byId("moment").textContent = raceTime(seconds);
    this.#position.setAttribute("aria-valuetext", raceTime(seconds));
  }

  /** @param {number} seconds */
  #goTo(seconds) {
    this.#setSlider(seconds);
    this.showMoment(seconds, Boolean(this.#timer));
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("play").textContent = gettext("Replay");
  }

  #play() {
    let before = performance.now();
    byId("play").textContent = gettext("Pause");
    this.#goTo(this.#seconds < this.end ? this.#seconds : 0);
    byId("replay-bar").scrollIntoView({ block: "start" });
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#goTo(Math.min(this.end, this.#seconds + (this.#speed * (now - before)) / 1000));
      before = now;
      if (this.#seconds === this.end) this.#pause();
    }, FRAME_MS);
  }
}
