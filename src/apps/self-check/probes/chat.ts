import { DiceRoller } from "../../../dice/roller";
import { SYSTEM_ID } from "../../../foundry/system";
import { currentRollMode, storedRollMode } from "../../../foundry/version";
import { elementIn, has, same, Skipped, type Trial } from "../check";
import { at, call, type Doc } from "../loose";
import { untranslatedIn } from "../sheets";
import type { TestScene } from "../test-scene";

/** A message with a roll, whispered to this user. */
export async function privateMessage(testScene: TestScene, data: object = {}): Promise<Doc> {
  const roll = await new foundry.dice.Roll("1d10").evaluate({ allowInteractive: false });
  return testScene.create("ChatMessage", { rolls: [roll], whisper: [game.user.id], sound: null, ...data });
}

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
  async "edited-faces"() {
    const roller = new DiceRoller(() => [7, 2]);
    await roller.roll({ purpose: "damage", count: 2, faces: 10 });
    has(roller.rolls[0], { total: 9, "dice.0.results.0.result": 7, "dice.0.results.1.result": 2 });
  },

  async cards(testScene) {
    const card = await checkCard(testScene);
    has(card, { type: "action", isAuthor: true, "author.id": game.user.id, "speaker.scene": testScene.scene.id });
    has(card, { "rolls.0.constructor.name": "CheckRoll" });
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
    const writeLog = at(game.user, `flags.${SYSTEM_ID}.journal`);
    has(writeLog, { message: card.id });
    has(JSON.parse(String(at(writeLog, "body"))), { "writes.length": 1 });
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
    // What it shows depends on the user's settings, so this checks only that it runs.
    await call(ui, "chat.notify", await privateMessage(testScene));
  },

  async whispers(testScene) {
    has(await privateMessage(testScene), { whisper: [game.user.id], blind: false, isContentVisible: true });
    // Whispered to a user who doesn't exist, so that even its author may not read it.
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
