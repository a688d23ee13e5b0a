import { insist } from "./api.js";
import { Clock, duration } from "./clock.js";
import { dayName } from "./days.js";
import { byId, make } from "./dom.js";
import { site } from "./page_data.js";

const TICK_MS = 500;
/** Nobody is taken to the new word within this long of a tap or a key. */
const IDLE_MS = 60_000;

let touchedAt = -Infinity;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touchedAt = Date.now()), { capture: true });

const tick = () => new Promise((resolve) => setTimeout(resolve, TICK_MS));

/** @param {Game} game */
const todaysPath = ({ edition, language }) => `/${edition}/${language}/`;

/**
 * @param {Game} game
 * @returns {Promise<Today>}
 */
const readToday = ({ edition, language }) => insist("GET", `/today?edition=${edition}&language=${language}`);

/**
 * Keeps a daily's page true to the calendar: it counts down to the next word, and marks a day that has passed.
 * @param {Game} game
 * @param {import("./play_area.js").PlayArea} area
 * @param {boolean} askedForToday Whether the address is that of today's word, whichever that is.
 */
export async function watchNextDaily(game, area, askedForToday) {
  // With the language in the address, no choice made in another tab can swap the puzzle at a reload.
  const hasLanguages = (site.editions[game.edition]?.languages.length ?? 0) > 1;
  if (askedForToday && hasLanguages) history.replaceState(history.state, "", todaysPath(game));

  let today = await readToday(game);
  const isPast = () => today.number > (game.number ?? 0);
  if (askedForToday || !isPast()) history.replaceState({ wasToday: true }, "");
  if (askedForToday && today.unfinished) {
    byId("banner").replaceChildren(make("a", { href: `/p/${today.unfinished}` }, gettext("Finish yesterday's game")));
    byId("banner").hidden = false;
  }
  byId("result-countdown").hidden = false;
  while (!isPast()) {
    await countDown(today);
    // The device's clock may have jumped, so the server has the last word.
    today = await readToday(game);
  }
  const leftOvernight = Boolean(history.state?.wasToday);
  markAsPast(game, leftOvernight);
  if (leftOvernight) await moveOn(game, area);
}

/** @param {Today} today */
async function countDown({ now, next_at: nextAt }) {
  const clock = new Clock();
  clock.set(now);
  do {
    byId("result-countdown").lastElementChild?.replaceChildren(duration(Math.ceil(clock.secondsUntil(nextAt))));
    await tick();
  } while (clock.secondsUntil(nextAt) > 0);
}

/**
 * @param {Game} game
 * @param {boolean} leftOvernight
 */
function markAsPast(game, leftOvernight) {
  const [banner, day] = [byId("banner"), game.day ?? ""];
  const news = leftOvernight ? `${gettext("A new day has begun.")} ` : "";
  banner.replaceChildren(
    `${news}${interpolate(gettext("This word is from %(day)s."), { day: dayName(day, "long") }, true)} `,
    make("a", { href: todaysPath(game) }, gettext("Today's word")),
    " ",
    make("a", { href: `${todaysPath(game)}archive/?month=${day.slice(0, 7)}` }, gettext("Archive")),
  );
  banner.classList.add("past");
  banner.hidden = false;
  byId("daily-link").removeAttribute("aria-current");
  byId("result-countdown").replaceChildren(make("a", { href: todaysPath(game) }, gettext("Play today's word")));
}

/**
 * Goes to today's word once nothing is left to do here. Until then a reload keeps only a game that is under way.
 * @param {Game} game
 * @param {import("./play_area.js").PlayArea} area
 */
async function moveOn(game, area) {
  while (area.underWay || Date.now() - touchedAt < IDLE_MS || !navigator.onLine) {
    const path = area.underWay ? new URL(game.url).pathname : todaysPath(game);
    if (path !== location.pathname) history.replaceState(history.state, "", path);
    await tick();
  }
  location.replace(todaysPath(game));
}
