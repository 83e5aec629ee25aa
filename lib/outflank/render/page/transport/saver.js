// Sending changes to the server, one at a time and in the order in which they were made.

import { pause } from "outflank/live/screen.js";
import { html, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { Failure, request, showFailure } from "outflank/transport/requests.js";

const RETRY_MS = 1000;

/** It outlasts the screen, so that what was typed is still saved after the user has gone to another. */
let queue = Promise.resolve();
let waiting = 0;
let isStuck = false;

export const saveStatus = html("span", { class: "saving", role: "status" });

/** @param {string} [outcome] */
function drawStatus(outcome = "") {
  put(
    saveStatus,
    isStuck
      ? say("Not saved yet. Keep this tab open, and it will be once the server is back.")
      : waiting
        ? say("Saving…")
        : outcome,
  );
  saveStatus.classList.toggle("stuck", isStuck);
}

addEventListener("beforeunload", (event) => waiting && event.preventDefault());

/**
 * Gives the view after the change, or null if it was not made.
 * @param {string} name
 * @param {() => object} fields They are asked for at each try, so they may use the answers to earlier changes.
 * @param {boolean} insists It is tried until the server is back. That is for typed text, which is work to type again.
 * @returns {Promise<any>}
 */
export function save(name, fields, insists = false) {
  if (isStuck && !insists) return Promise.resolve(null);
  const attempt = async () => {
    for (; ; await pause(RETRY_MS)) {
      try {
        return await request(name, fields());
      } catch (error) {
        showFailure(error);
        isStuck = insists && error instanceof Failure && error.isUnreachable;
        if (!isStuck) return null;
        drawStatus();
      }
    }
  };
  ++waiting;
  drawStatus();
  const done = queue.then(attempt).then((view) => {
    --waiting;
    isStuck = false;
    drawStatus(view ? say("Saved.") : say("Not saved."));
    return view;
  });
  queue = done;
  return done;
}

/** Resolves once all changes so far have been answered. */
export const whenSaved = () => (isStuck ? Promise.resolve() : queue);
