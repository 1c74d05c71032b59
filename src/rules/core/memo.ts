const MOST_KEPT = 1000;

/** Keeps the results of a function that depends on nothing but its text. Callers share them, so must not change them. */
export function memoized<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const kept = results.get(text);
    if (kept !== undefined) return kept;
    if (results.size >= MOST_KEPT) results.clear();
    const result = work(text);
    results.set(text, result);
    return result;
  };
}

/** Keeps what `load` resolves to, since `import()` is slow even for a module that is loaded. A failure is tried again. */
export function loadedOnce<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined;
  return async () => (loaded ??= await load());
}
