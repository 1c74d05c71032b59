import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../../play/table.js";

const CAST = {
  w: { role: "winx", at: [0, 0], kit: ["flash"] },
  g: { role: "guardsman", owner: "bob", at: [9, 0] },
};

inBothVersions("the odds on a card that was waiting at start-up", (setTable) => {
  test.each([
    ["the pointer moves", (_table, { window }) => window.document.dispatchEvent(new window.Event("pointermove"))],
    ["a message is posted", ({ gm }) => gm.window.ChatMessage.create({ content: "Hello" })],
  ])("appear in place, once, when %s", async (_when, endStartUp) => {
    const table = await setTable(CAST, { players: [] });
    const { id } = await table.act(table.gm, "w", "flash", { to: [9, 0], dice: { cast: [5] } });
    const bob = await table.join("bob");
    const rollButton = async () => (await bob.renderMessage(id)).querySelector('[data-card="answer"]');
    const button = await rollButton();
    expect(textOf(button)).toBe("Roll");

    for (let times = 0; times < 2; times++) await endStartUp(table, bob);
    await table.world.settle();
    expect([textOf(button), textOf(await rollButton())]).toEqual(["Roll · 40%", "Roll · 40%"]);
  });
});
