/** How each format looks and speaks. A format overrides only what it changes of the usual. */

import { raceTime } from "../lib/clock.js";
import { plainName, teamName } from "./badges.js";
import { finalTotal, guessesSoFar, guessesToBeat, TRIO_WORDS, wordsFinished } from "./trio.js";

/**
 * @typedef {object} Format
 * @property {string} icon
 * @property {string} title
 * @property {string} line On its card in the lobby.
 * @property {string[]} without The settings that mean nothing in it.
 * @property {Partial<RoomSettings>} presets What choosing it sets as well.
 * @property {string} noTimeLimit What having none is called.
 * @property {string} latecomer What someone is told who comes in mid-round.
 * @property {boolean} runsOn Whether a finished word brings the next at once.
 * @property {number} pauseMs How long a finished word stays before that.
 * @property {(racer: Racer) => number[] | null} lead What orders racers in a live round, if not their solves. Lower leads.
 * @property {(racer: Racer) => boolean} hasPlace Whether a racer's place in a live round means anything yet.
 * @property {(own: Racer, state: RoomState) => string[]} needs What the others must do to beat someone who has finished.
 * @property {[string, string]} columns Of a round's table.
 * @property {(racer: Racer, shape: Shape) => [string | number, string | number] | null} figures Where they are not one word's.
 * @property {(racer: Racer, shape: Shape) => string} total The same, in a shared text.
 * @property {(state: RoomState) => string} roundName
 * @property {(racer: Racer, state: RoomState) => string} aim What a racer is told as a round begins.
 * @property {(racer: Racer) => Tally | null} tally What a racer's card counts.
 * @property {(racer: Racer, own: boolean) => string} solveLine
 * @property {(state: RoomState) => string} roundNote What an ended round has changed in its series.
 */

/** @typedef {{figure: number, text: string, steps?: string}} Tally */

/** @param {{name: string}[]} people */
export const namesOf = (people) => new Intl.ListFormat(document.documentElement.lang).format(people.map(({ name }) => name));

/** @type {Format} */
const classic = {
  icon: "🏁",
  title: gettext("Classic"),
  line: gettext("One word a round. Best solve wins."),
  without: ["teams"],
  presets: {},
  noTimeLimit: pgettext("time limit", "None"),
  latecomer: gettext("You race in the next round."),
  runsOn: false,
  pauseMs: 0,
  lead: () => null,
  hasPlace: () => true,
  needs: () => [],
  columns: [gettext("Guesses"), gettext("Time")],
  figures: () => null,
  total: () => "",
  roundName: ({ leg, legs, round }) =>
    interpolate(legs > 1 ? gettext("Round %(leg)s of %(rounds)s") : gettext("Round %(round)s"), { leg, rounds: legs, round }, true),
  aim: (_racer, { settings }) => (settings.ranking === "time" ? gettext("The first to solve it wins") : gettext("Fewest guesses wins")),
  tally: () => null,
  solveLine: ({ name, rows }, own) =>
    interpolate(own ? gettext("You got it in %(count)s") : gettext("%(name)s got it in %(count)s"), { name, count: rows.length }, true),
  roundNote: () => "",
};

/** @param {number} count */
export const wordCount = (count) => interpolate(ngettext("%(count)s word", "%(count)s words", count), { count }, true);

/** @param {number} count */
export const guessCount = (count) => interpolate(ngettext("%(count)s guess", "%(count)s guesses", count), { count }, true);

