import { byId } from "../lib/dom.js";

/** @typedef {"lobby" | "racing" | "reveal" | "podium" | "closed"} Scene */

/**
 * Shows the parts of the page that name this scene in `data-scenes`.
 * @param {Scene} scene
 */
export function showScene(scene) {
  if (document.body.dataset.scene === scene) return;
  document.body.dataset.scene = scene;
  for (const part of document.querySelectorAll("[data-scenes]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-scenes")?.split(" ").includes(scene));
  }
  if (scene === "racing" || scene === "closed") for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {number} code Of the socket's closing.
 * @param {RefusedFrame} [refusal]
 * @returns {[title: string, advice: string, mayTryAgain: boolean]}
 */
function closing(code, refusal) {
  if (refusal?.code === "locked") return [gettext("This room is locked"), gettext("Ask the host to unlock it, or open this page in their browser."), true];
  if (refusal?.code === "kicked") return [refusal.message, "", true];
  if (code === 4409) return [gettext("This room is full"), gettext("It has as many screens as it can take."), true];
  if (code === 4401) return [gettext("Reload to get back in. If that doesn't help, allow cookies for this site."), "", true];
  return [gettext("This room has closed"), gettext("Open a new one to race again."), false];
}

/**
 * @param {number} code
 * @param {RefusedFrame} [refusal]
 */
export function showClosed(code, refusal) {
  const [title, advice, mayTryAgain] = closing(code, refusal);
  showScene("closed");
  byId("closed-title").textContent = title;
  byId("closed-advice").textContent = advice;
  byId("try-again").hidden = !mayTryAgain;
}

/**
 * Lowers an element's `--fit` from 1 until it holds all its contents. Nobody can scroll a big screen.
 * @param {string} id
 */
export function shrinkToFit(id) {
  const element = byId(id);
  for (let fit = 1; fit > 0.15; fit *= 0.93) {
    element.style.setProperty("--fit", String(fit));
    if (element.scrollHeight <= element.clientHeight) return;
  }
}
