import { insist } from "../lib/api.js";
import { Clock, duration } from "../lib/clock.js";
import { dayName } from "../lib/days.js";
import { byId, make } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { ownPath, site } from "../lib/page_data.js";

const TICK_MS = 500;
/** Nobody is taken to the new word within this long of a tap or a key. */
const IDLE_MS = 60_000;

const countdownParts = [...byId("result-countdown").childNodes];

let touchedAt = -Infinity;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touchedAt = Date.now()), { capture: true });

const tick = () => new Promise((resolve) => setTimeout(resolve, TICK_MS));

/** @param {Game} game */
const todaysPath = ({ edition, language }) => ownPath(`/${edition}/${language}/`);

/**
 * @param {Game} game
 * @returns {Promise<Today>}
 */
const readToday = ({ edition, language }) => insist("GET", `/today?edition=${edition}&language=${language}`);

const wontCount = () => gettext("It won't count.");

/**
 * Keeps a daily's page true to the calendar: it counts down to the next word, and marks a day that has passed.
 * @param {Game} game
 * @param {import("../board/play_area.js").PlayArea} area
 * @param {boolean} askedForToday Whether the address is that of today's word, whichever that is.
 */
export async function watchNextDaily(game, area, askedForToday) {
  if (askedForToday) pinLanguage(game, area);

  let today = game.today ?? (await readToday(game));
  const isPast = () => today.number > (game.number ?? 0);
  if (askedForToday || !isPast()) history.replaceState({ wasToday: true }, "");
  const leftOvernight = Boolean(history.state?.wasToday);
  byId("result-countdown").hidden = false;
  while (!isPast()) {
    markAsToday(askedForToday ? today.unfinished : null);
    await countDown(today, (seconds) => byId("result-countdown").lastElementChild?.replaceChildren(duration(seconds)));
    // The device's clock may have jumped, so the server has the last word. Until it answers, that clock is believed.
    markAsPast(game, true, area.begun ? "" : wontCount());
    today = await readToday(game);
  }
  if (leftOvernight) moveOn(game, area);
  let warned = !leftOvernight || today.unfinished === game.puzzle;
  for (;;) {
    const counts = today.unfinished === game.puzzle;
    await countDown(today, () => {
      const playing = area.game?.status === "playing";
      markAsPast(game, leftOvernight, !playing ? "" : counts ? gettext("It still counts if you finish it today.") : wontCount());
      if (warned || !area.begun) return;
      // Whoever was typing as the day ended was not looking at the banner.
      if (playing) toast(gettext("This word's day is over, so this game won't count."));
      warned = true;
    });
    today = await readToday(game);
  }
}

/**
 * With the language in the address, no choice made in another tab can swap a game that is under way at a reload.
 * @param {Game} game
 * @param {import("../board/play_area.js").PlayArea} area
 */
async function pinLanguage(game, area) {
  while (!area.begun && !area.underWay) await tick();
  const hasLanguages = (site.editions[game.edition]?.languages.length ?? 0) > 1;
  if (hasLanguages && location.pathname === ownPath(`/${game.edition}/`)) history.replaceState(history.state, "", todaysPath(game));
}

/**
 * Waits for the next daily.
 * @param {Today} today
 * @param {(seconds: number) => void} each Called twice a second.
 */
async function countDown({ now, next_at: nextAt }, each) {
  const clock = new Clock();
  clock.set(now);
  do {
    each(Math.ceil(clock.secondsUntil(nextAt)));
    await tick();
  } while (clock.secondsUntil(nextAt) > 0);
}

/** @param {string | null} unfinished The puzzle of yesterday's game. */
function markAsToday(unfinished) {
  const banner = byId("banner");
  banner.replaceChildren(unfinished ? make("a", { href: ownPath(`/p/${unfinished}`) }, gettext("Finish yesterday's game")) : "");
  banner.hidden = !unfinished;
  if (!banner.classList.contains("past")) return;
  banner.classList.remove("past");
  byId("daily-link").setAttribute("aria-current", "true");
  byId("result-countdown").replaceChildren(...countdownParts);
}

/**
 * @param {Game} game
 * @param {boolean} leftOvernight
 * @param {string} worth Whether the game counts, where that is known and matters.
 */
function markAsPast(game, leftOvernight, worth) {
  const [banner, day] = [byId("banner"), game.day ?? ""];
  const from = interpolate(gettext("This word is from %(day)s."), { day: dayName(day, "long") }, true);
  const text = `${[leftOvernight && gettext("A new day has begun."), from, worth].filter(Boolean).join(" ")} `;
  if (banner.firstChild?.textContent === text) return;
  banner.replaceChildren(
    text,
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
 * @param {import("../board/play_area.js").PlayArea} area
 */
async function moveOn(game, area) {
  while (area.underWay || Date.now() - touchedAt < IDLE_MS || !navigator.onLine) {
    const path = area.underWay ? new URL(game.url).pathname : todaysPath(game);
    if (path !== location.pathname) history.replaceState(history.state, "", path);
    await tick();
  }
  location.replace(todaysPath(game));
}
