import { PlayArea } from "../board/play_area.js";
import { insist, Refusal, request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { page, timezone } from "../lib/page_data.js";
import { Result } from "./result.js";

/** @param {boolean} offline */
export function sayOffline(offline) {
  byId("offline").hidden = !offline;
}

/** @param {Refusal} refusal */
function sayClosed({ message, opensAt }) {
  const closed = byId("closed");
  const when = opensAt && new Date(opensAt).toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" });
  const [title, detail] = closed.children;
  title?.append(message);
  if (when) detail?.append(interpolate(gettext("It opens on %(when)s."), { when }, true));
  closed.hidden = false;
  byId("arena").hidden = true;
}

/** @param {string} [gameId] Opening a game again would restart its clock. */
async function openGame(gameId) {
  const running = gameId && (await request("GET", `/games/${gameId}`).catch(() => null));
  if (running) return running;
  // Looking at a board is no choice of language.
  const choice = { ...page.choice, remember_language: false, with_today: true };
  try {
    return await insist("POST", "/games", { ...choice, timezone }, sayOffline);
  } catch (error) {
    // Some browsers report a time zone that nobody knows. The stored one will do.
    if (error instanceof Refusal && error.code === "invalid") return insist("POST", "/games", choice, sayOffline);
    throw error;
  }
}

/**
 * Plays the page's puzzle over HTTP.
 * @param {object} [options]
 * @param {(game: Game) => void} [options.finished]
 * @param {() => void} [options.turned]
 * @param {string} [options.gameId] Of the game to go on with.
 * @returns {Promise<PlayArea>} It has no game if the puzzle cannot be opened, which the page then says.
 */
export async function playAlone({ finished, turned, gameId } = {}) {
  const result = new Result();
  const area = new PlayArea({
    async send(game, word, row) {
      try {
        area.show(await insist("POST", `/games/${game.id}/guesses`, { word, row }, sayOffline));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // Signed in or out in another tab: this game is someone else's now.
        if (error.code === "not_found") location.reload();
        // This tab is behind. Catching up says so, and gives the word back.
        if (error.code === "wrong_row" || error.code === "finished") await refresh();
        area.refuse({ code: error.code, message: error.message, row });
      }
    },
    turned,
    // Playing is one, except on a friend's link.
    began: ({ puzzle }) => page.choice.mode && request("POST", "/games", { puzzle, remember_language: true }).catch(() => {}),
    finished(game) {
      result.fill(game);
      result.open();
      finished?.(game);
    },
  });

  area.toolbar.hintsAllowed = !page.choice.duel;

  // The game may have gone on in another tab or on another device. If this fails, the next guess will tell.
  async function refresh() {
    if (area.game?.status !== "playing") return;
    await request("GET", `/games/${area.game.id}`).then((game) => area.show(game), () => {});
  }

  // Until a game begins, opening it again restarts its clock and brings the latest choice of hard mode.
  // A race that has started waits for nobody.
  async function comeBack() {
    const { game } = area;
    if (page.ghost || game?.status !== "playing" || area.underWay) return refresh();
    await request("POST", "/games", { puzzle: game.puzzle }).then((opened) => opened.id === game.id && area.show(opened), () => {});
  }
  document.addEventListener("visibilitychange", () => document.hidden || comeBack());
  window.addEventListener("focus", comeBack);
  byId("how-to-play").addEventListener("close", comeBack);

  try {
    area.show(await openGame(gameId));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its last word was finished in another tab, and its page now says how it went.
    if (error.code === "finished") location.reload();
    else sayClosed(error);
  }
  return area;
}
