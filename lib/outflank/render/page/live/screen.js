// What the screens of the live board share. Each is a function that shows what an address names.

/**
 * @typedef {{ collection: string, player: string, levels: { number: number, rating: number }[], max_bytes: number, too_much: string,
 *   opened: import("outflank/live/opener.js").Opened | null }} Start What the server tells each window first.
 *
 * @typedef {object} Visit
 * @property {Record<string, string>} address The fields after the screen's name, as in #study?game=3&move=12.
 * @property {HTMLElement} element For the screen to fill.
 * @property {AbortSignal} signal Is aborted when the user leaves the screen.
 * @property {Start} start
 * @property {{ press?: (key: string) => boolean, type?: (square: string) => void }} keys The screen sets these. `press` returns whether
 *   the key means something.
 */

/**
 * @param {string} screen
 * @param {Record<string, any>} fields Those that are empty are left out.
 */
export function addressOf(screen, fields) {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return `#${screen}${query && "?"}${query}`;
}

let addressTimer = 0;

/**
 * Makes the address name what is now shown, without a new step for Back. Browsers ignore a page that does this very often, as a
 * held arrow key would, so only the last of a quick run counts.
 * @param {Visit} visit
 * @param {string} address
 */
export function keepAddress({ signal }, address) {
  if (signal.aborted) return;
  if (!addressTimer) history.replaceState(null, "", address);
  const current = location.hash;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    if (location.hash === current) history.replaceState(null, "", address); // Otherwise the user has gone elsewhere.
  }, 100);
}

/** @param {string} address Goes there, and shows it afresh if the page is there already. */
export function goTo(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {Set<() => void> | null} The redraws that wait for a finger or a mouse button to lift. */
let heldRedraws = null;
addEventListener("pointerdown", () => (heldRedraws ??= new Set()));
for (const event of ["pointerup", "pointercancel", "contextmenu", "blur", "keydown"]) {
  addEventListener(event, () =>
    setTimeout(() => {
      const held = heldRedraws ?? [];
      heldRedraws = null;
      for (const redraw of held) redraw();
    }),
  );
}

/**
 * For what arrives by itself: a click is lost if its target is replaced while the button is down.
 * @param {() => void} redraw
 */
export const whenStill = (redraw) => void (heldRedraws ? heldRedraws.add(redraw) : redraw());

/** @type {Record<string, string>} The address at which each screen was left, so that its tab leads back there. */
export const lastAddresses = {};
