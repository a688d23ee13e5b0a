/** How one stands against each bot of a round that has ended. */

import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { ownRacer } from "../live/picture.js";

/** @type {string | null} */
let shownFor = null;

/** @param {RoomState} state */
export async function showBotRecords(state) {
  if (state.results === shownFor) return;
  shownFor = state.results;
  byId("bot-records").replaceChildren();
  const met = new Set(state.racers.filter(({ bot }) => bot).map(({ name }) => name));
  if (!state.results || !met.size || !ownRacer(state)) return;
  /** @type {{bots: {name: string, face: string, won: number, lost: number}[]}} The result stands without them. */
  const { bots } = await request("GET", "/bots").catch(() => ({ bots: [] }));
  const records = bots.filter(({ name }) => met.has(name)).map(({ name, face, won, lost }) => `${face} ${name} ${won}–${lost}`);
  if (!records.length || shownFor !== state.results) return;
  byId("bot-records").textContent = interpolate(gettext("Your record against %(bots)s"), { bots: records.join(" · ") }, true);
}
