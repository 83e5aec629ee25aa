// Bringing games into the collection, from files or from pasted text.

import { showAlert } from "outflank/live/alert.js";
import { fieldRow, rulesFields, selectField, standardRules } from "outflank/live/forms.js";
import { addressOf, goTo } from "outflank/live/screen.js";
import { action, buttonRow, html } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { ask } from "outflank/transport/requests.js";

/**
 * @typedef {{ count: number, game: number | null, added: number[], source: string, messages: string[], doubts?: string[] }} Opened
 * @typedef {import("outflank/live/screen.js").Start} Start
 */

/** @type {Record<string, { label: string, choices: [string, string][] }>} What a reader may be unable to settle by itself. */
const READING_CHOICES = {
  encoding: {
    label: say("The text is in"),
    choices: [
      ["", "UTF-8"],
      ["CP1252", say("Western European")],
      ["CP1250", say("Central European")],
      ["CP1251", say("Cyrillic")],
      ["CP1253", say("Greek")],
      ["CP1254", say("Turkish")],
      ["CP1255", say("Hebrew")],
      ["CP874", say("Thai")],
      ["CP932", say("Japanese (Shift-JIS)")],
      ["EUC-JP", say("Japanese (EUC)")],
      ["GBK", say("Chinese (simplified)")],
      ["BIG5", say("Chinese (traditional)")],
      ["CP949", say("Korean")],
    ],
  },
  layout: {
    label: say("Games are"),
    choices: [
      ["", say("(choose)")],
      ["lines", say("one to a line")],
      ["wrapped", say("wrapped over lines")],
    ],
  },
};

/** For records that do not state their own. */
const rules = standardRules();

/** @param {Opened} opened One game is shown in the study, and several as a list. */
export const addressOfOpened = ({ count, game, source }) =>
  count > 1 ? addressOf("games", { source }) : addressOf("study", { game });

/**
 * The files go together, so that WTHOR's games find their lists of names.
 * @param {File[]} files
 * @param {Start} start
 * @param {Record<string, string>} chosen The answers so far to `READING_CHOICES`.
 * @param {number[]} replaces The games that the answers before these have added.
 */
export async function openFiles(files, start, chosen = {}, replaces = []) {
  if (files.reduce((sum, { size }) => sum + size, 0) > start.max_bytes)
    return showAlert([say("Not opened: {cause}.", { cause: start.too_much })]);
  /** @type {Opened | null} */
  const opened = await ask(
    "open",
    { files: files.map(({ name, size }) => ({ name, size })), rules, replaces, ...chosen },
    { files },
  );
  if (!opened) return;
  // A choice stays on offer after it is made, since only the user can tell whether it was right.
  const answers = { ...Object.fromEntries(opened.doubts?.map((doubt) => [doubt, ""]) ?? []), ...chosen };
  const questions = Object.keys(answers).map((doubt) =>
    selectField(READING_CHOICES[doubt].label, answers, doubt, READING_CHOICES[doubt].choices, () =>
      openFiles(files, start, answers, opened.added),
    ),
  );
  showAlert([...questions, ...opened.messages]);
  if (opened.count) goTo(addressOfOpened(opened));
}

/** @type {(text: string, start: Start) => Promise<void>} */
export const openText = (text, start) => openFiles([new File([text], say("pasted text"))], start);

/**
 * @param {Start} start
 * @param {boolean} isOpen
 */
export function openerForm(start, isOpen) {
  const text = /** @type {HTMLTextAreaElement} */ (
    html("textarea", {
      id: "pasted",
      rows: 3,
      "aria-label": say("Moves, a game or a position"),
      placeholder: say("Paste moves, a game, a position or an opening's name"),
    })
  );
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    openFiles([...(target.files ?? [])], start);
    target.value = "";
  };
  return html(
    "details",
    { id: "opener", open: isOpen },
    html("summary", {}, say("Add games, or set up a position")),
    html(
      "p",
      {},
      html(
        "label",
        {},
        say("Files, which can also be dropped on any screen: "),
        html("input", { type: "file", multiple: true, onchange }),
      ),
    ),
    text,
    fieldRow(rulesFields(rules)),
    buttonRow(
      action(say("Open the text"), "open-text", () => openText(text.value, start)),
      action(say("Set up a position"), "set-up", () => goTo(addressOf("setup", rules))),
    ),
  );
}
