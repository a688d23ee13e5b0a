/** How a racer and a team are named in tables and on the podium. */

import { make } from "../lib/dom.js";

/** @param {number} team */
export const teamName = (team) => interpolate(gettext("Team %(number)s"), { number: team }, true);

/** @param {number} team */
export const teamBadge = (team) => make("span", { class: "badge", "data-team": String(team) }, teamName(team));

/** @param {{face?: string | null}} racer Only a bot has one. */
export const faceOf = ({ face }) => (face ? make("span", { "aria-hidden": "true" }, `${face} `) : "");

/**
 * The name, and what must always go with it.
 * @param {{name: string, bot?: boolean, face?: string | null, team?: number | null, out?: boolean}} racer
 */
export function badgedName({ name, bot, face, team, out }) {
  const tags = [bot && make("span", { class: "badge" }, gettext("Bot")), team && teamBadge(team)];
  if (out) tags.push(make("span", { class: "badge" }, pgettext("knockout", "Out")));
  return [faceOf({ face }), make("bdi", {}, name), ...tags.flatMap((tag) => (tag ? [" ", tag] : []))];
}

/** @param {{name: string, bot?: boolean}} racer */
export const plainName = ({ name, bot }) => (bot ? `${name} 🤖` : name);
