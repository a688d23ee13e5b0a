import assert from "node:assert/strict";
import { test } from "node:test";
import "./catalogue.js";
import { praise } from "../../game/static/game/js/solo/praise.js";

const CASES = [
  ["First try!", "won", "ccccc", 0],
  ["Lightning!", "won", "aaaaa ccccc", 0],
  ["Brilliant!", "won", "aaaaa aaaaa ccccc", 0],
  ["Nicely done!", "won", "aaaaa aaaaa aaaaa ccccc", 0],
  ["You got it!", "won", "ccccc", 2],
  ["Just in time!", "won", "aaaaa aaaaa aaaaa aaaaa aaaaa ccccc", 0],
  ["So close!", "lost", "acccc acccc acccc acccc acccc acccc", 0],
  ["Tough one!", "lost", "aaccc aaccc aaccc aaccc aaccc aaccc", 0],
];

for (const [expected, status, rows, hints] of CASES) {
  test(`praise fits the game: ${expected}`, () => {
    const game = { status, rows: rows.split(" ").map((marks) => ({ marks })), hints: Array(hints), max_guesses: 6, grids: 1 };
    assert.equal(praise(game), expected);
  });
}
