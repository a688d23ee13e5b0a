/** The language of the words is remembered once it is picked or played in. Looking at a board is neither. */

import { request } from "../lib/api.js";
import { keep, recall } from "../lib/memory.js";
import { page } from "../lib/page_data.js";

const PICKED = "word-language-picked";

document.querySelector("#word-languages .menu-places")?.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest("a");
  if (link) keep("sessionStorage", PICKED, link.pathname);
});

/** Whether this page was reached by picking its language. */
export const wasPicked = recall("sessionStorage", PICKED) === location.pathname;
keep("sessionStorage", PICKED, null);

/** @param {Game} game It has just begun. A friend's link is no choice of language. */
export function rememberLanguageOf(game) {
  if (page.choice.mode) request("POST", "/games", { puzzle: game.puzzle, remember_language: true }).catch(() => {});
}
