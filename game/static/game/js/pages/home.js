/** Keeps the home page true: after Back, after a time in another tab, and at midnight. */

import "./race_now.js";
import { Clock, duration } from "../lib/clock.js";
import { byId } from "../lib/dom.js";

const TICK_MS = 1000;
/** Between tries once a new word is due. */
const RETRY_MS = 5000;
/** While the page shows what other people are doing. */
const LIVE_MS = 30_000;

const clock = new Clock();
let askedAt = Date.now();

/**
 * @param {Element} part
 * @param {Element} fresh
 */
function replacePart(part, fresh) {
  for (const { name, value } of fresh.attributes) part.setAttribute(name, value);
  for (const timer of part.querySelectorAll("[role=timer]")) timer.replaceChildren();
  if (part.isEqualNode(fresh)) return;
  const focused = part.contains(document.activeElement) && document.activeElement?.getAttribute("href");
  part.replaceChildren(...fresh.childNodes);
  [...part.querySelectorAll("a")].findLast((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

async function refresh() {
  const ownTurn = (askedAt = Date.now());
  const text = await fetch(location.pathname).then((response) => (response.ok ? response.text() : "")).catch(() => "");
  if (ownTurn !== askedAt) return;
  // With no answer, the page stays as it is.
  for (const fresh of new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-refreshed]")) {
    replacePart(byId(fresh.id), fresh);
    setClock(fresh);
  }
  showTimes();
}

/** @param {Element | null} stamped */
function setClock(stamped) {
  const now = stamped?.getAttribute("data-now");
  if (now) clock.set(now);
}

/** @returns {boolean} Whether a new word is due. */
function showTimes() {
  let due = false;
  for (const daily of document.querySelectorAll("[data-next-at]")) {
    const seconds = clock.secondsUntil(daily.getAttribute("data-next-at") ?? "");
    daily.querySelector("[role=timer]")?.replaceChildren(duration(Math.ceil(seconds)));
    due ||= seconds <= 0;
  }
  return due;
}

function tick() {
  if (document.hidden) return;
  const [due, age] = [showTimes(), Date.now() - askedAt];
  if ((due && age > RETRY_MS) || (age > LIVE_MS && document.querySelector(".call, .group-today"))) refresh();
}

function chooseRace() {
  const [edition, language] = byId("race-game").querySelector("select")?.value.split(" ") ?? [];
  Object.assign(byId("race-now").dataset, { edition, language });
}

setClock(document.querySelector("[data-now]"));
showTimes();
setInterval(tick, TICK_MS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
byId("race-game").addEventListener("change", chooseRace);
addEventListener("pageshow", ({ persisted }) => {
  // After Back the browser restores the choice, and says nothing.
  setTimeout(chooseRace);
  if (persisted) refresh();
});
