// Asking the board, which is the library behind the page. It has the only copy of the user's work, so nothing counts as saved
// until it has answered. served.js and standalone.js each supply a `Transport`, and start the page with it.

import { showAlert, shownFailure } from "outflank/live/alert.js";
import { html } from "outflank/shared/dom.js";
import { language, say } from "outflank/shared/language.js";
import { capital } from "outflank/shared/words.js";

/**
 * @typedef {{ files?: Blob[], signal?: AbortSignal, isRepeated?: boolean }} RequestOptions An aborted request's search is stopped. One
 *   that the page repeats by itself does not tell the user again that the board is out of reach.
 * @typedef {object} Transport How requests reach the board.
 * @property {(name: string, fields: object, options: RequestOptions) => Promise<any>} send Gives the view, or throws a `Failure`.
 * @property {(start: import("outflank/live/screen.js").Start) => import("outflank/shared/dom.js").Content} whereKept
 *   Tells the user where the collection is.
 */

/** @type {Transport} */
export let transport;
/** @param {Transport} chosen */
export const connect = (chosen) => void (transport = chosen);

/** The last request got through to the board. */
let isReachable = true;

export class Failure extends Error {
  /**
   * @param {string} message
   * @param {boolean} isUnreachable The request has not got through to the board, so it may succeed later.
   */
  constructor(message, isUnreachable) {
    // Most of the library's own errors are in English, whatever the language.
    super(capital(message) + (/[ -~]$/.test(message) ? "." : say(".")));
    this.isUnreachable = isUnreachable;
  }
}

/**
 * Gives the view, or throws a `Failure`.
 * @param {string} name
 * @param {object} fields
 * @param {RequestOptions} options
 */
export async function request(name, fields, options = {}) {
  const view = await transport.send(name, { ...fields, language }, options);
  isReachable = true;
  if (shownFailure?.isUnreachable) showAlert([]);
  return view;
}

/** @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof Failure)) throw error;
  isReachable = !error.isUnreachable;
  if (shownFailure?.message === error.message) return;
  showAlert([error.message], error);
}

/**
 * As `request`, but shows a failure to the user, and then gives null. It also gives null once the request is aborted.
 * @type {typeof request}
 */
export async function ask(name, fields, options = {}) {
  try {
    const view = await request(name, fields, options);
    return options.signal?.aborted ? null : view;
  } catch (error) {
    if (!options.signal?.aborted && (isReachable || !options.isRepeated)) showFailure(error);
    return null;
  }
}

/** @type {(content: BlobPart, name: string) => void} */
export const offerFile = (content, name) =>
  html("a", { href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })), download: name }).click();

/**
 * Offers the games of an "export" request as a file.
 * @param {object} fields
 * @param {string} name
 */
export async function download(fields, name) {
  const pgn = await ask("export", fields);
  if (!pgn) return;
  offerFile(pgn.text, name);
  if (pgn.omissions.length) showAlert([say("PGN has no place for these, so the file lacks them:"), ...pgn.omissions]);
}
