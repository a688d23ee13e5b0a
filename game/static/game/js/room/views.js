import { byId } from "../lib/dom.js";
import { keep } from "../lib/memory.js";
import { ownPath } from "../lib/page_data.js";

/** @typedef {"door" | "lobby" | "waiting" | "racing" | "watching" | "results" | "closed"} View */

/**
 * Shows the parts of the page that name this view in `data-views`.
 * @param {View} view
 * @param {boolean} [afresh] Even if it is on show already, as when one round follows straight on another.
 * @returns {boolean} Whether it is another view than before.
 */
export function showView(view, afresh = false) {
  if (document.body.dataset.view === view && !afresh) return false;
  document.body.dataset.view = view;
  document.body.classList.toggle("playing", view === "racing");
  for (const part of document.querySelectorAll("[data-views]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
  byId("play-area").hidden = view !== "racing";
  byId("rivals").classList.toggle("gallery", view !== "racing");
  if (view === "door" || view === "closed") byId("start-bar").hidden = true;
  if (view === "racing" || view === "closed") for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  window.scrollTo(0, 0);
  if (view === "lobby") byId("lobby-title").focus({ preventScroll: true });
  if (view === "waiting") byId("match-title").focus({ preventScroll: true });
  if (view === "watching" || view === "results") byId("outcome-title").focus({ preventScroll: true });
  return true;
}

/** @param {number} code Of a closing that came with no refusal. */
export function closingReason(code) {
  if (code === 4401) return gettext("Reload to get back in. If that doesn't help, allow cookies for this site.");
  return gettext("This room has closed");
}

/** Streamer mode keeps the room's code out of the address bar. The styles hide the rest. */
export function guardAddress() {
  const path = location.pathname;
  const apply = () => {
    const streaming = document.documentElement.hasAttribute("data-streamer");
    keep("sessionStorage", "streamed-room", path);
    history.replaceState(null, "", streaming ? ownPath("/race/#streaming") : path);
  };
  document.addEventListener("localchoice", apply);
  apply();
}
