import { byId } from "./dom.js";

/** @type {{name: string, root: string, editions: Record<string, EditionFacts>, keyboards: Record<string, KeyboardLayout>}} */
export const site = JSON.parse(byId("site-data").textContent ?? "");

/**
 * Returns the address of one of this site's pages, which may live under a path.
 * @param {string} path As on a site with a host name to itself.
 */
export const ownPath = (path) => site.root + path;

/**
 * The language in which to go on with the site's own words. A pack's may have none.
 * @param {{edition: string, language: string}} shape
 */
export const languageToGoOnIn = ({ edition, language }) =>
  language in site.keyboards ? language : (site.editions[edition]?.languages[0]?.code ?? language);

/** What this page's view handed to its script. */
export const page = JSON.parse(byId("page-data")?.textContent ?? "{}");

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
