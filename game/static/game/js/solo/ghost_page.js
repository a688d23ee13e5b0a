import { insist } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { keep, recall } from "../lib/memory.js";
import { page } from "../lib/page_data.js";
import { racerAt } from "../results/replay.js";
import { Rivals } from "../results/rivals.js";
import { showVerdict } from "./ghost_verdict.js";
import { playAlone, sayOffline } from "./solo.js";

const STARTED = `ghost-started-${page.ghost}`;

const rivals = new Rivals(byId("rivals"));
let timer = 0;

/** @returns {Promise<Ghost>} */
async function readGhost() {
  const ghost = await insist("GET", `/ghosts/${page.ghost}`, undefined, sayOffline);
  const name = ghost.name || gettext("The ghost");
  return { ...ghost, id: "ghost", name, rank: null, ranked: true, seconds: ghost.times.at(-1) };
}

/** @param {Game} game */
async function finished(game) {
  const ghost = await readGhost();
  clearInterval(timer);
  byId("rivals").classList.add("with-letters");
  rivals.show([ghost], ghost, { silent: true });
  if (game.id === page.ghost) return;
  const { status, rows, hints } = game;
  showVerdict({ ...ghost, id: "own", name: gettext("You"), status, rows, hints: hints.length, seconds: ghost.your_seconds }, ghost);
}

/**
 * @param {Ghost} ghost
 * @param {number} startedAt
 * @param {string} [gameId] Of a game whose clock is running.
 */
async function race(ghost, startedAt, gameId) {
  byId("ghost-start").hidden = true;
  byId("arena").hidden = false;
  timer = setInterval(() => rivals.show([racerAt(ghost, (Date.now() - startedAt) / 1000)], ghost), 100);
  const { game } = await playAlone({ finished, gameId });
  // Until the first guess, the server cannot tell a reload from a new start.
  if (game) keep("sessionStorage", STARTED, { game: game.id, at: startedAt });
}

const ghost = await readGhost();
const started = recall("sessionStorage", STARTED);
if (ghost.your_seconds !== null) race(ghost, Date.now() - ghost.your_seconds * 1000);
else if (started && Date.now() - started.at < page.longest_pause * 1000) race(ghost, started.at, started.game);
else {
  byId("ghost-start").hidden = false;
  byId("ghost-start").lastElementChild?.addEventListener("click", () => race(ghost, Date.now()), { once: true });
}
