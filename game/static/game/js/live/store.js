/** The one picture of a room, from which the phone and the big screen both draw. */

import { Clock } from "../lib/clock.js";

/**
 * @typedef {{id: string}[]} People
 * @typedef {{type: "changes", set: object, members?: People, racers?: People, without?: {members?: string[], racers?: string[]}}} Changes
 */

export class RoomStore {
  /** @type {RoomState | null} */
  state = null;
  /** @type {RoomState | null} The picture before the latest frame. */
  before = null;
  /** @type {Record<string, number>} How many letters each racer has typed. */
  typing = {};
  clock = new Clock();

  /**
   * @param {Frame | Changes} frame
   * @returns {Frame} The same frame, or the whole state where it held only changes.
   */
  apply(frame) {
    const before = (this.before = this.state);
    const whole = frame.type === "changes" ? withChanges(/** @type {RoomState} */ (before), frame) : frame;
    if (whole.type === "state" || whole.type === "beat") this.clock.set(whole.now);
    if (whole.type === "state") {
      if (whole.round !== before?.round) this.typing = {};
      this.state = whole;
    } else if (whole.type === "row" && before) {
      this.state = withRow(before, whole);
      delete this.typing[whole.racer];
    } else if (whole.type === "typing" && whole.round === before?.round) Object.assign(this.typing, whole.letters);
    return whole;
  }
}

/**
 * The room after a row has landed. A row that is already there, or that would leave a gap, changes nothing.
 * @param {RoomState} state
 * @param {RowFrame} frame
 * @returns {RoomState}
 */
function withRow(state, frame) {
  const current = state.racers.find((racer) => racer.id === frame.racer);
  if (frame.round !== state.round || frame.board !== current?.board) return state;
  const { word, marks, status, seconds } = frame;
  /** @param {{rows: Row[]}} board */
  const isNext = (board) => frame.row === board.rows.length + 1;
  const racers = state.racers.map((racer) =>
    racer === current && state.phase === "racing" && isNext(racer)
      ? { ...racer, rows: [...racer.rows, { word, marks }], status, seconds, solved: racer.solved + Number(status === "won") }
      : racer,
  );
  const { game } = state;
  const own = game && frame.racer === state.you && isNext(game);
  return { ...state, racers, game: own ? { ...game, rows: [...game.rows, { word, marks }], status } : game };
}

/**
 * @param {RoomState} before
 * @param {Changes} changes
 * @returns {RoomState}
 */
function withChanges(before, { set, members, racers, without }) {
  const state = { ...before, ...set };
  return {
    ...state,
    members: merged(state.members, members, without?.members),
    racers: merged(state.racers, racers, without?.racers),
  };
}

/**
 * @template {{id: string}} Person
 * @param {Person[]} people
 * @param {People} changed
 * @param {string[]} gone
 */
function merged(people, changed = [], gone = []) {
  const byId = new Map(people.map((each) => [each.id, each]));
  for (const id of gone) byId.delete(id);
  for (const each of changed) byId.set(each.id, /** @type {Person} */ ({ ...byId.get(each.id), ...each }));
  return [...byId.values()];
}
