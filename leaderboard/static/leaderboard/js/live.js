/**
 * Keeps the element marked `data-live` the same as the fragment at that address, while the tab is visible.
 * The socket at `data-socket` brings each change. Without one, the fragment is fetched every few seconds.
 */

const INTERVAL_MS = 4000;
const TIMEOUT_MS = 8000;
// The server is never silent for half as long.
const SILENCE_MS = 40_000;
const RETRY_MS = 30_000;
const GONE = 4404;

const area = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const fragment = new URL(area.dataset.live ?? "", location.href);
let shown = "";
let asking = false;
/** @type {WebSocket | null} */
let socket = null;
let heardAt = 0;
let retryAt = 0;

function listen() {
  /** @type {string[]} */
  let lines = [];
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${area.dataset.socket}${fragment.search}`);
  heardAt = Date.now();
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    heardAt = Date.now();
    if (frame.type !== "board") return;
    lines = frame.lines.map((/** @type {string | number} */ line) => (typeof line === "number" ? lines[line] : line));
    show(lines.join("\n"));
  };
  socket.onclose = ({ code }) => {
    hangUp();
    if (code === GONE) ask();
    // At random, so that the tabs of a restarted server don't all come back at once.
    retryAt = Date.now() + RETRY_MS * (0.5 + Math.random());
  };
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

async function ask() {
  if (asking) return;
  asking = true;
  try {
    const response = await fetch(fragment, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const html = await response.text();
    // The viewer is no longer in the group, which the page itself will say.
    if (response.status === 404) location.reload();
    else if (response.ok && !isListening()) show(html);
  } catch {
    // Offline. What is shown stays, and the next turn tries again.
  } finally {
    asking = false;
  }
}

function isListening() {
  return socket?.readyState === WebSocket.OPEN;
}

function keepUp() {
  if (document.hidden || Date.now() - heardAt > SILENCE_MS) hangUp();
  if (document.hidden) return;
  if (!socket && Date.now() >= retryAt) listen();
  else if (!isListening()) ask();
}

/** @param {string} html */
function show(html) {
  if (html === shown) return;
  const scrolled = area.querySelector(".scroller")?.scrollLeft ?? 0;
  const focused = area.querySelector(":focus");
  // eslint-disable-next-line no-restricted-properties -- The page's own template, which has escaped every name.
  area.innerHTML = shown = html;
  area.querySelector(".scroller")?.scrollTo(scrolled, 0);
  const sameAs = (/** @type {Element} */ control) => (focused?.id ? control.id === focused.id : control.isEqualNode(focused));
  /** @type {HTMLElement[]} */ ([...area.querySelectorAll("a, button")]).find(sameAs)?.focus({ preventScroll: true });
}

keepUp();
setInterval(keepUp, INTERVAL_MS);
document.addEventListener("visibilitychange", keepUp);
