import { formatOf } from "../results/formats.js";

/** @param {RoomState} state */
export function ownRacer(state) {
  return state.phase === "lobby" ? undefined : state.racers.find((racer) => racer.id === state.you);
}

/**
 * Whether the viewer knows a word of this round that somebody else may still be on.
 * @param {RoomState} state
 */
export function knowsWord({ phase, answer, earlier_answers: earlier, racers, game }) {
  const open = phase === "racing" || game?.kind === "daily" || racers.some(({ status }) => status === "did_not_finish");
  return open && Boolean(answer || earlier.length);
}

/**
 * @param {RoomState} state
 * @param {string | null} id
 */
export function member(state, id) {
  return state.members.find((each) => each.id === id);
}

/**
 * A few reactions keep their names. A crowd's are counted.
 * @param {ReactionsFrame} frame
 * @param {RoomState} state
 */
export function reactionsIn({ counts, first }, state) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  if (total > first.length) return Object.entries(counts).map(([emoji, count]) => ({ id: "", name: "", emoji: `${emoji} × ${count}` }));
  return first.map(({ member: id, emoji }) => ({ id, name: member(state, id)?.name ?? "", emoji }));
}

/** @param {RoomState} state */
export const orderOf = (state) => ({ ranking: state.settings.ranking, lead: formatOf(state).lead });
