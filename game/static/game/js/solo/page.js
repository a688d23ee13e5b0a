import { byId } from "../lib/dom.js";
import { keep, recall } from "../lib/memory.js";
import { page } from "../lib/page_data.js";
import { watchNextDaily } from "./next_daily.js";
import { playAlone } from "./solo.js";

const rules = byId("how-to-play", HTMLDialogElement);
const usualRules = `rules-seen-${page.edition}`;
// A challenge's rules leave out what the usual answers are like, so the usual ones are still to be shown.
const rulesSeen = rules.hasAttribute("data-challenge") ? `${usualRules}-challenge` : usualRules;
if (!recall("localStorage", usualRules) && !recall("localStorage", rulesSeen)) {
  keep("localStorage", rulesSeen, true);
  rules.addEventListener("close", () => byId("letters").focus({ preventScroll: true }), { once: true });
  rules.showModal();
  // In a low window, focusing Play scrolls away who will see the guesses.
  if (rules.querySelector(".own-name")) rules.scrollTop = 0;
}

const area = await playAlone();
const { game } = area;
if (game?.kind === "daily") watchNextDaily(game, area, page.choice.mode === "daily");
else if (game && !page.pack) history.replaceState(null, "", new URL(game.url).pathname);
