import { byId } from "../lib/dom.js";

// The second half of a double tap, on whatever opened the question, would answer it unread.
let tappedBefore = false;
byId("question").addEventListener("click", (event) => {
  if (event.detail > 1 && !tappedBefore) {
    event.preventDefault();
    event.stopPropagation();
  }
  tappedBefore = true;
});

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string, no?: string, otherwise?: string}} words `otherwise` is a third way.
 * @returns {Promise<string>} "yes", "otherwise", or nothing.
 */
export function ask({ title, text, yes, no = gettext("Cancel"), otherwise = "" }) {
  const dialog = byId("question", HTMLDialogElement);
  // A second tap must not leave two questions waiting for one answer.
  if (dialog.open) return Promise.resolve("");
  for (const [part, words] of Object.entries({ title, text, yes, no, otherwise })) byId(`question-${part}`).textContent = words;
  byId("question-otherwise").hidden = !otherwise;
  [dialog.returnValue, tappedBefore] = ["", false];
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
