/** Getting into a room, staying in it and leaving it. */

import "../board/several.js";
import "../pages/race_now.js";
import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { dismissToast } from "../lib/messages.js";
import { ownPath, page, timezone } from "../lib/page_data.js";
import { showLost } from "../live/connection_banner.js";
import { setText } from "../live/drawing.js";
import { RoomSocket } from "../live/socket.js";
import { guardExits } from "./leaving.js";
import { Screen } from "./screen.js";
import { closingReason, guardAddress, showView } from "./views.js";

// Someone who is shut out only for a while asks again this often.
const KNOCK_MS = 5000;

/** @type {{name?: string, role?: string}} From the door. Once seated, the server knows both. */
let introduction = {};
let joined = false;
let hasBeenIn = false;
let nextKnock = 0;
let wantsRematch = location.hash === "#rematch";

const socket = new RoomSocket(page.code, {
  greeting() {
    joined = false;
    return { type: "join", resume: hasBeenIn, ...introduction };
  },
  receive(frame) {
    if (frame.type === "refused" && !joined) return refusedEntry(frame);
    screen.receive(frame);
    if (frame.type !== "state" || joined) return;
    [joined, hasBeenIn, introduction] = [true, true, {}];
    byId("offline").hidden = true;
    screen.resend();
    if (wantsRematch && frame.phase === "results" && frame.series_over && frame.host === frame.you) screen.start();
    wantsRematch = false;
  },
  lost(blocked) {
    joined = false;
    showLost(blocked);
  },
  ended(code, refusal) {
    joined = false;
    byId("offline").hidden = true;
    // A room that is full of racers may still have space to watch.
    if (code === 4409) return showDoor(refusal?.message ?? "");
    showView("closed");
    dismissToast();
    setText("closed-reason", refusal?.message ?? closingReason(code));
    byId("try-again").hidden = code === 4404 || refusal?.code === "closed";
    clearTimeout(nextKnock);
    if (refusal?.temporary) nextKnock = setTimeout(() => socket.open(), KNOCK_MS);
  },
});
const screen = new Screen(socket);

/** @param {RefusedFrame} frame */
function refusedEntry({ command, code, message }) {
  if (command !== "join") return;
  if (code === "unavailable") return socket.retry();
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
byId("try-again").addEventListener("click", () => location.reload());
guardExits(
  () => socket.store.state,
  (address) => {
    socket.send({ type: "leave" });
    socket.close();
    if (address) location.assign(address);
    else location.replace(ownPath("/"));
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
