import { Draft } from "../board/draft.js";
import { PlayArea } from "../board/play_area.js";
import { insist } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { ownRacer } from "../live/picture.js";
import { formatOf } from "../results/formats.js";

const TYPING_MS = 250;
// In a larger race the dots are too small to see, and would be most of what a phone is sent.
const MOST_TYPISTS = 30;
const RESEND_MS = 1500;

/** The viewer's own board, played over the room's socket. */
export class OwnBoard {
  /** @type {RoomState | null} */
  #state = null;
  #typed = { now: 0, told: 0 };
  /** The game whose last row has finished turning. */
  #doneWith = "";
  /** The game that is being finished after its round. */
  #alone = "";
  /** @type {{game: string, rows: number} | null} A finished word that is having its moment before the next. */
  #lingering = null;
  #socket;
  #area;

  /**
   * @param {import("../live/socket.js").RoomSocket} socket
   * @param {() => void} changed Called when `inUse` may have changed with no news from the server.
   */
  constructor(socket, changed) {
    this.#socket = socket;
    this.#area = new PlayArea({
      send: (game, word, row) => {
        if (game.id === this.#state?.game?.id) socket.ask({ type: "guess", round: this.#state.round, board: this.#racer?.board, word, row });
      },
      typed: (letters) => (this.#typed.now = letters),
      finished: (game) => {
        this.#doneWith = game.id;
        this.#moveOnSoon();
        changed();
      },
    });
    for (const id of ["finish-alone", "back-to-results"]) {
      byId(id).addEventListener("click", () => {
        this.#alone = id === "finish-alone" ? (this.#state?.game?.id ?? "") : "";
        changed();
        if (this.#alone && matchMedia("(pointer: fine)").matches) byId("letters").focus({ preventScroll: true });
      });
    }
    document.addEventListener("localchoice", () => this.#area.game && this.#area.show(this.#area.game));
    setInterval(() => this.#tellTyping(), TYPING_MS);
  }

  get #racer() {
    return this.#state ? ownRacer(this.#state) : undefined;
  }

  get finishingAlone() {
    return this.#state?.game?.id === this.#alone && this.#alone !== this.#doneWith;
  }

  /** One's own last row gets to finish turning, even when it has ended the round. */
  get inUse() {
    const [racer, state] = [this.#racer, this.#state];
    if (racer && !racer.left && state?.phase === "racing" && !formatOf(state).hasPlace(racer)) return true;
    return Boolean(racer && this.#state?.game?.id !== this.#doneWith && (racer.status !== "did_not_finish" || this.finishingAlone));
  }

  /** @param {RoomState} state */
  isNewIn(state) {
    return state.phase === "racing" && Boolean(ownRacer(state)) && state.game?.id !== this.#area.game?.id;
  }

  /** @param {RoomState} state */
  show(state) {
    const [area, before, sameRound] = [this.#area, this.#racer, this.#state?.round === state.round];
    this.#state = state;
    const [racer, { game }] = [this.#racer, state];
    if (!sameRound && before && area.game) sendLateGuesses(area.game);
    if (!sameRound) this.#typed = { now: 0, told: 0 };
    if (!sameRound || state.phase !== "racing") {
      this.#lingering = null;
      area.endRun();
    }
    area.runsOn = state.phase === "racing" && formatOf(state).runsOn;
    area.toolbar.hintsAllowed = state.settings.hints;
    if (!racer || !game) return;
    // Rivals forget the count at each row, and an older count may reach them after it.
    if (before && (racer.rows.length !== before.rows.length || racer.board !== before.board)) this.#typed.told = NaN;
    const left = area.runsOn && sameRound && before && racer.earlier[before.board - 1];
    const word = left && formatOf(state).pauseMs && state.earlier_answers[before.board - 1];
    if (word && area.game && area.game.status !== "playing") {
      this.#lingering = { game: area.game.id, rows: left.guesses };
      if (this.#doneWith === area.game.id) this.#moveOnSoon();
      else area.show({ ...area.game, answer: word, spelling: word });
    } else if (left) area.carryOn(game, left.guesses);
    else if (!this.#lingering) area.show(game);
  }

  /** A word that was missed stays longer, so that its answer can be read. */
  #moveOnSoon() {
    const left = this.#lingering;
    if (!left || !this.#state) return;
    const moveOn = () => {
      if (this.#lingering !== left || !this.#state?.game) return;
      this.#lingering = null;
      this.#area.carryOn(this.#state.game, left.rows);
    };
    setTimeout(moveOn, formatOf(this.#state).pauseMs * (this.#area.game?.status === "won" ? 1 : 3));
  }

  resend() {
    this.#area.resend();
  }

  /** @param {RefusedFrame} frame Of a guess. */
  refused(frame) {
    if (frame.code === "unavailable" || frame.code === "too_many") {
      toast(frame.message);
      setTimeout(() => this.resend(), RESEND_MS);
    } else if (frame.code === "hard_mode" && document.documentElement.hasAttribute("data-streamer")) {
      // The server's message names a letter.
      this.#area.refuse({ ...frame, message: gettext("Hard mode: use the letters you have found") });
    } else this.#area.refuse(frame);
  }

  #tellTyping() {
    const { now: letters, told } = this.#typed;
    if (letters === told || this.#state?.phase !== "racing" || this.#state.racers.length > MOST_TYPISTS) return;
    if (this.#socket.send({ type: "typing", round: this.#state.round, letters })) this.#typed.told = letters;
  }
}

/**
 * Plays the guesses that were still unsent when the room went on to another round. Their game is still the player's own.
 * @param {Game} game
 */
async function sendLateGuesses(game) {
  const { queue } = new Draft(game.id);
  try {
    for (const { word, row } of queue) {
      const { status } = await insist("POST", `/games/${game.id}/guesses`, { word, row });
      if (status === "won") return toast(gettext("Your answer to the last round was right, but it arrived too late"));
    }
  } catch {
    // A refusal says only that the guess would not have helped.
  }
}
