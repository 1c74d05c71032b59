import { expectAccessible } from "./axe.js";
import { expect, inBothVersions, test } from "./fixtures.js";

test.use({ table: { skirmish: false } });

async function expectOnePage(page, journal) {
  const content = journal.locator(".journal-entry-content:has(.jh-screen)");
  await expect.poll(() => content.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  await expectAccessible(page, ".jh-screen");
}

inBothVersions(
  "from the welcome to the GM screen, a condition from it, and a shot from the hotbar",
  async ({ sit, version }) => {
    const isRussian = version === 13;
    const gm = await sit("gm", isRussian ? { lang: "ru", theme: "light" } : {});
    const { page } = gm;
    const [shooter, victim] = isRussian ? ["Гвардеец № 417", "Винкс Люми"] : ["Guardsman 417", "Lumi the Winx"];
    await page.locator(".jh-welcome").first().waitFor();
    await expectAccessible(page, ".jh-welcome");

    await gm.sidebar("settings");
    await page.locator('[data-menu="junk-horizon.welcome"]').click();
    const welcome = page.locator("#jh-welcome");
    await welcome.locator('[data-ruleset="junk"]').click();
    await expect(page.locator('.jh-welcome [aria-pressed="true"]').first()).toHaveAttribute("data-ruleset", "junk");
    await welcome.locator('[data-welcome="import"]').dblclick();
    // The window may be over the token.
    await gm.token(victim).locator(".table-token-body").press("Space");

    await welcome.locator('[data-guide="junk-screen"]').click();
    const journal = page.locator(".journal-sheet");
    await journal.locator('[data-jh-link="condition"][data-config="prone"]').press("Enter");
    await expect(page.locator('.jh-card[data-status="applied"]')).toContainText(victim);
    await expect(journal.locator(".content-link.broken, span.jh-link")).toHaveCount(0);
    await expectOnePage(page, journal);
    await journal.locator('[data-action="close"]').click();
    await expect(journal).toHaveCount(0);
    await welcome.locator('[data-guide="horizon-screen"]').click();
    await expectOnePage(page, journal);
    for (const window of [journal, welcome]) await window.locator('[data-action="close"]').click();

    await gm.sidebar("chat");
    await gm.target(victim);
    await gm.token(shooter).locator(".table-token-body").dblclick();
    const slot = page.locator('#hotbar [data-slot="1"]');
    await gm.sheet.locator('.jh-use[data-do="attack"]').first().dragTo(slot);
    await expect(slot).toHaveAttribute("data-macro-id");
    await slot.click();
    await gm.roll(2, 5);
    await gm.press("apply", "applied");
    await expect(gm.bar(victim)).toHaveText("8/13");
  },
);
