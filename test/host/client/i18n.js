import { expandObject, getProperty } from "../common/objects.js";
import { CORE_TRANSLATIONS } from "./core-translations.js";
import { isV14, reportError, session } from "./session.js";
import { strict } from "./strict.js";

// Foundry passes plain text through `localize` too, so only keys that are surely the system's count as missing.
const SYSTEM_KEY = /^(JH|TYPES)\.\S+$/;
const reported = new Set();
let chosen = null;
let english = null;

function reportOnce(message) {
  if (!reported.has(message)) reportError(new Error(message));
  reported.add(message);
}

async function load(lang) {
  const { id, languages = [] } = session.manifest;
  const tables = [CORE_TRANSLATIONS[lang] ?? {}];
  for (const { path } of languages.filter((entry) => entry.lang === lang)) {
    try {
      const entries = JSON.parse(await session.readText(`systems/${id}/${path}`));
      requireNoCollision(entries);
      tables.unshift(expandObject(entries));
    } catch (error) {
      reportError(error, `The whole of ${path} is dropped`);
    }
  }
  return tables;
}

function requireNoCollision(entries) {
  const leaves = (value, path) =>
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key))
      : [path];
  const keys = new Set(leaves(entries, ""));
  for (const key of keys) {
    for (let dot = key.indexOf("."); dot > 0; dot = key.indexOf(".", dot + 1)) {
      if (keys.has(key.slice(0, dot))) throw new Error(`${key.slice(0, dot)} is both a text and the parent of ${key}`);
    }
  }
}

export async function loadTranslations() {
  chosen = await load(session.lang);
  english = session.lang === "en" ? chosen : await load("en");
}

const lookUp = (tables, key) => tables?.map((table) => getProperty(table, key)).find((t) => typeof t === "string");

function translate(key) {
  if (typeof key !== "string") throw new TypeError(`A translation key must be a string, not ${key}`);
  const text = lookUp(chosen, key);
  if (text === undefined && SYSTEM_KEY.test(key)) {
    reportOnce(chosen ? `Missing translation (${session.lang}): ${key}` : `${key} is localised before i18nInit`);
  }
  return text ?? lookUp(english, key) ?? key;
}

function format(key, data = {}) {
  return translate(key).replace(/\{([^}]+)\}/g, (_, name) => {
    if (data[name] === undefined) reportOnce(`${key} is formatted without {${name}}`);
    return data[name];
  });
}

export const i18n = strict("game.i18n", {
  lang: session.lang,
  format,
  localize: (key, data) => (data && isV14() ? format(key, data) : translate(key)),
  has: (key, fallback = true) => (lookUp(chosen, key) ?? (fallback ? lookUp(english, key) : undefined)) !== undefined,
});
