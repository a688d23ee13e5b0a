/** The words that open the outcome: who won, and how it went for this viewer. */

import { plainName } from "../results/badges.js";
import { formatOf, wordCount } from "../results/formats.js";
import { seriesHeadline, tieText } from "../results/podium.js";
import { livePlace } from "../results/ranking.js";
import { member, orderOf, ownRacer } from "./picture.js";

/** @param {number} place */
export function ordinal(place) {
  const kind = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" }).select(place);
  /** @type {Record<string, string>} */
  const endings = { one: pgettext("ordinal", "%(place)sst"), two: pgettext("ordinal", "%(place)snd"), few: pgettext("ordinal", "%(place)srd") };
  return interpolate(endings[kind] ?? pgettext("ordinal", "%(place)sth"), { place }, true);
}

/**
 * The standings, where they say more than the round's own table.
 * @param {RoomState} state
 */
export const seriesStandings = ({ standings, legs }) => (standings && (legs > 1 || standings.team_table.length) ? standings : null);

/** @param {RoomState} state */
export function finalStandings(state) {
  const standings = seriesStandings(state);
  return state.series_over && standings?.winners.length ? standings : null;
}

/** @param {RoomState} state */
export function hasWon(state) {
  return finalStandings(state)?.winners.includes(state.you) ?? (ownRacer(state)?.rank === 1 && state.racers.length > 1);
}

/**
 * Whether this viewer was sent to a match, and was not connected when it started. Anyone else there is a spectator.
 * @param {RoomState} state
 */
export const missedMatch = (state) => state.match && state.phase === "racing" && !ownRacer(state) && member(state, state.you)?.role === "racer";

/** @param {RoomState} state */
function whileRacing(state) {
  const own = ownRacer(state);
  if (own?.left) return gettext("No guess for two minutes, so you've left this race");
  if (own && formatOf(state).lead(own)) {
    return interpolate(gettext("You're %(place)s so far"), { place: ordinal(livePlace(own, state.racers, orderOf(state))) }, true);
  }
  if (own) return own.status === "won" ? gettext("Solved! Others are still racing") : gettext("Others are still racing");
  if (member(state, state.you)?.out) return gettext("You're out. Who'll last?");
  if (missedMatch(state)) return gettext("You just missed this one");
  return state.match ? gettext("This race began without you") : gettext("You're watching");
}

/**
 * @param {Racer} racer
 * @param {RoomState} state
 */
function alone(racer, state) {
  if (!racer.solved) return gettext("Not this time");
  if (formatOf(state).runsOn) return interpolate(gettext("You solved %(words)s!"), { words: wordCount(racer.solved) }, true);
  return gettext("You solved it!");
}

/** @param {RoomState} state */
export function headline(state) {
  if (state.phase === "racing") return whileRacing(state);
  const [own, standings] = [ownRacer(state), finalStandings(state)];
  if (standings) return seriesHeadline(standings, state.you);
  if (own && state.racers.length === 1) return alone(own, state);
  const winners = state.racers.filter((racer) => racer.rank === 1);
  const [winner] = winners;
  if (!winner) return gettext("No winner this time");
  if (winners.length > 1) return tieText(winners.map(plainName));
  const facts = { name: plainName(winner) };
  if (state.racers.length === 1) return interpolate(gettext("%(name)s solved it"), facts, true);
  if (seriesStandings(state)) return winner === own ? gettext("You take the round!") : interpolate(gettext("%(name)s takes the round"), facts, true);
  return winner === own ? gettext("You win!") : interpolate(gettext("%(name)s wins"), facts, true);
}

/** @param {RoomState} state */
export function subheading(state) {
  const [own, me] = [ownRacer(state), member(state, state.you)];
  if (state.phase === "racing") {
    const isNext = !own && !state.match && me?.role === "racer" && !me.out;
    return isNext ? formatOf(state).latecomer : "";
  }
  const place = own?.rank && own.rank > 1 ? interpolate(gettext("You came %(place)s of %(count)s"), { place: ordinal(own.rank), count: state.racers.length }, true) : "";
  return finalStandings(state) ? "" : formatOf(state).roundNote(state) || place;
}
