/** The few controls on these pages that are not plain links and forms. */

import "../../game/js/pages/race_now.js";
import { request } from "../../game/js/lib/api.js";
import { toastError } from "../../game/js/lib/messages.js";
import { share } from "../../game/js/lib/share.js";

const listing = document.getElementById("listing");
listing?.addEventListener("click", () =>
  request("PATCH", "/me", { public: listing.dataset.public === "true" }).then(() => location.reload(), toastError),
);

// On the document, because a live part replaces its buttons.
document.addEventListener("click", ({ target }) => {
  const text = target instanceof Element && target.closest("[data-share]")?.getAttribute("data-share");
  if (text) share(text);
});

// A table that is too wide opens on its latest days.
for (const scroller of document.querySelectorAll(".scroller")) scroller.scrollLeft = scroller.scrollWidth;

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => {
    if (!confirm(form.getAttribute("data-confirm") ?? "")) event.preventDefault();
  });
}
