import { make, setData } from "../lib/dom.js";
import { listenToPresses } from "./pressing.js";
import { spokenMark } from "./tiles.js";

/** @typedef {{type: (text: string) => void, erase: () => void, submit: () => void}} Keys */

const WORST_TO_BEST = "apc";

/**
 * @param {Row[]} rows Of one grid.
 * @param {string} letter
 */
export function bestMark(rows, letter) {
  const marks = rows.flatMap((row) => [...row.marks].filter((_, place) => row.word?.[place] === letter));
  return WORST_TO_BEST[Math.max(-1, ...marks.map((mark) => WORST_TO_BEST.indexOf(mark)))];
}

/** The on-screen keyboard. */
export class Keyboard {
  /** @type {Map<string, HTMLElement>} */
  #letters = new Map();

  /**
   * @param {HTMLElement} element
   * @param {Keys} keys
   */
  constructor(element, keys) {
    this.element = element;
    this.keys = keys;
    element.setAttribute("translate", "no");
    listenToPresses(element, (key) => this.#press(key));
  }

  /**
   * @param {KeyboardLayout} layout
   * @param {string} submitLabel
   */
  reset(layout, submitLabel) {
    this.#letters.clear();
    const rows = layout.rows.map((letters) =>
      make("div", { class: "keys" }, ...[...letters].map((letter) => this.#letterKey(letter))),
    );
    const erase = make("button", { type: "button", class: "key wide icon icon-erase", "aria-label": gettext("Delete a letter") });
    rows.at(-1)?.prepend(make("button", { type: "button", class: "key wide submit" }, submitLabel));
    rows.at(-1)?.append(erase);
    this.element.replaceChildren(...rows);
    this.element.style.setProperty("--across", String(Math.max(10, ...layout.rows.map((letters) => letters.length))));
    document.body.classList.toggle("small-letters", layout.rows.join("").includes("ı"));
    this.element.classList.toggle("tall", rows.length > 3);
  }

  /**
   * Each key shows the best mark that its letter has had.
   * @param {Row[]} rows
   * @param {Hint[]} hints
   */
  paint(rows, hints) {
    // On a stream, coloured keys would tell the letters.
    if (document.documentElement.hasAttribute("data-streamer")) [rows, hints] = [[], []];
    for (const [letter, key] of this.#letters) {
      const best = bestMark(rows, letter);
      const hint = hints.findLast((each) => each.letter === letter);
      setData(key, "mark", best);
      setData(key, "hint", hint && (hint.position ? "spot" : "letter"));
      if (best) key.setAttribute("aria-label", `${letter}, ${spokenMark(best)}`);
      else key.removeAttribute("aria-label");
    }
  }

  /** @param {HTMLElement} key */
  #press(key) {
    if (key.dataset.key) this.keys.type(key.dataset.key);
    else if (key.classList.contains("submit")) this.keys.submit();
    else this.keys.erase();
  }

  /** @param {string} letter */
  #letterKey(letter) {
    const key = make("button", { type: "button", class: "key", "data-key": letter }, letter);
    // Forty tab stops would stand between a keyboard user and everything else, and they can type.
    key.tabIndex = -1;
    this.#letters.set(letter, key);
    return key;
  }
}
