import { solves } from "../board/grids.js";
import { byId } from "../lib/dom.js";
import { announce, toast } from "../lib/messages.js";
import { site } from "../lib/page_data.js";
import { share } from "../lib/share.js";
import { showParts } from "../live/drawing.js";
import { headline } from "../live/headline.js";
import { Commands } from "../live/hosting.js";
import { orderOf, ownRacer, reactionsIn } from "../live/picture.js";
import { soundSwitch } from "../live/sounds.js";
import { leadersFirst } from "../results/ranking.js";
import { lastPlayed } from "../results/replay.js";
import { Rivals } from "../results/rivals.js";
import { Result } from "../solo/result.js";
import { Chat } from "./chat.js";
import { commentate } from "./commentary.js";
import { Match } from "./match.js";
import { shareText, showOutcome } from "./outcome.js";
import { OwnBoard } from "./own_board.js";
import { Panel } from "./panel.js";
import { PersonDialogs } from "./person.js";
import { showClocks, showPlace } from "./race_bar.js";
import { offerReactions, showReaction } from "./reactions.js";
import { showStartBar } from "./start_bar.js";
import { showView } from "./views.js";

/** Everything that someone in a room sees, drawn from the room's store. */
export class Screen {
  #store;
  #rivalsDue = false;
  #rivals = new Rivals(byId("rivals"));
  #result = new Result();
  #commands;
  #people;
  #panel;
  #match;
  #chat;

  /** @param {import("../live/socket.js").RoomSocket} socket */
  constructor(socket) {
    this.#store = socket.store;
    const { send } = (this.#commands = new Commands(socket));
    this.#people = new PersonDialogs(send);
    this.#panel = new Panel(send, (id) => this.#people.open(id));
    this.#match = new Match(send, (id) => this.#people.open(id));
    this.#chat = new Chat((command) => socket.ask(command), ({ id, name }) => this.#people.open(id, name));
    this.board = new OwnBoard(socket, () => this.#draw());
    byId("start").addEventListener("click", () => this.start());
    byId("pause").addEventListener("click", () => send({ type: "pause" }));
    byId("share-race").addEventListener("click", () => this.state && share(shareText(this.state)));
    byId("my-result").addEventListener("click", () => this.#openResult());
    offerReactions((command) => socket.send(command));
    soundSwitch(byId("sound"));
    setInterval(() => this.state && this.#drawClocks(this.state), 100);
  }

  get state() {
    return this.#store.state;
  }

  start() {
    if (this.state) this.#commands.send({ type: "start", round: this.state.round + 1 });
  }

  /** Sends again whatever the last connection left unanswered. */
  resend() {
    this.board.resend();
    this.#chat.resend();
  }

  /** @param {Frame} frame */
  receive(frame) {
    const { state, before } = this.#store;
    if (!state) return;
    if (frame.type === "state") this.#showState(state, before);
    else if (frame.type === "row") this.#showRow(frame, state, before);
    else if (frame.type === "typing") this.#drawRivalsSoon();
    else if (frame.type === "reactions") reactionsIn(frame, state).forEach(showReaction);
    else if (frame.type === "said") this.#chat.hear(frame, state);
    else if (frame.type === "refused") this.#refused(frame, state);
  }

  /**
   * @param {RoomState} state
   * @param {RoomState | null} before
   */
  #showState(state, before) {
    if (state.host === state.you && before && before.host !== state.you) {
      toast(state.stand_in ? gettext("You're standing in until the host is back") : gettext("You are the host now"));
    }
    document.body.classList.toggle("marked", site.editions[state.edition]?.always_marked ?? false);
    for (const part of [this.#panel, this.#people, this.#chat, this.#match]) part.show(state);
    // The board has to be on the page before it can take the focus.
    if (this.board.isNewIn(state)) showView("racing", state.round !== before?.round);
    this.board.show(state);
    commentate(before, state);
    this.#draw();
  }

  /**
   * @param {RowFrame} frame
   * @param {RoomState} state
   * @param {RoomState | null} before
   */
  #showRow(frame, state, before) {
    if (frame.racer === state.you) this.board.show(state);
    if (frame.marks.split(" ").some((marks) => solves({ word: null, marks }))) commentate(before, state);
    if (frame.racer === state.you) this.#draw();
    else this.#drawRivalsSoon();
    if (document.body.dataset.view === "watching") showOutcome(state);
  }

  /**
   * @param {RefusedFrame} frame
   * @param {RoomState} state
   */
  #refused(frame, state) {
    const { command, code, message } = frame;
    if (command === "typing" || command === "react" || code === "wrong_round") return;
    if (command === "guess") return this.board.refused(frame);
    if (command === "say") return this.#chat.refused(message);
    if (command === "join" && this.#people.refused(message)) return;
    this.#commands.refused(frame);
    this.#panel.show(state);
  }

  #openResult() {
    if (this.state?.game) this.#result.fill(this.state.game);
    for (const link of byId("result").querySelectorAll("a")) link.target = "_blank";
    this.#result.open();
  }

  #draw() {
    const { state } = this;
    if (!state) return;
    const lobby = state.match ? "waiting" : "lobby";
    const elsewhere = /** @type {const} */ ({ lobby, racing: "watching", results: "results" })[state.phase];
    const view = this.board.inUse ? "racing" : elsewhere;
    if (state.phase !== "lobby") showOutcome(state);
    if (showView(view) && view === "results") announce(headline(state));
    const alone = this.board.finishingAlone;
    showParts({ "start-bar": view !== "racing" && (state.match || view !== "watching"), "alone-bar": alone, "round-facts": !alone, ticker: !alone });
    showParts({ "late-note": ownRacer(state)?.status === "did_not_finish" && state.game?.status === "won" });
    showPlace(state);
    this.#drawClocks(state);
    this.#drawRivalsSoon();
  }

  /** @param {RoomState} state */
  #drawClocks(state) {
    showClocks(state, this.#store.clock);
    showStartBar(state, this.#store.clock);
    this.#match.showClock(state, this.#store.clock);
  }

  /** A big room sends rows faster than a phone can draw them, and one's own marks must not queue behind those. */
  #drawRivalsSoon() {
    if (this.#rivalsDue) return;
    this.#rivalsDue = true;
    requestAnimationFrame(() => {
      this.#rivalsDue = false;
      if (this.state && this.state.phase !== "lobby") this.#drawRivals(this.state);
    });
  }

  /** @param {RoomState} state */
  #drawRivals(state) {
    const atBoard = document.body.dataset.view === "racing";
    const racers = state.racers.filter(({ id }) => !atBoard || id !== state.you).map(lastPlayed);
    const here = new Set(state.members.filter((each) => each.connected).map((each) => each.id));
    const away = new Set(racers.filter(({ id, status }) => status === "playing" && !here.has(id)).map(({ id }) => id));
    this.#rivals.show(leadersFirst(racers, orderOf(state)), state, { you: state.you, away, typing: this.#store.typing, solvesTold: true });
    showPlace(state);
  }
}
