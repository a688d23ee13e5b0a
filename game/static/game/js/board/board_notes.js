import { byId, make } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { solvingRows } from "./grids.js";

/** The lines above the board. Unlike a toast they wait, for a player who was looking elsewhere. */
export class BoardNotes {
  #note = byId("board-note");
  /** @type {"alphabet" | "unplayed" | null} */
  #subject = null;

  /** @param {"alphabet" | "unplayed"} [subject] Without one, whatever is there. */
  clear(subject) {
    if (subject && subject !== this.#subject) return;
    this.#subject = null;
    this.#note.hidden = true;
    this.#note.replaceChildren();
  }

  wrongAlphabet() {
    if (this.#subject === "alphabet") return;
    this.#add("alphabet", gettext("That letter isn't in this game's alphabet. Switch your keyboard layout, or use the keys on screen."));
  }

  /**
   * @param {string[]} words Typed, and now taken off the board.
   * @param {string} reason
   */
  unplayed(words, reason) {
    if (!words.length) return;
    const streaming = document.documentElement.hasAttribute("data-streamer");
    const named = words.map((word) => (streaming ? "•".repeat(word.length) : word.toUpperCase())).join(", ");
    this.#add("unplayed", interpolate(gettext("Not played: %(words)s. %(reason)s"), { words: named, reason }, true));
  }

  /** @param {Game} game Its answer stays in sight if it was lost. */
  missedAnswer({ status, spelling, rows }) {
    const solved = solvingRows(rows);
    const word = status === "lost" && spelling?.toUpperCase().split(solved.length > 1 ? " " : "\n").filter((_, grid) => !solved[grid]).join(", ");
    byId("missed-answer").hidden = !word;
    byId("missed-answer").textContent = word ? interpolate(solved.length > 1 ? gettext("You missed %(word)s") : gettext("The word was %(word)s"), { word }, true) : "";
  }

  /**
   * @param {"alphabet" | "unplayed"} subject
   * @param {string} text
   */
  #add(subject, text) {
    if (subject !== this.#subject) this.clear();
    this.#subject = subject;
    this.#note.append(make("span", {}, text), make("br"));
    this.#note.hidden = false;
    announce(text);
  }
}
