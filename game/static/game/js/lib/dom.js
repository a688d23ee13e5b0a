/**
 * The element with this id, which the page's template is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] Only for the type checker.
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * A new element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {string} className
 * @param {() => void} action
 */
export function makeButton(label, className, action) {
  const button = make("button", { type: "button", class: className }, label);
  button.addEventListener("click", action);
  return button;
}

/**
 * Sets a `data-` attribute, or removes it when there is no value.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | undefined} value
 */
export function setData(element, name, value) {
  if (value) element.dataset[name] = value;
  else delete element.dataset[name];
}

/**
 * Keeps a class on an element for as long as the animations that it starts.
 * @param {Element} element
 * @param {string} className
 */
export async function animate(element, className) {
  element.classList.add(className);
  await Promise.allSettled(element.getAnimations({ subtree: true }).map((animation) => animation.finished));
  element.classList.remove(className);
}
