import { make, setData } from "../lib/dom.js";

/** @param {string | undefined} mark */
export function spokenMark(mark) {
  if (mark === "c") return pgettext("mark", "correct");
  if (mark === "p") return pgettext("mark", "elsewhere");
  return mark === "a" ? pgettext("mark", "absent") : "";
}

/**
 * A row as a screen reader says it: letter by letter, each with its mark.
 * @param {Row} row
 */
export function spokenRow({ word, marks }) {
  const grids = marks.split(" ");
  if (grids.length > 1) {
    const facts = { word: word?.toUpperCase() ?? "", solved: grids.filter((each) => /^[c-]+$/.test(each)).length, count: grids.length };
    const best = Math.max(0, ...grids.filter((each) => /[pa]/.test(each)).map((each) => each.split("c").length - 1));
    return interpolate(gettext("%(word)s: %(solved)s of %(count)s solved. Most letters in place in another grid: %(best)s"), { ...facts, best }, true);
  }
  return Array.from({ length: Math.max(word?.length ?? 0, marks.length) }, (_, place) =>
    `${word?.[place]?.toUpperCase() ?? ""} ${spokenMark(marks[place])}`.trim(),
  ).join(", ");
}

/** @param {number} length */
export function makeRow(length) {
  const row = make("div", { class: "row", role: "img", translate: "no" });
  for (let place = 0; place < length; place++) {
    row.appendChild(make("span", { class: "tile" })).style.setProperty("--place", String(place));
  }
  return row;
}

/**
 * @param {Element} element
 * @param {Row} row
 */
export function paintRow(element, row) {
  element.querySelectorAll("span").forEach((tile, place) => {
    const letter = row.word?.[place] ?? "";
    if (tile.textContent !== letter) tile.textContent = letter;
    setData(tile, "mark", row.marks[place]);
  });
  element.setAttribute("aria-label", spokenRow(row) || gettext("Empty row"));
}

/**
 * The answer in tiles, and under them its true spelling if they do not show it.
 * @param {{answer: string | null, spelling: string | null}} shown
 */
export function answerTiles({ answer, spelling }) {
  const spellings = (spelling ?? answer)?.split(" ") ?? [];
  const words = answer?.split(" ").map((letters, grid) => wordTiles(letters, spellings[grid] ?? letters)) ?? [];
  return words.length > 1 ? [make("div", { class: "answers" }, ...words.map((parts) => make("div", {}, ...parts)))] : words.flat();
}

/**
 * @param {string} letters
 * @param {string} spelling
 */
function wordTiles(letters, spelling) {
  const caption = make("p", { class: "spelling", translate: "no", "aria-hidden": "true" }, spelling);
  const row = answerRow(letters, spelling);
  return spelling.toLowerCase() !== letters ? [row, caption] : [row];
}

/**
 * @param {string} answer
 * @param {string} spelling
 */
function answerRow(answer, spelling) {
  const row = makeRow(answer.length);
  row.style.setProperty("--letters", String(answer.length));
  paintRow(row, { word: answer, marks: "c".repeat(answer.length) });
  row.setAttribute("aria-label", interpolate(gettext("The word was %(word)s"), { word: spelling }, true));
  return row;
}
