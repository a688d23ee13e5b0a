/** A room is drawn again at every frame. These leave alone what has not changed, so it keeps its focus and its motion. */

import { byId, make } from "../lib/dom.js";

/** @type {Map<string, string>} */
const drawnFrom = new Map();

/**
 * @param {string} id
 * @param {string} text
 * @returns {boolean} Whether it changed.
 */
export function setText(id, text) {
  const changed = byId(id).textContent !== text;
  if (changed) byId(id).textContent = text;
  return changed;
}

/**
 * @param {string} id
 * @param {unknown} facts All that the children depend on.
 * @param {() => (Node | string)[]} children
 */
export function redraw(id, facts, children) {
  const picture = JSON.stringify(facts);
  if (drawnFrom.get(id) === picture) return;
  drawnFrom.set(id, picture);
  const focused = byId(id).contains(document.activeElement) && document.activeElement?.id;
  byId(id).replaceChildren(...children());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Record<string, unknown>} wanted Whether each element is shown, by id. */
export function showParts(wanted) {
  for (const [id, shown] of Object.entries(wanted)) byId(id).hidden = !shown;
}

const FLOAT_MS = 3000;

/**
 * Shows a reaction for a moment.
 * @param {HTMLElement} floats
 * @param {number} most How many it shows at once.
 * @param {{name: string, emoji: string}} reaction
 */
export function float(floats, most, { name, emoji }) {
  const line = floats.appendChild(make("p", {}, `${emoji} `, make("bdi", {}, name)));
  if (floats.children.length > most) floats.firstElementChild?.remove();
  setTimeout(() => line.remove(), FLOAT_MS);
}
