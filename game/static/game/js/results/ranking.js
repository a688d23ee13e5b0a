/** Who is ahead, while a round is live and after it. */

/**
 * @param {string} marks
 * @param {string} mark
 */
export const countMarks = (marks, mark) => marks.split(mark).length - 1;

/** @param {Row} row */
export const closeness = ({ marks }) => 2 * countMarks(marks, "c") + countMarks(marks, "p");

/**
 * Lower is further ahead.
 * @param {Racer} racer
 * @param {string} [ranking]
 */
function standing({ rank, ranked, left, solved, earlier = [], status, rows, hints, seconds }, ranking) {
  const stage = ["won", "playing"].indexOf(status);
  const spent = earlier.reduce((sum, board) => sum + (board.status === "won" ? board.guesses : 0), 0);
  const best = Math.max(0, ...rows.map(closeness));
  const effort = status === "won" && ranking === "time" ? [0, 0] : [rows.length, status === "won" ? hints : 0];
  return [rank ?? 1e6, Number(left ?? false), Number(!ranked), -(solved ?? 0), spent, stage < 0 ? 2 : stage, -best, ...effort, seconds ?? 0];
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
const compare = (one, other) => one.map((value, at) => value - (other[at] ?? 0)).find(Boolean) ?? 0;

/**
 * @template {Racer} R
 * @param {R[]} racers
 * @param {string} [ranking] The room's setting, which orders solvers until the server has ranked them.
 */
export function leadersFirst(racers, ranking) {
  return racers
    .map((racer) => ({ racer, key: standing(racer, ranking) }))
    .sort((one, other) => compare(one.key, other.key))
    .map(({ racer }) => racer);
}

/**
 * Where a racer stands at this moment. Those who are level share a place.
 * @param {Racer} racer
 * @param {Racer[]} racers
 * @param {string} [ranking]
 */
export function livePlace(racer, racers, ranking) {
  const own = standing(racer, ranking);
  return 1 + racers.filter((other) => compare(standing(other, ranking), own) < 0).length;
}

