// The box at the foot of the screen, which holds the latest messages for the user.

import { button, elements, html, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";

/** @typedef {import("outflank/transport/requests.js").Failure} Failure */

export const alertBox = html("div", { class: "alert", role: "alert" });
/** @type {Failure | null} The failed request that the box is about, if it is about one. */
export let shownFailure = null;

/**
 * Replaces what the box says. Without any messages, it closes.
 * @param {(string | HTMLElement)[]} messages
 * @param {Failure | null} failure
 */
export function showAlert(messages, failure = null) {
  shownFailure = failure;
  put(alertBox, messages.length > 0 && [html("div", {}, elements("p", messages)), button(say("Close"), () => showAlert([]))]);
}

/** What failed on one screen is no news on the next. */
export const dropFailure = () => shownFailure && showAlert([]);
