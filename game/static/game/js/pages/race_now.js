/** Makes every `<button data-race-now data-edition data-language>` find a match and go there. */

import { request } from "../lib/api.js";
import { keep } from "../lib/memory.js";
import { toastError } from "../lib/messages.js";
import { ownPath, timezone } from "../lib/page_data.js";

/** @type {HTMLElement | null} The button whose match is on its way. */
let pressed = null;

function release() {
  pressed?.removeAttribute("aria-busy");
  pressed = null;
}

/** @param {HTMLElement} button */
async function findMatch(button) {
  pressed = button;
  button.setAttribute("aria-busy", "true");
  const { edition, language } = button.dataset;
  try {
    // The zone decides on which day the game counts. A race is worth having without it.
    await request("PATCH", "/me", { timezone }).catch(() => {});
    const { code } = await request("POST", "/matches", { edition, language });
    keep("sessionStorage", "sent-to-match", code);
    // Back then leads to where the racing began, and not through every old match.
    if (document.body.classList.contains("room")) location.replace(ownPath(`/r/${code}`));
    else location.assign(ownPath(`/r/${code}`));
  } catch (error) {
    release();
    toastError(error);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-race-now]");
  if (button instanceof HTMLElement && !pressed) findMatch(button);
});

// Back brings a page out of the browser's cache just as it was left.
addEventListener("pageshow", release);
