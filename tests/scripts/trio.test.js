import assert from "node:assert/strict";
import { test } from "node:test";
import { finalTotal, guessesSoFar, guessesToBeat } from "../../game/static/game/js/results/trio.js";

/** Each word is its number of guesses, with a sign for one that is lost (X) or under way (?). */
function racer(...words) {
  const boards = words.map((word) => ({ status: { X: "lost", "?": "playing" }[word[1]] ?? "won", guesses: Number(word[0]) }));
  const { status, guesses } = boards.pop();
  return { earlier: boards, status, rows: Array(guesses).fill({}) };
}

test("a lost word costs one guess more than it allows, and so at the end does each that is unfinished", () => {
  assert.equal(guessesSoFar(racer("3", "6X", "2?")), 12);
  assert.equal(finalTotal(racer("3", "2?"), { max_guesses: 6 }), 17);
});

test("a rival must beat the total, with at least one guess for each word that is left", () => {
  const finisher = racer("3", "4", "3");
  assert.equal(guessesToBeat(racer("4", "1?"), finisher), 4);
  assert.equal(guessesToBeat(racer("5", "3?"), finisher), 0);
});
