/** The big screen's connection to its room. */

import { byId } from "../lib/dom.js";
import { dismissToast } from "../lib/messages.js";
import { page } from "../lib/page_data.js";
import { showLost } from "../live/connection_banner.js";
import { float } from "../live/drawing.js";
import { Commands } from "../live/hosting.js";
import { reactionsIn } from "../live/picture.js";
import { RoomSocket } from "../live/socket.js";
import { soundSwitch } from "../live/sounds.js";
import { HostControls } from "./host.js";
import { showClosed } from "./scenes.js";
import { Show } from "./show.js";

const MOST_REACTIONS = 4;

const socket = new RoomSocket(page.code, {
  greeting: () => ({ type: "join", screen: true }),
  receive,
  lost: showLost,
  ended(code, refusal) {
    byId("offline").hidden = true;
    dismissToast();
    showClosed(code, refusal);
  },
});
const show = new Show(socket.store);
const commands = new Commands(socket);
const host = new HostControls(commands.send);

/** @param {Frame} frame */
function receive(frame) {
  const { state } = socket.store;
  if (frame.type === "refused") return refused(frame);
  if (!state) return;
  if (frame.type === "state") {
    byId("offline").hidden = true;
    host.show(state);
  }
  if (frame.type === "said") host.chat.add(frame, state);
  else if (frame.type === "reactions") for (const each of reactionsIn(frame, state)) float(byId("reactions"), MOST_REACTIONS, each);
  else show.update(state);
}

/** @param {RefusedFrame} frame */
function refused(frame) {
  const [{ command, code }, { state }] = [frame, socket.store];
  if (command === "join" && ["unavailable", "too_many"].includes(code)) return socket.retry();
  if (!state) return;
  commands.refused(frame);
  // The settings go back to what is true.
  host.show(state);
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
