// Building elements. Children that are strings become text, never markup.

/**
 * @typedef {Record<string, any>} Attributes Those whose names start with "on" are listeners.
 * @typedef {Node | string | number | false | null | undefined | ContentList} Content What an element can be given to hold. Arrays
 *   are flattened, and false, null and undefined are left out, so a part can be written as `condition && part`.
 * @typedef {{ length: number, [index: number]: Content }} ContentList An array, spelled out since a JSDoc type may not
 *   hold an array of itself.
 */

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(key, value);
  }
  put(node, children);
  return node;
}

/**
 * Replaces the children of `node`.
 * @param {Element} node
 * @param {...Content} children
 */
export function put(node, ...children) {
  node.replaceChildren();
  for (const child of /** @type {any[]} */ (children).flat(Infinity)) if (child != null && child !== false) node.append(child);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Content[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
/** @type {(tag: string, attributes?: Attributes, ...children: Content[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
/** @type {(tag: string, items: Content[]) => HTMLElement[]} One element for each item. */
export const elements = (tag, items) => items.map((item) => html(tag, {}, item));
/** @type {(...children: Content[]) => HTMLElement} A paragraph of side remarks, such as a key or a source. */
export const faintNote = (...children) => html("p", { class: "about" }, children);
/** @param {...Content} buttons They share the width of the row. */
export const buttonRow = (...buttons) => html("div", { class: "controls" }, buttons);

/** @type {(label: string, onclick: (event: MouseEvent) => void, attributes?: Attributes) => HTMLElement} */
export const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);
/** @type {(label: string, id: string, onclick: (event: MouseEvent) => void, isOn?: boolean, title?: string) => HTMLElement} */
export const action = (label, id, onclick, isOn = true, title = undefined) =>
  button(label, onclick, { id, "data-key": id, disabled: !isOn, title, "aria-label": title });

/**
 * For a control that is replaced by another when it is used: the second half of a double click must not use that too.
 * @type {(act: () => void) => (event: MouseEvent) => void}
 */
export const onFirstClick = (act) => (event) => {
  if (event.detail <= 1) act();
};

/**
 * Runs `redraw`, and gives the focus back to the control with the same `data-key`, or else to `fallback`.
 * @param {HTMLElement} fallback
 * @param {() => void} redraw
 */
export function keepingFocus(fallback, redraw) {
  const focused = document.activeElement;
  redraw();
  if (!focused || focused.isConnected) return;
  const successor = document.querySelector(`[data-key="${focused.getAttribute("data-key")}"]:not(:disabled)`) ?? fallback;
  /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event Whether it is a plain key, and is not being typed into a field. */
export const isShortcut = (event) => !event.altKey && !event.ctrlKey && !event.metaKey && !isInField(event);
/** @param {Event} event */
export const isInField = ({ target }) =>
  target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");

/** @returns {any[]} The objects that the page was made from. */
export const readItems = () =>
  [...document.querySelectorAll('script[type="application/json"]')].map((node) => JSON.parse(node.textContent ?? ""));
export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Returns a function that, once the same view has been drawn again, puts the reader back where they are now. */
export function rememberPlace() {
  const top = scrollY;
  const lefts = [...main.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  const focused = [...main.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
  return () => {
    main.querySelectorAll(".scroll").forEach((box, index) => box.scrollTo(lefts[index], 0));
    main.querySelectorAll("a")[focused]?.focus({ preventScroll: true });
    scrollTo(0, top);
  };
}
