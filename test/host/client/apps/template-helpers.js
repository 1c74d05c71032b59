import { i18n } from "../i18n.js";
import { unlisted } from "../strict.js";
import { escapeHTML } from "../utils.js";

// Foundry has these, so a system's own helper of the same name would replace core's for everyone.
const UNLISTED = ["numberInput", "radioBoxes", "formInput", "formGroup", "formField", "editor", "timeSince"];

function selectOptions(choices, { selected, blank, localize, sort, valueAttr, labelAttr = "label" }) {
  const isList = Array.isArray(choices);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    const label = String(isRecord ? choice[labelAttr] : choice);
    const value = isRecord && (valueAttr || isList) ? (choice[valueAttr ?? "value"] ?? key) : key;
    const { disabled, selected: preselected } = isRecord ? { ...choice } : {};
    return { value: String(value), label: localize ? i18n.localize(label) : label, disabled, preselected };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label, i18n.lang));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? i18n.localize(blank) : blank });
  const chosen = (typeof selected === "object" && selected ? [...selected] : [selected]).map(String);
  const markup = options.map(({ value, label, disabled, preselected }) => {
    const state = (preselected || chosen.includes(value) ? " selected" : "") + (disabled ? " disabled" : "");
    return `<option value="${escapeHTML(value)}"${state}>${escapeHTML(label)}</option>`;
  });
  return markup.join("");
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const number = Number(value);
  return (sign && number >= 0 ? "+" : "") + number.toFixed(decimals);
}

export function registerCoreHelpers(handlebars) {
  const { SafeString } = handlebars;
  handlebars.registerHelper({
    localize(key, { hash }) {
      const text = key instanceof SafeString ? key.toString() : key;
      return Object.keys(hash).length ? i18n.format(text, hash) : i18n.localize(text);
    },
    concat: (...values) => new SafeString(values.slice(0, -1).join("")),
    selectOptions: (choices, { hash }) => new SafeString(selectOptions(choices, hash)),
    numberFormat,
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
  for (const name of UNLISTED) {
    handlebars.registerHelper(name, () => {
      throw unlisted(`The Handlebars helper ${name}`);
    });
  }
}
