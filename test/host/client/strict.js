// Reading a member that the host does not list throws, where a mock would give undefined and carry on.
import { session } from "./session.js";

// Members that promises, JSON, Handlebars and test runners read on any object.
const PROBES = new Set([
  "then",
  "toJSON",
  "toHTML",
  "length",
  "size",
  "inspect",
  "href",
  "window",
  "nodeType",
  "tagName",
  "hasAttribute",
  "$$typeof",
  "asymmetricMatch",
  "_isMockFunction",
  "__esModule",
]);

const isProbe = (key) => typeof key === "symbol" || PROBES.has(key) || key.startsWith("@@");

export function unlisted(what) {
  return new Error(
    `${what} is not listed by the stand-in host for Foundry v${session.release.generation}. ` +
      "Either that version lacks or deprecates it, or it needs evidence in docs/dev/foundry-api.md and a place in test/host.",
  );
}

/** `optional` members may be read while absent and may be set; an `open` object takes any new member. */
export function strict(name, members, { optional = [], open = false } = {}) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || isProbe(key) || optional.includes(key)) return Reflect.get(target, key, receiver);
      throw unlisted(`${name}.${key}`);
    },
    set(target, key, value) {
      if (!open && !(key in target) && !optional.includes(key)) throw unlisted(`${name}.${String(key)}`);
      return Reflect.set(target, key, value);
    },
  });
}

/** Makes a namespace strict, with every plain namespace inside it. */
export function strictTree(name, members) {
  for (const [key, value] of Object.entries(members)) {
    if (value?.constructor === Object) members[key] = strictTree(`${name}.${key}`, value);
  }
  return strict(name, members);
}

function tripwire(parent, describe) {
  return new Proxy(parent, {
    get(target, key, receiver) {
      if (key in target || isProbe(key)) return Reflect.get(target, key, receiver);
      throw unlisted(describe(receiver) + key);
    },
  });
}

/** Makes a class, its subclasses and their instances strict. Only a lookup that misses the class is slowed. */
export function strictClass(cls) {
  const inherited = Object.create(Object.getPrototypeOf(cls.prototype));
  Object.setPrototypeOf(
    cls.prototype,
    tripwire(inherited, (instance) => `${instance.constructor.name}#`),
  );
  Object.setPrototypeOf(
    cls,
    tripwire(Object.getPrototypeOf(cls), (subclass) => `${subclass.name}.`),
  );
}
