import { formatOf } from "../results/formats.js";

/**
 * Who has solved a word between two pictures of one round, each with a line that says so.
 * @param {RoomState | null} before
 * @param {RoomState} after
 * @param {string | null} [you] The racer to speak to. A big screen has none.
 */
export function newSolves(before, after, you = null) {
  if (before?.round !== after.round || before.phase !== "racing") return [];
  const known = new Map(before.racers.map(({ id, solved }) => [id, solved]));
  return after.racers
    .filter(({ id, solved }) => solved > (known.get(id) ?? solved))
    .map((racer) => ({ racer, text: formatOf(after).solveLine(racer, racer.id === you) }));
}
