import { byId, make, makeButton } from "./dom.js";

const toastElement = byId("toast");
let toastTimer = 0;

// Behind a modal dialog the page's own log is inert, and a log is only heard if it was there before the news.
for (const dialog of document.querySelectorAll("dialog")) {
  const log = dialog.appendChild(make("div", { class: "unseen", role: "log", "aria-live": "polite" }));
  dialog.addEventListener("close", () => log.replaceChildren());
}

/** Of several open dialogs, the one in front has the focus. */
function frontDialog() {
  return document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const announcer = frontDialog()?.querySelector(":scope > [role=log]") ?? byId("announcer");
  announcer.append(make("p", {}, text));
  while (announcer.children.length > 8) announcer.firstElementChild?.remove();
}

/**
 * Shows a short message, and announces it.
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function toast(text, action) {
  toastElement.replaceChildren(text, action ? makeButton(action.label, "link", action.run) : "");
  toastElement.setAttribute("aria-hidden", String(!action));
  toastElement.hidden = false;
  bringToastForward();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, action ? 6000 : 2500);
  announce(text);
}

export function dismissToast() {
  toastElement.hidden = true;
}

/** Nothing outside a modal dialog can lie above it, or be pressed. */
function bringToastForward() {
  const front = frontDialog() ?? document.body;
  if (toastElement.parentElement !== front) front.append(toastElement);
}

document.addEventListener("close", bringToastForward, { capture: true });

// A toast must not hide where the focus is.
document.addEventListener("focusin", (event) => {
  const focused = /** @type {HTMLElement} */ (event.target);
  if (toastElement.contains(focused) || toastElement.hidden) return;
  const [over, under] = [toastElement.getBoundingClientRect(), focused.getBoundingClientRect()];
  if (over.left < under.right && under.left < over.right && over.top < under.bottom && under.top < over.bottom) dismissToast();
});

/** @param {unknown} error */
export function toastError(error) {
  toast(error instanceof Error ? error.message : String(error));
}
