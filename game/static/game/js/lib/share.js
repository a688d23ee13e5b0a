import { make } from "./dom.js";
import { toast } from "./messages.js";

/**
 * The grid of a share text in the colours that this player sees.
 * @param {string} text
 */
function recolour(text) {
  if (!document.documentElement.hasAttribute("data-high-contrast")) return text;
  return text.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦");
}

/**
 * Plain HTTP has no clipboard API. There the text is shown selected, and copied the old way if that works.
 * @param {string} text
 */
function copyBySelection(text) {
  const field = make("textarea", { rows: "10", readonly: "", "aria-label": gettext("Text to copy") }, text);
  const done = make("button", { type: "button", class: "button primary", "data-closes": "" }, gettext("Done"));
  const title = gettext("Copy this text");
  const dialog = make("dialog", { "aria-label": title }, make("h2", {}, title), field, done);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  field.select();
  const copied = document.execCommand("copy");
  if (copied) dialog.close();
  return copied;
}

/**
 * Copies a text, and on a phone also offers the system's share sheet.
 * @param {string} original
 */
export async function share(original) {
  const text = recolour(original);
  const copying = navigator.clipboard?.writeText(text).then(() => true, () => false);
  // Rejected when the player closes the sheet.
  if (matchMedia("(pointer: coarse)").matches) navigator.share?.({ text }).catch(() => {});
  if ((await copying) || copyBySelection(text)) toast(gettext("Copied! Paste it to your friends."));
}
