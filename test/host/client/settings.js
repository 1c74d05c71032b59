import { deepClone, sameData } from "../common/objects.js";
import { ApplicationV2 } from "./apps/application.js";
import { onMessage, request } from "./connection.js";
import { announce, game } from "./globals.js";
import { callLogged, session } from "./session.js";
import { strict, unlisted } from "./strict.js";

const registered = new Map();
const menus = new Map();
const stored = session.world.settings;

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered setting in v${session.release.generation}`);
  return config;
}

const slotOf = ({ id, scope }) => (scope === "user" ? `${id}@${session.userId}` : id);

function cast({ type }, value) {
  if ([String, Number, Boolean].includes(type)) return value === null ? null : type(value);
  if (type === Array && !Array.isArray(value)) throw unlisted("Casting a value to an Array setting");
  if (typeof type?.clean !== "function") return deepClone(value);
  const cleaned = type.clean(value);
  type.assertValid(cleaned, "setting");
  return cleaned;
}

function get(namespace, key) {
  const config = configOf(namespace, key);
  const value =
    config.scope === "client" ? JSON.parse(session.storage.getItem(config.id) ?? "null") : stored[slotOf(config)];
  return cast(config, value ?? config.default);
}

function changed(config, options = {}, userId = session.userId) {
  const value = get(config.namespace, config.key);
  callLogged(`Setting ${config.id}`, () => config.onChange?.(value, options, userId));
  announce("setting", config);
  return value;
}

function receive({ key, slot, value, options, userId }) {
  stored[slot] = value;
  const config = registered.get(key);
  return config && slot === slotOf(config) ? changed(config, options, userId) : undefined;
}

// Foundry's settings window enforces a range. What `set` and `get` do outside it is unconfirmed, so here `set`
// throws, and `get` returns whatever is stored.
function requireInRange({ id, range }, value) {
  if (!range) return;
  const { min = -Infinity, max = Infinity, step } = range;
  const steps = step ? (value - (range.min ?? 0)) / step : 0;
  if (value >= min && value <= max && Math.abs(steps - Math.round(steps)) < 1e-9) return;
  throw new Error(`${value} is outside the range of the setting ${id}`);
}

async function set(namespace, key, input, options) {
  const config = configOf(namespace, key);
  const value = cast(config, input);
  requireInRange(config, value);
  if (config.scope !== "client" && !game.ready) throw new Error(`${config.id} cannot be set before the game is ready`);
  if (sameData(value, config.scope === "client" ? get(namespace, key) : stored[slotOf(config)])) return value;
  if (config.scope !== "client")
    return request({ type: "setting", key: config.id, scope: config.scope, value, options }, receive);
  session.storage.setItem(config.id, JSON.stringify(value));
  return changed(config, options);
}

function register(namespace, key, { scope = "client", ...config }) {
  if (!["client", "world", "user"].includes(scope)) throw new Error(`"${scope}" is not a setting scope`);
  const id = `${namespace}.${key}`;
  registered.set(id, { ...config, id, namespace, key, scope });
}

function registerMenu(namespace, key, config) {
  if (!(config.type?.prototype instanceof ApplicationV2)) throw new Error("A menu's type must extend ApplicationV2");
  menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
}

onMessage("setting", receive);

export const settings = strict("game.settings", { register, registerMenu, get, set, settings: registered, menus });
