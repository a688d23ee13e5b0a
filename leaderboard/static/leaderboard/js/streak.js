/** Count streak and days off, on the statistics page. */

import { request } from "../../game/js/lib/api.js";
import { byId } from "../../game/js/lib/dom.js";
import { toastError } from "../../game/js/lib/messages.js";

const card = byId("days");
const countStreak = byId("count-streak", HTMLInputElement);
const weekdays = [...card.querySelectorAll("button")];

/** One change at a time, so that each starts from what the last one stored. */
let turn = Promise.resolve();

/**
 * @param {() => object} change
 * @param {() => void} [undo]
 */
function save(change, undo) {
  const { edition, language } = card.dataset;
  turn = turn.then(async () => {
    try {
      show(await request("PATCH", "/stats", { edition, language, ...change() }));
    } catch (error) {
      undo?.();
      toastError(error);
      // The reason may be a day that was chosen on another device.
      await request("GET", `/stats?edition=${edition}&language=${language}`).then(show, () => {});
    }
  });
}

/** @param {{streak: number, best_streak: number, streak_to_regain?: number, count_streak: boolean, days_off: number[]}} figures */
function show(figures) {
  /** @param {string | null} weekday */
  const isOff = (weekday) => figures.days_off.includes(Number(weekday));
  byId("streak").textContent = String(figures.streak);
  byId("best-streak").textContent = String(figures.best_streak);
  const regain = gettext("Solve today's word and your streak of %(streak)s is back.");
  byId("regain").textContent = interpolate(regain, { streak: figures.streak_to_regain ?? 0 }, true);
  byId("regain").hidden = !figures.streak_to_regain;
  countStreak.checked = figures.count_streak;
  for (const part of card.querySelectorAll("[data-streak]")) part.toggleAttribute("hidden", !figures.count_streak);
  for (const button of weekdays) button.setAttribute("aria-pressed", String(isOff(button.value)));
  for (const day of card.querySelectorAll("[data-weekday]")) day.classList.toggle("off", isOff(day.getAttribute("data-weekday")));
}

/** @param {HTMLButtonElement} day Only this one is sent, since the others on this page may be out of date. */
function toggling(day) {
  return { [day.getAttribute("aria-pressed") === "true" ? "remove_day_off" : "add_day_off"]: Number(day.value) };
}

countStreak.addEventListener("change", () => {
  const wanted = countStreak.checked;
  save(() => ({ count_streak: wanted }), () => (countStreak.checked = !wanted));
});

for (const button of weekdays) button.addEventListener("click", () => save(() => toggling(button)));
