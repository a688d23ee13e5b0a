/**
 * A daily's day in the page's language. The long form has its year, unless that is this one.
 * @param {string} day As 2026-12-25.
 * @param {"short" | "long"} form
 */
export function dayName(day, form) {
  const date = new Date(`${day}T12:00`);
  const year = form === "long" && date.getFullYear() !== new Date().getFullYear() ? "numeric" : undefined;
  return date.toLocaleDateString(document.documentElement.lang, { day: "numeric", month: form, year });
}
