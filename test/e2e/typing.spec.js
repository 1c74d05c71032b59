import { expect, inBothVersions } from "./fixtures.js";

const LATENCY_MS = 150;

/** From now on, each message of this tab's takes that long to reach the server. */
const slowDown = (page) =>
  page.evaluate((ms) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      setTimeout(() => send.call(this, text), ms);
    };
  }, LATENCY_MS);

async function openNew(page, documentName, data) {
  await page.evaluate(
    async ([name, source]) => {
      window.edited = await window[name].create(source);
      await window.edited.sheet.render({ force: true });
    },
    [documentName, data],
  );
  await slowDown(page);
  return page.locator(".jh-sheet").last();
}

const stored = (page, path) =>
  expect.poll(() => page.evaluate((at) => window.foundry.utils.getProperty(window.edited.toObject(), at), path));

inBothVersions("5 Tab 4 Tab 2 saves 5, 4 and 2, at any speed on a slow line", async ({ sit }) => {
  const { page } = await sit("gm");
  const sheet = await openNew(page, "Actor", { name: "Typist", type: "character" });
  await sheet.locator('.jh-tabs [data-tab="details"]').click();
  // Faster than the answers, in step with them, and slower. Two digits let an answer come in the middle of a number.
  for (const [delay, typed] of [
    [0, ["5", "4", "2"]],
    [LATENCY_MS * 0.7, ["12", "13", "14"]],
    [LATENCY_MS * 2, ["5", "4", "2"]],
  ]) {
    await sheet.locator('[name="system.stats.combat"]').click();
    await page.keyboard.press("Control+a");
    for (const key of typed.flatMap((number) => [...number, "Tab"])) await page.keyboard.press(key, { delay });
    const [combat, endurance, presence] = typed.map(Number);
    await stored(page, "system.stats").toEqual({ combat, endurance, presence });
    await expect(sheet.locator(".jh-stat b")).toHaveText(typed);
  }
});

inBothVersions("a click on the Darkness panel survives a redraw while the button is down", async ({ sit }) => {
  const { page } = await sit("gm");
  const before = Number(await page.locator(".jh-points").textContent());
  await page.locator('.jh-darkness [data-amount="1"]').hover();
  await page.mouse.down();
  await page.evaluate(async () => void (await window.foundry.applications.instances.get("jh-darkness").render()));
  await page.mouse.up();
  await expect(page.locator(".jh-points")).toHaveText(`${before + 1}`);
});

inBothVersions("a click, an open editor and a closing window lose nothing on a slow line", async ({ sit }) => {
  const { page } = await sit("gm");
  const sheet = await openNew(page, "Item", { name: "Zap", type: "power", system: { steps: [{ amount: "1" }] } });
  const amount = sheet.locator('[name="system.steps.0.amount"]');
  // A quick click beats the answer. In a slow one, the answer comes while the button is down.
  for (const [index, delay] of [0, LATENCY_MS * 3].entries()) {
    await amount.fill(`${index + 5}`);
    await sheet.locator('[data-action="addStep"]').click({ delay });
    await expect(sheet.locator(".jh-step")).toHaveCount(index + 2);
    await stored(page, "system.steps.0.amount").toBe(`${index + 5}`);
  }

  await sheet.locator("prose-mirror button").click();
  await page.keyboard.type("It ");
  await page.evaluate(() => window.edited.update({ system: { use: { threshold: 9 } } }));
  await page.keyboard.type("stings.", { delay: 30 });
  await amount.click();
  await stored(page, "system.description").toBe("It stings.");
  await expect(sheet.locator('[name="system.use.threshold"]')).toHaveValue("9");

  await amount.fill("8");
  await page.evaluate(() => void window.edited.sheet.close());
  await stored(page, "system.steps.0.amount").toBe("8");
});
