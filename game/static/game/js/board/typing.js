// The `keyCode` of a key that an input method has taken. Safari's last one comes after the composition has ended.
const COMPOSED = 229;
const CONTROLS = "a, button, input, label, select, summary, textarea";

/**
 * Listens to a physical keyboard. Plain letters are taken as they are pressed. Whatever the system has to
 * compose (dead keys, an input method, a paste) arrives through `field`, which is why that keeps the focus.
 * @param {HTMLInputElement} field
 * @param {import("./keyboard.js").Keys} keys
 */
export function listenToTyping(field, keys) {
  const inPlay = () => field.offsetParent !== null && !document.querySelector("dialog[open]");
  const focus = () => field.focus({ preventScroll: true });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const elsewhere = target !== field && target.matches("input, select, textarea");
    // Windows reports AltGr as Ctrl with Alt.
    const altGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey && /[^ -~]/.test(event.key));
    const shortcut = event.metaKey || (!altGr && (event.ctrlKey || event.altKey));
    if (!inPlay() || elsewhere || shortcut || event.isComposing) return;

    if (event.key === "Dead" || event.key === "Process" || event.keyCode === COMPOSED) {
      focus();
      return;
    }
    if (event.key === "Enter" && !target.closest("a, button")) {
      if (!event.repeat) keys.submit();
    } else if (event.key === "Backspace") keys.erase();
    else if (/^(\p{L}\p{M}*|\p{M})$/u.test(event.key)) keys.type(event.key);
    else return;
    event.preventDefault();
    focus();
  });

  const take = () => {
    keys.type(field.value);
    field.value = "";
  };
  field.addEventListener("compositionend", take);
  field.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) take();
  });

  // A click must not move the focus to a button, or Enter would press it again instead of sending the guess.
  document.addEventListener("mousedown", (event) => {
    if (inPlay() && /** @type {HTMLElement} */ (event.target).closest("button")) event.preventDefault();
  });

  // A system composes only for a field that had the focus before the dead key went down.
  const takeFocusBack = () => {
    const selecting = getSelection()?.type === "Range";
    if (inPlay() && !selecting && matchMedia("(any-pointer: fine)").matches) focus();
  };
  document.addEventListener("click", (event) => {
    if (!(/** @type {HTMLElement} */ (event.target).closest(CONTROLS))) takeFocusBack();
  });
  const afterDialog = () => {
    // Whoever opened it by keyboard is back on its button, and stays there.
    if (!document.activeElement?.matches(`:is(${CONTROLS}):not(dialog *)`)) takeFocusBack();
  };
  document.addEventListener("close", afterDialog, { capture: true });
}

/**
 * The draft after some text has been typed at its end. An accent that arrives alone joins the last letter.
 * @param {string} draft
 * @param {string} text
 * @param {KeyboardLayout} layout
 * @param {number} length
 */
export function extend(draft, text, { alphabet, folding = {} }, length) {
  let result = draft;
  for (const character of text.toLowerCase().normalize("NFC")) {
    const longer = [...(result + character).normalize("NFC")].map((letter) => folding[letter] ?? letter).join("");
    if (longer.length <= length && alphabet.includes(longer.slice(-1))) result = longer;
  }
  return result;
}
