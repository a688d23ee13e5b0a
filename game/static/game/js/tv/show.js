import { clueWithTerm } from "../board/terms.js";
import { animate, byId } from "../lib/dom.js";
import { site } from "../lib/page_data.js";
import { setText } from "../live/drawing.js";
import { orderOf } from "../live/picture.js";
import { newSolves } from "../live/solves.js";
import { play } from "../live/sounds.js";
import { BoardWall } from "../results/board_wall.js";
import { formatOf } from "../results/formats.js";
import { leadersFirst } from "../results/ranking.js";
import { lastPlayed } from "../results/replay.js";
import { showClocks } from "./clocks.js";
import { showEnding, showWord } from "./ending.js";
import { showLobby } from "./lobby.js";
import { showScene } from "./scenes.js";

const TICK_MS = 100;
// For this long a round has the screen to itself, and then it is the series' turn.
const REVEAL_SECONDS = 7;

/**
 * Boards keep their places in a race, so that everyone can find their own.
 * @param {RoomState} state
 */
function inWallOrder(state) {
  if (state.phase === "results" || formatOf(state).runsOn) return leadersFirst(state.racers, orderOf(state)).map(lastPlayed);
  return [...state.racers].sort((one, other) => (one.team ?? 0) - (other.team ?? 0));
}

/** @param {RoomState} state */
function progress(state) {
  const { icon, title, runsOn } = formatOf(state);
  const facts = { solved: state.racers.filter(({ solved }) => solved).length, count: state.racers.length };
  return runsOn || !facts.solved || state.phase !== "racing" ? `${icon} ${title}` : interpolate(gettext("%(solved)s of %(count)s got it"), facts, true);
}

/** Takes the big screen from scene to scene. It paints on a tick, however fast a hundred racers' frames come. */
export class Show {
  #store;
  #stale = false;
  #seriesTurn = false;
  /** @type {boolean | null} Whether someone has asked for the series or for the round. */
  #wantsSeries = null;
  #wall = new BoardWall(byId("rivals"), () => ({
    width: byId("wall-space").clientWidth,
    height: byId("wall-space").clientHeight,
    leastLabel: Math.max(12, innerHeight / 54),
  }));

  /** @param {import("../live/store.js").RoomStore} store */
  constructor(store) {
    this.#store = store;
    setInterval(() => this.#tick(), TICK_MS);
    addEventListener("resize", () => (this.#stale = true));
    document.fonts.addEventListener("loadingdone", () => (this.#stale = true));
    byId("turn").addEventListener("click", () => {
      this.#wantsSeries = !this.#seriesTurn;
    });
  }

  /** @param {RoomState} state */
  update(state) {
    const { before } = this.#store;
    this.#stale = true;
    if (before?.round !== state.round) {
      this.#wantsSeries = null;
      setText("news", formatOf(state).runsOn ? formatOf(state).line : gettext("Who'll get it first?"));
      setText("news-note", "");
    }
    for (const { text } of newSolves(before, state)) this.#tellSolve(text, state);
    if (before?.phase === "racing" && state.phase === "results") play("over");
  }

  /**
   * @param {string} text
   * @param {RoomState} state
   */
  #tellSolve(text, { racers }) {
    const isFirst = racers.reduce((sum, { solved }) => sum + solved, 0) === 1;
    setText("news-note", isFirst ? "" : (byId("news").textContent ?? ""));
    setText("news", text);
    animate(byId("news"), "fresh");
    play("solve");
  }

  #tick() {
    const { state } = this.#store;
    if (!state) return;
    const hasSeries = Boolean(state.standings && (state.legs > 1 || state.standings.winners.length));
    const revealIsOver = state.ended_at !== null && this.#store.clock.secondsUntil(state.ended_at) < -REVEAL_SECONDS;
    const seriesTurn = hasSeries && (this.#wantsSeries ?? revealIsOver);
    showClocks(state, this.#store.clock);
    if (!this.#stale && seriesTurn === this.#seriesTurn) return;
    [this.#stale, this.#seriesTurn] = [false, seriesTurn];
    byId("turn").hidden = !hasSeries;
    setText("turn", seriesTurn ? gettext("This round") : state.standings?.winners.length ? gettext("Podium") : gettext("The series"));
    this.#paint(state, seriesTurn ? state.standings : null);
  }

  /**
   * @param {RoomState} state
   * @param {Standings | null} series
   */
  #paint(state, series) {
    const onPodium = Boolean(series?.winners.length);
    if (onPodium && document.body.dataset.scene === "reveal") play("win");
    showScene(state.phase === "results" ? (onPodium ? "podium" : "reveal") : state.phase);
    for (const part of document.querySelectorAll("[data-unlocked]")) part.toggleAttribute("hidden", state.locked);
    byId("locked-note").hidden = !state.locked;
    if (state.phase === "lobby") return showLobby(state);

    document.body.classList.toggle("marked", site.editions[state.edition]?.always_marked);
    setText("round-name", formatOf(state).roundName(state));
    setText("progress", progress(state));
    setText("clue", clueWithTerm(state));
    showWord(state);
    if (state.phase === "results") showEnding(state, series, onPodium);
    const away = new Set(state.members.filter(({ connected }) => !connected && state.phase === "racing").map(({ id }) => id));
    this.#wall.show(inWallOrder(state), state, { away, typing: this.#store.typing, silent: true });
  }
}
