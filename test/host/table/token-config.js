// The settings of a token, and of an actor's prototype token, that the system depends on.
import { CONST } from "../client/constants.js";
import { CONFIG } from "../client/globals.js";
import { ask } from "./ask.js";
import { formGroup, h, select } from "./dom.js";
import { label } from "./labels.js";

const checkbox = (token, name) => formGroup(label(name), h("input", { type: "checkbox", name, checked: token[name] }));

function choice(token, name, values) {
  const options = Object.entries(values).map(([key, value]) => [String(value), label(`token${key}`)]);
  return formGroup(label(name), select(options, token[name], { name, "data-dtype": "Number" }));
}

function barChoice(token, name, actor) {
  const { bar = [], value = [] } = CONFIG.Actor.trackableAttributes[actor?.type] ?? {};
  const { attribute } = token[name];
  const paths = [...new Set([...bar, ...value, attribute])].filter(Boolean);
  const options = [["", label("noBar")], ...paths.map((path) => [path, path])];
  return formGroup(label(name), select(options, attribute, { name: `${name}.attribute` }));
}

async function askSettings(token, actor, more = []) {
  const answer = await ask(`${label("tokenSettings")}: ${token.name}`, [
    formGroup(label("name"), h("input", { type: "text", name: "name", value: token.name })),
    checkbox(token, "actorLink"),
    ...more,
    choice(token, "disposition", CONST.TOKEN_DISPOSITIONS),
    choice(token, "displayName", CONST.TOKEN_DISPLAY_MODES),
    choice(token, "displayBars", CONST.TOKEN_DISPLAY_MODES),
    barChoice(token, "bar1", actor),
    barChoice(token, "bar2", actor),
  ]);
  if (answer) for (const path of ["bar1.attribute", "bar2.attribute"]) answer[path] ||= null;
  return answer;
}

export async function configureToken(token) {
  const answer = await askSettings(token, token.actor, [checkbox(token, "hidden")]);
  if (answer) await token.update(answer);
}

export async function configurePrototype(actor) {
  const answer = await askSettings(actor.prototypeToken, actor);
  if (!answer) return;
  await actor.update(
    Object.fromEntries(Object.entries(answer).map(([path, value]) => [`prototypeToken.${path}`, value])),
  );
}
