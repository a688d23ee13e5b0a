/** What is shown once a round has ended: its word and winner, the tables and the podium. */

import { answerTiles } from "../board/tiles.js";
import { make } from "../lib/dom.js";
import { redraw, setText } from "../live/drawing.js";
import { headline, seriesStandings } from "../live/headline.js";
import { formatOf } from "../results/formats.js";
import { podium } from "../results/podium.js";
import { leadersFirst } from "../results/ranking.js";
import { roundTable, seriesTable } from "../results/standings.js";
import { shrinkToFit } from "./scenes.js";

// As many as can be read from across a room.
const MOST_LINES = 10;

/**
 * @param {HTMLElement} table
 * @param {number} count Of the racers that it leaves out.
 */
function withRest(table, count) {
  return count > 0 ? [table, make("p", {}, `+ ${interpolate(ngettext("%(count)s more", "%(count)s more", count), { count }, true)}`)] : [table];
}

/** @param {Standings} standings */
function topOfSeries(standings) {
  const { table, team_table: teams } = standings;
  const each = Math.floor((MOST_LINES + 2) / teams.length) - 1;
  const top = teams.length ? teams.flatMap(({ team }) => table.filter((line) => line.team === team).slice(0, each)) : table.slice(0, MOST_LINES);
  return withRest(seriesTable({ ...standings, table: top }, null), table.length - top.length);
}

/** @param {RoomState} state */
function topOfRound(state) {
  const racers = leadersFirst(state.racers).slice(0, MOST_LINES);
  return withRest(roundTable({ ...state, racers, you: null }), state.racers.length - racers.length);
}

/** @param {RoomState} state */
function word(state) {
  if (state.answer) return answerTiles(state);
  return state.phase === "results" && !formatOf(state).runsOn ? [gettext("No spoilers: the word stays off the big screen.")] : [];
}

/** @param {RoomState} state */
export const showWord = (state) => redraw("answer", [state.round, state.phase, state.answer], () => word(state));

/**
 * @param {RoomState} state
 * @param {Standings | null} series Given once it is the series' turn.
 * @param {boolean} onPodium
 */
export function showEnding(state, series, onPodium) {
  const timeIsUp = state.ends_at && state.ended_at && Date.parse(state.ended_at) >= Date.parse(state.ends_at);
  const notes = [timeIsUp && gettext("Time's up"), formatOf(state).roundNote({ ...state, you: "" })];
  // A series of one round has a podium, but no table or winner besides the round's.
  const table = series && seriesStandings(state);
  // The series' winner is not given away before the podium.
  setText("news", headline({ ...state, you: "", series_over: onPodium }));
  setText("news-note", onPodium ? seriesWonTonight(state) : notes.filter(Boolean).join(" · "));
  redraw("table", [state.round, table], () => (table ? topOfSeries(table) : topOfRound(state)));
  redraw("podium", series, () => (series ? [podium(series)] : []));
  for (const id of ["table", "podium"]) shrinkToFit(id);
}

/** @param {RoomState} state */
function seriesWonTonight({ members, round, leg }) {
  const winners = members.filter((each) => each.series_won).sort((one, other) => other.series_won - one.series_won);
  const tally = winners.map(({ name, series_won: won }) => `${name} ${won}`).join(" · ");
  return round > leg && tally ? interpolate(gettext("Series won tonight: %(tally)s"), { tally }, true) : "";
}
