/** Asks a nameless player what to call them, since the word's owner will see their rows. */

import { request } from "../api.js";
import { byId } from "../dom.js";
import { toastError } from "../messages.js";

const [dialog, field] = [byId("how-to-play", HTMLDialogElement), byId("own-name", HTMLInputElement)];

field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
  dialog.close();
});

dialog.addEventListener("close", () => {
  if (field.value.trim()) request("PATCH", "/me", { name: field.value }).then(() => (byId("add-name").hidden = true), toastError);
});

byId("add-name").addEventListener("click", () => {
  dialog.showModal();
  field.focus();
});
