// Building elements. Children that are strings become text, never markup.

function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(key, value);
  }
  put(node, children);
  return node;
}

/** Replaces the children of `node`. Arrays are flattened; null and false are left out. */
function put(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child != null && child !== false) node.append(child);
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);
const row = (cellTag, cells, attributes = {}) => html("tr", attributes, cells.map((cell) => html(cellTag, {}, cell)));
const table = (headings, rows, attributes = {}) =>
  html("table", attributes, html("thead", {}, row("th", headings)), html("tbody", {}, rows));

/** Runs `redraw`, and gives the focus back to the control with the same `data-key`, or else to `fallback`. */
function keepingFocus(fallback, redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected) return;
  const successor = document.querySelector(`[data-key="${focused.getAttribute("data-key")}"]`) ?? fallback;
  /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
}

/** The objects that the page was made from. */
const items = [...document.querySelectorAll('script[type="application/json"]')].map((node) =>
  JSON.parse(node.textContent));
const main = document.querySelector("main");

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const lossText = (loss, exact) => (loss == null ? "–" : (exact ? "" : "~") + loss);
const scoreText = (score, exact = true) => (exact ? "" : "~") + (score > 0 ? "+" : "") + score;
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
