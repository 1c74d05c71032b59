import { registerWelcome } from "./greeting";

/** Returns what it adds to the public API. */
export function registerLearning() {
  registerWelcome();
  return {
    importStarter: async () => (await import("./starter")).importStarter(),
  };
}
