import { page } from "../page_data.js";

/**
 * What the host's main button says, on a phone and on the big screen.
 * @param {RoomState} state
 */
export function startLabel({ phase, series_over: seriesOver, settings }) {
  if (phase === "lobby") return gettext("Start the race");
  if (!seriesOver) return gettext("Next round");
  // Everyone knows the pack's words by now.
  return page.pack && settings.mode !== "pack" ? gettext("Race fresh words") : gettext("Rematch");
}
