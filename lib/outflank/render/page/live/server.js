// Asking the server. It has the only copy of the user's work, so nothing counts as saved until it has answered.

import { button, html, put, withStorage } from "outflank/shared/dom.js";

/** The token is in the storage of this port alone, where a tab that was open during a restart finds the new one. */
const TOKEN_KEY = "outflank token";
const SERVER_GONE = "The server has stopped, so that was not done. All that was saved before is in your collection. " +
  "Start \"outflank serve\" again, and open the address that it prints.";
let ownToken = "";

export const alertBox = html("div", { class: "alert", role: "alert" });

/** @param {(string | HTMLElement)[]} messages */
export function showAlert(messages) {
  delete alertBox.dataset.unreachable;
  put(alertBox, messages.length > 0 && [
    html("div", {}, messages.map((message) => html("p", {}, message))),
    button("Close", () => showAlert([])),
  ]);
}

export class Failure extends Error {
  /**
   * @param {string} message
   * @param {boolean} isUnreachable The request has not got through to the board, so it may succeed later.
   */
  constructor(message, isUnreachable) {
    super(message);
    this.isUnreachable = isUnreachable;
  }
}

/**
 * Gives the view, or throws a `Failure`.
 * @param {string} name
 * @param {object} fields
 * @param {{ files?: Blob[], signal?: AbortSignal, token?: string }} options An aborted request's search is stopped.
 * @returns {Promise<any>}
 */
export async function request(name, fields, { files, signal, token } = {}) {
  const query = new URLSearchParams({ token: token ?? withStorage(() => localStorage.getItem(TOKEN_KEY)) ?? ownToken });
  if (files) query.set("with", JSON.stringify(fields));
  let response, view;
  try {
    response = await fetch(`/${name}?${query}`, { method: "POST", credentials: "omit", signal, body: files ? new Blob(files) : JSON.stringify(fields) });
    view = await response.json();
  } catch {
    throw new Failure(SERVER_GONE, true);
  }
  if (!response.ok) throw new Failure(capitalised(view.error), response.status === 403);
  if (alertBox.dataset.unreachable) showAlert([]);
  return view;
}

/** @param {string} message */
const capitalised = (message) => `${message[0].toUpperCase()}${message.slice(1)}.`;

/** @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof Failure)) throw error;
  if (alertBox.dataset.unreachable === error.message) return;
  showAlert([error.message]);
  if (error.isUnreachable) alertBox.dataset.unreachable = error.message;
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
    if (!options.signal?.aborted) showFailure(error);
    return null;
  }
}

/** Exchanges the token or the ticket in the address for the server's token, and takes it out of the address. */
export async function enter() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  history.replaceState(null, "", `/${location.hash}`);
  // A ticket that has been used may come back from the history, while the stored token is still good.
  const entered = await request("enter", {}, { token }).catch(() => null);
  if (!entered) return;
  ownToken = entered.token;
  withStorage(() => localStorage.setItem(TOKEN_KEY, ownToken));
}

/**
 * Offers the games of an "export" request as a file.
 * @param {object} fields
 * @param {string} name
 */
export async function download(fields, name) {
  const pgn = await ask("export", fields);
  if (pgn) html("a", { href: URL.createObjectURL(new Blob([pgn.text], { type: "application/x-chess-pgn" })), download: name }).click();
}
