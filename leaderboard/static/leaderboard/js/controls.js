/** The few controls on these pages that are not plain links and forms. */

import "../../game/js/pages/race_now.js";
import { request } from "../../game/js/lib/api.js";
import { toastError } from "../../game/js/lib/messages.js";

const listing = document.getElementById("listing");
listing?.addEventListener("click", () =>
  request("PATCH", "/me", { public: listing.dataset.public === "true" }).then(() => location.reload(), toastError),
);

// A table that is too wide opens on its latest days.
for (const scroller of document.querySelectorAll(".scroller")) scroller.scrollLeft = scroller.scrollWidth;
