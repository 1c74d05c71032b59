import { expectAccessible } from "./axe.js";
import { boxOf } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";
import { eightGuardsmen, twoBrawlers } from "./plan-scenes.js";

/** A quarter of the map, less the action bar. */
const MOST_AREA = 120_000;
/** axe can't judge text on a gradient. */
const FLAT = ".junk-horizon * { background-image: none !important }";

async function sitAtTracker(sit, user, options) {
  const seat = await sit(user, { ...options, viewport: { width: 1366, height: 768 } });
  const { page } = seat;
  await seat.sheet.locator('[data-action="close"]').click();
  await page.click('[data-sidebar-tab="combat"]');
  const panel = page.locator(".jh-plan");
  return Object.assign(seat, {
    panel,
    play: page.locator('[data-jh-open="plan"]'),
    accept: panel.locator("[type=submit]"),
    lines: panel.locator("li"),
    map: page.locator('[data-overlay="plan"]'),
    whoseTurn: () => page.evaluate(() => game.combat.combatant.name),
  });
}

/** Runs in the page. Where everyone stands, and their wounds, rounds and effects. */
const board = () =>
  game.scenes.current.tokens.map(({ x, y, actor }) => ({
    at: [x, y],
    wounds: actor.system.wounds,
    items: actor.items.map((item) => item.toObject().system),
    effects: actor.effects.map(({ name }) => name),
  }));

/** Runs in the page. */
const everything = () => JSON.stringify([game.scenes, game.actors, game.combats, game.messages].map((all) => [...all]));

inBothVersions("the round of eight guardsmen takes two clicks, and one Undo takes it back", async ({ sit }) => {
  const [gm, alice] = [await sitAtTracker(sit, "gm"), await sitAtTracker(sit, "alice")];
  const { page } = gm;
  await page.evaluate(eightGuardsmen);
  const before = await page.evaluate(board);

  await gm.click(gm.play);
  await expect(gm.lines).toHaveCount(8);
  await expect(gm.lines.first()).toContainText(/Lasgun.* → Wi\w+\s+\d+%\s+≈[\d.]+/);
  await expect(gm.map.locator('[data-tone="strike"]')).toHaveCount(8);
  await expect(gm.map.locator(".jh-map-label", { hasText: /Lasgun ×\d.*%≈/ })).toHaveCount(2);
  await expect(gm.accept).toBeFocused();
  await expect(alice.page.locator("#combat .combatant").last()).toBeVisible();
  await expect(alice.page.locator('.jh-tracker-buttons, .jh-plan, [data-overlay="plan"]')).toHaveCount(0);

  await gm.click(gm.accept);
  await expect(gm.panel).toHaveCount(0);
  await expect(gm.map).toHaveCount(0);
  const cards = await page.evaluate(() => game.messages.map(({ id, system }) => ({ id, ...system.toObject() })));
  const volley = cards.filter(({ action }) => !action.startsWith("end-"));
  expect(volley.map(({ action, status }) => [action, status])).toEqual([["together", "applied"]]);
  const wounds = (await alice.page.evaluate(board)).map((each) => each.wounds);
  expect(wounds.map(Boolean)).toEqual([true, true, ...Array(8).fill(false)]);
  expect([gm.clicks, await page.evaluate(() => game.combat.combatant.actor.hasPlayerOwner)]).toEqual([2, true]);

  await gm.sidebar("chat");
  await page.click(`#sidebar [data-message-id="${volley[0].id}"] [data-card="undo"]`);
  await expect.poll(() => page.evaluate(board)).toEqual(before);
});

test("a line is pointed at and changed, and a dropped plan writes nothing", async ({ sit }) => {
  const gm = await sitAtTracker(sit, "gm", { lang: "ru", theme: "light" });
  const { page, panel, lines, map } = gm;
  await page.evaluate(eightGuardsmen);
  await gm.play.click();
  await expect(lines).toHaveCount(8);
  const before = await page.evaluate(everything);

  await page.keyboard.press("Shift+Tab");
  await expect(lines.last().locator("select")).toBeFocused();
  await expect(map.locator('[data-tone="strike"]:not(.jh-faded)')).toHaveCount(1);
  await lines.first().hover();
  const lit = map.locator('[data-tone="strike"]:not(.jh-faded)');
  await expect(lit).toHaveAttribute("data-by", await lines.first().getAttribute("data-by"));

  const other = (await lines.first().locator(".jh-deeds").innerText()).includes("Winx") ? "Witch" : "Winx";
  const course = lines.first().locator("option", { hasText: other }).first();
  await lines
    .first()
    .locator("select")
    .selectOption({ label: await course.innerText() });
  await expect(lines.first().locator(".jh-deeds")).toContainText(other);
  await lines.last().locator("select").selectOption("wait");
  await expect(panel.locator("[name=end]")).not.toBeChecked();
  await expect(map.locator('[data-tone="strike"]')).toHaveCount(7);

  const { width, height } = await boxOf(panel);
  expect(width * height).toBeLessThanOrEqual(MOST_AREA);
  await page.addStyleTag({ content: FLAT });
  for (const part of [".jh-plan > .window-content", ".jh-tracker-buttons"]) await expectAccessible(page, part);

  await page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
  await page.keyboard.press("Shift+P");
  await expect(map.locator('[data-tone="strike"]')).toHaveCount(8);
  await panel.locator('[data-action="drop"]').click();
  await expect(panel).toHaveCount(0);
  await expect(map).toHaveCount(0);
  expect(await page.evaluate(everything)).toBe(before);
});

inBothVersions("in Horizon, each further turn is one click, and a player's defense is left to her", async ({ sit }) => {
  const [gm, alice] = [await sitAtTracker(sit, "gm"), await sit("alice")];
  const { page, panel, lines } = gm;
  await page.evaluate(twoBrawlers);
  await page.evaluate(() => window.host.rig(6, ...Array(60).fill(6)));
  await gm.play.click();
  await expect(lines).toContainText([/Ship Worker \(1\).*→ Navigator/s]);
  await gm.accept.dblclick({ delay: 40 });
  await expect(lines).toContainText(["Ship Worker (2)"]);
  await expect(panel.getByRole("status")).toHaveText("A card waits for an answer from: Navigator.");
  await expect(alice.page.locator('.jh-card[data-status="pending"]').first()).toBeAttached();
  await page.addStyleTag({ content: FLAT });
  await expectAccessible(page, ".jh-plan > .window-content");
  expect(await gm.whoseTurn()).toBe("Ship Worker (2)");

  await expect(panel).toHaveAttribute("aria-busy", "false");
  await page.keyboard.press("Enter");
  await expect(panel).toHaveCount(0);
  await expect(page.locator("#notifications")).toContainText("A card waits for an answer from: Navigator.");
  expect(await gm.whoseTurn()).toBe("Navigator");
  await expect(gm.play).toHaveCount(0);
});
