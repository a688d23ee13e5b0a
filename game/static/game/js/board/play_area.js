import { byId } from "../lib/dom.js";
import { announce, dismissToast, toast } from "../lib/messages.js";
import { site } from "../lib/page_data.js";
import { Board } from "./board.js";
import { BoardNotes } from "./board_notes.js";
import { Draft } from "./draft.js";
import { Keyboard } from "./keyboard.js";
import { layoutOf } from "./keys.js";
import { report } from "./reports.js";
import { spokenRow } from "./tiles.js";
import { Toolbar } from "./toolbar.js";
import { extend, listenToTyping } from "./typing.js";

/** Refusals of the word itself. They say nothing against the guesses typed after it. */
const BAD_WORD = ["not_a_word", "repeated", "hard_mode", "wrong_length"];

/**
 * @typedef {object} Listener
 * @property {(game: Game, word: string, row: number) => void} send Must end in `show` or `refuse`.
 * @property {(game: Game, justNow: boolean) => void} finished
 * @property {(letters: number) => void} [typed]
 * @property {() => void} [turned] After each new row has shown its marks.
 * @property {(game: Game) => void} [began] At its first stored guess or hint.
 */

/** A board with its keyboard. Typing is local; only marks come from the server. */
export class PlayArea {
  /** @type {Game | null} */
  game = null;
  /** Whether another word follows this one at once. Keys pressed past its end then wait for that word. */
  runsOn = false;
  #draft = new Draft("");
  /** @type {(() => void)[]} Keys pressed before the game arrived. */
  #early = [];
  /** Whether those keys begin with Delete, after a guess on the last row that has yet to be answered. */
  #mendsLastRow = false;
  /** @type {object | undefined} The queued guess that is under way. */
  #sent;
  #sentThisInstant = false;
  #turnedRows = 0;
  #element = byId("play-area");
  #board = new Board(byId("board"));
  #notes = new BoardNotes();
  #keyboard = new Keyboard(byId("keyboard"), this);

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.toolbar = new Toolbar((game) => game.id === this.game?.id && this.show(game));
    listenToTyping(byId("letters", HTMLInputElement), this);
  }

  /** Whether a guess or a hint is stored. */
  get begun() {
    return Boolean(this.game?.rows.length || this.game?.hints.length);
  }

  /** Whether the game has begun, or is about to, and is not over. */
  get underWay() {
    return this.game?.status === "playing" && (this.begun || this.#draft.queue.length > 0);
  }

  /** @param {Game} game */
  show(game) {
    const before = this.game?.id === game.id ? this.game : null;
    // Answers can overtake each other.
    if (before && (game.rows.length < before.rows.length || game.hints.length < before.hints.length)) return;
    const wasBegun = this.begun;
    this.game = game;
    if (!before) this.#begin(game);
    else if (this.begun && !wasBegun) this.listener.began?.(game);
    this.#catchUp(game, before);
    this.#changed();
    this.toolbar.show(game);
    for (let index = before?.rows.length ?? Infinity; index < game.rows.length; index++) this.#turn(game, index);
    this.#paintKeys(game);
    if (!before) this.#notes.missedAnswer(game);
    if (!before && game.answer) this.listener.finished(game, false);
    else if (game.answer && !before?.answer && this.#turnedRows === game.rows.length) this.#finish(game);
    this.#pressEarlyKeys();
  }

  /**
   * Goes on to the next word of a run, with all that was typed ahead.
   * @param {Game} game
   * @param {number} storedRows Of the game before, whose last row may never have got here.
   */
  carryOn(game, storedRows) {
    const { words, letters } = this.#draft.handOver(storedRows);
    const later = this.#early.splice(0);
    this.show(game);
    this.#notes.unplayed(words.filter((word) => word.length !== game.length), gettext("This word has another length"));
    for (const word of words.filter((word) => word.length === game.length)) {
      this.type(word);
      this.submit();
    }
    this.type(letters);
    this.#early.push(...later);
    this.#pressEarlyKeys();
  }

  /** Forgets the keys that wait for a word which will not come. */
  endRun() {
    if (this.runsOn) this.#early = [];
    this.runsOn = false;
  }

  /** @param {{code: string, message: string, row?: number | null}} refusal Of the guess under way. */
  refuse({ code, message, row }) {
    const [game, refused] = [this.game, this.#draft.queue[0]];
    // Catching up with another tab may have dealt with that guess already.
    if (!game || !refused || (row && row !== refused.row)) return;
    const { word } = refused;
    if (BAD_WORD.includes(code) && (this.#draft.typedAhead || (this.#early.length && !this.#mendsLastRow))) {
      this.#draft.skip();
      this.#notes.unplayed([word], message);
    } else {
      this.#notes.unplayed(this.#draft.takeBack(), message);
      this.#board.move(game.rows.length, "shaking");
    }
    this.#changed();
    this.#pressEarlyKeys();
    const run = () => report({ kind: "missing", language: game.language, word, game: game.id });
    toast(message, code === "not_a_word" && game.kind !== "pack" ? { label: gettext("Suggest this word"), run } : undefined);
  }

  /** Sends the guess under way once more. */
  resend() {
    // Two copies would get two refusals, and the second would be taken for the next guess's.
    if (this.#sentThisInstant) return;
    this.#sent = undefined;
    this.#changed();
  }

  /** @param {string} text */
  type(text) {
    this.#edit((game) => {
      /** @type {KeyboardLayout} */
      const layout = layoutOf(game) ?? { alphabet: "", rows: [] };
      const before = this.#draft.letters;
      this.#draft.letters = extend(before, text, layout, game.length);
      const letters = text.toLowerCase().match(/[\p{Ll}\p{Lo}]/gu);
      const tiles = layout.folding?.[text.toLowerCase()] ?? "";
      const spread = tiles.length > 1 && { typed: text, tiles: tiles.toUpperCase() };
      if (this.#draft.letters !== before) this.#notes.clear("alphabet");
      else if (before.length < game.length && spread) toast(interpolate(gettext("%(typed)s takes two tiles, %(tiles)s, and doesn't fit here"), spread, true));
      else if (letters && !extend("", letters.join(""), layout, game.length)) this.#notes.wrongAlphabet();
    });
  }

  erase() {
    this.#mendsLastRow ||= !this.#early.length && this.game?.status === "playing" && !this.#hasRoom(this.game);
    this.#edit(() => this.#draft.erase());
  }

  submit() {
    this.#edit((game) => {
      const { letters, queue } = this.#draft;
      const rowsAbove = game.rows.length + queue.length;
      // An empty row after a guess: Enter was pressed twice.
      if (!letters && (rowsAbove || this.runsOn)) return;
      if (this.#draft.enter(game.rows.length, game.length)) {
        dismissToast();
        this.#notes.clear();
      } else {
        toast(gettext("Not enough letters"));
        this.#board.move(rowsAbove, "shaking");
      }
    });
  }

  /**
   * Says so if rows have come from elsewhere. A guess whose row they took is not sent on, since they are news.
   * @param {Game} game
   * @param {Game | null} before
   */
  #catchUp(game, before) {
    const ownRows = this.#draft.settle(game.rows);
    this.#notes.unplayed(this.#draft.dropNeedlessCorrections(), gettext("The word that you were changing had been accepted"));
    const next = this.#draft.queue[0];
    const overtaken = next && next.row !== game.rows.length + 1;
    if (!overtaken && (!before || game.rows.length <= before.rows.length + ownRows)) return;
    const news = game.answer ? gettext("You've finished this game in another tab") : gettext("You've played this row in another tab");
    if (overtaken) this.#notes.unplayed(this.#draft.takeBack(), news);
    toast(news);
  }

  /** @param {(game: Game) => void} change */
  #edit(change) {
    const game = this.game;
    if (game?.status === "playing" && this.#hasRoom(game)) {
      change(game);
      this.#changed();
      this.listener.typed?.(this.#draft.letters.length);
    } else if (!game || this.runsOn || this.#mendsLastRow) this.#early.push(() => this.#edit(change));
  }

  /** @param {Game} game */
  #hasRoom(game) {
    return game.rows.length + this.#draft.queue.length < game.max_guesses;
  }

  /** @param {Game} game */
  #paintKeys(game) {
    if (game.grids === 1) this.#keyboard.paint(game.rows.slice(0, this.#turnedRows), game.hints);
    this.#tell(game);
  }

  /** @param {Game} game What only several grids need is in a script of its own, which listens to this. */
  #tell(game) {
    const detail = { game, turned: game.rows.slice(0, this.#turnedRows), draft: this.#draft.letters, keyboard: this.#keyboard };
    document.dispatchEvent(new CustomEvent("boardchange", { detail }));
  }

  #pressEarlyKeys() {
    if (this.#mendsLastRow && this.game?.status === "playing" && !this.#hasRoom(this.game)) return;
    this.#mendsLastRow = false;
    for (const press of this.#early.splice(0)) press();
  }

  #changed() {
    const { game } = this;
    if (!game) return;
    const { queue, letters } = this.#draft;
    this.#draft.save();
    this.#board.paint(game, queue.map((guess) => guess.word), letters);
    this.#tell(game);
    const next = queue[0];
    if (next && next !== this.#sent && game.status === "playing") {
      this.#sent = next;
      this.#sentThisInstant = true;
      queueMicrotask(() => (this.#sentThisInstant = false));
      this.listener.send(game, next.word, next.row);
    }
  }

  /** @param {Game} game */
  #begin(game) {
    const edition = site.editions[game.edition];
    const layout = layoutOf(game);
    if (!edition || !layout) return;
    this.#draft = new Draft(game.id);
    this.#notes.clear();
    this.#turnedRows = game.rows.length;
    document.body.classList.toggle("marked", edition.always_marked);
    this.#element.dataset.game = game.id;
    this.#board.reset(game);
    this.#keyboard.reset(layout, edition.submit_key);
    if (matchMedia("(pointer: fine)").matches) byId("letters").focus({ preventScroll: true });
  }

  /**
   * @param {Game} game
   * @param {number} index
   */
  async #turn(game, index) {
    const row = game.rows[index];
    if (row) announce(spokenRow(row));
    await this.#board.move(index, "flipping");
    const latest = this.game;
    if (latest?.id !== game.id) return;
    this.#turnedRows = Math.max(this.#turnedRows, index + 1);
    this.#paintKeys(latest);
    this.listener.turned?.();
    if (latest.answer && index + 1 === latest.rows.length) this.#finish(latest);
  }

  /** @param {Game} game */
  async #finish(game) {
    this.#notes.missedAnswer(game);
    if (game.status === "won") await this.#board.move(game.rows.length - 1, "cheering");
    if (this.game?.id === game.id) this.listener.finished(game, true);
  }
}
