import { wordsFound } from "../board/grids.js";

/**
 * A few words on a finished game.
 * @param {Pick<Game, "status" | "rows" | "hints" | "max_guesses" | "grids">} game
 */
export function praise({ status, rows, hints, max_guesses: lastRow, grids }) {
  if (status !== "won") {
    const oneOff = grids > 1 ? wordsFound({ rows }) === grids - 1 : rows.some(({ marks }) => marks.replaceAll("c", "").length === 1);
    return oneOff ? gettext("So close!") : gettext("Tough one!");
  }
  if (rows.length === lastRow) return gettext("Just in time!");
  const misses = rows.length - grids;
  if (hints.length || misses > 3) return gettext("You got it!");
  if (rows.length === 1) return gettext("First try!");
  if (misses <= 1) return gettext("Lightning!");
  return misses === 2 ? gettext("Brilliant!") : gettext("Nicely done!");
}
