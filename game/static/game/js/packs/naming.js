/** Asks a nameless player what to call them, since the word's owner will see their rows. */

import { request } from "../api.js";
import { byId } from "../dom.js";
import { onSubmit } from "../forms.js";
import { keep, recall } from "../memory.js";

const [dialog, field] = [byId("ask-name", HTMLDialogElement), byId("own-name", HTMLInputElement)];
// Once a visit, and not at every word of a pack.
const asked = `name-asked-${location.pathname}`;

onSubmit(byId("name-form", HTMLFormElement), async () => {
  try {
    await request("PATCH", "/me", { name: field.value });
    byId("add-name").hidden = true;
    dialog.close();
  } catch (error) {
    Object.assign(byId("name-problem"), { hidden: false, textContent: /** @type {Error} */ (error).message });
  }
});

dialog.addEventListener("close", () => keep("sessionStorage", asked, true));
byId("add-name").addEventListener("click", () => dialog.showModal());
if (!recall("sessionStorage", asked)) dialog.showModal();
