import { expect, inBothVersions } from "./fixtures.js";

inBothVersions.always(
  "a player wounds a fairy in four clicks, the GM sees the same, and one click undoes it",
  async ({ sit }) => {
    const gm = await sit("gm", { lang: "ru", theme: "light" });
    const alice = await sit("alice");

    await alice.target("Winx");
    await alice.use("Lasgun");
    await expect(alice.dialog.locator(".jh-odds strong")).toHaveText("50%");
    await alice.roll(3, 8);
    await alice.press("apply", "applied");
    expect(alice.clicks).toBe(4);

    await expect(alice.card).toContainText("8 wounds");
    await expect(gm.card).toContainText("8 ран");
    for (const seat of [alice, gm]) {
      await expect(seat.bar("Winx")).toHaveText("5/13");
      await expect(seat.sheet.locator("button.jh-rounds")).toHaveText("14/15");
    }

    await gm.page.reload();
    await gm.page.locator("body[data-ready]").waitFor();
    await expect(gm.card).toHaveAttribute("data-status", "applied");
    await alice.press("undo", "undone");
    for (const seat of [alice, gm]) {
      await expect(seat.bar("Winx")).toHaveText("13/13");
      await expect(seat.sheet.locator("button.jh-rounds")).toHaveText("15/15");
    }
  },
);

inBothVersions("real double clicks roll once and apply once", async ({ sit }) => {
  const gm = await sit("gm");
  await gm.target("Winx");
  await gm.rig(3, 8);
  await gm.sheet.locator(".jh-use", { hasText: "Lasgun" }).dblclick({ modifiers: ["Shift"], delay: 60 });
  await gm.paidFor();
  await gm.card.locator('[data-card="apply"]').dblclick({ delay: 60 });
  await expect(gm.card).toHaveAttribute("data-status", "applied");
  await expect(gm.bar("Winx")).toHaveText("5/13");
  await expect(gm.page.locator(".jh-card")).toHaveCount(1);
});
