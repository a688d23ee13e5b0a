/** The big screen's connection to its room. */

import { byId, make } from "../dom.js";
import { dismissToast } from "../messages.js";
import { page } from "../page_data.js";
import { Commands } from "../room/hosting.js";
import { member, withRow } from "../room/picture.js";
import { showLost } from "../room/connection_banner.js";
import { RoomSocket } from "../room/socket.js";
import { soundSwitch } from "../room/sounds.js";
import { HostControls } from "./host.js";
import { showClosed } from "./scenes.js";
import { Show } from "./show.js";

const MOST_REACTIONS = 4;
const REACTION_MS = 3000;

/** @type {RoomState | null} */
let state = null;

const socket = new RoomSocket(page.code, {
  greeting: () => ({ type: "join", screen: true }),
  receive,
  lost: showLost,
  ended(code, refusal) {
    state = null;
    show.stop();
    byId("offline").hidden = true;
    dismissToast();
    showClosed(code, refusal);
  },
});
const show = new Show();
const commands = new Commands(socket);
const host = new HostControls(commands.send);

/** @param {Frame} frame */
function receive(frame) {
  if (frame.type === "state" || frame.type === "beat") show.clock.set(frame.now);
  if (frame.type === "state") {
    state = frame;
    byId("offline").hidden = true;
    host.show(state);
    show.update(state);
  } else if (frame.type === "refused") refused(frame);
  else if (!state) return;
  else if (frame.type === "row") show.update((state = withRow(state, frame)), frame.racer);
  else if (frame.type === "typing" && frame.round === state.round) show.typing(frame.letters);
  else if (frame.type === "said") host.chat.add(frame, state);
  else if (frame.type === "reaction") showReaction(member(state, frame.member)?.name ?? "", frame.emoji);
}

/** @param {RefusedFrame} frame */
function refused(frame) {
  const { command, code } = frame;
  if (command === "join" && ["unavailable", "too_many"].includes(code)) return socket.retry();
  if (!state) return;
  commands.refused(frame);
  // The settings go back to what is true.
  host.show(state);
}

/**
 * @param {string} name
 * @param {string} emoji
 */
function showReaction(name, emoji) {
  const reactions = byId("reactions");
  const line = reactions.appendChild(make("p", {}, `${emoji} `, make("bdi", {}, name)));
  if (reactions.children.length > MOST_REACTIONS) reactions.firstElementChild?.remove();
  setTimeout(() => line.remove(), REACTION_MS);
}

/* eslint-disable floor/scripts -- a browser without these gets no button, and its screen may sleep */
// Nobody touches a big screen, so it would fall asleep. Where this is refused, it still may.
function stayAwake() {
  if (!document.hidden && "wakeLock" in navigator) navigator.wakeLock.request("screen").catch(() => {});
}

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
/* eslint-enable floor/scripts */
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
soundSwitch(byId("sound"));
socket.open();
