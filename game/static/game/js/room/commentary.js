/** What is said and sounded as a race goes from one picture to the next. */

import { announce } from "../lib/messages.js";
import { hasWon } from "../live/headline.js";
import { ownRacer } from "../live/picture.js";
import { newSolves } from "../live/solves.js";
import { play } from "../live/sounds.js";
import { plainName } from "../results/badges.js";
import { formatOf } from "../results/formats.js";
import { clearTicker, report } from "./ticker.js";

// In a crowd, solves come faster than they could be heard apart.
const RIVAL_SOUND_MS = 1200;
let rivalHeardAt = 0;

/**
 * @param {RoomState | null} before
 * @param {RoomState} after
 */
export function commentate(before, after) {
  if (before?.round !== after.round) return openRound(before, after);
  if (before.phase !== "racing") return;
  if (after.phase === "results") {
    clearTicker();
    play(hasWon(after) ? "win" : "over");
    return;
  }
  for (const { racer, text } of newSolves(before, after, after.you)) tellSolve(racer, text, racer.id === after.you);
  tellMissedWord(before, after);
  const closing = after.settings.closing;
  if (closing && after.ends_at !== before.ends_at && ownRacer(after)?.status === "playing") {
    announce(interpolate(ngettext("%(count)s second left", "%(count)s seconds left", closing), { count: closing }, true));
  }
}

/**
 * @param {RoomState | null} before
 * @param {RoomState} after
 */
function openRound(before, after) {
  clearTicker();
  const own = ownRacer(after);
  const skippedAnEnd = before && (after.round > before.round + 1 || before.phase === "racing");
  if (skippedAnEnd) report("note", gettext("Last round's results are under Players"));
  else if (own?.status === "playing" && own.ranked && after.racers.length > 1) report("note", formatOf(after).aim(own, after));
}

/**
 * @param {Racer} racer
 * @param {string} text
 * @param {boolean} own
 */
function tellSolve(racer, text, own) {
  const badged = text.replace(racer.name, () => plainName(racer));
  report(own ? "own" : "solve", badged);
  if (own) return play("solve");
  if (!document.documentElement.hasAttribute("data-muted")) announce(text);
  if (performance.now() - rivalHeardAt < RIVAL_SOUND_MS) return;
  rivalHeardAt = performance.now();
  play("rival");
}

/**
 * The next word has taken the board at once, and left no time to show this one.
 * @param {RoomState} before
 * @param {RoomState} after
 */
function tellMissedWord(before, after) {
  const word = after.earlier_answers.at(-1)?.toUpperCase();
  if (!word || after.earlier_answers.length === before.earlier_answers.length) return;
  if (ownRacer(after)?.earlier.at(-1)?.status !== "lost") return;
  const text = interpolate(gettext("The word was %(word)s"), { word }, true);
  report("word", text);
  announce(text);
}
