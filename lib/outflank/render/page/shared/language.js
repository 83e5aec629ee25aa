// The page's language. A page is given the translations of just those strings that its modules have between double quotes, so a
// pattern has to be one such string, without escapes.

import { keepText, keptText } from "outflank/shared/storage.js";

const CHOSEN = "outflank language";

/** @type {Record<string, Record<string, string>>} By language. A page that a tool has written has only its own. */
const catalogues = JSON.parse(document.getElementById("catalogues")?.textContent ?? "");
const wanted = [keptText(CHOSEN), document.documentElement.lang, ...navigator.languages];

export const language = wanted.map((tag) => tag?.split("-")[0] ?? "").find((code) => Object.hasOwn(catalogues, code)) ?? "en";
document.documentElement.lang = language;
const catalogue = new Map(Object.entries(catalogues[language]));

/** @type {(english: string) => string} Marks a pattern for the catalogues, where `say` is only given it later. */
export const phrase = (english) => english;

/**
 * Translates a pattern, and fills in its slots. It knows the forms {x}, {n:,} and {n:disc|discs} of words/sentence.hpp.
 * @type {(pattern: string, slots?: Record<string, any>) => string}
 */
export const say = (pattern, slots = {}) =>
  (catalogue.get(pattern) ?? pattern).replace(/\{(\w+):?(.*?)\}/g, (_, name, form) => {
    if (form.includes("|")) return form.split("|")[slots[name] === 1 ? 0 : 1];
    return form === "," ? slots[name].toLocaleString("en") : slots[name];
  });

/** @type {(context: string, english: string) => string} Translates a name that has its meaning from a context, such as "theme". */
export const term = (context, english) => catalogue.get(`${context}\u0004${english}`) ?? english;

/** @type {[code: string, ownName: string][]} */
export const languages = Object.entries(catalogues).map(([code, texts]) => [code, texts[phrase("English")] ?? "English"]);

/** @param {string} code It is remembered. The address names what is shown, so the page comes back as it was. */
export function switchLanguage(code) {
  keepText(CHOSEN, code);
  location.reload();
}
