import { animate, make, setData } from "../lib/dom.js";
import { rowsOfGrid, solves } from "./grids.js";
import { spokenTerm, writeOut } from "./terms.js";
import { makeRow, paintRow } from "./tiles.js";

// With more tiles across than this, square ones would be too small to read on a phone.
const MOST_SQUARE_TILES = 9;

/** The player's own tiles, in a grid for each word. */
export class Board {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.label = element.getAttribute("aria-label");
    element.setAttribute("translate", "no");
  }

  /** @param {Game} game */
  reset({ length, max_guesses: rows, term, grids }) {
    const makeGrid = () => make("div", { class: "grid" }, ...Array.from({ length: rows }, () => makeRow(length)));
    this.element.style.setProperty("--rows", String(rows));
    this.element.replaceChildren(...Array.from({ length: grids }, makeGrid));
    const across = length + writeOut(this.element, term);
    this.element.style.setProperty("--letters", String(across));
    this.element.classList.toggle("long", across > MOST_SQUARE_TILES);
    this.element.setAttribute("aria-label", [this.label, spokenTerm(term)].filter(Boolean).join(": "));
  }

  /**
   * @param {Game} game
   * @param {string[]} unconfirmed Words on their way to the server.
   * @param {string} draft
   */
  paint(game, unconfirmed, draft) {
    const spot = game.hints.find((hint) => hint.position);
    [...this.element.children].forEach((grid, number) => {
      const rows = rowsOfGrid(game.rows, number);
      const typed = game.status === "playing" && !solves(rows.at(-1)) ? [...unconfirmed, draft] : [];
      [...grid.children].forEach((row, index) => {
        const ahead = index - rows.length;
        const current = ahead >= 0 && ahead === typed.length - 1;
        paintRow(row, rows[index] ?? { word: typed[ahead] ?? "", marks: "" });
        row.classList.toggle("current", current);
        row.classList.toggle("sending", ahead >= 0 && ahead < typed.length - 1);
        row.querySelectorAll("span").forEach((tile, place) => {
          // With several grids to keep in mind, each shows the letters that are known.
          const known = game.grids > 1 ? rows.find(({ marks }) => marks[place] === "c")?.word?.[place] : undefined;
          setData(tile, "hint", current ? (spot?.position === place + 1 ? spot.letter : known) : undefined);
        });
      });
    });
    this.#markIdle();
  }

  /**
   * @param {number} index
   * @param {"flipping" | "shaking" | "cheering"} motion
   */
  async move(index, motion) {
    const rows = this.element.querySelectorAll(`.row:nth-child(${index + 1})`);
    const moving = Promise.all([...rows].map((row) => animate(row, motion)));
    this.#markIdle();
    await moving;
    this.#markIdle();
  }

  /** With no row to look at, the whole board shows the focus. */
  #markIdle() {
    this.element.classList.toggle("idle", !this.element.querySelector(".current, .sending, .flipping, .cheering"));
  }
}
