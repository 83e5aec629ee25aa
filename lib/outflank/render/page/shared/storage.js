// The browser's local storage, in which pages keep preferences and the marks of worksheets.

/**
 * A browser may forbid its storage. Then what `use` would keep there lasts until the page is closed.
 * @template Value
 * @param {() => Value} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(key: string) => string | null | undefined} Gives no string if nothing is kept under that key. */
export const keptText = (key) => withStorage(() => localStorage.getItem(key));
/** @type {(key: string, text: string) => void} */
export const keepText = (key, text) => withStorage(() => localStorage.setItem(key, text));
/** @type {(key: string) => any} Gives null or undefined if nothing is kept under that key, or if it is not JSON. */
export const keptJson = (key) => withStorage(() => JSON.parse(keptText(key) ?? "null"));
