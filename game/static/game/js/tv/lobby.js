/** The names that have arrived, and what they are about to race. */

import { byId, make, setData } from "../lib/dom.js";
import { page, site } from "../lib/page_data.js";
import { setText } from "../live/drawing.js";
import { badgedName } from "../results/badges.js";
import { formatOf } from "../results/formats.js";
import { shrinkToFit } from "./scenes.js";

/** @type {Map<string, HTMLElement>} Kept, so that only a newcomer's name pops in. */
const tags = new Map();

/** @param {Member[]} racers */
function showNames(racers) {
  for (const [id, tag] of tags) {
    if (!racers.some((racer) => racer.id === id) && tags.delete(id)) tag.remove();
  }
  for (const racer of racers) {
    const tag = tags.get(racer.id) ?? byId("names").appendChild(make("li"));
    tags.set(racer.id, tag);
    tag.replaceChildren(...badgedName(racer));
    tag.classList.toggle("away", !racer.connected);
    tag.style.order = String(racer.team ?? 0);
    setData(tag, "team", racer.team?.toString());
  }
  shrinkToFit("names");
}

/** @param {RoomState} state */
export function showLobby({ members, settings, edition }) {
  const racers = members.filter(({ role }) => role === "racer");
  const count = racers.length;
  const { icon, title, line } = formatOf(settings);
  setText("people-title", count ? interpolate(ngettext("%(count)s racer", "%(count)s racers", count), { count }, true) : gettext("Who's racing?"));
  setText("plan", `${icon} ${title} · ${(settings.mode === "pack" && page.pack?.title) || site.editions[edition]?.title}`);
  setText("plan-line", line);
  showNames(racers);
}
