/** What a live round's clocks read, on a phone and on the big screen alike. */

import { formatOf } from "../results/formats.js";

const URGENT_SECONDS = 10;
// Any longer, and the server's clock has been set back. Play goes on then.
const LONGEST_COUNTDOWN = 4;

/**
 * `count` is the countdown's figure, if it is running. `left` is null where there is no limit.
 * @param {RoomState} state
 * @param {import("../lib/clock.js").Clock} clock
 */
export function readRoundClock(state, clock) {
  const racing = state.phase === "racing";
  const untilStart = racing && state.starts_at ? clock.secondsUntil(state.starts_at) : 0;
  const counting = untilStart > 0 && untilStart <= LONGEST_COUNTDOWN && !state.racers.some(({ rows, solved }) => rows.length || solved);
  const left = racing && state.ends_at ? Math.ceil(clock.secondsUntil(state.ends_at) - (counting ? untilStart : 0)) : null;
  return {
    count: counting ? String(Math.ceil(untilStart)) : "",
    elapsed: -untilStart,
    left,
    closing: left !== null && isClosing(state),
    urgent: left !== null && left <= URGENT_SECONDS,
  };
}

/** @param {RoomState} state */
function isClosing(state) {
  const closes = state.settings.closing && !formatOf(state).without.includes("closing");
  return Boolean(closes) && state.racers.some(({ solved, ranked, bot }) => solved && ranked && !bot);
}
