// More than half the gap between two keys.
const REACH_PX = 5;

/**
 * Presses a key as soon as a pointer lands on it. A click would come too late, and never for a finger that slides or
 * that overlaps another. Clicks count only when no pointer made them, as with a screen reader or the Tab key.
 * @param {HTMLElement} keyboard
 * @param {(key: HTMLElement) => void} press
 */
export function listenToPresses(keyboard, press) {
  /** @type {Map<number, HTMLElement>} By pointer. */
  const held = new Map();
  /** @type {{key: HTMLElement, byMouse: boolean} | null} A press whose click may be still to come. */
  let pressed = null;

  keyboard.addEventListener("pointerdown", (event) => {
    const key = keyOf(event) ?? keyBeside(keyboard, event);
    if (!key || event.button !== 0) return;
    held.set(event.pointerId, key);
    key.classList.add("held");
    pressed = { key, byMouse: event.pointerType === "mouse" };
    press(key);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    held.get(event.pointerId)?.classList.remove("held");
    held.delete(event.pointerId);
    if (event.type === "pointercancel" || keyOf(event) !== pressed?.key) pressed = null;
  };
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);

  keyboard.addEventListener("click", (event) => {
    const key = keyOf(event);
    if (key && key !== pressed?.key) press(key);
    pressed = null;
  });

  // Two thumbs are not a pinch. But whoever has zoomed in on the keys must be able to get out again.
  keyboard.addEventListener("touchstart", (event) => isZoomed() || event.preventDefault(), { passive: false });

  // A finger's click would land on whatever has come under it since, such as the result.
  keyboard.addEventListener("touchend", (event) => {
    if (!pressed?.byMouse) pressed = null;
    if (event.cancelable) event.preventDefault();
  });
}

function isZoomed() {
  return (window.visualViewport?.scale ?? 1) > 1.01;
}

/** @param {Event} event */
function keyOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * The nearest key to a pointer that came down in a gap.
 * @param {HTMLElement} keyboard
 * @param {PointerEvent} event
 */
function keyBeside(keyboard, { clientX: x, clientY: y }) {
  let [nearest, shortest] = [/** @type {HTMLElement | null} */ (null), REACH_PX];
  for (const key of keyboard.querySelectorAll("button")) {
    const { left, right, top, bottom } = key.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance < shortest) [nearest, shortest] = [key, distance];
  }
  return nearest;
}
