/** Asks a nameless player what to call them, since the word's owner will see their rows. */

import { request } from "../lib/api.js";
import { byId, makeButton } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { keep, recall } from "../lib/memory.js";
import { page } from "../lib/page_data.js";

const [dialog, field] = [byId("ask-name", HTMLDialogElement), byId("own-name", HTMLInputElement)];
// Once a visit, and not at every word of a pack.
const asked = `name-asked-${location.pathname}`;
const link = byId("add-name");
// A challenge is a quick game between friends, so it asks before and after without standing in the way.
const offers = [...document.querySelectorAll(".own-name, #result-meaning")].map((place) => {
  const offer = makeButton(link.textContent ?? "", "chip name-offer", () => dialog.showModal());
  place.after(offer);
  return offer;
});

onSubmit(byId("name-form", HTMLFormElement), async () => {
  try {
    await request("PATCH", "/me", { name: field.value });
    for (const each of [link, ...offers]) each.hidden = true;
    dialog.close();
  } catch (error) {
    Object.assign(byId("name-problem"), { hidden: false, textContent: /** @type {Error} */ (error).message });
  }
});

dialog.addEventListener("close", () => keep("sessionStorage", asked, true));
link.addEventListener("click", () => dialog.showModal());
if (page.pack && !recall("sessionStorage", asked)) dialog.showModal();
