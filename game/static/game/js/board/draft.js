import { keep, recall } from "../lib/memory.js";

/** What the player has typed and the server has not confirmed. It survives a reload. */
export class Draft {
  /** @param {string} gameId */
  constructor(gameId) {
    this.key = `draft-${gameId}`;
    const kept = recall("sessionStorage", this.key);
    /** @type {string} The row being typed. */
    this.letters = kept?.letters ?? "";
    /** @type {{word: string, row: number, mends?: boolean}[]} Entered guesses, oldest first. One that `mends` is a correction of the one before. */
    this.queue = kept?.queue ?? [];
    /** @type {number} Deletes that reached back into the newest guess. They take effect only if it is refused. */
    this.erased = kept?.erased ?? 0;
  }

  save() {
    keep("sessionStorage", this.key, { letters: this.letters, queue: this.queue, erased: this.erased });
  }

  erase() {
    if (this.letters) this.letters = this.letters.slice(0, -1);
    else this.erased = Math.min(this.erased + 1, this.queue.at(-1)?.word.length ?? 0);
  }

  /** The newest guess as the keys since would leave it, or null if they are no correction of it. */
  get mended() {
    const newest = this.queue.at(-1)?.word;
    return newest && this.erased && this.letters.length <= this.erased ? newest.slice(0, -this.erased) + this.letters : null;
  }

  /**
   * Enters the row being typed, or else the correction of the newest guess.
   * @param {number} storedRows
   * @param {number} length
   * @returns {boolean} False if neither is a whole word.
   */
  enter(storedRows, length) {
    const mends = this.letters.length !== length;
    const word = mends ? this.mended : this.letters;
    if (word?.length !== length) return false;
    this.queue.push({ word, row: storedRows + this.queue.length + 1, mends });
    [this.letters, this.erased] = ["", 0];
    return true;
  }

  /** Whether anything but its own correction was typed after the oldest guess. */
  get typedAhead() {
    return this.queue.length > 1 || (this.letters !== "" && this.mended === null);
  }

  /**
   * The oldest guess was not taken: it is the row being typed again.
   * @returns {string[]} What was typed after it, and now has no row.
   */
  takeBack() {
    const [oldest, ...later] = this.queue.map((guess) => guess.word);
    if (oldest === undefined) return [];
    const displaced = this.typedAhead ? [...later, this.letters].filter(Boolean) : [];
    [this.letters, this.queue, this.erased] = [this.typedAhead ? oldest : (this.mended ?? oldest), [], 0];
    return displaced;
  }

  /** The oldest guess is no good: what was typed after it moves up a row. */
  skip() {
    this.queue = this.queue.slice(1).map((guess, index) => ({ ...guess, row: guess.row - 1, mends: index > 0 && guess.mends }));
    if (!this.queue.length) this.erased = 0;
  }

  /**
   * Lets go of the corrections of a guess that was taken after all, so that they cost no row.
   * @returns {string[]} Their words.
   */
  dropNeedlessCorrections() {
    const dropped = [];
    while (this.queue[0]?.mends) {
      dropped.push(this.queue[0].word);
      this.queue = this.queue.slice(1).map((guess) => ({ ...guess, row: guess.row - 1 }));
    }
    if (!this.queue.length) this.erased = 0;
    return dropped;
  }

  /**
   * Empties the draft of a game that is over.
   * @param {number} storedRows
   * @returns {{words: string[], letters: string}} What was typed past its last row.
   */
  handOver(storedRows) {
    const left = { words: this.queue.filter(({ row, mends }) => row > storedRows && !mends).map(({ word }) => word), letters: this.letters };
    [this.letters, this.queue, this.erased] = ["", [], 0];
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
