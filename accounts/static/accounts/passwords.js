/** A password is typed once, so its owner can look at it. */

for (const button of document.querySelectorAll("button")) {
  const input = document.getElementById(button.dataset.reveals ?? "");
  if (!(input instanceof HTMLInputElement)) continue;
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", String(shown));
  };
  button.hidden = false;
  button.addEventListener("click", () => show(input.type === "password"));
  // Or the browser would remember it among ordinary text.
  input.form?.addEventListener("submit", () => show(false));
}
