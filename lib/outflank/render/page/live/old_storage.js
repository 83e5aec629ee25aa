// An earlier version of the page kept games and the match in the browser. They are handed to the collection once, and left where
// they are.

import { showAlert } from "outflank/live/alert.js";
import { say } from "outflank/shared/language.js";
import { withStorage } from "outflank/shared/storage.js";
import { paragraph } from "outflank/shared/words.js";
import { request } from "outflank/transport/requests.js";

const TAKEN_IN = "outflank taken in";

/**
 * @param {Storage} storage
 * @returns {{ key: string, value: any }[]}
 */
function entriesOf(storage) {
  return Object.keys(storage)
    .filter((key) => /^outflank (game |games$|play$)/.test(key))
    .flatMap((key) => {
      const value = JSON.parse(storage.getItem(key) ?? "null");
      // A tab's list also had a copy of each changed game, which may be older than the one under its own key.
      return Array.isArray(value)
        ? value.filter(({ id }) => !localStorage.getItem(`outflank game ${id}`)).map((each) => ({ key, value: each }))
        : [{ key, value }];
    });
}

export async function takeInOldStorage() {
  let added = 0;
  const messages = [];
  for (const storage of withStorage(() => [localStorage, sessionStorage].filter((each) => !each.getItem(TAKEN_IN))) ?? []) {
    const entries = entriesOf(storage);
    const failures = [];
    for (const entry of entries) {
      try {
        added += (await request("take_in", entry)).is_new ? 1 : 0;
      } catch (error) {
        failures.push(
          paragraph(
            say("A game that this browser had kept could not be taken in, and stays there."),
            /** @type {Error} */ (error).message,
          ),
        );
      }
    }
    if (entries.length && !failures.length) withStorage(() => storage.setItem(TAKEN_IN, "yes"));
    messages.push(...new Set(failures));
  }
  if (added)
    messages.unshift(
      say("Your collection has taken in {n:,} {n:game|games} that this browser had kept. See Games.", { n: added }),
    );
  if (messages.length) showAlert(messages);
}
