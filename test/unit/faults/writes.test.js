import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../play/table.js";
import { apiOf, warningsOf } from "./state.js";

/** Each document that each write touched. A deletion lists ids, and a new marker has only its name. */
const documentsIn = (writes) =>
  writes.flatMap(({ documentName, parentUuid, data }) =>
    data.map((each) => [parentUuid, documentName, each._id ?? each.name ?? each].join(".")),
  );

inBothVersions("one Apply", (setTable) => {
  test("writes each document once, however many changes touch it", async () => {
    const table = await setTable({
      g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["frag-grenade", "plasma-gun"] },
      w: { role: "winx", at: [8, 0], system: { wounds: 12 } },
      p: { role: "pegasus", at: [9, 0], linked: false, system: { wounds: 14, altitude: 1 } },
      a: { type: "explorer", owner: "alice", at: [0, 9], kit: ["carbine"] },
      n: { entry: "soldier", at: [5, 9], linked: false },
    });
    const high = (purpose, count, faces) => Array(count).fill(purpose === "check" ? 1 : faces);
    for (const [name, options, least] of [
      ["g", { with: "frag-grenade", target: "w" }, 6],
      ["g", { with: "plasma-gun", target: "w", maneuver: "burst", riders: ["trip"] }, 5],
      ["a", { target: "n", spend: { crit: 1, stress: 1 } }, 4],
    ]) {
      const card = await table.act(table.gm, name, "attack", { ...options, dice: high, override: true });
      for (const step of ["apply", "undo", "apply", "undo"]) {
        const start = table.world.writes.length;
        expect(await apiOf(table.gm)[step](card)).toBe(true);
        await table.world.settle();
        const written = documentsIn(table.world.writes.slice(start));
        expect(written.toSorted(), step).toEqual([...new Set(written)].sort());
        expect(written.length).toBeGreaterThanOrEqual(least);
      }
    }
  });

  test("of a player's plain hit writes the target, the card and the GM's write log, and nothing else", async () => {
    const table = await setTable();
    const card = await table.shoot(table.alice, 6);
    const start = table.world.writes.length;
    await table.press(table.alice, card, "apply");
    expect(table.world.writes.slice(start).map(({ user, documentName }) => `${user} ${documentName}`)).toEqual([
      "gm User",
      "gm Actor",
      "gm ChatMessage",
    ]);
  });
});

inBothVersions("a whisper that comes of an answer", (setTable) => {
  test.each(["online", "away"])("is posted once, for the GM alone, with the GM %s", async (gm) => {
    const table = await setTable({
      m: { type: "explorer", owner: "alice", system: { skills: { "data-djinn": 1 } } },
      s: { type: "ship", owner: "alice", at: [0, 0] },
      lurker: { type: "ship", at: [1, 0] },
    });
    await table.actor("s").update({ system: { crew: { sensors: table.uuids.m } } });
    await table.token("lurker").update({ hidden: true });
    if (gm === "away") await table.gm.disconnect();
    await table.world.settle();
    const card = await table.act(table.alice, "s", "detect", { dice: (_, count) => Array(count).fill(1) });
    const whispers = () => table.bob.game.messages.filter(({ system }) => system.action === "whisper");
    expect(whispers()).toEqual([]);
    (gm === "away" ? table.alice : table.gm).rig(6, ...Array(card.system.tests[0].pool).fill(6));
    await table.press(table.alice, card, "accept");
    if (gm === "away") table.gm = await table.join("gm");
    for (const step of ["undo", "apply"]) await apiOf(table.alice)[step](card);
    await table.world.settle();

    expect(whispers()).toHaveLength(1);
    const read = async (client) => textOf((await client.renderMessage(whispers()[0].id)) ?? { textContent: "" });
    expect([await read(table.gm), await read(table.alice)]).toEqual([
      expect.stringContaining("lurker"),
      expect.not.stringContaining("lurker"),
    ]);
    expect(warningsOf(table.alice)).toEqual([]);
  });
});
