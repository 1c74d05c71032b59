import { expect, test } from "vitest";
import { inBothVersions } from "../../play/table.js";

/** Stands in for the module's API, and keeps the faces that each user is shown through it. */
function watch(table) {
  const shown = { gm: [], alice: [], bob: [] };
  for (const [user, faces] of Object.entries(shown)) {
    table[user].game.dice3d = {
      async showForRoll(roll, roller, synchronize) {
        expect([roller.name, synchronize]).toEqual(["Alice", false]);
        faces.push(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)));
      },
    };
  }
  return shown;
}

const facesIn = (message) => message.rolls.map(({ dice }) => dice[0].results.map(({ result }) => result));

inBothVersions("Dice So Nice", (setTable) => {
  test.each([
    ["public", ["gm", "alice", "bob"]],
    ["gm", ["gm", "alice"]],
    ["blind", ["gm"]],
  ])("a prayer over a %s roll throws only the rerolled dice, for %j", async (mode, viewers) => {
    const table = await setTable({ n: { type: "explorer", owner: "alice" } });
    const shown = watch(table);
    const message = await table.act(table.alice, "n", "roll", { skill: "force", mode, dice: { pool: [1, 6, 2] } });
    // The module finds a new message's dice by itself.
    expect([facesIn(message), shown.gm]).toEqual([[[1, 6, 2]], []]);
    table.gm.rig(6, 5, 4);
    await table.press(mode === "blind" ? table.gm : table.alice, message, "accept");
    for (const [user, faces] of Object.entries(shown))
      expect(faces, user).toEqual(viewers.includes(user) ? [[5, 4]] : []);
  });

  test.each([
    ["damage", 3, 8, [[8]]],
    ["damage that comes up the same", 3, 4, [[4]]],
    ["check", 9, 2, [[2]]],
  ])(
    "Luck on the %s throws that die alone, and leaves appended ones to the module",
    async (what, check, face, thrown) => {
      const table = await setTable({
        g: { role: "winx", owner: "alice", at: [0, 0], kit: ["lasgun", "luck"] },
        w: { role: "guardsman", at: [8, 0] },
      });
      const shown = watch(table);
      await table.act(table.alice, "g", "luck", { dice: { cast: [8] } });
      const message = await table.shoot(table.alice, 4, { bonus: 2, dice: { check: [check], damage: [4] } });
      const purpose = what.split(" ")[0];
      await table.gm.game.system.api.reroll(table.lastCard(), purpose === "check" ? 0 : 1, {
        dice: { [purpose]: [face] },
      });
      await table.world.settle();
      await table.press(table.alice, message, "apply");
      expect([facesIn(message).length, shown]).toEqual([2, { gm: thrown, alice: thrown, bob: thrown }]);
    },
  );
});
