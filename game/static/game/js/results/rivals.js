import { solvingRows, wordsFound } from "../board/grids.js";
import { makeRow, paintRow } from "../board/tiles.js";
import { raceTime } from "../lib/clock.js";
import { animate, make, setData } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { teamName } from "./badges.js";
import { formatOf, guessCount } from "./formats.js";
import { closeness, countMarks } from "./ranking.js";

/** @param {Racer} racer */
export function statusText({ status, ranked, left, seconds }) {
  if (left) return pgettext("a racer who went away", "Left");
  if (!ranked) return gettext("Played before");
  if (status === "won") return seconds === null ? "" : raceTime(seconds);
  if (status === "lost") return gettext("Out of guesses");
  return status === "did_not_finish" ? gettext("Did not finish") : "";
}

/** @param {Racer} racer */
function announceProgress({ name, status, rows }) {
  if (document.documentElement.hasAttribute("data-muted")) return;
  const marks = rows.at(-1)?.marks ?? "";
  const facts = { name, row: rows.length, correct: countMarks(marks, "c"), present: countMarks(marks, "p") };
  const progress = gettext("%(name)s, row %(row)s: correct %(correct)s, elsewhere %(present)s");
  announce(interpolate(status === "won" ? gettext("%(name)s solved it in row %(row)s") : progress, facts, true));
}

// In a bigger field only solves are announced, or the talking would never stop.
const MOST_TO_FOLLOW = 4;
// Beside a board on a phone, each of a bigger field gets only their best row.
const MOST_IN_FULL = 5;

/**
 * A small board of several grids is a strip, with a tile for each.
 * @param {Shape} shape
 */
export const smallShape = (shape) => (shape.grids > 1 ? { ...shape, length: shape.grids, max_guesses: 1 } : shape);

/**
 * Each solved grid's tile has the number of the row that did it.
 * @param {Element} strip
 * @param {Row[]} rows
 */
export function paintStrip(strip, rows) {
  const tiles = [...strip.querySelectorAll("span")];
  const solved = solvingRows(rows, tiles.length);
  tiles.forEach((tile, grid) => {
    tile.textContent = String(solved[grid] || "");
    setData(tile, "mark", solved[grid] ? "c" : undefined);
  });
  strip.classList.add("best", "numbered");
  strip.setAttribute("aria-label", wordsOf({ rows }, tiles.length));
}

/**
 * @param {{rows: Row[]}} board
 * @param {number} count
 */
export const wordsOf = (board, count) => interpolate(gettext("%(solved)s of %(count)s words"), { solved: wordsFound(board), count }, true);

/** Small live boards. */
export class Rivals {
  /** @type {Map<string, {card: HTMLElement, rows: number, painted: string}>} */
  #cards = new Map();
  #shape = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {Racer[]} racers In the order to show.
   * @param {Shape & {format?: string}} shape
   * @param {object} [live]
   * @param {string | null} [live.you]
   * @param {Set<string>} [live.away]
   * @param {Record<string, number>} [live.typing]
   * @param {boolean} [live.silent] Nothing is announced.
   * @param {boolean} [live.solvesTold] The caller announces solves.
   */
  show(racers, shape, { you, away, typing, silent, solvesTold } = {}) {
    const several = shape.grids > 1;
    this.#fit(racers.length, smallShape(shape));
    const wanted = new Set(racers.map((racer) => racer.id));
    for (const [id, { card }] of this.#cards) {
      if (!wanted.has(id) && this.#cards.delete(id)) card.remove();
    }
    /** @type {Element[]} */
    const landed = [];
    racers.forEach((racer, place) => {
      const shown = this.#cards.get(racer.id) ?? { card: this.#card(smallShape(shape)), rows: racer.rows.length, painted: "" };
      const { card } = shown;
      this.#cards.set(racer.id, shown);
      this.#place(card, place);
      card.classList.toggle("own", racer.id === you);
      const [isAway, typed] = [away?.has(racer.id) ?? false, racer.status === "playing" ? typing?.[racer.id] : 0];
      const picture = JSON.stringify([racer, isAway, typed]);
      if (picture === shown.painted) return;
      const rows = this.#paint(card, racer, isAway, typed ?? 0, several);
      const guesses = several ? { figure: racer.rows.length, text: guessCount(racer.rows.length) } : null;
      this.#label(card, racer, isAway, formatOf(shape).tally(racer) ?? guesses);
      landed.push(...rows.slice(shown.rows, racer.rows.length));
      const worthSaying = racer.status === "won" ? !solvesTold : racers.length <= MOST_TO_FOLLOW && !several;
      if (racer.rows.length > shown.rows && worthSaying && !silent && racer.id !== you) announceProgress(racer);
      Object.assign(shown, { rows: racer.rows.length, painted: picture });
    });
    // Starting an animation makes the browser work out styles, so that waits until all is in place.
    for (const row of landed) animate(row, "flipping");
  }

  /**
   * @param {HTMLElement} card
   * @param {number} place
   */
  #place(card, place) {
    const { children } = this.element;
    // When one racer falls back, moving that card is cheaper than moving all those that pass it.
    if (children[place + 1] === card) children[place]?.remove();
    if (children[place] !== card) this.element.insertBefore(card, children[place] ?? null);
  }

