/** Nothing takes a player out of the room unawares. */

import { ownRacer } from "../live/picture.js";
import { ask } from "../live/question.js";

/** @param {RoomState} state */
const isPlaying = (state) => state.phase === "racing" && ownRacer(state)?.status === "playing";

/**
 * What leaving would cost, if anything.
 * @param {RoomState} state
 */
function cost(state) {
  if (state.match) return isPlaying(state) ? gettext("Leaving now counts as last place.") : "";
  return isPlaying(state) ? gettext("The race will go on without you.") : gettext("The next round could start without you.");
}

/**
 * Guards every link on the page, and every `data-leaves` button.
 * @param {() => RoomState | null} current
 * @param {(address: string) => void} leave Gets the link's address, or nothing for a button.
 */
export function guardExits(current, leave) {
  document.addEventListener("click", async (event) => {
    const state = current();
    const exit = /** @type {Element} */ (event.target).closest("a[href]:not([href^='#'], [target]), [data-leaves]");
    if (!state || !exit || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const link = exit instanceof HTMLAnchorElement ? exit.href : "";
    // Whoever presses Leave between rounds means it.
    const text = link || isPlaying(state) ? cost(state) : "";
    const choices = { yes: gettext("Leave"), no: gettext("Stay"), otherwise: link && gettext("Open in a new tab") };
    const answer = text ? await ask({ title: state.match ? gettext("Leave the race?") : gettext("Leave the room?"), text, ...choices }) : "yes";
    if (answer === "yes") leave(link);
    if (answer === "otherwise") window.open(link, "_blank", "noopener");
  });
}
