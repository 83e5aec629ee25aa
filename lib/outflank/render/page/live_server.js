// Asking the server, and keeping the page's state in the browser.

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const DISPLACED = 409;
const SERVER_GONE = "The server has stopped. Your game is kept in this browser. Start \"outflank serve\" again, and open the address that it prints.";

const alertBox = html("div", { class: "alert", role: "alert" });

/** @param {(string | HTMLElement)[]} messages */
function showAlert(messages) {
  put(alertBox, messages.length > 0 && [
    html("div", {}, messages.map((message) => html("p", {}, message))),
    button("Close", () => showAlert([])),
  ]);
}

/**
 * Gives the answer, or null if there is none. Then the reason has been shown, unless `isQuiet` and
 * the server is still there.
 * @param {string} name
 * @param {object} request
 * @param {{ file?: Blob, isQuiet?: boolean }} options With a `file`, that is the body.
 * @returns {Promise<any>}
 */
async function ask(name, request, { file, isQuiet = false } = {}) {
  const query = new URLSearchParams({ token: TOKEN, ...(file && { with: JSON.stringify(request) }) });
  try {
    const response = await fetch(`/${name}?${query}`, { method: "POST", body: file ?? JSON.stringify(request) });
    const answer = await response.json();
    if (response.ok) return answer;
    if (response.status === 403 || (!isQuiet && response.status !== DISPLACED)) showAlert([answer.error]);
  } catch {
    showAlert([SERVER_GONE]);
  }
  return null;
}

/**
 * This tab's own copy comes first, so that two tabs do not take each other's games.
 * @param {string} key
 */
function recall(key) {
  let value = null;
  withStore(() => (value = JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null")));
  return /** @type {any} */ (value);
}

/**
 * @param {string} key
 * @param {any} value
 * @param {() => Storage[]} stores
 */
function remember(key, value, stores = () => [sessionStorage, localStorage]) {
  try {
    for (const store of stores()) store.setItem(key, JSON.stringify(value));
  } catch {
    showAlert(["The browser has no room to keep all these games over a reload."]);
  }
}

/** @type {Set<() => void> | null} The redraws that wait for a finger or a mouse button to lift. */
let heldRedraws = null;
addEventListener("pointerdown", () => (heldRedraws ??= new Set()));
for (const event of ["pointerup", "pointercancel", "contextmenu", "blur", "keydown"]) {
  addEventListener(event, () => setTimeout(() => {
    const held = heldRedraws ?? [];
    heldRedraws = null;
    for (const redraw of held) redraw();
  }));
}

/**
 * For what arrives by itself: a click is lost if its target is replaced while the button is down.
 * @param {() => void} redraw
 */
const whenStill = (redraw) => (heldRedraws ? heldRedraws.add(redraw) : redraw());
