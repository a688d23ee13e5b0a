/** The list of who is here. */

import { make } from "../lib/dom.js";
import { isMuted } from "../live/mutes.js";
import { faceOf, teamName } from "../results/badges.js";

const LEVELS = { easy: gettext("Easy bot"), medium: gettext("Medium bot"), hard: gettext("Hard bot") };

/**
 * @param {Member} each
 * @param {RoomState} state
 */
function badges(each, state) {
  const tags = [
    each.id === state.you && gettext("you"),
    each.id === state.host && gettext("host"),
    each.level && LEVELS[each.level],
    each.role === "spectator" && gettext("watching"),
    each.out && !state.series_over && pgettext("knockout", "Out"),
    each.played && gettext("Played before"),
    !each.connected && gettext("offline"),
    isMuted(each.id) && gettext("muted"),
  ];
  const shown = tags.flatMap((tag) => (tag ? [make("span", { class: "badge" }, tag)] : []));
  const count = each.series_won;
  const won = interpolate(ngettext("%(count)s series won tonight", "%(count)s series won tonight", count), { count }, true);
  if (count) shown.push(make("span", { class: "badge accent icon icon-trophy", role: "img", "aria-label": won, title: won }, String(count)));
  return shown;
}

/**
 * @param {Member} each
 * @param {RoomState} state
 * @param {Send} send
 */
function teamOf({ id, name, team }, state, send) {
  if (!team) return "";
  if (state.host !== state.you || state.phase === "racing") return make("span", { class: "badge", "data-team": String(team) }, teamName(team));
  const label = interpolate(gettext("Team of %(name)s"), { name }, true);
  const options = Array.from({ length: state.settings.teams }, (_, index) => new Option(teamName(index + 1), String(index + 1), false, index + 1 === team));
  const choice = make("select", { id: `team-of-${id}`, "data-team": String(team), "aria-label": label }, ...options);
  choice.addEventListener("change", () => send({ type: "team", member: id, team: Number(choice.value) }));
  return choice;
}

/**
 * @param {string} id
 * @param {string} icon
 * @param {string} label
 * @param {() => void} action
 */
function iconButton(id, icon, label, action) {
  const button = make("button", { id: `about-${id}`, type: "button", class: `icon-button icon-${icon}`, "aria-label": label, title: label });
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {Member} each
 * @param {RoomState} state
 * @param {Send} send
 * @param {(id: string) => void} openPerson
 */
function control({ id, name, bot }, state, send, openPerson) {
  if (id === state.you) return iconButton(id, "pencil", gettext("Change your name"), () => openPerson(id));
  if (!bot) return iconButton(id, "more", interpolate(gettext("Options for %(name)s"), { name }, true), () => openPerson(id));
  if (state.host !== state.you || state.phase === "racing") return make("span", { class: "no-control" });
  return iconButton(id, "close", interpolate(gettext("Remove %(name)s"), { name }, true), () => send({ type: "kick", member: id }));
}

/**
 * Team by team, where there are teams.
 * @param {RoomState} state
 * @param {Send} send
 * @param {(id: string) => void} openPerson
 */
export function memberLines(state, send, openPerson) {
  const members = [...state.members].sort((one, other) => (one.team ?? 9) - (other.team ?? 9));
  return members.map((each) => {
    const who = make("span", { class: "who" }, faceOf(each), make("bdi", {}, each.name), ...badges(each, state));
    return make("li", each.connected ? {} : { class: "away" }, who, teamOf(each, state, send), control(each, state, send, openPerson));
  });
}
