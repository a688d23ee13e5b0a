/** How a race against a ghost came out. */

import { wordsFound } from "../board/grids.js";
import { makeRow, paintRow } from "../board/tiles.js";
import { raceTime } from "../lib/clock.js";
import { byId, make } from "../lib/dom.js";
import { paintStrip, smallShape } from "../results/rivals.js";
import { score } from "../results/standings.js";

/**
 * Ranked as a race is: by guesses, then hints, then time.
 * @param {Racer} own
 * @param {Ghost} ghost
 */
function outcome(own, ghost) {
  if (ghost.you_knew_answer) return gettext("You'd already seen the word, so this one's just for fun.");
  if (ghost.knew_answer) return gettext("%(name)s had already seen the word, so this one's just for fun.");
  const lead = wordsFound(own) - wordsFound(ghost);
  if (!lead && own.status !== "won") return wordsFound(own) ? gettext("It's a dead heat!") : gettext("Neither of you found it.");
  if (lead) return lead > 0 ? gettext("You win the race!") : gettext("%(name)s wins the race.");
  /** @type {[margin: number, won: string, lost: string][]} */
  const deciders = [
    [ghost.rows.length - own.rows.length, gettext("You win the race on guesses!"), gettext("%(name)s wins the race on guesses.")],
    [ghost.hints - own.hints, gettext("You win the race on hints!"), gettext("%(name)s wins the race on hints.")],
    [(ghost.seconds ?? 0) - (own.seconds ?? 0), gettext("You win the race on time!"), gettext("%(name)s wins the race on time.")],
  ];
  const decider = deciders.find(([margin]) => margin);
  return decider ? decider[decider[0] > 0 ? 1 : 2] : gettext("It's a dead heat!");
}

/**
 * @param {Racer} racer
 * @param {Shape} shape
 */
function scoredBoard(racer, shape) {
  const rows = (shape.grids > 1 ? racer.rows.slice(0, 1) : racer.rows).map((row) => {
    const element = makeRow(smallShape(shape).length);
    if (shape.grids > 1) paintStrip(element, racer.rows);
    else paintRow(element, row);
    return element;
  });
  const figures = make("small", {}, `${score(racer, shape)} · ${raceTime(racer.seconds ?? 0)}`);
  return make("figure", {}, make("figcaption", {}, make("bdi", {}, racer.name), figures), make("div", { class: "mini" }, ...rows));
}

/**
 * Who won and why, above both boards.
 * @param {Racer} own
 * @param {Ghost} ghost
 */
export function showVerdict(own, ghost) {
  const verdict = byId("result-verdict");
  verdict.hidden = false;
  verdict.textContent = interpolate(outcome(own, ghost), { name: ghost.name }, true);
  byId("both-boards")?.remove();
  verdict.after(make("div", { id: "both-boards" }, scoredBoard(own, ghost), scoredBoard(ghost, ghost)));
}
