import { wordsFound } from "../board/grids.js";
import { formatOf } from "../results/formats.js";
import { wordsOf } from "../results/rivals.js";

/**
 * Who has solved a word between two pictures of one round, each with a line that says so.
 * @param {RoomState | null} before
 * @param {RoomState} after
 * @param {string | null} [you] The racer to speak to. A big screen has none.
 */
export function newSolves(before, after, you = null) {
  if (before?.round !== after.round || before.phase !== "racing") return [];
  const known = new Map(before.racers.map((racer) => [racer.id, racer]));
  return after.racers.flatMap((racer) => {
    const earlier = known.get(racer.id) ?? racer;
    if (racer.solved > earlier.solved) return [{ racer, text: formatOf(after).solveLine(racer, racer.id === you) }];
    if (after.grids === 1 || racer.board !== earlier.board || wordsFound(racer) <= wordsFound(earlier)) return [];
    const text = racer.id === you ? gettext("Got it! That's %(words)s") : gettext("%(name)s has %(words)s");
    return [{ racer, text: interpolate(text, { name: racer.name, words: wordsOf(racer, after.grids) }, true) }];
  });
}
