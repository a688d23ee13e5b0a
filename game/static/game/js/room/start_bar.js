/** The way on, at the foot of a private room between rounds. */

import { setText, showParts } from "../live/drawing.js";
import { startLabel } from "../live/hosting.js";
import { member } from "../live/picture.js";

/**
 * @param {RoomState} state
 * @param {import("../lib/clock.js").Clock} clock
 */
export function showStartBar(state, clock) {
  const isHost = state.host === state.you;
  const alone = isHost && state.series_over && state.settings.mode !== "pack" && state.members.filter(({ role }) => role === "racer").length < 2;
  const due = state.next_round_at;
  const seconds = due && Math.max(1, Math.ceil(clock.secondsUntil(due)));
  const countdown = seconds ? interpolate(gettext("Next round in %(seconds)s"), { seconds }, true) : "";
  const name = member(state, state.host)?.name ?? gettext("The host");
  const waiting = interpolate(state.series_over ? gettext("%(name)s will start the race") : gettext("%(name)s will start the next round"), { name }, true);

  setText("start", startLabel(state));
  setText("start-note", countdown || (alone && gettext("Nobody to race yet? A bot's always ready.")) || (isHost ? "" : waiting));
  // Someone who is finishing the last word has no start bar in sight.
  setText("alone-note", countdown);
  showParts({ start: isHost, pause: isHost && due, "offer-bot": alone, "host-actions": !state.match, "start-note": !state.match });
}
