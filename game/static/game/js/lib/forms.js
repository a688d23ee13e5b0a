/** A form that is on its way is not sent again. The admin's pages load this too. */

// A download or the Stop button leaves the page in place, and no event says so. The server knows a later repeat.
const PATIENCE_MS = 4000;

/** @type {Map<EventTarget | null, number | undefined>} Each with the timer that will free it. */
const sending = new Map();
let visit = Math.random();

/**
 * @param {HTMLFormElement} form
 * @param {number} [ms] For ever, if left out.
 */
function hold(form, ms) {
  sending.set(form, ms && setTimeout(release, ms, form));
  form.setAttribute("aria-busy", "true");
}

/** @param {EventTarget | null} form */
function release(form) {
  clearTimeout(sending.get(form));
  if (sending.delete(form)) /** @type {Element} */ (form).removeAttribute("aria-busy");
}

/**
 * Sends a form by script, one submission at a time.
 * @param {HTMLFormElement} form
 * @param {(once: string) => Promise<string | void>} send Gets the query by which the server knows a repeat. May give
 *   an address to go to.
 */
export function onSubmit(form, send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    hold(form);
    const address = await send(`?once=${visit}`).finally(() => release(form));
    if (!address) return;
    hold(form, PATIENCE_MS);
    location.assign(address);
  });
}

// Before the form's own listeners, which might ask a question or send it.
addEventListener(
  "submit",
  (event) => {
    if (!sending.has(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

// A form may ask first.
for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.getAttribute("data-confirm") ?? "") || event.preventDefault());
}

// After them, because they may call it off.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!event.defaultPrevented && form.getAttribute("method") === "post") hold(form, PATIENCE_MS);
});

// Once changed, it is another submission.
addEventListener("input", (event) => {
  const { form } = /** @type {HTMLInputElement} */ (event.target);
  if (sending.get(form)) release(form);
});

// Back brings a page out of the browser's cache just as it was left.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  visit = Math.random();
  for (const form of sending.keys()) release(form);
});
