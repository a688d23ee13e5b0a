/** What stands above the boards while one watches, and when the round is over. */

import { answerTiles } from "../board/tiles.js";
import { byId, make } from "../lib/dom.js";
import { redraw, setText, showParts } from "../live/drawing.js";
import { finalStandings, hasWon, headline, seriesStandings, subheading } from "../live/headline.js";
import { ownRacer } from "../live/picture.js";
import { formatOf } from "../results/formats.js";
import { podium } from "../results/podium.js";
import { raceShareText, roundTable, seriesShareText, seriesTable } from "../results/standings.js";
import { showBotRecords } from "./bot_records.js";

const MOST_NEEDS = 5;

/** @param {RoomState} state */
const ranOutOfTime = ({ ends_at: limit, ended_at: ended }) => Boolean(limit && ended && Date.parse(ended) >= Date.parse(limit));

/**
 * The word, or all the words of a run that this viewer has finished.
 * @param {RoomState} state
 */
function words(state) {
  if (!formatOf(state).runsOn) return answerTiles(state);
  const own = ownRacer(state);
  const boards = own ? [...own.earlier, own] : [];
  const last = own && state.game?.answer && state.earlier_answers.length < own.board ? [state.game.spelling ?? ""] : [];
  return [...state.earlier_answers, ...last].map((word, index) => {
    const solved = boards[index]?.status === "won";
    return make(solved ? "span" : "s", { class: solved ? "badge accent" : "badge", translate: "no" }, word);
  });
}

/** @param {RoomState} state */
function note(state) {
  if (state.phase !== "results" || state.answer || formatOf(state).runsOn) return "";
  return ownRacer(state) ? gettext("Finish the word to see it, and everyone's letters.") : gettext("The letters stay hidden until you have played this word.");
}

/** @param {RoomState} state */
function tonight({ members, match }) {
  const winners = members.filter((each) => each.series_won && !match).sort((one, other) => other.series_won - one.series_won);
  const tallies = winners.slice(0, 5).map(({ name, series_won: won }) => make("span", { class: "badge icon icon-trophy" }, make("bdi", {}, name), ` ${won}`));
  return tallies.length ? [gettext("Won tonight:"), ...tallies] : [];
}

/** @param {RoomState} state */
export function showOutcome(state) {
  const { game, results, you } = state;
  const [series, final] = [seriesStandings(state), finalStandings(state)];
  setText("outcome-title", headline(state));
  setText("outcome-line", subheading(state));
  setText("outcome-clue", state.clue ?? "");
  setText("outcome-note", note(state));
  redraw("outcome-answer", [state.round, state.answer, state.earlier_answers], () => words(state));
  const own = state.phase === "racing" && ownRacer(state);
  const needs = own && !own.left ? formatOf(state).needs(own, state).slice(0, MOST_NEEDS) : [];
  redraw("needs", needs, () => needs.map((line) => make("li", {}, line)));
  showBotRecords(state);
  redraw("podium", final, () => (final ? [podium(final, you)] : []));
  byId("verdict").classList.toggle("on-stage", Boolean(results) && hasWon(state));
  byId("outcome").classList.toggle("final", Boolean(final));
  byId("outcome").classList.toggle("beside", Boolean(final || !series));
  showParts({
    "outcome-clue": state.clue,
    "times-up": ranOutOfTime(state),
    "my-result": game?.answer && ownRacer(state) && !formatOf(state).runsOn,
    "finish-alone": results && ownRacer(state) && game?.status === "playing" && (game.rows.length || !formatOf(state).runsOn),
    "change-race": results && state.series_over && state.host === you,
    "series-page": series && state.series,
    series,
    // Its puzzle is sealed until the round ends.
    "result-ghost": results,
  });
  if (!results) return;
  byId("replay", HTMLAnchorElement).href = results;
  byId("series-page", HTMLAnchorElement).href = state.series ?? "";
  redraw("standings", [state.round, state.racers], () => [roundTable(state)]);
  redraw("series", series, () => (series ? [seriesTable(series, you)] : []));
  redraw("tonight", state.members, () => tonight(state));
}

/** @param {RoomState} state Of an ended round. */
export function shareText(state) {
  const series = seriesStandings(state);
  return series && state.series ? seriesShareText(series, state, state.series) : raceShareText(state, state.results ?? "");
}
