/**
 * A few words on a finished game.
 * @param {Pick<Game, "status" | "rows" | "hints" | "max_guesses">} game
 */
export function praise({ status, rows, hints, max_guesses: lastRow }) {
  if (status !== "won") {
    const oneLetterOff = rows.some(({ marks }) => marks.replaceAll("c", "").length === 1);
    return oneLetterOff ? gettext("So close!") : gettext("Tough one!");
  }
  if (rows.length === lastRow) return gettext("Just in time!");
  if (hints.length || rows.length > 4) return gettext("You got it!");
  if (rows.length === 1) return gettext("First try!");
  if (rows.length === 2) return gettext("Lightning!");
  return rows.length === 3 ? gettext("Brilliant!") : gettext("Nicely done!");
}
