/** A game has a grid for each of its words, and a row's marks have a group for each. */

/**
 * One grid's rows, up to the one that solved it.
 * @param {Row[]} rows
 * @param {number} grid
 */
export const rowsOfGrid = (rows, grid) =>
  rows.map(({ word, marks }) => ({ word, marks: marks.split(" ")[grid] ?? "" })).filter(({ marks }) => !marks.startsWith("-"));

/** @param {Row | undefined} row Of one grid. */
export const solves = (row) => /^c+$/.test(row?.marks ?? "");

/**
 * For each grid, the number of the row that solved it, or 0.
 * @param {Row[]} rows
 * @param {number} [grids] Needed only where there may be no rows yet.
 */
export const solvingRows = (rows, grids = rows[0]?.marks.split(" ").length ?? 1) =>
  Array.from({ length: grids }, (_, grid) => rowsOfGrid(rows, grid).findIndex(solves) + 1);

/** @param {{rows: Row[]}} board */
export const wordsFound = ({ rows }) => solvingRows(rows).filter(Boolean).length;
