// Row 16 of the faults seen in other systems: a hotbar macro survives renames, twins and token actors.
import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf, warningsOf } from "../../play/table.js";

async function pin(table, client, button, slot = 1) {
  await client.dropOnHotbar(await client.drag(button), slot);
  await table.world.settle();
  return client.game.macros.get(client.game.user.hotbar[slot]);
}

/** Presses the slot, and rolls in the dialog if one opens. Returns the new card's data. */
async function press(table, client, slot = 1) {
  const before = table.lastCard();
  await client.pressHotbar(slot);
  await table.world.settle();
  const submit = table.dialog(client)?.querySelector("[type=submit]");
  if (submit) await table.click(submit);
  return table.lastCard() === before ? null : table.lastCard().system;
}

const useButton = (sheet, { id }) => sheet.querySelector(`[data-item-id="${id}"] .jh-use`);

inBothVersions("the hotbar", (setTable) => {
  test("takes a stat, a skill, a weapon, a power and an action, each under its own name", async () => {
    const table = await setTable({
      g: { role: "inquisitor", owner: "alice", at: [0, 0], kit: ["lasgun", "ammunition", "chameleon"] },
      w: { role: "winx", at: [8, 0] },
      n: { type: "explorer", owner: "alice" },
    });
    const { alice } = table;
    alice.target(table.token("w"));
    const [junk, horizon] = [
      await table.openSheet(table.actor("g", alice)),
      await table.openSheet(table.actor("n", alice)),
    ];
    const buttons = [
      [
        junk.querySelector('[data-stat="endurance"]'),
        "Endurance (g)",
        { action: "check", options: { stat: "endurance" } },
      ],
      [rowOf(junk, "Lasgun").querySelector(".jh-use"), "Lasgun (g)", { action: "attack", target: table.uuids.w }],
      [rowOf(junk, "Lasgun").querySelector(".jh-rounds"), "Reload: Lasgun (g)", { action: "reload" }],
      [rowOf(junk, "Chameleon").querySelector(".jh-use"), "Chameleon (g)", { action: table.item("g", "chameleon").id }],
      [junk.querySelector('.jh-tiles [data-do="aim"]'), "Aim (g)", { action: "aim" }],
      [horizon.querySelector('[data-skill="force"]'), "Force (n)", { action: "roll", options: { skill: "force" } }],
    ];
    for (const [index, [button, name]] of buttons.entries())
      expect((await pin(table, alice, button, index + 1)).name).toBe(name);
    for (const [index, [, name, card]] of buttons.entries()) {
      if (card.action === "roll") alice.target();
      expect(await press(table, alice, index + 1), name).toMatchObject(card);
    }

    await pin(table, alice, junk.querySelector('.jh-tiles [data-do="aim"]'), 9);
    expect([alice.game.macros.size, alice.game.user.hotbar[9]]).toEqual([buttons.length, alice.game.user.hotbar[5]]);
  });

  test("keeps to its own one of twin weapons through renames, and says when that one is gone", async () => {
    const table = await setTable();
    const { alice } = table;
    const actor = table.actor("g", alice);
    const first = actor.items.find(({ type }) => type === "weapon");
    const second = await alice.game.system.api.give(actor, first, { ready: true });
    await pin(table, alice, useButton(await table.openSheet(actor), second));
    await actor.update({ name: 'Ada "); throw 1; //' });
    await first.update({ name: "Spare" });
    await second.update({ name: "Old Faithful" });
    alice.target(table.token("w"));

    await press(table, alice);
    expect([first.system.loaded, second.system.loaded]).toEqual([15, 14]);
    await second.delete();
    expect(await press(table, alice)).toBeNull();
    expect([first.system.loaded, warningsOf(alice).at(-1)]).toEqual([
      15,
      expect.stringContaining("no longer has this: Lasgun"),
    ]);
  });

  test("finds a weapon again after a refit has replaced it", async () => {
    const table = await setTable();
    const { alice } = table;
    const actor = table.actor("g", alice);
    await pin(table, alice, rowOf(await table.openSheet(actor), "Lasgun"));
    await actor.items.find(({ type }) => type === "weapon").delete();
    const fresh = await alice.game.system.api.give(actor, "lasgun");
    alice.target(table.token("w"));
    await press(table, alice);
    expect(fresh.system.loaded).toBe(14);
  });

  test("acts for the selected token of its actor, and never for the sidebar's or someone else's", async () => {
    const table = await setTable({
      a: { role: "guardsman", at: [0, 0], kit: ["lasgun"], linked: false },
      b: { twinOf: "a", at: [0, 2] },
      w: { role: "winx", at: [8, 0] },
    });
    const { gm, uuids } = table;
    const stat = async (actor) => (await table.openSheet(actor)).querySelector('[data-stat="combat"]');
    await pin(table, gm, await stat(table.actor("a")), 1);
    await pin(table, gm, await stat(table.bases.a), 2);
    const actorOf = async (slot) => (await press(table, gm, slot))?.actor;

    expect([await actorOf(1), await actorOf(2)]).toEqual([uuids.a, undefined]);
    expect(warningsOf(gm)).toEqual([expect.stringContaining("Select the one that acts")]);
    gm.control(table.token("b"));
    expect([await actorOf(1), await actorOf(2)]).toEqual([uuids.b, uuids.b]);
    gm.control(table.token("w"));
    expect(await actorOf(1)).toBe(uuids.a);

    await table.token("a").delete();
    expect(await actorOf(1)).toBe(uuids.b);
    await table.token("b").delete();
    expect([await actorOf(1), warningsOf(gm).at(-1)]).toEqual([undefined, expect.stringContaining("nobody to do it")]);
  });

  test("a dragged weapon is still an item to another sheet, and what is not ours is left to Foundry", async () => {
    const table = await setTable();
    const { gm } = table;
    const data = await gm.drag(rowOf(await table.openSheet(table.actor("g")), "Lasgun").querySelector(".jh-use"));
    const other = await table.openSheet(table.actor("w"));
    await gm.dropData(other, data);
    await table.world.settle();
    expect(textOf(rowOf(other, "Lasgun"))).toContain("15/15");
    const hotbarDrop = (dropped) => gm.window.Hooks.call("hotbarDrop", null, dropped, 1);
    expect(hotbarDrop({ type: "Item", uuid: data.uuid })).toBe(true);
  });

  test("a player pins their own post of a ship that is not theirs, and nobody else's", async () => {
    const table = await setTable({
      p: { type: "explorer", owner: "alice", system: { skills: { pilot: 2 } } },
      c: { type: "explorer", owner: "bob" },
      s: { type: "ship", owner: "bob" },
    });
    const { alice, uuids } = table;
    await table
      .actor("s")
      .update({ ownership: { default: 2 }, system: { crew: { pilot: uuids.p, captain: uuids.c } } });
    await table.world.settle();
    const sheet = await table.openSheet(table.actor("s", alice));
    expect(sheet.querySelector('[data-do="orders"]').getAttribute("draggable")).toBeNull();
    expect((await pin(table, alice, sheet.querySelector('[data-do="evade"]'))).name).toBe("Evade (s)");
    expect(await press(table, alice)).toMatchObject({ action: "evade", actor: uuids.s });

    await table.actor("p").update({ ownership: { [alice.game.user.id]: 2 } });
    await table.world.settle();
    expect(sheet.querySelector('[data-do="evade"]').getAttribute("draggable")).toBeNull();
  });

  test("a button on a vehicle's sheet acts for the rider whose row it is in", async () => {
    const table = await setTable({
      p: { type: "explorer", owner: "alice", at: [0, 0] },
      v: { entry: "crawler", at: [1, 0] },
    });
    const { alice, uuids } = table;
    await table.actor("v").update({ ownership: { default: 2 } });
    await table.act(table.gm, "p", "board", { target: "v" });
    const sheet = await table.openSheet(table.actor("v", alice));
    expect((await pin(table, alice, sheet.querySelector('[data-do="leave"]'))).name).toMatch(/\(p\)$/);
    expect(await press(table, alice)).toMatchObject({ action: "leave", actor: uuids.p });
  });

  test("a macro that was edited into nonsense says so", async () => {
    const { gm } = await setTable({});
    await gm.game.system.api.shortcut({ action: "check" });
    expect(warningsOf(gm)).toEqual([expect.stringContaining("names no actor")]);
  });
});
