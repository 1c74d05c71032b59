import { expect, test } from "vitest";
import { inBothVersions, textOf, warningsOf } from "../play/table.js";

const ALONE = { players: [] };
const explorer = (more) => ({ type: "explorer", ...more });
const hand = (owner) => explorer({ owner, system: { skills: { pilot: 1 }, money: 300 } });

inBothVersions("Horizon's rules at the table", (setTable) => {
  test("a skill's dialog turns into an opposed roll, with the odds against the target", async () => {
    const table = await setTable({ a: explorer({ at: [0, 0] }), b: explorer({ at: [1, 0] }) }, ALONE);
    const { gm } = table;
    const sheet = await table.openSheet(table.actor("a"));
    await table.click([...sheet.querySelectorAll("[data-do=roll]")].find((each) => textOf(each).startsWith("Force")));
    const field = (name) => table.dialog(gm).querySelector(`[name="${name}"]`);
    expect([field("against").options[0].selected, field("target")]).toEqual([true, null]);
    expect(textOf(table.dialog(gm))).toContain("42.1%");
    await table.type(field("against"), "dexterity");
    await table.type(field("target"), table.uuids.b);
    // Three dice beat three 12,590 times in 46,656.
    expect(textOf(table.dialog(gm))).toContain("27%");
    gm.rig(6, 6, 1, 1, 6, 1, 1);
    await table.click(table.dialog(gm).querySelector("[type=submit]"));
    expect(table.lastCard().system.tests).toMatchObject([{ sixes: 1, success: false }]);
    expect(textOf(await gm.renderMessage(table.lastCard().id))).toContain("b, Dexterity");
  });

  test("someone Broken since the roll can't pray on it, and no Darkness Point is gained", async () => {
    const table = await setTable({ a: explorer({ at: [0, 0] }) }, ALONE);
    const { gm } = table;
    const card = await table.act(gm, "a", "roll", { skill: "force", dice: { pool: [1, 1, 1] } });
    await table.act(gm, null, "damage", { target: "a", amount: 6 });
    await table.press(gm, card, "accept");
    expect(warningsOf(gm)).toEqual(["a can no longer roll: Broken."]);
    expect(card.system.costs).toEqual([]);
  });

  test("an attacker Broken while the defender decides rolls nothing", async () => {
    const table = await setTable({ a: explorer({ at: [0, 0] }), b: explorer({ at: [1, 0] }) }, ALONE);
    const { gm } = table;
    const card = await table.act(gm, "a", "attack", { target: "b" });
    await table.act(gm, null, "damage", { target: "a", amount: 6 });
    await table.press(gm, card, "decline");
    expect(textOf(await gm.renderMessage(card.id))).toContain("a can no longer roll: Broken.");
    expect([card.rolls.length, table.actor("b").system.damage]).toEqual([0, 0]);
  });

  test("a driver who drags her token out of a wreck leaves it behind", async () => {
    const cast = {
      a: { ...hand("alice"), at: [0, 0] },
      v: { entry: "grav-car", at: [1, 0], system: { running: true } },
    };
    const table = await setTable(cast, { players: ["alice"] });
    const { alice, actor } = table;
    await table.act(alice, "a", "board");
    await actor("v").toggleStatusEffect("dead");
    await table.drag(alice, "a", [5, 0]);
    expect([table.token("v").x, actor("a").system.aboard]).toEqual([100, ""]);
  });

  test("ships and vehicles take their place in the order with no roll in the chat", async () => {
    const cast = {
      a: explorer({ at: [0, 0] }),
      s: { entry: "ship-class-3", at: [2, 0] },
      v: { entry: "grav-car", at: [4, 0] },
    };
    const table = await setTable(cast, ALONE);
    const { gm } = table;
    const combat = await table.startCombat();
    await combat.updateEmbeddedDocuments(
      "Combatant",
      combat.turns.map(({ id }) => ({ _id: id, initiative: null })),
    );
    gm.rig(6, 3);
    await combat.rollAll();
    const rolled = () => gm.game.messages.filter(({ rolls }) => rolls.length).map(({ speaker }) => speaker.alias);
    expect(Object.fromEntries(combat.turns.map(({ name, initiative }) => [name, initiative]))).toEqual({
      a: 5,
      s: 0,
      v: 0,
    });
    expect(rolled()).toEqual(["a"]);

    const ship = combat.turns.find(({ name }) => name === "s");
    await ship.update({ initiative: 2 });
    await combat.rollInitiative([ship.id]);
    expect([ship.initiative, rolled()]).toEqual([2, ["a"]]);
    expect(warningsOf(gm)).toEqual([expect.stringContaining("A ship rolls no initiative")]);
  });

  async function askToll() {
    const table = await setTable({
      ann: hand("alice"),
      ben: hand("bob"),
      s: { entry: "ship-class-3", owner: "alice", at: [0, 0] },
    });
    const { uuids } = table;
    await table.actor("s").update({ system: { crew: { pilot: uuids.ann, gunner: uuids.ben } } });
    const card = await table.act(table.alice, "s", "jump", { money: 400, others: [uuids.ann, uuids.ben] });
    return { table, card, purses: () => ["ann", "ben"].map((name) => table.actor(name).system.money) };
  }

  test("a toll from another player's purse waits for that player, and then all pay and the pilot rolls", async () => {
    const { table, card, purses } = await askToll();
    const { alice, bob, gm } = table;
    expect([purses(), card.rolls.length]).toEqual([[300, 300], 0]);
    expect(await table.buttons(alice, card)).not.toContain("accept");
    gm.rig(6, 6, 1, 1, 1);
    await table.press(bob, card, "accept");
    expect(purses()).toEqual([100, 100]);
    expect(card.system.tests).toMatchObject([{ success: true }]);
    await table.press(gm, card, "undo");
    expect(purses()).toEqual([300, 300]);
  });

  test("a toll that is refused, or that a purse no longer holds, charges nobody", async () => {
    const { table, card, purses } = await askToll();
    const { bob } = table;
    await table.actor("ann").update({ system: { money: 50 } });
    await table.press(bob, card, "accept");
    expect(warningsOf(bob)).toEqual([expect.stringContaining("ann")]);
    await table.press(bob, card, "decline");
    expect([purses(), card.rolls.length]).toEqual([[50, 300], 0]);
    expect(textOf(await bob.renderMessage(card.id))).toContain("ben doesn't pay, so there is no jump");
  });
});
