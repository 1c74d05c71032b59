import { session } from "../session.js";
import { registerCoreHelpers } from "./template-helpers.js";

const { handlebars } = session;
const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

// The only core template that the host has, in markup of its own.
const CORE_TEMPLATES = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div><h4 class="dice-total">{{total}}</h4></div></div>`,
};

registerCoreHelpers(handlebars);

/** Loading a template also registers it as a partial, under its path or the given name. */
export async function getTemplate(path, name = path) {
  if (!Object.hasOwn(handlebars.partials, name)) {
    handlebars.registerPartial(name, session.compileTemplate(CORE_TEMPLATES[path] ?? (await session.readText(path))));
  }
  return handlebars.partials[name];
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path, context = {}) {
  return (await getTemplate(path))(context, RUNTIME_OPTIONS);
}
