import { byId } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { float } from "../live/drawing.js";
import { isMuted } from "../live/mutes.js";

const MOST_FLOATS = 3;
const TRAY_MS = 3000;

/**
 * On a phone the reactions are in a tray, which shuts soon after a tap so that the news shows again.
 * @param {Send} send
 */
export function offerReactions(send) {
  const toggle = byId("react");
  let timer = 0;
  /** @param {boolean} open */
  function setOpen(open) {
    clearTimeout(timer);
    if (!open && byId("reactions").contains(document.activeElement)) toggle.focus();
    toggle.setAttribute("aria-expanded", String(open));
  }
  toggle.addEventListener("click", () => setOpen(toggle.getAttribute("aria-expanded") !== "true"));
  for (const button of byId("reactions").children) {
    button.addEventListener("click", () => {
      send({ type: "react", emoji: button.textContent });
      clearTimeout(timer);
      timer = setTimeout(setOpen, TRAY_MS, false);
    });
  }
}

/** @param {{id: string, name: string, emoji: string}} reaction */
export function showReaction(reaction) {
  if (isMuted(reaction.id)) return;
  float(byId("floats"), MOST_FLOATS, reaction);
  if (!document.documentElement.hasAttribute("data-muted")) announce(`${reaction.name}: ${reaction.emoji}`);
}
