import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../game/static/game/js/board/draft.js";
import { extend } from "../../game/static/game/js/board/typing.js";

function entered(...words) {
  const draft = new Draft("game");
  for (const word of words) {
    draft.letters = word;
    draft.enter(0, 5);
  }
  return draft;
}

test("Delete and a letter mend a guess that is then refused", () => {
  const draft = entered("slotj");
  draft.erase();
  draft.letters = "h";
  assert.deepEqual([draft.takeBack(), draft.letters], [[], "sloth"]);
});

test("guesses typed after a bad one move up a row", () => {
  const draft = entered("qqqqq", "crane");
  draft.skip();
  assert.deepEqual(draft.queue.map(({ word, row }) => [word, row]), [["crane", 1]]);
});

test("only stored guesses leave the queue", () => {
  const draft = entered("crane", "slate");
  assert.deepEqual([draft.settle([{ word: "crane" }]), draft.queue.length], [1, 1]);
});

test("typing folds, composes accents and stops at the row's end", () => {
  const layout = { alphabet: "aeforsôtuß", folding: { ß: "ss" } };
  assert.equal(extend("", "FUß", layout, 5), "fuss");
  assert.equal(extend("o", "\u0302", layout, 5), "ô");
  assert.equal(extend("stra", "ß7", layout, 5), "stra");
});
