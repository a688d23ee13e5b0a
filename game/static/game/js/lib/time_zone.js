/** The `timezone` cookie says which zone the server has for this browser. Where the device has another, tell it. */

import { request } from "./api.js";
import { page, timezone } from "./page_data.js";

const known = document.cookie.match(/(?:^|; )timezone="?([^;"]+)/)?.[1] ?? "UTC";

// After a failure the next page tries again. A browser that keeps no cookies is refused, so it never reloads in a loop.
// A page that opens a game says it then.
const told = timezone !== known && !page.choice && request("PUT", "/me/timezone", { timezone }).then(() => true, () => false);

/**
 * Draws the page again if the server, on its old clock, drew it for another day than the device's.
 * @param {string} day As in 2027-03-10.
 */
export async function reloadUnlessToday(day) {
  if ((await told) && new Date(`${day}T12:00`).toDateString() !== new Date().toDateString()) location.reload();
}

const drawnFor = document.querySelector("[data-own-day]")?.getAttribute("data-own-day");
if (drawnFor) reloadUnlessToday(drawnFor);
