import { expect, test } from "vitest";
import { inBothVersions, warningsOf } from "./table.js";

inBothVersions("the public API", (setTable) => {
  test("it takes actors, tokens and items as documents", async () => {
    const table = await setTable();
    const { api } = table.gm.game.system;
    table.gm.target(table.token("w"));
    const options = { with: table.item("g", "lasgun"), target: [...table.gm.game.user.targets][0], maneuver: "burst" };
    expect(await api.preview(table.token("g"), "attack", options)).toMatchObject({
      refusals: [],
      tests: [
        {
          title: "Lasgun",
          stat: 5,
          modifier: 1,
          odds: 0.6,
          modifiers: [{ id: "burst", label: "Burst", value: 1, on: true }],
        },
      ],
    });
    const card = await api.act(table.actor("g"), "attack", { ...options, dice: { check: [6], damage: [4] } });
    expect([await api.apply(card), table.wounds("w"), await api.undo(card), await api.undo(card)]).toEqual([
      true,
      4,
      true,
      false,
    ]);
  });

  test.each([
    ["dance", {}, "“dance” is not known"],
    ["attack", { maneuver: "pirouette" }, "“pirouette” is not known"],
    ["attack", { wiht: "lasgun" }, "There is no option “wiht”"],
    ["attack", { bonus: "two" }, "“bonus” has a value of the wrong kind"],
    ["attack", { mode: "loud" }, "“mode” has a value of the wrong kind"],
    ["check", { dice: { check: [11] } }, "1d10 can't show 11"],
  ])("%s with %j throws, names the cause, and writes nothing", async (action, options, message) => {
    const table = await setTable();
    const writes = table.world.writes.length;
    await expect(table.act(table.gm, "g", action, options)).rejects.toThrow(message);
    expect(table.world.writes).toHaveLength(writes);
  });

  test("a player can't act for, or rule on, a creature that they don't own", async () => {
    const table = await setTable();
    expect(await table.act(table.bob, "g", "aim")).toBeNull();
    expect(await table.act(table.bob, null, "damage", { target: "w", amount: 5 })).toBeNull();
    expect([warningsOf(table.bob).length, table.gm.game.messages.size]).toEqual([2, 0]);
  });

  test("hooks fire before and after, and a module can change or stop an action", async () => {
    const table = await setTable();
    const { Hooks } = table.gm.window;
    const events = [];
    Hooks.on("junk-horizon.preAct", (actor, action, options) => {
      options.bonus = 2;
      events.push(`${actor.name} ${action}`);
      return action !== "aim";
    });
    for (const event of ["act", "apply", "undo"])
      Hooks.on(`junk-horizon.${event}`, ({ system }) => events.push(`${event} ${system.status}`));
    expect(await table.act(table.gm, "g", "aim")).toBeNull();
    const card = await table.shoot(table.gm, 4);
    for (const button of ["apply", "undo"]) await table.press(table.gm, card, button);
    expect(events).toEqual(["g aim", "g attack", "act pending", "apply applied", "undo undone"]);
    expect(card.system.tests[0].modifier).toBe(2);
  });

  test("the settings size an edge and the loss from bleeding, to which the level adds", async () => {
    const table = await setTable();
    await table.gm.game.settings.set("junk-horizon", "edgeStep", 2);
    await table.gm.game.settings.set("junk-horizon", "junkBleeding", "1");
    await table.actor("g").update({ system: { level: 2 } });
    for (const condition of ["weakened", "bleeding"])
      await table.act(table.gm, null, "afflict", { target: "g", condition });
    const card = await table.act(table.alice, "g", "check", { stat: "combat" });
    expect([card.system.tests[0].modifier, table.wounds("g")]).toEqual([-2, 3]);
  });
});
