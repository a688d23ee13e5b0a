/** Count streak and days off, on the statistics page. */

import { request } from "../../game/js/api.js";
import { byId } from "../../game/js/dom.js";
import { toastError } from "../../game/js/messages.js";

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
    }
  });
}

/** @param {{streak: number, best_streak: number, count_streak: boolean, days_off: number[]}} figures */
function show(figures) {
  /** @param {string | null} weekday */
  const isOff = (weekday) => figures.days_off.includes(Number(weekday));
  byId("streak").textContent = String(figures.streak);
  byId("best-streak").textContent = String(figures.best_streak);
  for (const part of card.querySelectorAll("[data-streak]")) part.toggleAttribute("hidden", !figures.count_streak);
  for (const button of weekdays) button.setAttribute("aria-pressed", String(isOff(button.value)));
  for (const day of card.querySelectorAll("[data-weekday]")) day.classList.toggle("off", isOff(day.getAttribute("data-weekday")));
}

/** @param {HTMLButtonElement} toggled */
function daysOffWith(toggled) {
  const off = weekdays.filter((button) => (button.getAttribute("aria-pressed") === "true") !== (button === toggled));
  return off.map((button) => Number(button.value));
}

countStreak.addEventListener("change", () => {
  const wanted = countStreak.checked;
  save(() => ({ count_streak: wanted }), () => (countStreak.checked = !wanted));
});

for (const button of weekdays) button.addEventListener("click", () => save(() => ({ days_off: daysOffWith(button) })));
