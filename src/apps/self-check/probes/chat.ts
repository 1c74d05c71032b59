import { CheckRoll } from "../../../dice/junk/rolls";
import { DiceRoller } from "../../../dice/roller";
import { facesOf } from "../../../dice/rolls";
import { SYSTEM_ID } from "../../../foundry/system";
import { currentRollMode, storedRollMode } from "../../../foundry/version";
import { elementIn, has, hasMethods, same, Skipped, type Trial } from "../check";
import { at, call, type Doc, docsAt } from "../loose";
import { untranslatedIn } from "../sheets";
import type { TestScene } from "../test-scene";

const rolled = (): Promise<CheckRoll> => CheckRoll.of(5, 1).evaluate({ allowInteractive: false });

const privateMessage = async (testScene: TestScene, data: object = {}): Promise<Doc> =>
  testScene.create("ChatMessage", { rolls: [await rolled()], whisper: [game.user.id], sound: null, ...data });

async function checkCard(testScene: TestScene): Promise<Doc> {
  const { actor } = await testScene.token(await testScene.actor());
  return (await call(game, "system.api.act", actor, "check", { stat: "combat", dice: { check: [5] } })) as Doc;
}

function chatLog(): Element {
  const log = document.querySelector(".chat-log");
  if (!log) throw new Skipped("notShown");
  return log;
}

export const CHAT_PROBES: Record<string, Trial> = {
  async rolls() {
    const roll = await rolled();
    const revived = foundry.dice.Roll.fromData(JSON.parse(JSON.stringify(roll)) as never) as foundry.dice.Roll;
    has(await roll.toMessage({ flavor: "a" }, { create: false }), { flavor: "a", "rolls.length": 1 });
    has(revived, { "constructor.name": "CheckRoll", odds: 0.6, total: (facesOf(roll)[0] ?? 0) - 6 });
  },

  async "edited-faces"() {
    const roller = new DiceRoller(() => [7, 2]);
    await roller.roll({ purpose: "damage", count: 2, faces: 10 });
    has(roller.rolls[0], { total: 9, "dice.0.results.0.result": 7, "dice.0.results.1.result": 2 });
  },

  async cards(testScene) {
    const card = await checkCard(testScene);
    has(card, { type: "action", isAuthor: true, "author.id": game.user.id, "speaker.scene": testScene.scene.id });
    same("rolls", at(card, "rolls.0") instanceof CheckRoll, true);
    const element = (await call(card, "renderHTML")) as HTMLElement;
    same("untranslated", untranslatedIn(await elementIn(element, ".message-content .jh-card")), []);
  },

  async steps(testScene) {
    const noted = testScene.hear("updateUser");
    const card = await checkCard(testScene);
    same(
      "updateUser",
      noted.some(([user, changes]) => user === game.user && !!at(changes, `flags.${SYSTEM_ID}`)),
      true,
    );
    const journal = at(game.user, `flags.${SYSTEM_ID}.journal`);
    has(journal, { message: card.id });
    has(JSON.parse(String(at(journal, "body"))), { "writes.length": 1 });
    const [_id, deleted] = [foundry.utils.randomID(), testScene.hear("deleteChatMessage")];
    const copy = await testScene.create("ChatMessage", { ...card.toObject(), _id }, { keepId: true });
    same("fromUuidSync", call(foundry.utils, "fromUuidSync", `ChatMessage.${_id}`) === copy, true);
    has(copy, { "_source.system": at(card, "_source.system") });
    await copy.delete();
    has(deleted, { "0.0.id": _id, "0.0.system.status": "applied", "0.2": game.user.id });
    same("deleted", call(foundry.utils, "fromUuidSync", copy.uuid, { strict: false }) ?? null, null);
  },

  async "empty-content"(testScene) {
    const message = await privateMessage(testScene, { rolls: [] });
    await elementIn((await call(message, "renderHTML")) as HTMLElement, ".message-content");
  },

  async "chat-text"(testScene) {
    const actor = await testScene.actor();
    const message = await privateMessage(testScene, { content: `<p>first,second</p><p>@UUID[${actor.uuid}]</p>` });
    const text = String(await call(message, "export"));
    same("export", [text.includes("first,second"), text.includes("<p>")], [true, false]);
    await elementIn((await call(message, "renderHTML")) as HTMLElement, `a.content-link[data-uuid="${actor.uuid}"]`);
  },

  async "chat-notify"(testScene) {
    // What it shows depends on the user's own settings, so only a person can tell more than that it runs.
    hasMethods(ui, "chat.notify");
    await call(ui, "chat.notify", await privateMessage(testScene));
  },

  async "updated-rolls"(testScene) {
    const message = await privateMessage(testScene);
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

  async whispers(testScene) {
    has(await privateMessage(testScene), { whisper: [game.user.id], blind: false, isContentVisible: true });
    // To an id that is no user's, so that even its author may not read it.
    const whisper = [foundry.utils.randomID()];
    has(await privateMessage(testScene, { whisper, blind: true }), { whisper, blind: true, isContentVisible: false });
  },

  "roll-mode"() {
    same("mode", storedRollMode().replace(/roll$/, "").replace(/^ic$/, "public"), currentRollMode());
    same("sounds.dice", typeof CONFIG.sounds.dice, "string");
  },

  async "chat-redraw"(testScene) {
    const log = chatLog();
    const card = await checkCard(testScene);
    const shown = `[data-message-id="${card.id}"] .${SYSTEM_ID}`;
    await elementIn(log, shown);
    await card.update({ system: { status: "undone" } });
    await elementIn(log, `${shown}[data-status=undone]`);
  },

  "chat-theme"() {
    same("theme", !!chatLog().closest(".theme-light,.theme-dark"), true);
  },
};
