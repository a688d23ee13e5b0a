/** Everyone's boards, as large as they fit. The measures here are those of board_wall.css. */

import { Rivals, smallShape } from "./rivals.js";

// In tiles: a card's padding on both sides, and the gap between cards.
const [PADDING, GAP] = [0.4, 0.3];
const [SMALLEST_TILE, LARGEST_TILE] = [4, 160];
// Past this many boards, the line under each one gives way to the boards and names.
const MOST_WITH_STATUS = 40;

/** @typedef {{width: number, height: number, leastTile?: number, leastLabel?: number}} Space */

/**
 * The largest tile, in pixels, at which all the boards fit. At `leastTile` they run past the height instead.
 * @param {number} count
 * @param {Shape} shape
 * @param {Space} space
 */
function layOut(count, { length, max_guesses: rows }, { width, height, leastTile = SMALLEST_TILE, leastLabel = 12 }) {
  for (let tile = LARGEST_TILE; ; tile -= 0.5) {
    const label = Math.max(Math.min(leastLabel, tile * 1.1), Math.min(tile * 0.75, leastLabel * 3.2));
    const across = Math.floor((width + tile * GAP) / (tile * (length + PADDING + GAP)));
    const lines = Math.ceil(count / Math.max(1, across));
    const cardHeight = tile * (rows + PADDING + GAP) + label * (count > MOST_WITH_STATUS ? 1.25 : 2.25);
    if (tile <= leastTile || (across && lines * cardHeight - tile * GAP <= height)) return { tile, label, columns: Math.ceil(count / lines) };
  }
}

export class BoardWall extends Rivals {
  /** @type {[number, Shape] | null} */
  #held = null;

  /**
   * @param {HTMLElement} element
   * @param {() => Space} space
   */
  constructor(element, space) {
    super(element);
    this.space = space;
    new ResizeObserver(() => this.#scale()).observe(element.parentElement ?? element);
  }

  /** @type {Rivals["show"]} */
  show(racers, shape, live) {
    super.show(racers, shape, live);
    const [count, before] = this.#held ?? [];
    this.#held = [racers.length, shape];
    if (count !== racers.length || before?.length !== shape.length || before.max_guesses !== shape.max_guesses) this.#scale();
  }

  #scale() {
    if (!this.#held?.[0]) return;
    const { tile, label, columns } = layOut(this.#held[0], smallShape(this.#held[1]), this.space());
    this.element.classList.toggle("terse", this.#held[0] > MOST_WITH_STATUS);
    const sizes = { tile: `${tile}px`, label: `${label}px`, columns: String(columns) };
    for (const [name, value] of Object.entries(sizes)) this.element.style.setProperty(`--wall-${name}`, value);
  }
}
