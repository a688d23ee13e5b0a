import { keep, recall } from "./memory.js";

/** What the player has typed and the server has not confirmed. It survives a reload. */
export class Draft {
  /** @param {string} gameId */
  constructor(gameId) {
    this.key = `draft-${gameId}`;
    const kept = recall("sessionStorage", this.key);
    /** @type {string} The row being typed. */
    this.letters = kept?.letters ?? "";
    /** @type {{word: string, row: number}[]} Entered guesses, oldest first. */
    this.queue = kept?.queue ?? [];
  }

  save() {
    keep("sessionStorage", this.key, { letters: this.letters, queue: this.queue });
  }

  /** @param {number} storedRows */
  enter(storedRows) {
    this.queue.push({ word: this.letters, row: storedRows + this.queue.length + 1 });
    this.letters = "";
  }

  /** Whether anything was typed after the oldest guess. */
  get typedAhead() {
    return this.queue.length > 1 || this.letters !== "";
  }

  /**
   * The oldest guess was not taken: it is the row being typed again.
   * @returns {string[]} What was typed after it, and now has no row.
   */
  takeBack() {
    const [oldest, ...later] = this.queue.map((guess) => guess.word);
    if (oldest === undefined) return [];
    const displaced = [...later, this.letters].filter(Boolean);
    [this.letters, this.queue] = [oldest, []];
    return displaced;
  }

  /** The oldest guess is no good: what was typed after it moves up a row. */
  skip() {
    this.queue = this.queue.slice(1).map(({ word, row }) => ({ word, row: row - 1 }));
  }

  /**
   * Empties the draft of a game that is over.
   * @param {number} storedRows
   * @returns {{words: string[], letters: string}} What was typed past its last row.
   */
  handOver(storedRows) {
    const left = { words: this.queue.filter(({ row }) => row > storedRows).map(({ word }) => word), letters: this.letters };
    [this.letters, this.queue] = ["", []];
    this.save();
    return left;
  }

  /**
   * Lets go of the guesses that are stored.
   * @param {Row[]} rows
   * @returns {number} How many those were.
   */
  settle(rows) {
    const waiting = this.queue.length;
    while (this.queue[0] && rows[this.queue[0].row - 1]?.word === this.queue[0].word) this.queue.shift();
    return waiting - this.queue.length;
  }
}
