import "../pages/race_now.js";
import { report } from "../board/reports.js";
import { answerTiles } from "../board/tiles.js";
import { request } from "../lib/api.js";
import { byId, make } from "../lib/dom.js";
import { languageToGoOnIn, ownPath, page, site } from "../lib/page_data.js";
import { share } from "../lib/share.js";
import { praise } from "./praise.js";
import { showGroups } from "./result_groups.js";
import { showStatistics } from "./result_statistics.js";

/**
 * One is the main button: another word in free play or a pack, and otherwise Share.
 * @param {Game} game
 */
function showWaysOn(game) {
  const [{ edition, kind }, language] = [game, languageToGoOnIn(game)];
  const [next, race] = [byId("result-next", HTMLAnchorElement), byId("result-race")];
  // In a room the way on is the next round.
  const inRoom = document.body.classList.contains("room");
  next.hidden = inRoom;
  race.hidden = inRoom || Boolean(page.pack || page.onward);
  // Nobody else could open these words.
  if (page.choice?.duel || page.choice?.assignment) byId("result-share").hidden = byId("result-ghost").hidden = true;
  next.href = ownPath(`/${edition}/${language}/free/`);
  next.textContent = kind === "free" ? gettext("Next word") : (site.editions[edition]?.free_play ?? "");
  if (page.onward) Object.assign(next, { href: page.onward.path, textContent: page.onward.label, autofocus: true });
  Object.assign(race.dataset, { edition, language });
  const [main, other] = (kind === "free" || page.pack || page.onward) && !inRoom ? [next, byId("result-share")] : [byId("result-share"), next];
  main.classList.add("primary");
  other.classList.remove("primary");
  if (main.previousElementSibling) main.after(other);
}

/** @param {Game} game */
function headline({ status, rows }) {
  if (status !== "won") return gettext("Not this time");
  const text = ngettext("Solved in %(count)s guess", "Solved in %(count)s guesses", rows.length);
  return interpolate(text, { count: rows.length }, true);
}

/** The dialog that ends a game. */
export class Result {
  /** @type {Game | null} */
  #game = null;
  #dialog = byId("result", HTMLDialogElement);

  constructor() {
    byId("show-result").addEventListener("click", () => this.open());
    this.#onClick("result-share", (game) => share(game.share ?? ""));
    this.#onClick("result-report", (game) => report({ kind: "bad_answer", game: game.id }));
    this.#onClick("result-ghost", (game) =>
      share(`${gettext("Can you beat me on this word?")} ${new URL(ownPath(`/ghost/${game.id}`), game.url)}`),
    );
  }

  open() {
    if (document.querySelector("dialog[open]")) return;
    this.#dialog.showModal();
    // In a low window, focusing Share scrolls the praise away.
    this.#dialog.scrollTop = 0;
  }

  close() {
    this.#dialog.close();
  }

  /** @param {Game} game */
  fill(game) {
    this.#game = game;
    const stars = game.stars ?? 0;
    byId("result-praise").textContent = praise(game);
    byId("result-title").textContent = headline(game);
    byId("result-stars").hidden = !stars;
    byId("result-stars").replaceChildren(make("b", {}, "★".repeat(stars)), "★".repeat(3 - stars));
    byId("result-stars").setAttribute("aria-label", interpolate(ngettext("%(count)s star", "%(count)s stars", stars), { count: stars }, true));
    byId("result-missed").hidden = game.status === "won" || game.grids > 1;
    byId("result-answer").replaceChildren(...answerTiles(game));
    byId("result-meaning").replaceChildren();
    byId("result-analysis", HTMLAnchorElement).href = ownPath(`/analysis/${game.id}`);
    byId("result-analysis").hidden = game.kind === "pack";
    byId("result-meaning").hidden = game.grids > 1;
    byId("result-report").hidden = game.grids > 1 || game.kind === "pack";
    showStatistics(game);
    showGroups([]);
    showWaysOn(game);
    // These are extras: the result stands without them.
    this.#addExtras(game).catch(() => {});
  }

  /** @param {Game} game */
  async #addExtras(game) {
    const { meaning, stats, groups } = await request("GET", `/games/${game.id}/result`);
    if (this.#game !== game) return;
    const link = make("a", { href: meaning.url, target: "_blank", rel: "noopener" }, gettext("Look it up in a dictionary"));
    byId("result-meaning").replaceChildren(meaning.text || (meaning.url ? link : ""));
    if (stats) showStatistics(game, stats);
    showGroups(groups);
  }

  /**
   * @param {string} id
   * @param {(game: Game) => void} action
   */
  #onClick(id, action) {
    byId(id).addEventListener("click", () => this.#game && action(this.#game));
  }
}
