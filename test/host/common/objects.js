// Plain-data helpers. Each client has a realm of its own, so nothing here may rely on `instanceof Object`.

export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects. Anything else, such as a Set or a document, is kept by reference. */
export function deepClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy;
}

export function getProperty(object, path) {
  let value = object;
  for (const key of path.split(".")) {
    if (value === null || typeof value !== "object" || !(key in value)) return undefined;
    value = value[key];
  }
  return value;
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  let target = object;
  for (const key of keys) {
    if (!Object.hasOwn(target, key) && !target[key]) target[key] = {};
    target = target[key];
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, which is why a UUID cannot be a key in stored data. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const key in value) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else if (key !== "__proto__") expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function sameData(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((v, i) => sameData(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameData(a[key], b[key]));
}

export const isOperatorKey = (key) => key.startsWith("-=") || key.startsWith("==");

/** Applies an update in place: objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function mergeChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__" || key === "==__proto__") continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlainObject(value)) target[key] = mergeChanges(isPlainObject(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The part of `changes` that would alter `source`. */
export function diffChanges(source, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) diff[key] = null;
    } else if (isPlainObject(value) && isPlainObject(source[key])) {
      const inner = diffChanges(source[key], value);
      if (Object.keys(inner).length) diff[key] = inner;
    } else if (!sameData(source[key], value)) diff[key] = value;
  }
  return diff;
}
