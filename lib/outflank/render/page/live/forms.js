// Form controls that are tied to a field of an object.

import { html } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { capital } from "outflank/shared/words.js";

/** @typedef {import("outflank/shared/position.js").Rules} Rules */

/** @param {...import("outflank/shared/dom.js").Content} fields They stand side by side, on as many lines as they need. */
export const fieldRow = (...fields) => html("div", { class: "fields" }, fields);

/** @type {() => Rules} */
export const standardRules = () => ({ size: 8, anti: false, free_opening: false });

/**
 * @param {string} label
 * @param {Record<string, any>} owner
 * @param {string} field
 * @param {[value: any, text: string][]} choices
 * @param {() => void} [onChange]
 */
export function selectField(label, owner, field, choices, onChange) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    owner[field] = choices[target.selectedIndex][0];
    onChange?.();
  };
  return html(
    "label",
    {},
    label,
    " ",
    html(
      "select",
      { name: field, "data-key": field, onchange },
      choices.map(([value, text]) => html("option", { selected: value === owner[field] }, text)),
    ),
  );
}

/**
 * @param {string} label
 * @param {Record<string, any>} owner
 * @param {string} field
 * @param {() => void} [onChange]
 */
export function checkField(label, owner, field, onChange) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    owner[field] = target.checked;
    onChange?.();
  };
  return html(
    "label",
    {},
    html("input", { type: "checkbox", name: field, "data-key": field, checked: owner[field], onchange }),
    " ",
    label,
  );
}

/**
 * @param {Rules} rules
 * @param {() => void} [onChange]
 */
export const rulesFields = (rules, onChange) => [
  selectField(
    say("Board"),
    rules,
    "size",
    [6, 8, 10].map((size) => [size, `${size}×${size}`]),
    onChange,
  ),
  checkField(say("Anti: fewest discs win"), rules, "anti", onChange),
  checkField(say("Free opening"), rules, "free_opening", onChange),
];

/**
 * @param {string} label
 * @param {Record<string, any>} owner
 * @param {string} field
 * @param {string} [placeholder]
 */
export function textField(label, owner, field, placeholder) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (owner[field] = target.value);
  return html(
    "label",
    {},
    label,
    " ",
    html("input", { name: field, value: owner[field] ?? "", placeholder, autocomplete: "off", oninput }),
  );
}

/**
 * @param {Record<string, string>} search
 * @param {string[]} fields
 * @param {"input" | "submit"} when Whether `onSearch` is called at each keystroke, or at the press of a button.
 * @param {() => void} onSearch
 */
export function searchForm(search, fields, when, onSearch) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSearch();
  };
  return html(
    "form",
    { class: "search", role: "search", onsubmit, ...(when === "input" && { oninput: onSearch }) },
    fields.map((field) =>
      textField(capital(term("field", field)), search, field, ["since", "until"].includes(field) ? "yyyy-mm-dd" : undefined),
    ),
    when === "submit" && html("button", { id: "show" }, say("Show")),
  );
}
