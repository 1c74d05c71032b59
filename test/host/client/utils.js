import { deepClone, expandObject, isOperatorKey, isPlainObject } from "../common/objects.js";
import { idMaker } from "../common/random.js";
import { session } from "./session.js";
import { unlisted } from "./strict.js";

export const randomID = idMaker(`ids:${session.seed}`);

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (letter) => ENTITIES[letter]);

export function mergeObject(original, other = {}, { inplace = true, overwrite = true, ...rest } = {}) {
  for (const option of Object.keys(rest)) throw unlisted(`The mergeObject option ${option}`);
  const merge = (target, changes) => {
    for (const [key, value] of Object.entries(changes)) {
      if (isOperatorKey(key)) throw unlisted(`The mergeObject key ${key}`);
      if (isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value);
      else if (overwrite || target[key] === undefined) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other));
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  return typeof value === "object" && (value.size ?? Object.keys(value).length) === 0;
}

export function isNewerVersion(version, than) {
  const [ours, theirs] = [version, than].map((text) => String(text).split("."));
  const at = ours.findIndex((part, index) => part !== theirs[index]);
  if (at < 0 || theirs[at] === undefined) return at >= 0;
  return ours[at].localeCompare(theirs[at], "en", { numeric: true }) > 0;
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function parseHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...document.importNode(template.content, true).children];
}
