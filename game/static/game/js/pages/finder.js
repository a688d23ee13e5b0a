/** Makes the boxes for letters in place type like a row of tiles. The form works without this. */

import { byId } from "../lib/dom.js";

const length = byId("id_length", HTMLSelectElement);
const boxes = [...byId("boxes").querySelectorAll("input")];
const misplaced = [...byId("misplaced").querySelectorAll("input")];

function fitLength() {
  for (const row of [boxes, misplaced]) row.forEach((box, index) => (box.hidden = box.disabled = index >= Number(length.value)));
}
length.addEventListener("change", fitLength);
addEventListener("pageshow", fitLength);
fitLength();

boxes.forEach((box, index) => {
  const advance = () => {
    if (box.value) boxes[index + 1]?.focus();
    // A space skips a box.
    box.value = box.value.trim();
  };
  box.addEventListener("focus", () => box.select());
  box.addEventListener("compositionend", advance);
  box.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) advance();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && !box.value) boxes[index - 1]?.focus();
  });
});
