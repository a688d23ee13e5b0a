/** A round's table and a series' table, on screen and as text to share. */

import { make } from "../lib/dom.js";
import { site } from "../lib/page_data.js";
import { badgedName, plainName, teamBadge, teamName } from "./badges.js";
import { formatOf } from "./formats.js";
import { leadersFirst } from "./ranking.js";
import { statusText, wordsOf } from "./rivals.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_SHARED = 10;

/** @typedef {{place: number | null, name: (Node | string)[], classes: Record<string, boolean>, figures: (string | number)[]}} Line */

/**
 * @param {string} caption
 * @param {[string, string]} headings Of the two columns of figures.
 * @param {Line[]} lines
 */
function table(caption, headings, lines) {
  const head = [
    make("th", { scope: "col" }, "#"),
    make("th", { scope: "col" }, gettext("Name")),
    ...headings.map((heading) => make("th", { scope: "col", class: "number" }, heading)),
  ];
  const body = lines.map(({ place, name, classes, figures }) =>
    make(
      "tr",
      { class: Object.keys(classes).filter((each) => classes[each]).join(" ") },
      make("td", {}, classes.teammate ? "" : String(place ?? "–")),
      make("th", { scope: "row" }, ...name),
      ...figures.map((figure) => make("td", { class: "number", ...(figures.length === 1 && { colspan: "2" }) }, String(figure))),
    ),
  );
  const parts = [make("caption", {}, caption), make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...body)];
  return make("table", { class: "table standings" }, ...parts);
}

/**
 * @param {Racer} racer
 * @param {Shape} shape
 */
export function score({ status, rows, hints }, shape) {
  const guesses = status === "won" ? rows.length : status === "lost" ? "X" : "–";
  const used = interpolate(ngettext("%(count)s hint", "%(count)s hints", hints), { count: hints }, true);
  return `${guesses}/${shape.max_guesses}${hints ? ` · ${used}` : ""}`;
}

/** @param {number} points A team's may have decimals. */
export const pointsText = (points) =>
  interpolate(gettext("%(points)s pts"), { points: points.toLocaleString(document.documentElement.lang) }, true);

/**
 * @param {ScoredRace} race
 * @param {string} [caption]
 */
export function roundTable(race, caption = gettext("This round")) {
  const format = formatOf(race);
  /** @param {Racer} racer */
  function figures(racer) {
    if (racer.left) return [statusText(racer)];
    if (race.grids > 1 && racer.status !== "won" && !format.runsOn) return [wordsOf(racer, race.grids)];
    return format.figures(racer, race) ?? (racer.rank ? [score(racer, race), statusText(racer)] : [statusText(racer)]);
  }
  const lines = leadersFirst(race.racers).map((racer) => ({
    place: racer.rank,
    name: badgedName(racer),
    classes: { own: racer.id === race.you },
    figures: figures(racer),
  }));
  return table(caption, format.columns, lines);
}

/**
 * With teams, each team's line stands above its racers'. Someone who was moved is in both, with what they earned there.
 * @param {Standings} standings
 * @param {string | null} [you]
 */
export function seriesTable(standings, you) {
  /** @type {(line: SeriesLine) => Line} */
  const racerLine = ({ id, name, bot, out, rank, team, wins, points }) => ({
    place: rank,
    name: badgedName({ name, bot, out }),
    classes: { own: id === you, out, teammate: Boolean(team) },
    figures: [wins, points],
  });
  /** @type {(line: SeriesLine, team: number) => Line[]} */
  const formerLines = (line, team) =>
    line.former_teams
      .filter((earned) => earned.team === team)
      .map((earned) => ({ ...racerLine({ ...line, ...earned }), name: [...badgedName({ name: line.name, bot: line.bot }), " ", make("span", { class: "badge" }, pgettext("to another team", "Moved"))] }));
  const teams = standings.team_table.flatMap(({ team, rank, points }) => [
    { place: rank, name: [teamBadge(team)], classes: { "team-line": true }, figures: [pointsText(points)] },
    ...standings.table.filter((line) => line.team === team).map(racerLine),
    ...standings.table.flatMap((line) => formerLines(line, team)),
  ]);
  return table(gettext("The series"), [gettext("Wins"), gettext("Points")], teams.length ? teams : standings.table.map(racerLine));
}

/**
 * @param {{edition: string}} facts
 * @param {{rank: number | null, text: string}[]} lines
 * @param {string} path
 */
function shareText({ edition }, lines, path) {
  const placed = lines.slice(0, MOST_SHARED).map(({ rank, text }) => `${rank ? (MEDALS[rank - 1] ?? `${rank}.`) : "–"} ${text}`);
  return [`${site.name} · ${site.editions[edition]?.title}`, "", ...placed, "", new URL(path, location.href)].join("\n");
}

/**
 * @param {ScoredRace} race
 * @param {string} path Of its results.
 */
export function raceShareText(race, path) {
  const lines = leadersFirst(race.racers).map((racer) => {
    const result = formatOf(race).total(racer, race) || `${score(racer, race)} · ${statusText(racer)}`;
    return { rank: racer.rank, text: `${plainName(racer)} ${result}` };
  });
  return shareText(race, lines, path);
}

/**
 * @param {Standings} standings
 * @param {{edition: string}} facts
 * @param {string} seriesPath
 */
export function seriesShareText({ table: racers, team_table: teams }, facts, seriesPath) {
  const teamLines = teams.map(({ team, rank, points }) => {
    const names = racers.filter((line) => line.team === team).map(plainName);
    const listed = names.length > MOST_SHARED ? [...names.slice(0, MOST_SHARED), "…"] : names;
    return { rank, text: `${teamName(team)} · ${pointsText(points)} (${listed.join(", ")})` };
  });
  const racerLines = racers.map((line) => ({ rank: line.rank, text: `${plainName(line)} · ${pointsText(line.points)}` }));
  return shareText(facts, teams.length ? teamLines : racerLines, seriesPath);
}
