// All that a macro or a module can rely on, as one line for each thing, found by asking the built system.
import fs from "node:fs";
import path from "node:path";
import { CORE_OPTIONS } from "../../src/rules/core/options.ts";
import { HORIZON_OPTIONS } from "../../src/rules/horizon/options.ts";
import { JUNK_OPTIONS } from "../../src/rules/junk/options.ts";
import { ROOT } from "../../tools/lib/project.js";
import { startWorld } from "../host/index.js";
import { playCampaign, subtypesOf } from "./campaign.js";
import { surveyNames } from "./names.js";

const SYSTEM = "junk-horizon";
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

const isDocument = (value) => isRecord(value) && "documentName" in value;
const kindOf = (value) => (isDocument(value) ? value.documentName : Array.isArray(value) ? "array" : typeof value);

/** A null says only that the member is there. */
function* members(name, value) {
  yield value === null || value === undefined ? name : `${name}: ${kindOf(value)}`;
  if (Array.isArray(value) && isRecord(value[0])) yield* members(`${name}[]`, value[0]);
  if (isRecord(value) && !isDocument(value))
    for (const [key, inner] of Object.entries(value)) yield* members(`${name}.${key}`, inner);
}

function* choices(name, field) {
  if (Array.isArray(field.choices)) for (const choice of field.choices) yield `${name} takes "${choice}"`;
  if (field.element) yield* choices(`${name}[]`, field.element);
  for (const [key, inner] of Object.entries(field.fields ?? {})) yield* choices(`${name}.${key}`, inner);
}

function* dataLines(gm) {
  for (const documentName of ["Actor", "Item", "ChatMessage"]) {
    for (const type of subtypesOf(gm, documentName)) {
      const { system } = new gm.window[documentName].implementation({ name: type, type });
      yield* members(`data ${documentName}.${type}.system`, { ...system });
      yield* choices(`data ${documentName}.${type}.system`, system.schema);
    }
  }
  for (const { id } of gm.window.CONFIG.statusEffects) yield `status ${id}`;
}

function* settingLines({ game }) {
  for (const { namespace, key, config, scope, type, choices = {} } of game.settings.settings.values()) {
    if (namespace !== SYSTEM || !config) continue;
    yield `setting ${key}: ${scope} ${type.name}`;
    for (const choice of Object.keys(choices)) yield `setting ${key} takes "${choice}"`;
  }
}

async function* packLines({ game }) {
  const identifiers = new Set();
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "system")) {
    yield `pack ${pack.collection}: ${pack.documentName}`;
    for (const document of await pack.getDocuments()) {
      const identifier = "system" in document ? document.system.identifier : undefined;
      if (identifier) identifiers.add(identifier);
      yield `uuid ${document.uuid} ${identifier ?? ""}`.trim();
      if (pack.documentName === "JournalEntry") yield* document.pages.map(({ uuid }) => `uuid ${uuid}`);
    }
  }
  for (const identifier of identifiers) {
    const entry = await game.system.api.find(identifier);
    if (entry) yield `identifier ${identifier}: ${entry.documentName}.${entry.type}`;
  }
}

const OPTION_NAMES = Object.keys({ ...CORE_OPTIONS, ...JUNK_OPTIONS, ...HORIZON_OPTIONS });
const OPTION_SAMPLES = { number: 1, string: "x", boolean: true, list: ["x"], square: [1, 1], tallies: { x: 1 } };

/** Whatever has a name in the language file is tried. The API throws for an id or an option that it doesn't know. */
async function* actionLines(gm) {
  const { api } = gm.game.system;
  const { Action, Maneuver, Skill, Band, Horizon } = JSON.parse(read("dist/lang/en.json")).JH;
  const idsOf = (...groups) => new Set(groups.flatMap(Object.keys));
  const takes = (...args) => api.preview(...args).then(Boolean, () => false);
  const actors = subtypesOf(gm, "Actor").map((type) => gm.game.actors.getName(`Homebrew ${type}`));
  // One that takes any id at all takes none: it only says that it can't act.
  for (const actor of actors) {
    if (await takes(actor, "no-such-action")) continue;
    for (const id of [...idsOf(Action), "reroll", "wait"])
      if (await takes(actor, id, { target: actor })) yield `action ${actor.type} ${id}`;
  }

  const [guardsman, navigator] = ["Guardsman", "Navigator"].map((name) => gm.game.actors.getName(name));
  const values = [
    [guardsman, "attack", "maneuver", idsOf(Maneuver)],
    [navigator, "attack", "maneuver", idsOf(Horizon.Maneuver)],
    [navigator, "roll", "skill", idsOf(Skill)],
    [navigator, "attack", "band", idsOf(Band)],
    [null, "darkness", "option", idsOf(Horizon.Darkness)],
  ];
  for (const [actor, action, option, ids] of values) {
    for (const id of ids)
      if (await takes(actor, action, { [option]: id })) yield `value ${actor?.type ?? "gm"} ${action} ${option} ${id}`;
  }

  for (const name of OPTION_NAMES) {
    for (const [kind, sample] of Object.entries(OPTION_SAMPLES))
      if (await takes(guardsman, "end-turn", { [name]: sample })) yield `option ${name} takes ${kind}`;
  }
  for (const mode of ["public", "gm", "blind", "self"])
    if (await takes(guardsman, "end-turn", { mode })) yield `option mode takes "${mode}"`;
}

async function* apiLines({ game }) {
  const { api } = game.system;
  yield* members("api", api);
  for (const [name, { prototype }] of Object.entries(api.dice))
    for (const member of Object.getOwnPropertyNames(prototype)) yield `api.dice.${name}#${member}`;
  const [shooter, target] = ["Guardsman", "Winx"].map((name) => game.scenes.active.tokens.getName(name).actor);
  yield* members("result preview", await api.preview(shooter, "attack", { target, maneuver: "burst", bonus: 1 }));
  for (const { system } of game.messages.filter(({ type }) => type === "action"))
    yield* members("result card.tests", system.tests);
}

function watchHooks({ window: { Hooks } }, lines) {
  const named = [...read("docs/api.md").matchAll(/`(junk-horizon\.\w+)`/g)].map(([, name]) => name);
  for (const name of new Set(named)) {
    Hooks.on(name, (...args) => {
      lines.push(`hook ${name}`);
      for (const [index, arg] of args.entries()) if (arg) lines.push(`hook ${name} argument ${index}: ${kindOf(arg)}`);
    });
  }
}

function* commandLines() {
  const { scripts, bin } = JSON.parse(read("package.json"));
  for (const name of Object.keys(scripts)) yield `npm run ${name}`;
  for (const name of Object.keys(bin)) yield `program ${name}`;
}

/** The campaign's saved world, and the surface and the names of the system that played it. */
export async function survey() {
  const lines = [];
  const saved = await playCampaign({ watch: (gm) => watchHooks(gm, lines) });
  const world = await startWorld({ version: 13, saved });
  try {
    const gm = await world.connect("gm");
    for (const source of [apiLines, actionLines, dataLines, settingLines, packLines, commandLines])
      for await (const line of source(gm)) lines.push(line);
  } finally {
    await world.close();
  }
  return { saved, surface: [...new Set(lines)].sort(), names: await surveyNames(saved) };
}

/** What a release promised and `surface` no longer has. A member that was null then may have any type now. */
export function brokenPromises(promised, surface) {
  const kept = new Set(surface.flatMap((line) => [line, line.replace(/: \w+$/, "")]));
  return promised.filter((line) => !kept.has(line));
}
