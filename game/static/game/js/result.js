import { request } from "./api.js";
import { byId, make } from "./dom.js";
import { site } from "./page_data.js";
import { report } from "./reports.js";
import { share } from "./share.js";
import { answerRow } from "./tiles.js";

/** @param {[string, string | number][]} figures */
function addFigures(figures) {
  byId("result-figures").append(
    ...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(value)))),
  );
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
      share(`${gettext("Race my game, row by row:")} ${new URL(`/ghost/${game.id}`, game.url)}`),
    );
  }

  open() {
    if (!document.querySelector("dialog[open]")) this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {Game} game */
  fill(game) {
    this.#game = game;
    const stars = game.stars ?? 0;
    byId("result-title").textContent = headline(game);
    byId("result-stars").hidden = !stars;
    byId("result-stars").replaceChildren(make("b", {}, "★".repeat(stars)), "★".repeat(3 - stars));
    byId("result-stars").setAttribute("aria-label", interpolate(ngettext("%(count)s star", "%(count)s stars", stars), { count: stars }, true));
    byId("result-answer").replaceChildren(answerRow(game.answer ?? ""));
    byId("result-meaning").replaceChildren();
    byId("result-figures").replaceChildren();
    addFigures([[gettext("Points"), game.points ?? 0]]);
    byId("result-uncounted").hidden = Boolean(game.counts);
    byId("result-analysis", HTMLAnchorElement).href = `/analysis/${game.id}`;
    const next = byId("result-next", HTMLAnchorElement);
    next.href = `/${game.edition}/${game.language}/free/`;
    // In a room the way on is the next round.
    next.hidden = document.body.classList.contains("room");
    next.textContent = game.kind === "free" ? gettext("Next word") : (site.editions[game.edition]?.free_play ?? "");
    // Both are extras: the result stands without them.
    Promise.allSettled([this.#addMeaning(game), game.counts && this.#addStatistics(game)]);
  }

  /** @param {Game} game */
  async #addMeaning(game) {
    const { text, url } = await request("GET", `/games/${game.id}/meaning`);
    const link = make("a", { href: url, target: "_blank", rel: "noopener" }, gettext("Look it up in a dictionary"));
    if (this.#game === game) byId("result-meaning").replaceChildren(text || (url ? link : ""));
  }

  /** @param {Game} game */
  async #addStatistics(game) {
    const stats = await request("GET", `/stats?edition=${game.edition}&language=${game.language}`);
    if (this.#game !== game) return;
    addFigures([
      [gettext("Played"), stats.played],
      [gettext("Won"), `${Math.round((100 * stats.won) / Math.max(1, stats.played))}%`],
    ]);
    if (stats.count_streak) addFigures([[gettext("Streak"), stats.streak]]);
  }

  /**
   * @param {string} id
   * @param {(game: Game) => void} action
   */
  #onClick(id, action) {
    byId(id).addEventListener("click", () => this.#game && action(this.#game));
  }
}
