/** One word of a duel. The rival's rows come one for each of the player's own. */

import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { page } from "../lib/page_data.js";
import { formatOf } from "../results/formats.js";
import { Rivals } from "../results/rivals.js";
import { playAlone } from "./solo.js";

const rivals = new Rivals(byId("rivals"));

async function showRival() {
  /** @type {{rival: {name: string, games: {status: string, rows: Row[]}[]} | null}} One can play on without it. */
  const { rival } = await request("GET", `/duels/${page.choice.duel}`).catch(() => ({ rival: null }));
  const [theirs, { game }] = [rival?.games[page.place - 1], await opening];
  if (!rival || !theirs || !game) return;
  const facts = { id: "rival", bot: false, team: null, board: 1, solved: 0, earlier: [], rank: null, ranked: true, hints: 0, seconds: null };
  const racer = { ...facts, ...theirs, name: rival.name };
  byId("rivals").classList.toggle("with-letters", Boolean(game.answer));
  rivals.show([racer], game);
  if (!game.answer || theirs.status === "playing") return;
  const text = theirs.status === "won" ? formatOf({}).solveLine(racer, false) : interpolate(gettext("%(name)s didn't get it"), { name: rival.name }, true);
  Object.assign(byId("result-verdict"), { hidden: false, textContent: text });
}

const opening = playAlone({ turned: showRival });
await showRival();
