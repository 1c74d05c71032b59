/** An item or an actor that has changed, in the world, in a pack or on another actor. */
export interface Changed {
  uuid: string;
  documentName: string;
  pack: string | null;
  parent: { uuid: string } | null;
}

const HOOKS = ["create", "update", "delete"].flatMap((verb) => [`${verb}Item`, `${verb}Actor`]);

/** Calls back for each item or actor that anyone makes, changes or deletes, until the returned function is called. */
export function watchEntries(onChange: (entry: Changed, isDeleted: boolean) => void): () => void {
  const ids = HOOKS.map((hook) => {
    const listener = (entry: Changed): void => onChange(entry, hook.startsWith("delete"));
    return [hook, Hooks.on(hook as never, listener as never)] as const;
  });
  return () => ids.forEach(([hook, id]) => Hooks.off(hook as never, id));
}

/** Debounces the task, so that a burst of calls, like an import of a hundred items, runs it once. */
export function batched(task: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, 50);
  };
}
