import { byId, make } from "../dom.js";
import { announce } from "../messages.js";

const MOST_FLOATS = 3;
const FLOAT_MS = 3000;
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

/**
 * @param {string} name
 * @param {string} emoji
 */
export function showReaction(name, emoji) {
  const floats = byId("floats");
  const float = floats.appendChild(make("p", {}, `${emoji} `, make("bdi", {}, name)));
  if (floats.children.length > MOST_FLOATS) floats.firstElementChild?.remove();
  setTimeout(() => float.remove(), FLOAT_MS);
  if (!document.documentElement.hasAttribute("data-muted")) announce(`${name}: ${emoji}`);
}
