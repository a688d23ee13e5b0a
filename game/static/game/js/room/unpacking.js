/** The small frames that the server sends in a big room, turned into the plain ones that the screens draw. */

import { withRow } from "./picture.js";

/**
 * @typedef {{id: string}[]} People
 * @typedef {{type: "changes", set: object, members?: People, racers?: People, without?: {members?: string[], racers?: string[]}}} Changes
 * @typedef {{type: "reactions", counts: Record<string, number>, first: {member: string, emoji: string}[]}} Reactions
 */

export class Unpacker {
  /** @type {RoomState | null} */
  #state = null;

  /**
   * @param {Frame | Changes | Reactions} frame
   * @returns {Frame[]}
   */
  unpack(frame) {
    if (frame.type === "reactions") return singly(frame);
    if (frame.type === "changes") return this.#state ? [(this.#state = withChanges(this.#state, frame))] : [];
    if (frame.type === "state") this.#state = frame;
    if (frame.type === "row" && this.#state) this.#state = withRow(this.#state, frame);
    return [frame];
  }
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

/**
 * A few reactions keep their names. A crowd's are counted.
 * @param {Reactions} reactions
 * @returns {Frame[]}
 */
function singly({ counts, first }) {
  const counted = Object.entries(counts).map(([emoji, count]) => ({ member: "", emoji: `${emoji} × ${count}` }));
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return (total > first.length ? counted : first).map((each) => ({ type: "reaction", ...each }));
}
