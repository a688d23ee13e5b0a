/** A term is a word as it is written out, with `_` for each tile: "la ____", "___-___". */

import { make } from "../lib/dom.js";

// How wide each is drawn, in tiles.
const [ARTICLE_LETTER, BREAK] = [0.34, 0.45];

/** @param {string} term */
function partsOf(term) {
  const [article = "", ...afterTiles] = term.split("_");
  return { article: article.trim(), afterTiles };
}

/**
 * Puts the article before each row, and the spaces, hyphens and apostrophes between its tiles.
 * @param {HTMLElement} board
 * @param {string} term
 * @returns {number} The width that they add, in tiles.
 */
export function writeOut(board, term) {
  const { article, afterTiles } = partsOf(term);
  const articleWidth = article ? (article.length + 0.5) * ARTICLE_LETTER : 0;
  board.style.setProperty("--article", String(articleWidth));
  board.style.setProperty("--break", String(BREAK));
  for (const row of board.querySelectorAll(".row")) {
    if (article) row.setAttribute("data-article", article);
    row.querySelectorAll("span").forEach((tile, place) => {
      if (afterTiles[place]) tile.after(make("i", { class: "term-break" }, afterTiles[place]));
    });
  }
  return articleWidth + afterTiles.filter(Boolean).length * BREAK;
}

/**
 * The term for a screen reader, such as "la, 4 letters". Empty for a plain word.
 * @param {string} term
 */
export function spokenTerm(term) {
  const count = (/** @type {string} */ tiles) => interpolate(ngettext("%(count)s letter", "%(count)s letters", tiles.length), { count: tiles.length }, true);
  return /[^_]/.test(term) ? (term.match(/_+|[^_ ]+/g) ?? []).map((part) => (part.startsWith("_") ? count(part) : part)).join(", ") : "";
}

/**
 * For the big screen, whose boards are too small to show more than tiles.
 * @param {{clue: string | null, term: string | null, answer: string | null}} round
 */
export function clueWithTerm({ clue, term, answer }) {
  const outline = term && !answer && /[^_]/.test(term) ? term.replaceAll(" ", "\u00a0\u00a0").replaceAll("_", "◻") : "";
  return [clue, outline].filter(Boolean).join(" · ");
}
