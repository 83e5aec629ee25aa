// Building elements. Children that are strings become text, never markup.

/** @typedef {Record<string, any>} Attributes Those whose names start with "on" are listeners. */

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {any[]} children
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
 * Replaces the children of `node`. Arrays are flattened; null and false are left out.
 * @param {Element} node
 * @param {...any} children
 */
function put(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child != null && child !== false) node.append(child);
}

/** @type {(tag: string, attributes?: Attributes, ...children: any[]) => HTMLElement} */
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
/** @type {(tag: string, attributes?: Attributes, ...children: any[]) => SVGElement} */
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
/** @type {(label: string, onclick: () => void, attributes?: Attributes) => HTMLElement} */
const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);
/** @type {(cellTag: string, cells: any[], attributes?: Attributes) => HTMLElement} */
const row = (cellTag, cells, attributes = {}) => html("tr", attributes, cells.map((cell) => html(cellTag, {}, cell)));
/** @type {(headings: string[], rows: HTMLElement[], attributes?: Attributes) => HTMLElement} */
const table = (headings, rows, attributes = {}) =>
  html("table", attributes, html("thead", {}, row("th", headings)), html("tbody", {}, rows));

/**
 * Runs `redraw`, and gives the focus back to the control with the same `data-key`, or else to `fallback`.
 * @param {HTMLElement} fallback
 * @param {() => void} redraw
 */
function keepingFocus(fallback, redraw) {
  const focused = document.activeElement;
  redraw();
  if (!focused || focused.isConnected) return;
  const successor = document.querySelector(`[data-key="${focused.getAttribute("data-key")}"]:not(:disabled)`) ?? fallback;
  /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
}

/** The objects that the page was made from. */
const items = [...document.querySelectorAll('script[type="application/json"]')].map((node) =>
  JSON.parse(node.textContent ?? ""));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Returns a function that, once the same view has been drawn again, puts the reader back where they are now. */
function rememberPlace() {
  const top = scrollY;
  const lefts = [...main.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  const focused = [...main.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
  return () => {
    main.querySelectorAll(".scroll").forEach((box, index) => box.scrollTo(lefts[index], 0));
    main.querySelectorAll("a")[focused]?.focus({ preventScroll: true });
    scrollTo(0, top);
  };
}

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);
/** @type {(loss: number | string | null | undefined, exact: boolean) => string} */
const lossText = (loss, exact) => (loss == null ? "–" : (exact ? "" : "~") + loss);
/** @type {(score: number | string, exact?: boolean) => string} */
const scoreText = (score, exact = true) => (exact ? "" : "~") + (Number(score) > 0 ? "+" : "") + score;
/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @typedef {{ games: number, wins: number, draws: number, losses: number, score: number | null }} Results */
/** @param {number | null} share */
const percent = (share) => (share == null ? "–" : `${Math.round(100 * share)}%`);
/** @param {Results} results */
const recordText = ({ wins, draws, losses }) =>
  `${wins.toLocaleString("en")} won, ${draws.toLocaleString("en")} drawn, ${losses.toLocaleString("en")} lost`;
