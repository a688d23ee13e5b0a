import { insist, request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { page } from "../lib/page_data.js";
import { share } from "../lib/share.js";
import { podium, seriesHeadline } from "./podium.js";
import { roundTable, seriesShareText, seriesTable } from "./standings.js";

const LOOK_AGAIN_MS = 10000;

/** @type {Series} */
const series = await insist("GET", `/series/${page.series}`);

/**
 * @param {string} id
 * @param {string | null} path
 */
function link(id, path) {
  Object.assign(byId(id), { href: path ?? "", hidden: !path });
}

function progress() {
  const played = series.rounds.length;
  if (!played) return gettext("The first round is under way.");
  const text = series.format === "knockout" ? gettext("After round %(played)s") : gettext("After round %(played)s of %(legs)s");
  return interpolate(text, { played, legs: series.legs }, true);
}

/** @param {HTMLDetailsElement} round */
async function showRound(round) {
  const place = round.querySelector("div");
  if (round.open && place && !place.hasChildNodes()) place.replaceChildren(roundTable(await request("GET", round.dataset.results ?? "")));
}

// The list of rounds comes with the page, so news is shown by loading it again.
async function lookAgain() {
  /** @type {Series | null} */
  const now = document.hidden ? null : await request("GET", `/series/${page.series}`).catch(() => null);
  if (now && (now.finished || now.rounds.length > series.rounds.length)) location.reload();
}

byId("headline").textContent = series.finished ? seriesHeadline(series, series.you) : gettext("The series so far");
Object.assign(byId("progress"), { hidden: series.finished, textContent: progress() });
byId("podium").replaceChildren(podium(series, series.you));
byId("table").hidden = !series.table.length;
byId("table").replaceChildren(seriesTable(series, series.you));
link("way-back", series.room);
link("previous", series.previous);
byId("own-room").hidden = Boolean(series.room);
byId("share-series").addEventListener("click", () => share(seriesShareText(series, series, location.pathname)));
for (const round of byId("rounds").querySelectorAll("details")) {
  round.addEventListener("toggle", () => showRound(round).catch(toastError));
  showRound(round).catch(toastError);
}
if (!series.finished) setInterval(lookAgain, LOOK_AGAIN_MS);
