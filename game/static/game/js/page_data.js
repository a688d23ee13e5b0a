import { byId } from "./dom.js";

/** @type {{name: string, editions: Record<string, EditionFacts>, keyboards: Record<string, KeyboardLayout>}} */
export const site = JSON.parse(byId("site-data").textContent ?? "");

/** What this page's view handed to its script. */
export const page = JSON.parse(byId("page-data")?.textContent ?? "{}");

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
