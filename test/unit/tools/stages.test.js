import { expect, it } from "vitest";
import { ProgramFailed } from "../../../tools/bootstrap/processes.js";
import { runStages } from "../../../tools/bootstrap/stages.js";

function rehearsal() {
  const [ended, printed] = [[], []];
  const stage = (name, work = () => {}) => ({
    name,
    command: `npm run ${name}`,
    async run() {
      await work();
      ended.push(name);
    },
  });
  return { ended, printed, stage, run: (rounds) => runStages(rounds, (text) => printed.push(text)) };
}

it("runs lanes side by side, waits for both before the next round, and prints each stage's time", async () => {
  const { ended, printed, stage, run } = rehearsal();
  let release;
  const built = new Promise((resolve) => (release = resolve)).then(() => new Promise(setImmediate));
  await run([[[stage("lint", () => built)], [stage("types"), stage("build", release)]], [[stage("browser")]]]);
  expect(ended).toEqual(["types", "build", "lint", "browser"]);
  expect(printed.at(-2)).toMatch(/^\ntypes +\d+ s\nbuild +\d+ s\nlint +\d+ s\nbrowser +\d+ s\nin all +\d+ s$/);
  expect(printed.at(-1)).toBe("\nAll checks passed.");
});

it("lets a stage under way finish after a failure, starts no other, and names the command to repeat", async () => {
  const { ended, printed, stage, run } = rehearsal();
  const failing = stage("lint", () => Promise.reject(new ProgramFailed("code 1")));
  const slow = stage("types", () => new Promise(setImmediate));
  const running = run([[[failing], [slow, stage("build")]], [[stage("browser")]]]);
  await expect(running).rejects.toThrow("lint failed. Run it alone with: npm run lint");
  expect(ended).toEqual(["types"]);
  expect(printed.join()).not.toContain("All checks passed");
});
