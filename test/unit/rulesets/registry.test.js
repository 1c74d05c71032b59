// The registry is filled here with small made-up rulesets, as main.ts fills it with the real ones.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { HORIZON } from "../../../src/rules/horizon/ruleset.ts";
import { JUNK } from "../../../src/rules/junk/ruleset.ts";

let registry, loads;

function register(id, subtype, actions) {
  const rules = { actions, isRuling: (action) => actions.some((each) => each.id === action && each.isRuling) };
  const load = async () => {
    loads.push(id);
    return rules;
  };
  registry.registerRuleset({ id, models: { Actor: { [subtype]: {} }, Item: {} }, load });
}

const actor = (type, items = []) => ({ type, items });

describe("the registry", () => {
  beforeEach(async () => {
    vi.resetModules();
    registry = await import("../../../src/rulesets/registry.ts");
    loads = [];
    register("chess", "pawn", [{ id: "advance" }, { id: "remove", isRuling: true, everyone: false }]);
    register("go", "stone", [{ id: "place" }, { id: "score", isRuling: true, everyone: true }]);
  });

  test("finds an actor's ruleset by its subtype, and falls back on the first", () => {
    const actors = [actor("stone"), actor("pawn"), actor("cover"), actor("module.thing"), null];
    expect(actors.map(registry.rulesetOf)).toEqual(["go", "chess", "chess", "chess", "chess"]);
    expect(() => registry.descriptorById("checkers")).toThrow("checkers");
  });

  test("loads a ruleset once", async () => {
    expect(await registry.loadRuleset("go")).toBe(await registry.loadRuleset("go"));
    expect(loads).toEqual(["go"]);
  });

  test("loads no other ruleset to look up an actor's own action or item", async () => {
    const stone = actor("stone", [{ id: "item000000000001", model: { identifier: "bowl" } }]);
    for (const action of ["place", "bowl", "item000000000001"])
      expect(await registry.findRuling(action, stone)).toBeNull();
    expect(loads).toEqual(["go"]);
  });

  test("finds a ruling in any ruleset", async () => {
    expect(await registry.findRuling("remove")).toEqual({ ruleset: "chess", everyone: false });
    expect(await registry.findRuling("score", actor("pawn"))).toEqual({ ruleset: "go", everyone: true });
    expect(await registry.findRuling("resign")).toBeNull();
  });
});

test("no id is a ruling in one ruleset and an action in another, since the first entry found decides", () => {
  for (const { id } of JUNK.actions.filter(({ id }) => HORIZON.actions.some((each) => each.id === id)))
    expect(JUNK.isRuling(id), id).toBe(HORIZON.isRuling(id));
});
