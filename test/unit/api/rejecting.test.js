import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";

inBothVersions("the API's async members", (setTable) => {
  test("reject bad arguments, and never throw at once", async () => {
    const table = await setTable(FIREFIGHT, { players: [] });
    const { api } = table.gm.game.system;
    const [actor, card] = [table.actor("g"), await table.shoot(table.gm, 4)];
    const chatter = await table.gm.window.ChatMessage.create({ content: "Hello" });
    const calls = [
      ["act", actor, "aim", { nonsense: 1 }],
      ["act", actor, "aim", null],
      ["preview", actor, "no-such-action"],
      ["actions", "Actor.nobody0000000000"],
      ["actions"],
      ["apply", chatter],
      ["apply", card, { dice: 5 }],
      ["apply", card, null],
      ["undo", chatter],
      ["undo"],
      ["respond", chatter, "prompt"],
      ["respond", card, "prompt", { hits: "some" }],
      ["respond", card, "prompt", { spend: { nonsense: 1 } }],
      ["reroll", chatter, 0],
      ["give", actor, "no-such-item"],
      ["setClass", actor, "no-such-class"],
      ["setClass", actor, "guardsman", null],
      ["setCover", actor],
      ["actionPoints", actor],
    ];
    for (const [name, ...args] of calls) await expect(api[name](...args), name).rejects.toThrow();
    expect(card.system.status).toBe("pending");
  });

  test("return a promise even when the argument is null", async () => {
    const table = await setTable({}, { players: [] });
    const { darkness, dice, selfCheck, importStarter, ...members } = table.gm.game.system.api;
    for (const [name, member] of Object.entries(members)) {
      const result = member(null);
      expect(typeof result.then, name).toBe("function");
      await Promise.allSettled([result]);
    }
  });
});
