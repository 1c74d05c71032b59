import { ImportLog, replaceable } from "../../../play/horizon/import/log";
import { elementIn, has, same, type Trial, until } from "../check";
import { at, call, type Doc, documentClass } from "../loose";
import { playerOnline, seenBy } from "../onlooker";
import { dragEvent } from "../probes/windows";

/** The whole data of an unsaved document of that type, under the id and the flags of `old`, as an import makes it. */
function retyped(old: Doc, data: object) {
  const Unsaved = documentClass(old.documentName) as new (data: object) => never;
  return { ...replaceable(new Unsaved({ name: "b", ...data })), _id: old.id, flags: old.toObject().flags };
}

export const HORIZON_PROBES: Record<string, Trial> = {
  async "import-replace"(testScene) {
    const items = [{ name: "a", type: "talent" }];
    const explorer = () => testScene.actor({ type: "explorer", ownership: { default: 1 }, items });
    const [byGM, byPlayer] = [await explorer(), await explorer()];
    const npc = { type: "npc", system: { money: 3 }, items: [{ name: "b", type: "equipment" }] };
    const item = await testScene.create("Item", { type: "equipment" });
    const log = new ImportLog();
    await log.update("Actor", [retyped(byGM, npc)], true);
    await log.update("Item", [retyped(item, { type: "talent" })], true);
    await call(byPlayer, "importFromJSON", JSON.stringify({ ...byPlayer.toObject(), ...retyped(byPlayer, npc) }));
    for (const actor of [byGM, byPlayer]) {
      has(actor, { type: "npc", "system.money": 3, "items.size": 1, "items.contents.0.type": "equipment" });
      same("system", at(actor, "system.constructor") === at(CONFIG.Actor.dataModels, "npc"), true);
    }
    has(item, { type: "talent", "_source.system.weight": undefined });
    await log.takeBack();
    has(byGM, { type: "explorer", "ownership.default": 1, "items.size": 1, "items.contents.0.type": "talent" });
    has(item, { type: "equipment" });
  },

  async "drop-actor"(testScene) {
    const [crew, ship] = [await testScene.actor({ type: "crew" }), await testScene.actor({ type: "ship" })];
    const page = await elementIn(await testScene.show(at(crew, "sheet")), ".jh-page");
    page.dispatchEvent(dragEvent("drop", { text: JSON.stringify(call(ship, "toDragData")) }));
    await until("_onDropActor", () => at(crew, "system.ship") === ship.uuid);
  },

  /** Foundry disables the controls of a sheet that the user can't edit, and the system enables a customer's again. */
  async "shop-for-player"(testScene) {
    const player = playerOnline();
    const { LIMITED, NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    await testScene.actor({ type: "explorer", ownership: { default: NONE, [player]: OWNER } });
    const items = [{ name: "a", type: "equipment", system: { price: 1 } }];
    const merchant = await testScene.actor({ type: "merchant", ownership: { default: LIMITED }, items });
    same("shop", await seenBy(player, merchant, "shop"), {
      limited: true,
      isEditable: false,
      canBuy: true,
      canDrag: true,
    });
  },
};
