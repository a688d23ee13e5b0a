/** The end of a series: who won it, the first three places, and the titles that were earned. */

import { raceTime } from "../lib/clock.js";
import { make } from "../lib/dom.js";
import { badgedName, teamBadge, teamName } from "./badges.js";
import { pointsText } from "./standings.js";

const STEPS = 3;
const MOST_NAMED = 4;

/** @param {number} count */
const others = (count) => interpolate(ngettext("%(count)s more", "%(count)s more", count), { count }, true);

/** @param {string[]} names Of those who share first place. */
export function tieText(names) {
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), others(names.length - MOST_NAMED + 1)] : names;
  const list = new Intl.ListFormat(document.documentElement.lang).format(named);
  return interpolate(gettext("%(names)s tie for first"), { names: list }, true);
}

/**
 * Of a finished series.
 * @param {Standings} standings
 * @param {string | null} [you]
 */
export function seriesHeadline({ table, team_table: teams, winners }, you) {
  if (!winners.length) return table.length > 1 ? gettext("No winner this time") : gettext("That's the series!");
  const names = teams.length
    ? teams.filter(({ rank }) => rank === 1).map(({ team }) => teamName(team))
    : table.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  if (names.length > 1) return tieText(names);
  if (you && winners.includes(you)) return teams.length ? gettext("Your team wins the series!") : gettext("You win the series!");
  return interpolate(gettext("%(name)s wins the series"), { name: names.join() }, true);
}

/**
 * @param {SeriesLine[]} lines
 * @param {string | null | undefined} you
 */
function names(lines, you) {
  const ownFirst = [...lines].sort((one, other) => Number(other.id === you) - Number(one.id === you));
  const named = lines.length > MOST_NAMED ? ownFirst.slice(0, MOST_NAMED - 1) : lines;
  const items = named.map(({ id, name, bot }) => make("span", id === you ? { class: "own" } : {}, ...badgedName({ name, bot })));
  if (named.length < lines.length) items.push(make("span", { class: "podium-more" }, `+ ${others(lines.length - named.length)}`));
  return items;
}

/**
 * Those who tie share a step.
 * @param {Standings} standings
 * @param {number} rank
 * @param {string | null | undefined} you
 */
function step({ table, team_table: allTeams }, rank, you) {
  const [lines, teams] = [table.filter((line) => line.rank === rank), allTeams.filter((line) => line.rank === rank)];
  if (!lines.length && !teams.length) return [];
  // In a knockout a place comes from lasting, so points would not explain it.
  const points = table.some((line) => line.out) ? undefined : (teams[0] ?? lines[0])?.points;
  const who = make("div", { class: "podium-names" }, ...teams.map(({ team }) => teamBadge(team)), ...names(lines, you));
  const block = make("div", { class: "podium-block" }, make("b", {}, String(rank)), points === undefined ? "" : pointsText(points));
  return [make("li", { "data-rank": String(rank), value: String(rank) }, who, block)];
}

/** @type {Record<string, (figure: number) => [icon: string, title: string, reason: string]>} */
const TITLES = {
  fastest: (seconds) => ["⚡", gettext("Fastest solve"), raceTime(seconds)],
  comeback: (count) => ["🚀", gettext("Best comeback"), interpolate(ngettext("Up %(count)s place", "Up %(count)s places", count), { count }, true)],
  steady: (count) => ["🎯", gettext("Never missed"), interpolate(ngettext("%(count)s round", "%(count)s rounds", count), { count }, true)],
};

/** @param {Standings} standings */
function earnedTitles({ table, titles }) {
  return titles.flatMap(({ title, racer, figure }) => {
    const [described, holder] = [TITLES[title]?.(figure), table.find(({ id }) => id === racer)];
    if (!described || !holder) return [];
    const [icon, label, reason] = described;
    const heading = make("small", {}, make("span", { "aria-hidden": "true" }, `${icon} `), label);
    return make("li", {}, heading, make("strong", {}, ...badgedName({ name: holder.name, bot: holder.bot })), make("small", {}, reason));
  });
}

/**
 * It is empty until the series has a winner, and is as large as the font around it.
 * @param {Standings} standings
 * @param {string | null} [you]
 */
export function podium(standings, you) {
  const element = make("div", { class: "podium" });
  if (!standings.winners.length) return element;
  const steps = Array.from({ length: STEPS }, (_, index) => step(standings, index + 1, you)).flat();
  const titles = earnedTitles(standings);
  element.append(make("ol", { class: "podium-steps", "aria-label": gettext("Podium") }, ...steps));
  if (titles.length) element.append(make("ul", { class: "podium-titles" }, ...titles));
  return element;
}
