import assert from "node:assert/strict";
import { test } from "node:test";
import { leadersFirst, livePlace } from "../../game/static/game/js/results/ranking.js";
import { racerAt } from "../../game/static/game/js/results/replay.js";

function racer(id, status, marks, seconds = null) {
  const rows = marks.map((each) => ({ word: null, marks: each }));
  return { id, status, rows, seconds, rank: null, ranked: true, hints: 0, solved: Number(status === "won"), earlier: [] };
}

const quick = racer("quick", "won", ["aaaaa", "ccaaa", "ccccc"], 10);
const careful = racer("careful", "won", ["aaaaa", "ccccc"], 90);
const [close, far] = [racer("close", "playing", ["cccca"]), racer("far", "playing", ["paaaa"])];

test("solvers lead by guesses or by time, and then whoever is closest", () => {
  const order = (ranking) => leadersFirst([far, close, quick, careful], { ranking }).map(({ id }) => id);
  assert.deepEqual(order("guesses"), ["careful", "quick", "close", "far"]);
  assert.deepEqual(order("time"), ["quick", "careful", "close", "far"]);
});

test("those who are level share a place", () => {
  assert.equal(livePlace(far, [close, { ...far, id: "twin" }, far]), 2);
});

test("a replay shows only the rows that had landed", () => {
  const { rows, status, solved } = racerAt({ ...quick, times: [2, 6, 10] }, 7);
  assert.deepEqual([rows.length, status, solved], [2, "playing", 0]);
});
