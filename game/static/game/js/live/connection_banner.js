import { byId } from "../lib/dom.js";

const banner = byId("offline");
const usualText = banner.textContent;

/** @param {boolean} blocked The site answers, and yet no socket opens. */
export function showLost(blocked) {
  const cause = gettext("Live play can't get through. Try another network, or tell whoever runs this site.");
  banner.textContent = blocked ? cause : usualText;
  banner.hidden = false;
}
