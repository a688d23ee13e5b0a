// Other columns need another preview, so until there is one the lines of this one cannot be added.

const columns = document.querySelector("#columns");
const selects = [...(columns?.querySelectorAll("select") ?? [])];

function compare() {
  const stale = selects.some((select) => select.selectedIndex !== previewedIndex(select));
  document.querySelector("#add")?.toggleAttribute("disabled", stale);
  columns?.querySelector("button")?.classList.toggle("default", stale);
}

/** @param {HTMLSelectElement} select */
function previewedIndex(select) {
  return Math.max(0, [...select.options].findIndex((option) => option.defaultSelected));
}

columns?.addEventListener("change", compare);
addEventListener("pageshow", compare);
