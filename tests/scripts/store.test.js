import assert from "node:assert/strict";
import { test } from "node:test";
import "./catalogue.js";
import { reactionsIn } from "../../game/static/game/js/live/picture.js";
import { RoomStore } from "../../game/static/game/js/live/store.js";

const racer = (id) => ({ id, board: 1, rows: [], solved: 0, status: "playing" });
const members = [{ id: "ada", name: "Ada" }, { id: "ben", name: "Ben" }];
const row = (more) => ({ type: "row", round: 1, board: 1, racer: "ben", row: 1, marks: "ccccc", word: null, status: "won", ...more });

function racing() {
  const store = new RoomStore();
  const game = { rows: [], status: "playing" };
  store.apply({ type: "state", now: "2027-03-10T12:00:00Z", round: 1, phase: "racing", you: "ada", game, members, racers: [racer("ada"), racer("ben")] });
  return store;
}

test("a row lands once, and ends its racer's typing", () => {
  const store = racing();
  store.apply({ type: "typing", round: 1, letters: { ada: 2, ben: 5 } });
  store.apply(row());
  assert.equal(store.before.racers[1].solved, 0);
  store.apply(row());
  assert.deepEqual([store.state.racers[1].rows.length, store.state.racers[1].solved, store.typing], [1, 1, { ada: 2 }]);
});

test("a row of another round or word, or one past a gap, changes nothing", () => {
  const store = racing();
  for (const more of [{ round: 2 }, { board: 2 }, { row: 2 }]) store.apply(row(more));
  assert.deepEqual(store.state.racers[1], racer("ben"));
});

test("one's own row goes into one's game", () => {
  const store = racing();
  store.apply(row({ racer: "ada", word: "horse" }));
  assert.deepEqual(store.state.game, { rows: [{ word: "horse", marks: "ccccc" }], status: "won" });
});

test("changes give a whole state, and a new round forgets the typing", () => {
  const store = racing();
  store.apply({ type: "typing", round: 1, letters: { ben: 3 } });
  const changes = { type: "changes", set: { round: 2 }, members: [{ id: "ada", name: "Eve" }, { id: "cy" }], without: { members: ["ben"] } };
  const whole = store.apply(changes);
  assert.deepEqual([whole.type, whole.round, whole.members, store.typing], ["state", 2, [{ id: "ada", name: "Eve" }, { id: "cy" }], {}]);
});

test("the clock is the server's", () => {
  assert.equal(Math.round(racing().clock.secondsUntil("2027-03-10T12:10:00Z") / 60), 10);
});

test("a few reactions are named, and a crowd's are counted", () => {
  const [{ state }, first] = [racing(), [{ member: "ben", emoji: "🔥" }]];
  assert.deepEqual(reactionsIn({ counts: { "🔥": 1 }, first }, state), [{ id: "ben", name: "Ben", emoji: "🔥" }]);
  assert.deepEqual(reactionsIn({ counts: { "🔥": 9 }, first }, state), [{ id: "", name: "", emoji: "🔥 × 9" }]);
});
