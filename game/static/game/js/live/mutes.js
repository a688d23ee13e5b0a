/** The people whose chat and reactions this browser leaves out. */

import { keep, recall } from "../lib/memory.js";

const MOST_REMEMBERED = 200;

/** @type {Set<string>} */
const muted = new Set(recall("localStorage", "muted-people") ?? []);

/** @param {string} id Of a member. */
export const isMuted = (id) => muted.has(id);

/** @param {string} id */
export function toggleMute(id) {
  if (!muted.delete(id)) muted.add(id);
  keep("localStorage", "muted-people", [...muted].slice(-MOST_REMEMBERED));
  document.dispatchEvent(new Event("mutechange"));
}
