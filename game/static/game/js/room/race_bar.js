/** The round's name, one's place in it, and its clocks. */

import { duration } from "../lib/clock.js";
import { byId } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { setText } from "../live/drawing.js";
import { ordinal } from "../live/headline.js";
import { orderOf, ownRacer } from "../live/picture.js";
import { readRoundClock } from "../live/round_clock.js";
import { play } from "../live/sounds.js";
import { formatOf } from "../results/formats.js";
import { livePlace } from "../results/ranking.js";

const TICKING_SECONDS = 5;

/** @param {RoomState} state */
export function showPlace(state) {
  const format = formatOf(state);
  const own = state.phase === "racing" ? ownRacer(state) : undefined;
  const begun = own?.ranked && !own.left && format.hasPlace(own) && state.racers.length > 1 && state.racers.some(({ rows, solved }) => rows.length || solved);
  const place = begun ? livePlace(own, state.racers, orderOf(state)) : 0;
  const placeText = place && interpolate(gettext("%(place)s of %(count)s"), { place: ordinal(place), count: state.racers.length }, true);
  const name = state.phase === "lobby" ? format.title : format.roundName(state);
  setText("round-name", (own && format.tally(own)?.text) ?? (state.match ? gettext("Quick race") : name));
  setText("live-place", placeText || "");
  byId("live-place").classList.toggle("leading", place === 1);
}

/**
 * @param {RoomState} state
 * @param {import("../lib/clock.js").Clock} clock
 */
export function showClocks(state, clock) {
  const racing = state.phase === "racing";
  const { count, elapsed, left, closing, urgent } = readRoundClock(state, clock);
  byId("countdown").hidden = !count;
  if (setText("countdown", count) && racing) {
    announce(count || gettext("Go!"));
    play(count ? "count" : "go");
  }

  const time = left !== null && left <= 0 ? gettext("Time's up") : duration(left ?? elapsed);
  if (setText("race-clock", racing ? time : "") && left && left > 0 && left <= TICKING_SECONDS) play("tick");
  byId("race-clock").classList.toggle("closing", closing);
  byId("race-clock").classList.toggle("urgent", urgent);
}