/** @type {Format} */
const trio = {
  ...classic,
  icon: "🎯",
  title: gettext("Trio"),
  line: gettext("Three words. Fewest guesses in all."),
  without: ["teams", "mode", "ranking", "closing"],
  noTimeLimit: gettext("Usual (7:00)"),
  runsOn: true,
  pauseMs: 700,
  lead: (racer) => [-wordsFinished(racer), guessesSoFar(racer), racer.seconds ?? 0],
  hasPlace: (racer) => wordsFinished(racer) === TRIO_WORDS,
  needs: (own, { racers, grids }) =>
    racers
      // With several grids, more words solved would win whatever the totals.
      .filter((rival) => rival.status === "playing" && (grids === 1 || own.solved === TRIO_WORDS))
      .map((rival) => {
        const count = guessesToBeat(rival, own);
        const text = ngettext("%(name)s must finish in %(count)s more guess to beat your total.", "%(name)s must finish in %(count)s more guesses to beat your total.", count);
        return interpolate(count ? text : gettext("%(name)s can't beat your total."), { name: plainName(rival), count }, true);
      }),
  figures: (racer, shape) => [finalTotal(racer, shape), racer.seconds !== null && wordsFinished(racer) === TRIO_WORDS ? raceTime(racer.seconds) : gettext("Did not finish")],
  total: (racer, shape) => guessCount(finalTotal(racer, shape)),
  aim: () => gettext("Fewest guesses over three words wins"),
  tally(racer) {
    const [figure, word] = [guessesSoFar(racer), racer.board];
    const text = wordsFinished(racer) === TRIO_WORDS ? guessCount(figure) : interpolate(gettext("Word %(word)s · %(guesses)s"), { word, guesses: guessCount(figure) }, true);
    return { figure, text, steps: "●".repeat(wordsFinished(racer)).padEnd(TRIO_WORDS, "○") };
  },
  solveLine: ({ name, solved }, own) =>
    interpolate(own ? gettext("Got it! That's %(words)s") : gettext("%(name)s has %(words)s"), { name, words: wordCount(solved) }, true),
};

/** @type {Format} */
const sprint = {
  ...classic,
  icon: "⚡",
  title: gettext("Sprint"),
  line: gettext("Most words before time's up."),
  without: ["teams", "mode", "ranking", "closing"],
  // They would cost nothing.
  presets: { hints: false },
  noTimeLimit: gettext("Usual (3:00)"),
  runsOn: true,
  columns: [gettext("Words"), gettext("Guesses")],
  figures({ solved, earlier, status, rows }) {
    const solves = [...earlier, { status, guesses: rows.length }].filter((board) => board.status === "won");
    return [solved, solves.reduce((sum, board) => sum + board.guesses, 0) || "–"];
  },
  total: ({ solved }) => wordCount(solved),
  aim: () => gettext("Solve as many as you can"),
  tally: ({ solved }) => ({ figure: solved, text: wordCount(solved) }),
  solveLine: trio.solveLine,
};

/** @type {Format} */
const knockout = {
  ...classic,
  icon: "🥊",
  title: gettext("Knockout"),
  line: gettext("The last few go out each round."),
  without: ["teams", "rounds"],
  latecomer: gettext("You race when this knockout is over."),
  aim: () => gettext("Don't come last!"),
  roundName({ leg, racers }) {
    const text = racers.length === 2 ? gettext("The final") : gettext("Round %(round)s · %(count)s left");
    return interpolate(text, { round: leg, count: racers.length }, true);
  },
  roundNote({ racers, standings, you }) {
    const out = racers.filter(({ id }) => standings?.table.some((line) => line.id === id && line.out));
    if (out.some(({ id }) => id === you)) return gettext("You're out. Stay and cheer the others on!");
    return out.length ? interpolate(gettext("Knocked out: %(names)s"), { names: namesOf(out) }, true) : gettext("Nobody's out this round");
  },
};

/** @type {Format} */
const teams = {
  ...classic,
  icon: "🤝",
  title: gettext("Teams"),
  line: gettext("Every solve scores for your side."),
  without: [],
  aim: ({ team }) => interpolate(gettext("You're racing for %(team)s"), { team: teamName(team ?? 1) }, true),
  roundNote({ standings, series_over: over }) {
    const [first, second] = standings?.team_table ?? [];
    if (over || !first || !second) return "";
    return first.rank === second.rank ? gettext("The teams are level") : interpolate(gettext("%(name)s leads"), { name: teamName(first.team) }, true);
  },
};

/** @type {Record<string, Format>} */
export const FORMATS = { classic, trio, sprint, knockout, teams };

/** @param {{format?: string}} subject A room's state, its settings or a round's results. */
export const formatOf = ({ format }) => FORMATS[format ?? ""] ?? classic;
