/** How the player's groups did on today's daily, in the result dialog. */

import { byId, make } from "../lib/dom.js";

const GROUPS_SHOWN = 3;
const NAMES_SHOWN = 3;

/** @param {MemberToday} member */
function line({ name, you, rank, status, score }) {
  return make(
    "li",
    you ? { class: "you" } : {},
    make("span", {}, String(rank ?? "")),
    make("bdi", {}, you ? gettext("You") : name),
    make("span", {}, status === "playing" ? pgettext("a daily", "begun") : score),
  );
}

/** @param {string[]} awaited */
function stillToPlay(awaited) {
  const more = awaited.length - NAMES_SHOWN;
  const names = awaited.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` +${more}` : "");
  return make("p", { class: "fine" }, interpolate(gettext("Still to play: %(names)s"), { names }, true));
}

/** @param {GroupToday} group */
function section({ name, path, played, awaited }) {
  return make(
    "section",
    {},
    make("h3", {}, make("a", { href: path }, name)),
    make("ol", {}, ...played.filter(({ you }, place) => you || place < NAMES_SHOWN).map(line)),
    awaited.length ? stillToPlay(awaited) : "",
  );
}

/** @param {GroupToday[]} groups One that was made for another game is shown if someone else in it plays this one too. */
export function showGroups(groups) {
  const playing = groups.filter((group) => group.own_game || group.played.length > 1);
  byId("result-groups").replaceChildren(...playing.slice(0, GROUPS_SHOWN).map(section));
}
