import { byId, make, makeButton } from "../lib/dom.js";
import { ChatLog } from "../live/chat_log.js";
import { redraw, setText } from "../live/drawing.js";
import { askToEndRound, askToRemove, askToRename, showDeparted, startLabel } from "../live/hosting.js";
import { member } from "../live/picture.js";
import { Settings } from "../live/settings.js";
import { badgedName, teamName } from "../results/badges.js";

/** @param {RoomState} state */
function waitingFor(state) {
  if (state.phase === "racing" || state.next_round_at || !state.host || state.host === state.you) return "";
  return interpolate(gettext("%(name)s will start the race"), { name: member(state, state.host)?.name ?? gettext("The host") }, true);
}

/** What runs the room, when the big screen is in the host's browser. */
export class HostControls {
  /** @type {RoomState | null} */
  #state = null;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.settings = new Settings(send);
    this.chat = new ChatLog((person) => this.#state && askToRemove(person, this.#state, send));
    byId("start").addEventListener("click", () => send({ type: "start", round: this.#round + 1 }));
    byId("pause").addEventListener("click", () => send({ type: "pause" }));
    byId("stop-racing").addEventListener("click", () => send({ type: "join", screen: true, role: "spectator" }));
    byId("end-round").addEventListener("click", () => askToEndRound(this.#round, send));
    for (const button of byId("add-bot").querySelectorAll("button")) {
      button.addEventListener("click", () => send({ type: "add_bot", level: button.value }));
    }
  }

  get #round() {
    return this.#state?.round ?? 0;
  }

  /** @param {RoomState} state */
  show(state) {
    const [isHost, racing] = [state.host === state.you, state.phase === "racing"];
    this.#state = state;
    this.chat.show(state);
    setText("waiting-for", waitingFor(state));
    byId("host-controls").hidden = !isHost;
    if (!isHost) {
      for (const id of ["race-dialog", "players-dialog", "chat"]) byId(id, HTMLDialogElement).close();
      return;
    }
    setText("start", startLabel(state));
    Object.assign(byId("start"), { hidden: racing, disabled: !state.members.some(({ role, bot }) => role === "racer" && !bot) });
    byId("pause").hidden = !state.next_round_at;
    byId("end-round").hidden = !racing;
    byId("stop-racing").hidden = racing || member(state, state.you)?.role !== "racer";
    byId("add-bot", HTMLFieldSetElement).disabled = racing;
    byId("add-bot").hidden = state.settings.mode === "pack";
    byId("open-chat").hidden = !state.settings.chat;
    this.settings.show(state);
    showDeparted(state, this.send);
    redraw("players", [state.members, state.settings.teams, state.stand_in, racing], () => state.members.map((each) => this.#playerLine(each, state)));
  }

  /**
   * @param {Member} player
   * @param {RoomState} state
   */
  #playerLine(player, state) {
    const { id, bot, team } = player;
    const line = make("li", {}, make("span", {}, ...badgedName(player)));
    if (team && state.phase !== "racing") {
      const next = (team % state.settings.teams) + 1;
      const label = interpolate(gettext("Move to %(team)s"), { team: teamName(next) }, true);
      line.append(makeButton(label, "chip", () => this.send({ type: "team", member: id, team: next })));
    }
    if (id === state.you) return line;
    if (!bot) line.append(makeButton(gettext("Give a new name"), "chip", () => askToRename(player, state, this.send)));
    line.append(makeButton(gettext("Remove"), "chip", () => (bot ? this.send({ type: "kick", member: id }) : askToRemove(player, state, this.send))));
    return line;
  }
}
