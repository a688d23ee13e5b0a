/**
 * A racer's boards in order. Only a sprint gives more than one.
 * @param {Recording} recording
 * @returns {RecordedBoard[]}
 */
export const boardsOf = (recording) => [.../** @type {RecordedBoard[]} */ (recording.earlier ?? []), { ...recording, guesses: recording.rows.length }];

/**
 * A racer with one of their boards in front.
 * @param {Recording} recording
 * @param {number} index
 * @returns {Recording}
 */
export function racerOnBoard(recording, index) {
  const boards = boardsOf(recording).slice(0, index + 1);
  const { rows = [], times = [], status = "playing", seconds = null, hints = 0 } = boards[index] ?? {};
  const solved = boards.filter((board) => board.status === "won").length;
  return { ...recording, rows, times, status, seconds, hints, solved, board: index + 1, earlier: boards.slice(0, -1) };
}

/**
 * A recorded game as it stood at some moment.
 * @param {Recording} recording
 * @param {number} seconds
 * @returns {Racer}
 */
export function racerAt(recording, seconds) {
  const boards = boardsOf(recording);
  const index = boards.findIndex(({ times }) => times.some((time) => time > seconds));
  if (index < 0) return recording;
  const racer = racerOnBoard(recording, index);
  const rows = racer.rows.slice(0, racer.times.filter((time) => time <= seconds).length);
  return { ...racer, rows, status: "playing", rank: null, left: false, seconds: null, solved: racer.solved - Number(racer.status === "won") };
}

/**
 * A racer with the last board that they played in front, where the round ended on one that they had only been dealt.
 * @template {Racer} R
 * @param {R} racer
 * @returns {R}
 */
export function lastPlayed(racer) {
  const board = racer.earlier?.at(-1);
  return board?.rows && !racer.rows.length ? { ...racer, rows: board.rows, status: board.status, seconds: board.seconds } : racer;
}