  /**
   * @param {number} boards
   * @param {Shape} shape
   */
  #fit(boards, { length, max_guesses: rows }) {
    if (this.#shape !== `${length}x${rows}`) {
      this.#shape = `${length}x${rows}`;
      this.#cards.clear();
      this.element.replaceChildren();
    }
    const lines = Math.max(1, Math.round(Math.sqrt(boards / 3.5)));
    this.element.classList.toggle("crowded", boards > MOST_IN_FULL);
    const sizes = { letters: length, rows, boards, lines, columns: Math.max(3, Math.ceil(boards / lines)) };
    for (const [name, value] of Object.entries(sizes)) this.element.style.setProperty(`--${name}`, String(value));
  }

  /** @param {Shape} shape */
  #card({ length, max_guesses: rows }) {
    const board = make("div", { class: "mini" }, ...Array.from({ length: rows }, () => makeRow(length)));
    const [name, status] = [make("bdi", { class: "rival-name" }), make("span", { class: "rival-status" })];
    return make("li", { class: "rival" }, name, make("span", { class: "rival-marks" }), board, status);
  }

  /**
   * @param {HTMLElement} card
   * @param {Racer} racer
   * @param {boolean} away
   * @param {import("./formats.js").Tally | null} tally In a format that has more to count than one board.
   */
  #label(card, racer, away, tally) {
    const [name, marks, , status] = card.children;
    card.title = racer.name;
    name?.replaceChildren(racer.name);
    setData(/** @type {HTMLElement} */ (name), "face", racer.face ?? undefined);
    marks?.replaceChildren(
      racer.bot ? make("span", { class: "rival-bot" }, gettext("Bot")) : "",
      racer.team ? make("span", { class: "rival-team", role: "img", "aria-label": teamName(racer.team) }, String(racer.team)) : "",
      tally?.figure ? make("span", { class: "rival-tally", role: "img", "aria-label": tally.text }, String(tally.figure)) : "",
    );
    status?.replaceChildren(((!racer.left && tally?.text) || statusText(racer)) || (away ? gettext("Offline") : ""));
    setData(card, "steps", tally?.steps);
  }

  /**
   * @param {HTMLElement} card
   * @param {Racer} racer
   * @param {boolean} away
   * @param {number} typed
   * @param {boolean} several
   */
  #paint(card, racer, away, typed, several) {
    card.dataset.status = racer.status;
    card.classList.toggle("away", away);
    setData(card, "team", racer.team ? String(racer.team) : undefined);
    const scores = racer.rows.map(closeness);
    const best = Math.max(0, scores.lastIndexOf(Math.max(...scores)));
    const rows = [...card.querySelectorAll(".row")];
    rows.forEach((row, index) => {
      if (several) return paintStrip(row, racer.rows);
      paintRow(row, racer.rows[index] ?? { word: null, marks: "" });
      row.classList.toggle("best", index === best);
      row.setAttribute("aria-hidden", String(index >= racer.rows.length));
      row.querySelectorAll("span").forEach((tile, place) => {
        setData(tile, "typed", index === racer.rows.length && place < typed ? "yes" : undefined);
      });
    });
    return rows;
  }
}
