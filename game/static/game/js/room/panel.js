import { byId } from "../lib/dom.js";
import { page } from "../lib/page_data.js";
import { share } from "../lib/share.js";
import { redraw, setText, showParts } from "../live/drawing.js";
import { askToEndRound, showDeparted } from "../live/hosting.js";
import { isMuted } from "../live/mutes.js";
import { member } from "../live/picture.js";
import { Settings } from "../live/settings.js";
import { namesOf } from "../results/formats.js";
import { memberLines } from "./members.js";

/** The invitation, the people and the settings: the lobby itself, and later a dialog. */
export class Panel {
  /** @type {RoomState | null} */
  #state = null;
  #settings;

  /**
   * @param {Send} send
   * @param {(id: string) => void} openPerson
   */
  constructor(send, openPerson) {
    this.send = send;
    this.openPerson = openPerson;
    this.#settings = new Settings(send);
    byId("invite").addEventListener("click", () => share(`${gettext("Race me to a word:")} ${page.url}`));
    byId("end-round").addEventListener("click", () => this.#endRound());
    byId("switch-role").addEventListener("click", () => send({ type: "join", role: this.#watching ? "racer" : "spectator" }));
    byId("fresh-word").addEventListener("click", () => send({ type: "configure", settings: { mode: "free" } }));
    byId("change-race").addEventListener("click", () => {
      byId("room-dialog").classList.add("settings-first");
      byId("room-dialog", HTMLDialogElement).showModal();
    });
    byId("room-dialog").addEventListener("close", () => byId("room-dialog").classList.remove("settings-first"));
    for (const button of document.querySelectorAll("[data-add-bot]")) {
      button.addEventListener("click", () => send({ type: "add_bot", level: button.getAttribute("data-add-bot") }));
    }
    document.addEventListener("mutechange", () => this.#state && this.show(this.#state));
  }

  get #watching() {
    return this.#state && member(this.#state, this.#state.you)?.role === "spectator";
  }

  /** @param {RoomState} state */
  show(state) {
    this.#state = state;
    const { members, match } = state;
    const [isHost, racing] = [state.host === state.you, state.phase === "racing"];
    const home = byId(state.phase === "lobby" && !match ? "lobby" : "room-dialog");
    if (byId("room-panel").parentElement !== home) home.append(byId("room-panel"));

    const listed = [members, members.map(({ id }) => isMuted(id)), state.host, racing, state.series_over, state.settings.teams];
    redraw("members", listed, () => memberLines(state, this.send, this.openPerson));
    showDeparted(state, this.send);
    setText("member-count", String(members.length));
    setText("switch-role", this.#watching ? gettext("Race too") : gettext("Just watch"));
    byId("previous-results", HTMLAnchorElement).href = state.previous_results ?? "";
    showParts({
      "end-round": isHost && racing,
      "switch-role": !match && (!racing || this.#watching),
      "add-bots": isHost && !racing && state.settings.mode !== "pack",
      "previous-results": state.previous_results,
      "invite-card": !match,
      "race-settings": !match,
    });
    this.#showWhoHasPlayed(state);
    this.#settings.show(state);
  }

  /** @param {RoomState} state */
  #showWhoHasPlayed({ members, host, you, settings }) {
    const played = members.filter((each) => each.played && each.role === "racer");
    const text = gettext("Played this word already, so not ranked on it: %(names)s.");
    setText("played-names", interpolate(text, { names: namesOf(played) }, true));
    showParts({ "played-notice": played.length, "fresh-word": host === you && settings.mode !== "pack" });
  }

  async #endRound() {
    if (this.#state && (await askToEndRound(this.#state.round, this.send))) byId("room-dialog", HTMLDialogElement).close();
  }
}
