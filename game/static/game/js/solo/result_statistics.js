/** The player's figures and guess distribution, in the result dialog. */

import { byId, make } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { ownPath, site } from "../lib/page_data.js";

/** Up to this many games, a player may still have a streak to bring from elsewhere. */
const NEWCOMER_GAMES = 3;
/** After which dailies a reminder is offered. */
const REMINDER_OFFERS = [2, 3, 7, 30];

/**
 * @param {string} name
 * @param {string | number} value
 */
function figure(name, value, className = "") {
  return make("div", {}, make("dt", {}, name), make("dd", { class: className }, String(value)));
}

/**
 * @param {Game} game
 * @param {number[]} distribution
 */
function bars({ rows }, distribution) {
  const most = Math.max(1, ...distribution);
  return distribution.map((wins, index) => {
    const count = index + 1;
    const spoken = interpolate(ngettext("Wins in %(count)s guess:", "Wins in %(count)s guesses:", count), { count }, true);
    const bar = make("b", {}, String(wins));
    bar.style.setProperty("--share", `${(100 * wins) / most}%`);
    const label = [make("span", { "aria-hidden": "true" }, String(count)), make("span", { class: "unseen" }, spoken)];
    return make("li", count === rows.length ? { "aria-current": "true" } : {}, ...label, bar);
  });
}

/**
 * @param {Game} game
 * @param {OwnStatistics} [stats] Until they come, the chart's place is kept.
 */
export function showStatistics(game, stats) {
  const [figures, chart] = [byId("result-figures"), byId("result-distribution")];
  figures.replaceChildren(figure(gettext("Points"), game.points ?? 0));
  byId("result-uncounted").hidden = Boolean(game.counts);
  const mostGuesses = site.editions[game.edition]?.max_guesses ?? game.max_guesses;
  // Each word takes a guess.
  chart.replaceChildren(...bars(game, stats?.distribution ?? Array(mostGuesses).fill(0)).slice(game.grids - 1));
  // A loss has no bar to light.
  chart.hidden = !game.counts || game.status !== "won";
  chart.style.visibility = stats ? "" : "hidden";
  byId("result-carry").hidden = !(stats?.count_streak && stats.played <= NEWCOMER_GAMES && game.kind === "daily");
  byId("result-remind").hidden = game.kind !== "daily" || !REMINDER_OFFERS.includes(stats?.dailies_played ?? 0) || Boolean(recall("localStorage", "reminders-seen"));
  if (!stats) return;

  const winRate = Math.round((100 * stats.won) / Math.max(1, stats.played));
  figures.append(figure(gettext("Played"), stats.played), figure(gettext("Won"), `${winRate}%`));
  if (stats.count_streak) figures.append(figure(gettext("Streak"), stats.streak, stats.streak ? "icon icon-flame" : ""));
  byId("result-carry").querySelector("a")?.setAttribute("href", ownPath(`/stats/carry-over/?edition=${game.edition}&language=${game.language}`));
}
