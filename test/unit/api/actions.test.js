import fs from "node:fs";
import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";

const [LIMITED, OBSERVER] = [1, 2];

const actionsOf = (client, actor) => client.game.system.api.actions(actor);
const isOffered = async (client, actor, id) => (await actionsOf(client, actor)).find((each) => each.id === id).offered;

inBothVersions("api.actions", (setTable) => {
  test("lists an actor's actions as plain data, in the user's language", async () => {
    const table = await setTable(FIREFIGHT, { langs: { alice: "ru" }, players: ["alice"] });
    const [english, russian] = [
      await actionsOf(table.gm, table.token("g")),
      await actionsOf(table.alice, table.uuids.g),
    ];
    expect(JSON.parse(JSON.stringify(english))).toEqual(english);
    expect(english.find(({ id }) => id === "aim")).toEqual({
      id: "aim",
      name: "Aim",
      group: "fight",
      cost: expect.stringMatching(/\S/),
      icon: "systems/junk-horizon/icons/action/aim.svg",
      offered: true,
    });
    expect(russian.map(({ id }) => id)).toEqual(english.map(({ id }) => id));
    for (const { name } of russian) expect(name).toMatch(/[а-яё]/i);
  });

  test("gives each kind of actor only ids that it can be asked to do, and icons that exist", async () => {
    const cast = { c: { role: "guardsman" }, e: { type: "explorer" }, s: { type: "ship" }, wall: { type: "cover" } };
    const table = await setTable(cast, { players: [] });
    for (const [name, own] of Object.entries({ c: "aim", e: "overwatch", s: "steer" })) {
      const listed = await actionsOf(table.gm, table.actor(name));
      const ids = listed.map(({ id }) => id);
      expect(ids).toContain(own);
      expect(ids).not.toContain("damage");
      for (const { id, icon } of listed) {
        await expect(table.gm.game.system.api.preview(table.actor(name), id)).resolves.toHaveProperty("refusals");
        expect(fs.existsSync(icon.replace("systems/junk-horizon", "dist")), icon).toBe(true);
      }
    }
    expect(await actionsOf(table.gm, table.actor("wall"))).toEqual([]);
  });

  test("says what is offered now", async () => {
    const table = await setTable(FIREFIGHT, { players: ["alice"] });
    expect(await isOffered(table.alice, table.uuids.g, "escape")).toBe(false);
    await table.act(table.gm, null, "afflict", { target: "g", condition: "grabbed", source: "w", override: true });
    expect(await isOffered(table.alice, table.uuids.g, "escape")).toBe(true);
  });

  test("lists nothing for a player who may not read the actor's sheet", async () => {
    const table = await setTable(FIREFIGHT, { players: ["alice"] });
    const countWith = async (level) => {
      await table.actor("w").update({ ownership: { default: level } });
      await table.world.settle();
      return (await actionsOf(table.alice, table.uuids.w)).length;
    };
    expect(await actionsOf(table.alice, table.uuids.w)).toEqual([]);
    expect(await countWith(LIMITED)).toBe(0);
    expect(await countWith(OBSERVER)).toBeGreaterThan(0);
  });

  test("offers a player nothing because of a hidden token", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, at: [1, 0] } }, { players: ["alice"] });
    await table.act(table.gm, "w", "drop", { with: "fairy-wand" });
    expect(await isOffered(table.alice, table.uuids.g, "pick-up")).toBe(true);
    await table.token("w").update({ hidden: true });
    await table.world.settle();
    expect(await isOffered(table.alice, table.uuids.g, "pick-up")).toBe(false);
    expect(await isOffered(table.gm, table.uuids.g, "pick-up")).toBe(true);
  });
});
