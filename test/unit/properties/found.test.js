// The smallest examples of what the random games have found, which another seed might not meet again.
import { describe, expect, it } from "vitest";
import { VERSIONS } from "../../tiers.js";
import { useTable } from "./table.js";

/** Dice that always show these faces, by purpose, and otherwise 1. */
const showing = (faces) => (purpose, count) => Array(count).fill(faces[purpose] ?? 1);

describe.each(VERSIONS)("on v%i", (version) => {
  const table = useTable(version);

  async function setUp(...cast) {
    await table.clear();
    const placed = cast.map((member, n) => ({ name: member.role, at: [20 + 3 * n, 20], ...member }));
    return table.setUp({ map: "squares", cast: placed });
  }

  it("a critical wound from falling as the battle ends leaves no mark", async () => {
    const [by] = await setUp({ role: "winx", items: [{ id: "levitation" }], system: { wounds: 13 } });
    await table.act({ by, action: "levitation" }, showing({ cast: 10 }));
    await table.act({ by, action: "flight" });
    await table.act({ action: "end-battle" }, showing({ damage: 2 }));
    expect(table.actor(by).toObject().system).toMatchObject({ altitude: 0, wounds: 15, marks: [] });
  });

  it("the odds of suppressing one flyer count its altitude", async () => {
    const [by, target] = await setUp(
      { role: "guardsman", items: [{ id: "lasgun" }] },
      { role: "pegasus", system: { altitude: 1 } },
    );
    const move = { by, action: "suppressive-fire", options: { target, bonus: 3 } };
    const [shown] = (await table.preview(move)).tests;
    const [rolled] = (await table.act(move)).system.tests;
    expect([shown.odds, rolled.odds]).toEqual([0.4, 0.4]);
  });
});
