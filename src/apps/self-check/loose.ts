// The self-check tests what Foundry really does, so it doesn't rely on the typings. It reads members by path, as
// unknown values, and knows only the few members below. The case runner also loads this file, in Node.

export interface Doc {
  id: string;
  uuid: string;
  documentName: string;
  flags: object;
  parent: Doc | null;
  toObject(): Record<string, unknown>;
  update(changes: object, options?: object): Promise<unknown>;
  updateSource(changes: object): unknown;
  delete(options?: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: object): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export interface TokenDoc extends Doc {
  actor: Doc;
}

/** The value at a dotted path, or undefined where the path ends early. */
export const at = (subject: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce<unknown>(
      (value, key) => (value === null || value === undefined ? undefined : Reflect.get(Object(value) as object, key)),
      subject,
    );

/** Calls the method at a dotted path. */
export function call(subject: unknown, path: string, ...args: unknown[]): unknown {
  const dot = path.lastIndexOf(".");
  const owner = dot < 0 ? subject : at(subject, path.slice(0, dot));
  return Reflect.apply(at(subject, path) as () => unknown, owner, args);
}

/** The members of a collection or a set. */
export const docsAt = (subject: unknown, path: string): Doc[] => [...(at(subject, path) as Iterable<Doc>)];

export const rootOf = (document: Doc): Doc => (document.parent ? rootOf(document.parent) : document);

/** Overrides a method of one temporary object, as a subclass would. `method` gets the inherited one first. */
export function override<Args extends unknown[]>(
  subject: object,
  name: string,
  method: (inherited: (...args: Args) => unknown, ...args: Args) => unknown,
): void {
  const inherited = (at(subject, name) as (...args: Args) => unknown).bind(subject);
  Object.defineProperty(subject, name, { value: (...args: Args) => method(inherited, ...args) });
}

/** Listens to a hook until the returned function is called. */
export function listen(hook: string, listener: (...args: never[]) => unknown): () => void {
  const id = call(Hooks, "on", hook, listener);
  return () => call(Hooks, "off", hook, id);
}

export const documentClass = (name: string): unknown => at(CONFIG, `${name}.documentClass`);
