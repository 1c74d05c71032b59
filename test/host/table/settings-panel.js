import { game, onChange } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { h, hint, select } from "./dom.js";

function inputFor(setting) {
  const { id, namespace, key, scope, type, range } = setting;
  const choices = setting.choices ?? type?.choices;
  const isBoolean = typeof game.settings.get(namespace, key) === "boolean";
  const property = isBoolean ? "checked" : "value";
  const onchange = ({ target }) => game.settings.set(namespace, key, target[property]);
  const attributes = { name: id, disabled: scope === "world" && !game.user.isGM, onchange };
  const options = Object.entries(choices ?? {}).map(([value, text]) => [value, i18n.localize(text)]);
  const kind = isBoolean ? "checkbox" : type === Number ? "number" : "text";
  const input = choices ? select(options, null, attributes) : h("input", { type: kind, ...range, ...attributes });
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

export function buildSettings() {
  const shown = [...game.settings.settings.values()].filter(({ config }) => config);
  return [h("div", { class: "table-scroll" }, shown.map(settingRow))];
}
