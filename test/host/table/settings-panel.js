import { directories, listBuilders } from "../client/apps/directories.js";
import { game, onChange } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { h, hint, select } from "./dom.js";

function inputFor(setting) {
  const { id, namespace, key, scope, type, range } = setting;
  const choices = setting.choices ?? type?.choices;
  const isBoolean = typeof game.settings.get(namespace, key) === "boolean";
  const property = isBoolean ? "checked" : "value";
  const onchange = ({ target }) =>
    target.reportValidity() ? game.settings.set(namespace, key, target[property]) : update();
  const attributes = { name: id, disabled: scope === "world" && !game.user.isGM, onchange };
  const options = Object.entries(choices ?? {}).map(([value, text]) => [value, i18n.localize(text)]);
  const kind = isBoolean ? "checkbox" : type === Number ? "number" : "text";
  const input = choices
    ? select(options, null, attributes)
    : h("input", { type: kind, ...range, required: Boolean(range), ...attributes });
  const update = () => (input[property] = game.settings.get(namespace, key));
  onChange((topic, changed) => topic === "setting" && changed === setting && update());
  update();
  return input;
}

function settingRow(setting) {
  const name = h("span", {}, i18n.localize(setting.name ?? setting.key));
  const explanation = setting.hint && hint(i18n.localize(setting.hint));
  return h("div", { class: "table-setting" }, h("label", {}, name, inputFor(setting)), explanation);
}

function menuRow({ key, name, label, hint: explanation, icon, type }) {
  const attributes = { type: "button", "data-menu": key, onclick: () => new type().render(true) };
  const open = h("button", attributes, icon && h("i", { class: icon, "aria-hidden": "true" }), i18n.localize(label));
  const rest = [open, explanation && hint(i18n.localize(explanation))];
  return h("div", { class: "table-setting" }, h("strong", {}, i18n.localize(name)), rest);
}

listBuilders.settings = () => [
  ...[...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM).map(menuRow),
  ...[...game.settings.settings.values()].filter(({ config }) => config).map(settingRow),
];

export const buildSettings = () => [directories.settings.element];
