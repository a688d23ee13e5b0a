import { ownPath } from "./page_data.js";

// After the page has loaded, so that it takes nothing from play. Without a worker only the offline page is missing.
addEventListener("load", () => {
  navigator.serviceWorker?.register(ownPath(`/worker-${document.documentElement.lang}.js`), { updateViaCache: "all" }).catch(() => {});
});
