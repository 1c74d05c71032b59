/** Returns what it adds to the public API. */
export function registerLearning() {
  return {};
}
