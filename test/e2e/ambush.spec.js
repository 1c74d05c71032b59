import { expect, inBothVersions } from "./fixtures.js";

inBothVersions.always(
  "three rounds with a hidden ambusher, a kill from the bar and a GM in two tabs",
  async ({ sit }) => {
    const [gm, alice, tab] = [await sit("gm"), await sit("alice"), await sit("gm")];
    const cards = (seat) => seat.page.locator(".jh-card");
    const fighters = gm.page.locator("li.combatant");
    const tracker = (action) => gm.page.locator(`[data-panel="combat"] [data-action="${action}"]`).click();
    const hud = async (seat, name, control) => {
      await seat.page.keyboard.press("Escape");
      await seat.token(name).locator(".table-token-body").click({ button: "right" });
      return seat.page.locator(`#token-hud ${control}`);
    };
    const isSecret = async () => expect(await alice.page.locator("body").innerHTML()).not.toContain("Witch");
    const aliceEndsHerTurn = async () => {
      await alice.sheet.locator('[data-do="end-turn"]').click();
      await expect(alice.sheet.locator(".jh-turn")).not.toContainText("left");
    };
    const nextRound = async () => {
      for (const place of [2, 3, 4, 0]) {
        await tracker("nextTurn");
        await expect(fighters.nth(place)).toHaveClass(/active/);
      }
      await expect(alice.sheet.locator(".jh-turn")).toContainText("2 half actions left");
    };

    // The Witch hides, and comes second in the order.
    for (const seat of [gm, tab]) await seat.sheet.locator('[data-action="close"]').click();
    await (await hud(gm, "Witch", "[data-action=visibility]")).click();
    await gm.page.keyboard.press("Escape");
    await gm.sidebar("combat");
    await tracker("addTokens");
    await expect(fighters).toHaveCount(5);
    await gm.rig(10, 1, 1, 9, 1);
    await tracker("rollAll");
    await expect(fighters.nth(1)).toContainText("Witch");
    await tracker("startCombat");

    // Round 1: a shot, applied once, and fire from nowhere.
    await alice.target("Winx");
    await alice.use("Lasgun");
    await alice.roll(3, 6);
    await alice.press("apply", "applied");
    for (const seat of [gm, tab, alice]) await expect(seat.bar("Winx")).toHaveText("7/13");
    await aliceEndsHerTurn();
    await tab.target("Guardsman");
    await tab.token("Witch").locator(".table-token-body").dblclick();
    await tab.use("Dragon");
    await tab.roll(2, 3);
    await tab.rig(9);
    await alice.press("answer");
    await alice.press("apply", "applied");
    await expect(gm.bar("Guardsman")).toHaveText("11/13");
    await isSecret();

    // Round 2: the Guardsman burns once, and the older tab kills the Winx through the token bar.
    await tab.rig(2);
    await nextRound();
    await expect(alice.bar("Guardsman")).toHaveText("10/13");
    await expect(alice.card).toContainText("Round 2: Guardsman");
    const box = await hud(gm, "Winx", "[name=bar1]");
    await box.fill("-20");
    await box.press("Enter");
    await expect(alice.card).toContainText("Winx dies");

    // A grenade where the tree is catches the Witch, and only the GM knows.
    await alice.use("Frag Grenade");
    await alice.dialog.locator("[name=target]").selectOption("");
    await alice.click(alice.dialog.locator(".jh-piece", { hasText: "Tree" }), { force: true });
    await isSecret();
    await alice.roll(4, 3, 4, 9);
    await expect(tab.card).toContainText("Witch");
    await tab.sheet.locator('[data-action="close"]').click();
    await tab.press("apply", "applied");
    await expect(gm.bar("Witch")).toHaveText("9/13");
    await isSecret();

    // Round 3: the newer tab is closed, the Witch is revealed, and the older tab carries on.
    await tab.leave();
    await aliceEndsHerTurn();
    await nextRound();
    await (await hud(gm, "Witch", "[data-action=visibility]")).click();
    await alice.openSheet("Guardsman", "Witch");
    await alice.use("Lasgun");
    await alice.roll(3, 6, 9);
    await expect(alice.card).toContainText("Witch");
    await alice.press("apply", "applied");
    await expect(gm.bar("Witch")).toHaveText("3/13");
    await expect(cards(alice).filter({ hasText: "Winx dies" })).toHaveCount(1);
    await expect(alice.bar("Winx")).toHaveText(/^(0|-\d+)\/13$/);
  },
);
