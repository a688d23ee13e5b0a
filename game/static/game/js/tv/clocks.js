/** The countdown, the round's clock and the wait for the next round, with their sounds. */

import { duration } from "../lib/clock.js";
import { byId } from "../lib/dom.js";
import { setText } from "../live/drawing.js";
import { readRoundClock } from "../live/round_clock.js";
import { play } from "../live/sounds.js";

/**
 * @param {RoomState} state
 * @param {import("../lib/clock.js").Clock} clock
 */
export function showClocks(state, clock) {
  const racing = state.phase === "racing";
  const round = readRoundClock(state, clock);
  const { count, closing, urgent } = round;
  const left = !racing && state.next_round_at ? Math.ceil(clock.secondsUntil(state.next_round_at)) : round.left;

  setText("clock-label", left === null ? "" : racing ? gettext("Time left") : gettext("Next round in"));
  if (setText("clock", racing || left !== null ? duration(left ?? round.elapsed) : "") && urgent && left && left > 0) play("tick");
  byId("clock").classList.toggle("closing", closing || urgent);
  byId("clock").classList.toggle("urgent", urgent);

  byId("countdown").hidden = !count;
  if (setText("countdown", count) && racing) play(count ? "count" : "go");
}
