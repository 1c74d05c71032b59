export const QUENCH = {
  id: "quench",
  script: () =>
    Hooks.once("ready", () => Hooks.callAll("quenchReady", { registerBatch: (...args) => (window.batch = args) })),
};

/** The checks as Quench gets them, to run one at a time by title. */
export function batchOf(gm) {
  const [key, define] = gm.window.batch;
  const [tests, around, skipped] = [new Map(), {}, []];
  define({
    describe: (_title, body) => body.call({ timeout() {} }),
    it: (title, body) => tests.set(title, () => body.call({ skip: () => skipped.push(title) })),
    before: (body) => (around.before = body),
    after: (body) => (around.after = body),
  });
  return { key, tests, around, skipped };
}
