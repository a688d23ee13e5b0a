/** The line of news under the clock. It keeps its height, so the board never moves. */

import { byId, make } from "../lib/dom.js";

const PASSING_MS = 7000;
const SOLVE_FIRST_MS = 2500;

/** @type {HTMLElement | string} */
let standing = "";
let standingSince = 0;
let timer = 0;
let speaker = "";

/**
 * News of the race. It stays until there is more.
 * @param {"solve" | "own" | "word" | "note"} kind
 * @param {...(Node | string)} line
 */
export function report(kind, ...line) {
  clearTimeout(timer);
  standing = make("span", { "data-kind": kind, class: kind === "word" ? "secret" : "" }, ...line);
  standingSince = performance.now();
  byId("ticker").replaceChildren(standing);
}

/**
 * Something said. It gives fresh news its moment, and later makes way for it again.
 * @param {string} id Of the speaker.
 * @param {...(Node | string)} line
 */
export function mention(id, ...line) {
  speaker = id;
  clearTimeout(timer);
  const wait = standing ? standingSince + SOLVE_FIRST_MS - performance.now() : 0;
  timer = setTimeout(() => {
    // It could name the word to a stream.
    byId("ticker").replaceChildren(make("span", { "data-kind": "said", class: "secret" }, ...line));
    timer = setTimeout(() => byId("ticker").replaceChildren(standing), PASSING_MS);
  }, wait);
}

/** @param {string[]} ids Of people whose words are no longer to be shown. */
export function dropMentionOf(ids) {
  if (!ids.includes(speaker)) return;
  speaker = "";
  clearTimeout(timer);
  byId("ticker").replaceChildren(standing);
}

export function clearTicker() {
  clearTimeout(timer);
  standing = "";
  byId("ticker").replaceChildren();
}
