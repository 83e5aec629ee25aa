// Form controls that are tied to a field of an object.

/** @typedef {{ size: number, anti: boolean, free_opening: boolean }} GameRules */

/** @type {() => GameRules} */
const standardRules = () => ({ size: 8, anti: false, free_opening: false });

/**
 * @param {string} label
 * @param {Record<string, any>} owner
 * @param {string} field
 * @param {[value: any, text: string][]} choices
 * @param {() => void} [onChange]
 */
function selectField(label, owner, field, choices, onChange) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    owner[field] = choices[target.selectedIndex][0];
    onChange?.();
  };
  return html("label", {}, label, " ", html("select", { name: field, "data-key": field, onchange },
    choices.map(([value, text]) => html("option", { selected: value === owner[field] }, text))));
}

/**
 * @param {string} label
 * @param {Record<string, any>} owner
 * @param {string} field
 * @param {() => void} [onChange]
 */
function checkField(label, owner, field, onChange) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    owner[field] = target.checked;
    onChange?.();
  };
  return html("label", {}, html("input", { type: "checkbox", name: field, "data-key": field, checked: owner[field], onchange }), " ", label);
}

/**
 * @param {GameRules} rules
 * @param {() => void} [onChange]
 */
const rulesFields = (rules, onChange) => [
  selectField("Board", rules, "size", [6, 8, 10].map((size) => [size, `${size}×${size}`]), onChange),
  checkField("Anti: fewest discs win", rules, "anti", onChange),
  checkField("Free opening", rules, "free_opening", onChange),
];

/** @type {(label: string, id: string, onclick: () => void, isOn?: boolean, title?: string) => HTMLElement} */
const action = (label, id, onclick, isOn = true, title = undefined) =>
  button(label, onclick, { id, "data-key": id, disabled: !isOn, title, "aria-label": title });
