/**
 * The room after a row has landed. A row that is already there, or that would leave a gap, changes nothing.
 * @param {RoomState} state
 * @param {RowFrame} frame
 * @returns {RoomState}
 */
export function withRow(state, frame) {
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
