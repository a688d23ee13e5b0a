/** The countdown, the round's clock and the wait for the next round, with their sounds. */

import { duration } from "../clock.js";
import { byId } from "../dom.js";
import { formatOf } from "../room/formats.js";
import { play } from "../room/sounds.js";
import { write } from "./scenes.js";

const URGENT_SECONDS = 10;

/**
 * @param {RoomState} state
 * @param {import("../clock.js").Clock} clock
 */
export function showClocks(state, clock) {
  const racing = state.phase === "racing";
  const untilStart = racing && state.starts_at ? clock.secondsUntil(state.starts_at) : 0;
  const deadline = racing ? state.ends_at : state.next_round_at;
  const left = deadline ? Math.ceil(clock.secondsUntil(deadline) - Math.max(0, untilStart)) : null;
  const urgent = racing && left !== null && left <= URGENT_SECONDS;
  const closing = racing && state.settings.closing !== null && !formatOf(state).runsOn && state.racers.some((racer) => racer.ranked && racer.solved);

  write("clock-label", left === null ? "" : racing ? gettext("Time left") : gettext("Next round in"));
  if (write("clock", racing || left !== null ? duration(left ?? -untilStart) : "") && urgent && left > 0) play("tick");
  byId("clock").classList.toggle("closing", closing || urgent);
  byId("clock").classList.toggle("urgent", urgent);

  const count = untilStart > 0 ? String(Math.ceil(untilStart)) : "";
  byId("countdown").hidden = !count;
  if (write("countdown", count) && racing) play(count ? "count" : "go");
}
