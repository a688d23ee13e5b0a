/** What every page does: its dialogs and the settings. */

import "../lib/forms.js";
import "../lib/install.js";
import "../lib/time_zone.js";
import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { keep, recall } from "../lib/memory.js";
import { toast, toastError } from "../lib/messages.js";
import { share } from "../lib/share.js";

const root = document.documentElement;

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  const shared = target.closest("[data-share]")?.getAttribute("data-share");
  if (shared) share(shared);
  else if (opens) byId(opens, HTMLDialogElement).showModal();
  else if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  else if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
});

document.getElementById("word-languages")?.addEventListener("click", async (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest("a");
  if (!link) return;
  event.preventDefault();
  // The page is worth showing in that language even if the choice could not be stored.
  await request("PUT", "/me/word-language", { language: link.dataset.wordLanguage }).catch(() => {});
  location.assign(link.href);
});

// A board has no space to spare for a notice.
for (const notice of document.querySelectorAll(":is(.playing, .room) main > .notice")) {
  toast(notice.textContent ?? "");
  notice.remove();
}

// Choices that belong to this device and not to the player.
for (const input of document.querySelectorAll("input")) {
  const name = input.dataset.local;
  if (!name) continue;
  const apply = () => {
    root.toggleAttribute(`data-${name}`, input.checked);
    document.dispatchEvent(new Event("localchoice"));
  };
  input.checked = Boolean(recall("localStorage", name));
  input.addEventListener("change", () => {
    keep("localStorage", name, input.checked);
    apply();
  });
  apply();
}

byId("settings-form").addEventListener("change", async (event) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (!name) return;
  if (name === "theme") root.dataset.theme = value;
  if (type === "checkbox") root.toggleAttribute(`data-${name.replace("_", "-")}`, checked);
  try {
    await request("PATCH", "/me", { [name]: type === "checkbox" ? checked : value });
    if (name === "language") location.reload();
  } catch (error) {
    toastError(error);
  }
});
