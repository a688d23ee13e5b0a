import { site } from "../lib/page_data.js";

const ANY_LETTER = { includes: (/** @type {string} */ letter) => /^[\p{L}\p{M}]$/u.test(letter) && !/[\u0300-\u036f]/.test(letter) };

/**
 * A pack in a language that the site does not have brings its own keys, and takes any other letter that is typed.
 * @param {Game} game
 * @returns {KeyboardLayout | undefined}
 */
export const layoutOf = ({ keyboard, language }) =>
  keyboard ? { alphabet: ANY_LETTER, rows: keyboard, folding: { ς: "σ", ß: "ss" } } : site.keyboards[language];
