/** What a board of several grids adds: folding, split keys, a strip to jump by, and a warning of a word that is none. */

import { request } from "../lib/api.js";
import { byId, make, makeButton, setData } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { rowsOfGrid, solvingRows } from "./grids.js";
import { bestMark } from "./keyboard.js";
import { spokenMark } from "./tiles.js";

/** @typedef {{game: Game, turned: Row[], draft: string, keyboard: import("./keyboard.js").Keyboard}} View */

// More grids than this do not fit a phone, and scroll.
const MOST_IN_SIGHT = 4;
const FOUR_ACROSS_FROM_PX = 760;

const board = byId("board");
const strip = make("div", { class: "grid-strip", role: "group", "aria-label": gettext("Grids") });
/** @type {View | null} */
let view = null;
/** @type {number | null} The grid whose marks the keys show alone. */
let chosen = null;
/** @type {Map<string, boolean | null>} Whether each word that was typed is one. Null until the server has said. */
const isWord = new Map();

function draw() {
  const several = (view?.game.grids ?? 1) > 1;
  document.body.classList.toggle("several", several);
  if (!view || !several) return strip.remove();
  const { game, turned } = view;
  const solved = solvingRows(turned, game.grids);
  const unsolved = [...solved.keys()].filter((grid) => !solved[grid]);
  const isOver = game.status !== "playing" && turned.length === game.rows.length;
  if (chosen !== null && solved[chosen]) chosen = null;
  const columns = game.grids > 2 && byId("play-area").clientWidth >= FOUR_ACROSS_FROM_PX ? 4 : 2;
  [...board.children].forEach((grid, number) => {
    grid.classList.toggle("folded", Boolean(solved[number]) && !isOver);
    grid.classList.toggle("chosen", number === chosen);
    grid.setAttribute("role", "group");
    grid.setAttribute("aria-label", nameOf(number, game));
    [...grid.children].forEach((row, index) => row.classList.toggle("solving", index + 1 === solved[number]));
  });
  const open = isOver ? game.grids : unsolved.length;
  const tall = Math.max(1, ...[...board.children].map((grid) => grid.querySelectorAll(".row:is(.current, .sending)").length)) + game.rows.length - Number(isOver);
  const sizes = { columns, lines: Math.ceil(open / columns), tall, "folded-lines": Math.ceil((game.grids - open) / 4) };
  for (const [name, value] of Object.entries(sizes)) byId("play-area").style.setProperty(`--${name}`, String(value));
  board.parentElement?.classList.toggle("scrolling", open > MOST_IN_SIGHT && columns === 2);
  drawStrip(game, solved);
  drawKeys(view, unsolved);
  warnOfNonWord(view);
}

/**
 * @param {number} grid
 * @param {Game} game
 */
const nameOf = (grid, { grids }) => interpolate(gettext("Word %(place)s of %(total)s"), { place: grid + 1, total: grids }, true);

/**
 * @param {Game} game
 * @param {number[]} solved
 */
function drawStrip(game, solved) {
  if (strip.children.length !== game.grids) strip.replaceChildren(...solved.map((_, grid) => makeButton("", "", () => choose(grid))));
  if (!strip.isConnected) byId("play-area").querySelector(".board-notes")?.append(strip);
  strip.classList.toggle("spare", game.grids <= MOST_IN_SIGHT);
  [...strip.querySelectorAll("button")].forEach((button, grid) => {
    const rows = rowsOfGrid(view?.turned ?? [], grid);
    const known = Array.from({ length: game.length }, (_, place) => rows.some(({ marks }) => marks[place] === "c"));
    button.replaceChildren(solved[grid] ? "✓" : String(grid + 1), make("span", {}, ...known.map((is) => make("i", is ? { class: "known" } : {}))));
    setData(button, "mark", solved[grid] ? "c" : undefined);
    button.setAttribute("aria-pressed", String(grid === chosen));
    button.setAttribute("aria-label", solved[grid] ? `${nameOf(grid, game)}, ${spokenMark("c")}` : nameOf(grid, game));
  });
}

/**
 * Under its letter, a key has a cell for each unsolved grid, laid out as the grids are.
 * @param {View} shown
 * @param {number[]} unsolved
 */
function drawKeys({ turned, keyboard }, unsolved) {
  const alone = chosen ?? (unsolved.length === 1 ? unsolved[0] : undefined);
  keyboard.paint(alone === undefined ? [] : rowsOfGrid(turned, alone), []);
  const isSplit = alone === undefined && !document.documentElement.hasAttribute("data-streamer");
  const grids = unsolved.map((grid) => rowsOfGrid(turned, grid));
  for (const key of /** @type {NodeListOf<HTMLElement>} */ (keyboard.element.querySelectorAll("[data-key]"))) {
    const marks = isSplit ? grids.map((rows) => bestMark(rows, key.dataset.key ?? "")) : [];
    key.querySelector("span")?.remove();
    if (!marks[0]) continue;
    key.setAttribute("aria-label", `${key.dataset.key}, ${marks.map(spokenMark).join(", ")}`);
    if (marks.every((mark) => mark === "a")) key.dataset.mark = "a";
    else key.append(make("span", { class: "split" }, ...marks.map((mark) => make("i", { "data-mark": mark ?? "" }))));
  }
}

/** @param {View} shown */
function warnOfNonWord({ game, draft }) {
  const asked = `${encodeURIComponent(draft)}?language=${game.language}`;
  board.classList.toggle("no-word", isWord.get(asked) === false);
  if (draft.length !== game.length || isWord.has(asked)) return;
  isWord.set(asked, null);
  // With no answer, Enter will tell.
  request("GET", `/words/${asked}`).then(
    ({ accepted }) => {
      isWord.set(asked, accepted);
      if (!accepted && view?.draft === draft) announce(gettext("Not in the word list"));
      draw();
    },
    () => {},
  );
}

/** @param {number} grid */
function choose(grid) {
  chosen = chosen === grid ? null : grid;
  draw();
  board.children[grid]?.scrollIntoView({ block: "nearest" });
}

board.addEventListener("click", ({ target }) => {
  const grid = /** @type {Element} */ (target).closest(".grid");
  if (grid && board.children.length > 1) choose([...board.children].indexOf(grid));
});
document.addEventListener("boardchange", (event) => {
  const { detail } = /** @type {CustomEvent<View>} */ (event);
  if (detail.game.id !== view?.game.id) chosen = null;
  view = detail;
  draw();
});
addEventListener("resize", draw);
