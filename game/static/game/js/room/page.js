/** Getting into a room, staying in it and leaving it. */

import "../race_now.js";
import { request } from "../api.js";
import { byId } from "../dom.js";
import { recall } from "../memory.js";
import { page, timezone } from "../page_data.js";
import { guardExits } from "./leaving.js";
import { Screen } from "./screen.js";
import { RoomSocket } from "./socket.js";
import { guardAddress } from "./streamer.js";
import { closingReason, showView } from "./views.js";

/** @type {{name?: string, role?: string}} From the door. Once seated, the server knows both. */
let introduction = {};
let joined = false;
let turnedAway = "";
let wantsRematch = location.hash === "#rematch";

const socket = new RoomSocket(page.code, {
  greeting: () => ({ type: "join", ...introduction }),
  receive(frame) {
    if (frame.type === "refused" && !joined) return refusedEntry(frame);
    screen.receive(frame);
    if (frame.type !== "state" || joined) return;
    [joined, introduction, turnedAway] = [true, {}, ""];
    byId("offline").hidden = true;
    screen.board.resend();
    if (wantsRematch && frame.phase === "results" && frame.series_over && frame.host === frame.you) screen.start();
    wantsRematch = false;
  },
  lost() {
    joined = false;
    byId("offline").hidden = false;
  },
  ended(code) {
    joined = false;
    screen.state = null;
    byId("offline").hidden = true;
    // A room that is full of racers may still have space to watch.
    if (code === 4409) return showDoor(turnedAway);
    showView("closed");
    byId("closed-reason").textContent = turnedAway || closingReason(code);
  },
});
const screen = new Screen(socket);

/** @param {RefusedFrame} frame */
function refusedEntry({ command, code, message }) {
  if (command !== "join") return;
  if (code === "unavailable") return socket.retry();
  turnedAway = message;
  if (code === "invalid" || code === "too_many") {
    socket.close();
    showDoor(message);
  }
}

/** @param {string} problem */
function showDoor(problem) {
  showView("door");
  byId("door-problem").textContent = problem;
  byId("door").querySelector("input")?.focus();
}

async function enter() {
  // The zone decides whether a daily race counts. A room is worth entering without it.
  if (timezone !== page.timezone) await request("PATCH", "/me", { timezone }).catch(() => {});
  socket.open();
}

byId("door").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = String(new FormData(byId("door", HTMLFormElement)).get("name"));
  introduction = { name, role: event.submitter?.getAttribute("value") ?? "racer" };
  enter();
});
guardExits(
  () => screen.state,
  (address) => {
    socket.send({ type: "leave" });
    socket.close();
    if (address) location.assign(address);
    else location.replace("/");
  },
);
// A page that is kept for Back must not stay in the room.
addEventListener("pagehide", () => socket.close());
// Back may bring up a kept page whose socket is closed.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Someone who comes on from a match has their name already.
const expected = recall("sessionStorage", "expected-in") === location.pathname;
guardAddress();
if (page.seated || expected || byId("door").hasAttribute("data-match")) enter();
else showDoor("");
