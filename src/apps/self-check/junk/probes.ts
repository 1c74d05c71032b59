import { CheckRoll } from "../../../dice/junk/rolls";
import { facesOf } from "../../../dice/rolls";
import { has, same, type Trial } from "../check";
import { type Doc, docsAt } from "../loose";
import { privateMessage } from "../probes/chat";

const rolled = (): Promise<CheckRoll> => CheckRoll.of(5, 1).evaluate({ allowInteractive: false });

/** Whether Foundry stores a Roll subclass, and revives it as that class. */
export const JUNK_PROBES: Record<string, Trial> = {
  async rolls() {
    const roll = await rolled();
    const revived = foundry.dice.Roll.fromData(JSON.parse(JSON.stringify(roll)) as never) as foundry.dice.Roll;
    has(await roll.toMessage({ flavor: "a" }, { create: false }), { flavor: "a", "rolls.length": 1 });
    has(revived, { "constructor.name": "CheckRoll", odds: 0.6, total: (facesOf(roll)[0] ?? 0) - 6 });
  },

  async "updated-rolls"(testScene) {
    const message = await privateMessage(testScene, { rolls: [await rolled()] });
    const heard = [testScene.hear("preUpdateChatMessage"), testScene.hear("updateChatMessage")];
    testScene.listen("preUpdateChatMessage", (each: Doc, _: object, options: object) => {
      if (each === message) Object.assign(options, { ours: 1 });
    });
    await message.update({ rolls: [await rolled(), await rolled()].map((roll) => JSON.stringify(roll)) });
    same(
      "rolls",
      docsAt(message, "rolls").map((roll) => roll instanceof CheckRoll),
      [true, true],
    );
    for (const calls of heard) has(calls, { "0.1.rolls.length": 2, "0.2.ours": 1 });
  },
};
