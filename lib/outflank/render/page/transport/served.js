// The page of `outflank serve`: the live board, with its requests going to the server.

import { startLive } from "outflank/live/live.js";
import { say } from "outflank/shared/language.js";
import { keepText, keptText } from "outflank/shared/storage.js";
import { Failure } from "outflank/transport/requests.js";

/** The token is in the storage of this port alone, where a tab that was open during a restart finds the new one. */
const TOKEN_KEY = "outflank token";
const SERVER_GONE = say(
  "the server has stopped, so that was not done. All that was saved before is in your collection. Start {command} again, and open the address that it prints",
  { command: '"outflank serve"' },
);
let ownToken = "";

/**
 * @param {string} name
 * @param {object} fields
 * @param {import("outflank/transport/requests.js").RequestOptions} options
 * @param {string} token
 */
async function post(name, fields, { files, signal }, token = keptText(TOKEN_KEY) ?? ownToken) {
  const query = new URLSearchParams({ token, ...(files && { with: JSON.stringify(fields) }) });
  let response, view;
  try {
    response = await fetch(`/${name}?${query}`, {
      method: "POST",
      credentials: "omit",
      signal,
      body: files ? new Blob(files) : JSON.stringify(fields),
    });
    view = await response.json();
  } catch {
    throw new Failure(SERVER_GONE, true);
  }
  if (!response.ok) throw new Failure(view.error, response.status === 403);
  return view;
}

/** Exchanges the token or the ticket in the address for the server's token, and takes it out of the address. */
async function enter() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  history.replaceState(null, "", `/${location.hash}`);
  // A ticket that has been used may come back from the history, while the stored token is still good.
  const entered = await post("enter", {}, {}, token).catch(() => null);
  if (!entered) return;
  ownToken = entered.token;
  keepText(TOKEN_KEY, ownToken);
}

await enter();
startLive({ send: post, whereKept: (start) => say("The collection is {collection}", start) });
