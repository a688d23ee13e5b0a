/**
 * A daily's day in the page's language, with its year unless that is this one.
 * @param {string} day As 2026-12-25.
 * @param {"short" | "long"} month
 */
export function dayName(day, month) {
  const date = new Date(`${day}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(document.documentElement.lang, { day: "numeric", month, year });
}
