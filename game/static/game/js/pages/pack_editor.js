/** Moves and removes the editor's lines. The form sends them in the order in which they stand. */

import { byId, make } from "../lib/dom.js";
import { announce } from "../lib/messages.js";

const [form, file] = [byId("pack", HTMLFormElement), byId("pack-file", HTMLInputElement)];
let unsaved = form.hasAttribute("data-unsaved");

/**
 * @param {HTMLElement} line
 * @param {HTMLButtonElement} button
 */
function act(line, button) {
  const [above, below] = [line.previousElementSibling, line.nextElementSibling];
  if (button.value === "remove") {
    ((below ?? above)?.querySelector("button") ?? byId("pack-text")).focus();
    line.remove();
    return;
  }
  // Its neighbour moves, so that the button keeps the focus.
  if (button.value === "up" && above) line.after(above);
  if (button.value === "down" && below) line.before(below);
  line.scrollIntoView({ block: "nearest" });
  const lines = [...byId("lines").children];
  announce(interpolate(gettext("Word %(place)s of %(total)s"), { place: lines.indexOf(line) + 1, total: lines.length }, true));
}

byId("lines").addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const line = button?.closest("li");
  if (!button || !line) return;
  unsaved = true;
  act(line, button);
});

// The server would cut such a request off, and what was typed with it.
file.addEventListener("change", () => {
  const tooLarge = (file.files?.[0]?.size ?? 0) > Number(file.dataset.maxBytes);
  byId("too-large").hidden = !tooLarge;
  if (tooLarge) file.value = "";
});

// Columns that are chosen but not yet shown must not be taken for saved.
form.addEventListener("submit", (event) => {
  const isStale = [...form.querySelectorAll(".column-choice option")].some(
    (option) => option instanceof HTMLOptionElement && option.defaultSelected !== option.selected && (option.defaultSelected || option.index > 0),
  );
  if (isStale && event.submitter !== byId("use-columns")) form.append(make("input", { type: "hidden", name: "do", value: "columns" }));
});

form.addEventListener("input", () => (unsaved = true));
form.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
