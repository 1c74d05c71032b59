// The runner must notice a system that misbehaves, so these give it a stub that does.
import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { parse } from "yaml";
import { Scenario } from "../../../src/apps/self-check/cases/scenario.ts";
import { playStep } from "../../../src/apps/self-check/cases/steps.ts";
import { listFiles } from "../../../tools/lib/files.js";
import { ROOT } from "../../../tools/lib/project.js";
import { readTranslations } from "../../../tools/lib/translations.js";
import { StandInHost } from "../../cases/host.js";

class StubActor {
  name = "w";
  uuid = "Actor.w";
  system = { wounds: 3 };
  statuses = new Set(["prone"]);
  items = [{ system: { identifier: "lasgun", loaded: 5, carry: "held" } }];
  effects = [{ flags: { "junk-horizon": { key: "aim" } } }];
}

function stubScenario(overrides = () => ({})) {
  const world = { writes: [], settle: async () => {} };
  const prompts = [{ id: "p", kind: "protect", who: "Actor.w", open: true }];
  const client = {
    errors: [],
    notifications: [],
    window: { Array, Object, game: { messages: [] }, CONFIG: { statusEffects: [{ id: "prone" }, { id: "dead" }] } },
  };
  const api = {
    find: async (id) => (id === "sword" ? { documentName: "Item" } : null),
    preview: async () => ({ refusals: [], tests: [{ odds: 1 / 3 }] }),
    act: vi.fn(async () => ({ system: { tests: [{ success: true, failedBy: 0 }], prompts } })),
    respond: vi.fn(async () => true),
    apply: vi.fn(async () => true),
    undo: vi.fn(async () => true),
    ...overrides({ world, client }),
  };
  const host = new StandInHost(world, { ...client, game: { system: { api } } }, { cast: { w: { at: [-2, 0] } } });
  host.scene = { tokens: [{ id: "t", _source: { x: 2000, y: 2100 } }] };
  const scenario = new Scenario(host, ["w"]);
  scenario.creatures.set("w", { actor: new StubActor(), tokenId: "t" });
  return scenario;
}

const play = (scenario, keys) => playStep(scenario, { by: "w", do: "attack", ...parse(`{${keys}}`) });
const preview = async () => ({ refusals: [{ key: "JH.refusal.no-ammo", text: "Empty" }], tests: [] });

it.each([
  ["success: true", "success: false"],
  ["failed-by: 0", "failed-by: 1"],
  ["odds: 0.333", "odds: 0.335"],
  ["w.wounds: 3", "w.wounds: 4"],
  ["w.at: [-2, 1]", "w.at: [-2, 0]"],
  ["w.has: [prone]", "w.has: [prone, dead]"],
  ["w.lacks: [dead]", "w.lacks: [dead, prone]"],
  ["w.effects: [aim]", "w.effects: [dodge]"],
  ["w.no-effects: [dodge]", "w.no-effects: [aim]"],
  ["w.lasgun.ammo: 5", "w.lasgun.ammo: 0"],
  ["w.sword.carry: none", "w.lasgun.carry: none"],
])("passes %s and fails %s", async (right, wrong) => {
  await expect(play(stubScenario(), `expect: {${right}}`)).resolves.toBeUndefined();
  await expect(play(stubScenario(), `expect: {${wrong}}`)).rejects.toThrow(/: expected .*, got /);
});

it.each([
  ["expect: {w.lacks: [ded]}", 'unknown condition "ded"'],
  ["expect: {w.swrod.carry: none}", 'unknown Item "swrod"'],
  ["expect: {w.sword.ammo: 0}", 'w has no item "sword"'],
  ["dice: {check: [4]}", "dice left over: check [4]"],
  ["expect: {refused: true}", "the step is allowed"],
  ["do: undo", "no card to undo"],
])("fails %s", async (keys, message) => {
  await expect(play(stubScenario(), keys)).rejects.toThrow(message);
});

it.each([
  ["", () => ({ preview }), "refused: JH.refusal.no-ammo (Empty)"],
  ["", () => ({ act: async () => null }), "posted no card"],
  ["", ({ client }) => ({ apply: async () => client.errors.push(new Error("boom")) }), "the client reported: boom"],
  ["", ({ world }) => ({ preview: async () => world.writes.push({}) }), "the preview changed a document"],
  ["refused: true", () => ({ preview }), "but it was played"],
  ["refused: true", ({ world }) => ({ preview, act: async () => void world.writes.push({}) }), "changed a document"],
  ["refused: jammed", () => ({ preview, act: async () => null }), 'expected the refusal "jammed"'],
  ["protect: w", () => ({ act: async () => ({ system: { prompts: [] } }) }), "does not let w protect"],
])("catches a misbehaving system (%#)", async (keys, overrides, message) => {
  await expect(play(stubScenario(overrides), keys)).rejects.toThrow(message);
});

it("accepts the refusal that the step names, and keeps no card for it", async () => {
  const scenario = stubScenario(() => ({ preview, act: async () => null }));
  await play(scenario, "expect: {refused: no-ammo}");
  expect(scenario.cards).toEqual([]);
});

it("without a monitor, neither performs a refused step nor applies a finished card, as both would warn", async () => {
  const refusing = stubScenario(() => ({ preview }));
  const finished = stubScenario(() => ({ act: async () => ({ system: { status: "applied" } }) }));
  for (const { host } of [refusing, finished]) delete host.monitor;
  await play(refusing, "refused: true");
  await play(finished, "");
  expect(refusing.host.client.game.system.api.act).not.toHaveBeenCalled();
  expect(finished.host.client.game.system.api.apply).not.toHaveBeenCalled();
});

it("passes on Actors and scene squares, answers the prompt, applies, and undoes that card", async () => {
  const scenario = stubScenario();
  const [{ api }, w, dice] = [scenario.host.client.game.system, scenario.actor("w"), expect.any(Function)];
  await play(scenario, "target: w, others: [w], to: [-2, 3], full: true, protect: w");
  expect(api.act).toHaveBeenCalledWith(w, "attack", { target: w, others: [w], to: [20, 23], full: true, dice });
  const [card] = scenario.cards;
  expect(api.respond).toHaveBeenCalledWith(card, "p", { dice, hits: "all" });
  expect(api.apply).toHaveBeenCalledAfter(api.respond);
  await play(scenario, "do: undo");
  expect(api.undo).toHaveBeenCalledWith(card);
});

it("has a phrase for each way in which a case can fail, and no others", () => {
  const folder = path.join(ROOT, "src/apps/self-check");
  const source = listFiles(folder).map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
  const reasons = source.join("").match(/(?<=fail\(\s*"|"SelfCheck\.Failure\.)\w+/g);
  const { Failure } = readTranslations(path.join(ROOT, "lang"), "en").JH.SelfCheck;
  expect([...new Set(reasons)].sort()).toEqual(Object.keys(Failure).sort());
});
