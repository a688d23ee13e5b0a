/** Keeps the element marked `data-live` the same as the fragment at that address, while the tab is visible. */

const INTERVAL_MS = 4000;
const TIMEOUT_MS = 8000;

const area = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
let shown = "";
let asking = false;

async function refresh() {
  if (document.hidden || asking) return;
  asking = true;
  try {
    const response = await fetch(area.dataset.live ?? "", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // The viewer is no longer in the group, which the page itself will say.
    if (response.status === 404) location.reload();
    else if (response.ok) show(await response.text());
  } catch {
    // Offline. What is shown stays, and the next turn tries again.
  } finally {
    asking = false;
  }
}

/** @param {string} html */
function show(html) {
  if (html === shown) return;
  const focused = area.querySelector(":focus");
  // eslint-disable-next-line no-restricted-properties -- The page's own template, which has escaped every name.
  area.innerHTML = shown = html;
  const sameAs = (/** @type {Element} */ control) => (focused?.id ? control.id === focused.id : control.isEqualNode(focused));
  /** @type {HTMLElement[]} */ ([...area.querySelectorAll("a, button")]).find(sameAs)?.focus({ preventScroll: true });
}

setInterval(refresh, INTERVAL_MS);
document.addEventListener("visibilitychange", refresh);
