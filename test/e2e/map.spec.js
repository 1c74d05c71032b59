import { expectAccessible } from "./axe.js";
import { boxOf, chatDrawn } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";

const OUR_WINDOWS = "#jh-action-bar .jh-panel, .application.junk-horizon, .jh-darkness";

/** The share of the map that our windows cover. */
const coveredShare = (page) =>
  page.evaluate((selector) => {
    const board = document.getElementById("board").getBoundingClientRect();
    const right = Math.min(board.right, document.getElementById("sidebar").getBoundingClientRect().left);
    const boxes = [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    let [covered, all] = [0, 0];
    for (let x = board.left; x < right; x += 4)
      for (let y = board.top; y < board.bottom; y += 4, all++)
        covered += boxes.some((box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
    return covered / all;
  }, OUR_WINDOWS);

/** A seat on a small screen with no sheet open. After each click on the bar or the map, the map must still be clear. */
async function sitAtMap(sit, user, options) {
  const seat = await sit(user, { ...options, viewport: { width: 1366, height: 768 } });
  const { page } = seat;
  await seat.sheet.locator('[data-action="close"]').click();
  await expect(seat.sheet).toHaveCount(0);
  const expectClear = async () => expect(await coveredShare(page)).toBeLessThanOrEqual(0.25);
  const middleOf = async (name) => {
    const { x, y, width, height } = await boxOf(seat.token(name));
    return [x + width / 2, y + height / 2];
  };
  return Object.assign(seat, {
    expectClear,
    aim: page.locator('[data-overlay="aim"]'),
    async arm(name) {
      await seat.click(page.locator("#jh-action-bar .jh-entry", { hasText: name }).first());
      await expect(page.locator('[data-overlay="aim"] button').first()).toBeVisible();
      await expectClear();
    },
    hover: async (name) => page.mouse.move(...(await middleOf(name)), { steps: 3 }),
    async clickOn(name) {
      const before = await page.locator("#sidebar .jh-card").count();
      seat.clicks++;
      await page.mouse.click(...(await middleOf(name)));
      await expect(page.locator("#sidebar .jh-card")).toHaveCount(before + 1);
      await expectClear();
    },
  });
}

const woundsOf = ({ page }, name) =>
  page.evaluate((wanted) => game.scenes.current.tokens.getName(wanted).actor.system.wounds, name);

const beginFight = ({ page }, ...names) =>
  page.evaluate(async (order) => {
    const { id: sceneId, tokens } = game.scenes.current;
    const combatants = order.map((name, place) => {
      const { id: tokenId, actorId } = tokens.getName(name);
      return { tokenId, actorId, sceneId, initiative: order.length - place };
    });
    await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
  }, names);

inBothVersions.always("a shot takes three clicks from weapon to wounds, with no sheet", async ({ sit }) => {
  const [gm, alice] = [await sit("gm"), await sitAtMap(sit, "alice")];
  await beginFight(gm, "Guardsman", "Winx");
  await alice.rig(2, 9);
  await alice.arm("Lasgun");
  await expect(alice.aim.locator("button")).toHaveCount(3);
  await expect(
    alice.aim.getByRole("button", { name: /^Witch\. Chance: \d+%\. Expected damage: [\d.]+\. Cover 70%/ }),
  ).toBeVisible();
  await expectAccessible(alice.page, '[data-overlay="aim"]');
  await alice.clickOn("Winx");
  await alice.press("apply", "applied");
  await expect(alice.page.locator(".table-scrolling-text")).toContainText("9");
  expect([alice.clicks, await woundsOf(gm, "Winx")]).toEqual([3, 9]);
  await expect(alice.page.locator(".application.junk-horizon")).toHaveCount(0);
});

inBothVersions("a double click on an enemy beside another shoots it once, and does no more", async ({ sit }) => {
  const gm = await sitAtMap(sit, "gm");
  const { page } = gm;
  const winx = await page.evaluate(async () => {
    const { tokens } = game.scenes.current;
    const { x, y } = tokens.getName("Witch");
    return (await tokens.getName("Winx").update({ x, y: y - 100 })).actor.uuid;
  });
  await gm.token("Guardsman").locator(".table-token-body").click();
  await gm.arm("Lasgun");
  const { x, y, width, height } = await boxOf(gm.token("Winx"));
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
  await expect(page.locator("#sidebar .jh-card")).toHaveCount(1);
  const shot = await page.evaluate(() => [game.messages.contents[0].system.target, canvas.tokens.controlled[0].name]);
  expect(shot).toEqual([winx, "Guardsman"]);
  await expect(page.locator(".application.junk-horizon")).toHaveCount(0);
});

inBothVersions("a Horizon shot takes five, with its prayer and its sixes", async ({ sit }) => {
  const gm = await sit("gm");
  await gm.page.evaluate(async () => {
    const raider = await Actor.create(game.actors.fromCompendium(await game.system.api.find("soldier")));
    const navigator = game.actors.getName("Navigator");
    await game.system.api.act(navigator, "draw", { with: "pistol", override: true });
    const tokens = [
      await navigator.getTokenDocument({ x: 400, y: 300, actorLink: true }),
      await raider.getTokenDocument({ name: "Raider", x: 1000, y: 200 }),
    ];
    await game.scenes.current.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
    await game.users.getName("Alice").update({ character: navigator.id });
  });
  await beginFight(gm, "Navigator", "Raider");
  const alice = await sitAtMap(sit, "alice");
  await alice.page.evaluate(() => window.host.rig(6, 6, 1, 1));
  await gm.page.evaluate(() => window.host.rig(6, 6, 1, ...Array(8).fill(1)));
  await alice.arm("Pistol");
  await alice.clickOn("Raider");
  await alice.press("accept");
  await alice.press("spend");
  await alice.press("apply", "applied");
  await alice.expectClear();
  const damage = await gm.page.evaluate(() => game.scenes.current.tokens.getName("Raider").actor.system.damage);
  expect([alice.clicks, damage]).toEqual([5, 3]);
});

inBothVersions("a grenade is aimed on the canvas, and its card shows the blast again", async ({ sit }) => {
  const gm = await sitAtMap(sit, "gm", { lang: "ru", theme: "light" });
  const { page, aim } = gm;
  await page.evaluate(() => game.scenes.current.tokens.getName("Inquisitor").update({ x: 700, y: 500 }));
  await gm.token("Guardsman").locator(".table-token-body").click();
  await gm.arm("граната");
  await page.keyboard.press("Escape");
  await expect(aim).toHaveCount(0);
  await gm.arm("граната");
  await gm.hover("Winx");
  await expect(aim.locator('[data-tone="caught"]')).toHaveCount(4);
  await expect(aim.locator('[data-kind="friend"]')).toHaveText("⚠ Свой");
  const [lit, winx] = [await boxOf(aim.locator('[data-tone="aim"] .inside')), await boxOf(gm.token("Winx"))];
  expect(lit.x + lit.width / 2).toBeCloseTo(winx.x + winx.width / 2, -1);
  expect(lit.y + lit.height / 2).toBeCloseTo(winx.y + winx.height / 2, -1);

  await gm.rig(1, 9, 9);
  await gm.clickOn("Winx");
  await gm.press("apply", "applied");
  const wounds = await Promise.all(["Winx", "Inquisitor", "Earth Pony"].map((name) => woundsOf(gm, name)));
  expect(wounds.map(Boolean)).toEqual([true, true, false]);
  await chatDrawn(page);
  await gm.card.hover();
  expect(await boxOf(page.locator('[data-overlay="card"] .inside'))).toEqual(lit);
});

inBothVersions("a fight on hexes: a move by the keys, a shot, a drag, and a blow", async ({ sit }) => {
  const gm = await sitAtMap(sit, "gm");
  const { page } = gm;
  await gm.sidebar("scenes");
  await page.locator("#scenes [data-entry-id]").click({ button: "right" });
  await page.click('#context-menu [data-action="sceneSettings"]');
  await page.selectOption('dialog [name="grid.type"]', "2");
  await page.click("dialog [type=submit]");
  await expect(page.locator('[data-grid="2"]')).toBeVisible();
  await gm.sidebar("chat");
  await beginFight(gm, "Guardsman", "Earth Pony");
  const hexOf = (name) =>
    page.evaluate((wanted) => game.scenes.current.tokens.getName(wanted).getOccupiedGridSpaceOffsets()[0], name);

  const start = await hexOf("Guardsman");
  await page.keyboard.press("m");
  await expect(gm.aim.locator('[data-kind="cursor"]')).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(gm.card).toContainText("3 squares");
  expect(await hexOf("Guardsman")).toMatchObject({ i: start.i + 2, j: start.j + 2 });

  await gm.rig(2, 9);
  await gm.arm("Lasgun");
  await gm.clickOn("Earth Pony");
  await gm.press("apply", "applied");
  await gm.click(page.locator("#jh-action-bar .jh-end"));

  await gm.arm("Hooves");
  await expect(gm.aim.getByRole("button", { name: /^Guardsman\. .*(next to|adjacent)/ })).toBeVisible();
  await page.keyboard.press("Escape");
  const [pony, guardsman] = [await boxOf(gm.token("Earth Pony")), await boxOf(gm.token("Guardsman"))];
  await gm.drag("Earth Pony", (guardsman.x - pony.x) / pony.width + 1, (guardsman.y - pony.y) / pony.width);
  await expect(gm.card).toContainText("Earth Pony moves");
  await gm.rig(1, 9);
  await gm.arm("Hooves");
  await gm.clickOn("Guardsman");
  await gm.press("apply", "applied");
  expect([await woundsOf(gm, "Earth Pony"), await woundsOf(gm, "Guardsman")].map(Boolean)).toEqual([true, true]);
});

test("the bar and the dialog together leave three quarters of the map clear", async ({ sit }) => {
  const gm = await sitAtMap(sit, "gm", { lang: "ru" });
  await beginFight(gm, "Guardsman", "Winx");
  await gm.arm("граната");
  await gm.page.click('#jh-action-bar [data-action="options"]');
  await expect(gm.dialog.locator(".jh-minimap")).toBeVisible();
  await gm.expectClear();
});
