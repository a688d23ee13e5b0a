/** Who is ahead, while a round is live and after it. */

import { wordsFound } from "../board/grids.js";

/**
 * @param {string} marks
 * @param {string} mark
 */
export const countMarks = (marks, mark) => marks.split(mark).length - 1;

/** @param {Row} row */
export const closeness = ({ marks }) => 2 * countMarks(marks, "c") + countMarks(marks, "p");

/**
 * What orders racers until the server has ranked them: the room's setting, and its format's own way, if it has one.
 * @typedef {{ranking?: string, lead?: (racer: Racer) => number[] | null}} Order
 */

/**
 * Lower is further ahead.
 * @param {Racer} racer
 * @param {Order} order
 */
function standing(racer, { ranking, lead }) {
  const { rank, ranked, left, solved, earlier = [], status, rows, hints, seconds } = racer;
  const first = [rank ?? 1e6, Number(left ?? false), Number(!ranked)];
  const own = lead?.(racer);
  if (own) return [...first, ...own];
  const stage = ["won", "playing"].indexOf(status);
  const spent = earlier.reduce((sum, board) => sum + (board.status === "won" ? board.guesses : 0), 0);
  const best = status === "won" ? 0 : Math.max(0, ...rows.map(closeness));
  const effort = status === "won" && ranking === "time" ? [0, 0] : [rows.length, status === "won" ? hints : 0];
  return [...first, -(solved ?? 0), spent, -wordsFound(racer), stage < 0 ? 2 : stage, -best, ...effort, seconds ?? 0];
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
const compare = (one, other) => one.map((value, at) => value - (other[at] ?? 0)).find(Boolean) ?? 0;

/**
 * @template {Racer} R
 * @param {R[]} racers
 * @param {Order} [order]
 */
export function leadersFirst(racers, order = {}) {
  return racers
    .map((racer) => ({ racer, key: standing(racer, order) }))
    .sort((one, other) => compare(one.key, other.key))
    .map(({ racer }) => racer);
}

/**
 * Where a racer stands at this moment. Those who are level share a place.
 * @param {Racer} racer
 * @param {Racer[]} racers
 * @param {Order} [order]
 */
export function livePlace(racer, racers, order = {}) {
  const own = standing(racer, order);
  return 1 + racers.filter((other) => compare(standing(other, order), own) < 0).length;
}

