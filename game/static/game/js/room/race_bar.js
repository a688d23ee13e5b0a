/** The round's name, one's place in it, and its clocks. */

import { duration } from "../clock.js";
import { byId } from "../dom.js";
import { announce } from "../messages.js";
import { livePlace } from "../rivals.js";
import { setText } from "./drawing.js";
import { formatOf } from "./formats.js";
import { ordinal } from "./headline.js";
import { ownRacer } from "./picture.js";
import { play } from "./sounds.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
// Any longer, and the server's clock has been set back. Play goes on then.
const LONGEST_COUNTDOWN = 4;

/** @param {RoomState} state */
export function showPlace(state) {
  const format = formatOf(state);
  const own = state.phase === "racing" ? ownRacer(state) : undefined;
  const begun = own?.ranked && state.racers.length > 1 && state.racers.some(({ rows, solved }) => rows.length || solved);
  const place = begun ? livePlace(own, state.racers, state.settings.ranking) : 0;
  const placeText = place && interpolate(gettext("%(place)s of %(count)s"), { place: ordinal(place), count: state.racers.length }, true);
  const name = state.phase === "lobby" ? format.title : format.roundName(state);
  setText("round-name", (own && format.tally(own)?.text) ?? (state.match ? gettext("Quick race") : name));
  setText("live-place", placeText || "");
  byId("live-place").classList.toggle("leading", place === 1);
}

/**
 * @param {RoomState} state
 * @param {import("../clock.js").Clock} clock
 */
export function showClocks(state, clock) {
  const racing = state.phase === "racing";
  const untilStart = racing && state.starts_at ? clock.secondsUntil(state.starts_at) : 0;
  const counting = untilStart > 0 && untilStart <= LONGEST_COUNTDOWN && !state.racers.some(({ rows, solved }) => rows.length || solved);
  const count = counting ? String(Math.ceil(untilStart)) : "";
  byId("countdown").hidden = !count;
  if (setText("countdown", count) && racing) {
    announce(count || gettext("Go!"));
    play(count ? "count" : "go");
  }

  const left = racing && state.ends_at ? Math.ceil(clock.secondsUntil(state.ends_at) - (counting ? untilStart : 0)) : null;
  const time = left !== null && left <= 0 ? gettext("Time's up") : duration(left ?? -untilStart);
  if (setText("race-clock", racing ? time : "") && left && left > 0 && left <= TICKING_SECONDS) play("tick");
  byId("race-clock").classList.toggle("closing", left !== null && isClosing(state));
  byId("race-clock").classList.toggle("urgent", left !== null && left <= URGENT_SECONDS);
}

/** @param {RoomState} state */
function isClosing(state) {
  const closes = state.settings.closing && !formatOf(state).without.includes("closing");
  return Boolean(closes) && state.racers.some(({ solved, ranked }) => solved && ranked);
}
