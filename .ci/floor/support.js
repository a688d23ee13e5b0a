/** What MDN's compatibility data says about the oldest browsers that `browserslist` in package.json names. */

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const floor = browserslist(undefined, { path: new URL(".", import.meta.url).pathname }).map((entry) => {
  const [name, version] = entry.split(" ");
  return { name: MDN_NAMES[name] ?? name, version };
});

/**
 * The browsers of the floor that do not have a feature under its plain name, as words.
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return "";
  return floor
    .filter(({ name, version }) => !has([support[name]].flat(), version))
    .map(({ name, version }) => `${features.browsers[name].name} ${version}`)
    .join(", ");
}

/**
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement[]} statements One browser's history of a feature.
 * @param {string} version
 */
function has(statements, version) {
  const reached = (since) => Boolean(since) && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  const current = statements.filter((each) => reached(each.version_added) && !reached(each.version_removed) && !each.flags);
  // Partial support will do, unless the rest is behind a prefix.
  const prefixed = current.some((each) => each.prefix);
  return current.some((each) => !each.prefix && !each.alternative_name && !(prefixed && each.partial_implementation));
}
