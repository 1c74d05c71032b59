import { expect, inBothVersions } from "./fixtures.js";

inBothVersions.onlyInAll("two players and a GM play two full rounds", async ({ sit }) => {
  const [gm, alice, bob] = [await sit("gm"), await sit("alice"), await sit("bob")];
  const endTurn = (seat) => seat.sheet.locator('[data-do="end-turn"]').click();
  const turnOf = (seat) => seat.sheet.locator(".jh-turn");
  const play = async (name, target) => {
    await gm.openSheet(name, target);
    await expect(turnOf(gm)).toContainText("left");
  };

  // Initiative.
  const fighters = await gm.beginCombat();
  await expect(fighters.first().locator(".jh-pips")).toHaveAttribute("data-left", "2");
  await gm.sidebar("chat");

  // Round 1: a dragged move and a point-blank shot.
  await alice.drag("Guardsman", 2, 0);
  await expect(turnOf(alice)).toContainText("1 half action left");
  await alice.target("Winx");
  await alice.use("Lasgun");
  await expect(alice.dialog.locator('[value="burst"]')).toBeDisabled();
  await alice.choose("maneuver", "point-blank");
  await alice.roll(8, 6);
  await alice.press("apply", "applied");
  await expect(bob.bar("Winx")).toHaveText("7/13");
  await endTurn(alice);

  // Round 1: aim, and a shot that the tree takes part of.
  await expect(turnOf(bob)).toContainText("2 half actions left");
  await bob.action("aim");
  await bob.roll();
  await bob.target("Witch");
  await bob.use("Bolt Pistol");
  await expect(bob.dialog.locator(".jh-odds strong")).toHaveText("60%");
  await bob.roll(6, 2, 9, 7);
  await bob.press("apply", "applied");
  await expect(alice.bar("Witch")).toHaveText("10/13");
  await expect(alice.bar("Tree")).toHaveText("16/20");
  await endTurn(bob);

  // Round 1: the GM's three.
  await play("Winx");
  await gm.use("Chameleon");
  await gm.roll(5);
  await endTurn(gm);
  await play("Witch", "Guardsman");
  await gm.use("Dragon");
  await gm.roll(2, 3);
  await gm.rig(9);
  await alice.press("answer");
  await expect(alice.card).toContainText("Burning");
  await alice.press("apply", "applied");
  await expect(gm.bar("Guardsman")).toHaveText("11/13");
  await endTurn(gm);
  await play("Earth Pony", "Inquisitor");
  await gm.use("Hooves");
  await gm.choose("maneuver", "charge");
  await gm.roll(6, 3);
  await bob.press("apply", "applied");
  await expect(bob.bar("Inquisitor")).toHaveText("5/13");

  // Round 2: the Guardsman burns, then throws a grenade at a square on the sketch.
  await gm.rig(2);
  await endTurn(gm);
  await expect(alice.card).toContainText("Round 2: Guardsman");
  await expect(alice.bar("Guardsman")).toHaveText("10/13");
  await alice.use("Frag Grenade");
  await alice.dialog.locator("[name=target]").selectOption("");
  await alice.click(alice.dialog.locator(".jh-piece", { hasText: "Tree" }), { force: true });
  await expect(alice.dialog).toContainText("In the blast: Winx, Witch, Tree.");
  await alice.roll(4, 3, 4, 9);
  await alice.press("apply", "applied");
  await expect(gm.bar("Winx")).toHaveText("3/13");
  await expect(gm.bar("Witch")).toHaveText("6/13");
  await endTurn(alice);

  // Round 2: sword and pistol against the pony, who is open after charging.
  await expect(turnOf(bob)).toContainText("2 half actions left");
  await bob.target("Earth Pony");
  await bob.use("Chainsword");
  await bob.choose("maneuver", "multi-attack");
  await bob.click(bob.dialog.getByLabel("Bolt Pistol"));
  await expect(bob.dialog.locator(".jh-odds strong")).toHaveText(["30%", "30%"]);
  await bob.roll(3, 2, 7, 9);
  await bob.press("apply", "applied");
  await expect(gm.bar("Earth Pony")).toHaveText("8/16");
  await endTurn(bob);

  // Round 2: a healing, a dodge, a grab.
  await play("Winx", "Witch");
  await gm.use("Healer");
  await gm.roll(4);
  await gm.press("apply", "applied");
  await expect(alice.bar("Witch")).toHaveText("11/13");
  await endTurn(gm);
  await play("Witch", "Guardsman");
  await gm.action("dodge");
  await gm.roll();
  await endTurn(gm);
  await play("Earth Pony", "Inquisitor");
  await gm.action("grab");
  await gm.roll(2);
  await gm.press("apply", "applied");
  await expect(bob.sheet.locator('.jh-badges [alt="Grabbed"]')).toBeVisible();
  await endTurn(gm);
  await expect(turnOf(alice)).toContainText("2 half actions left");

  // The end of the battle.
  await gm.click(gm.sheet.locator('.jh-tabs [data-tab="effects"]'));
  await gm.click(gm.sheet.locator('[data-do="end-battle"]'));
  await expect(bob.card).toContainText("“Chameleon” ends");
  await expect(bob.sheet.locator(".jh-badges img")).toHaveCount(0);
  await expect(turnOf(alice)).toBeHidden();
});
