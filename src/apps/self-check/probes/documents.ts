import { entityOf } from "../../../data/shared/entity-cache";
import { SYSTEM_ID } from "../../../foundry/system";
import { tokenIconData } from "../../../foundry/version";
import { has, same, type Trial, until } from "../check";
import { at, call, type Doc, docsAt, documentClass, override, type TokenDoc } from "../loose";
import { temporaryFlags } from "../sweep";

const ID = "selfCheck0000001";
const GUN = { _id: ID, name: "a", type: "weapon", system: { capacity: 15, loaded: 0 } };

export const DOCUMENT_PROBES: Record<string, Trial> = {
  async models(testScene) {
    const actor = await testScene.actor({ system: { wounds: "3", level: 1000, stray: 1 } });
    has(actor, { "system.wounds": 3, "system.level": 99, "_source.system.stray": undefined });
    const Unsaved = documentClass("Actor") as new (data: object) => object;
    has(new Unsaved({ name: "a", type: "character", items: [GUN] }), { "items.size": 1, "system.health.max": 13 });
    has(actor, { "system.health": { value: 10, max: 13 }, "_source.system.health": undefined });
    same(
      "instanceof",
      at(actor, "system") instanceof (at(CONFIG.Actor.dataModels, "character") as typeof Object),
      true,
    );
  },

  async updates(testScene) {
    const tallies = ["a", "b"].map((name) => ({ name, about: "", when: "", count: 1 }));
    const actor = await testScene.actor({
      system: { marks: tallies },
      flags: { [SYSTEM_ID]: { kept: 1, list: [1, 2] } },
    });
    await actor.update({
      system: { marks: tallies.slice(1), stats: { combat: 7 } },
      flags: { [SYSTEM_ID]: { list: [3] } },
    });
    has(actor, { "system.marks": tallies.slice(1), "system.stats.combat": 7, "system.stats.presence": 3 });
    has(at(actor, `flags.${SYSTEM_ID}`), { kept: 1, list: [3] });
    const item = await testScene.create("Item", { name: "a", type: "gear" });
    override<[object, object, unknown]>(item, "_preUpdate", async (inherited, changes, ...rest) => {
      await inherited(changes, ...rest);
      Object.assign(changes, { sort: 7 });
      return at(changes, "name") !== "c";
    });
    for (const name of ["b", "c"]) await item.update({ name });
    has(item, { name: "b", sort: 7 });
  },

  /** As a step and an import write: several documents at once, under ids of their own. */
  async batches(testScene) {
    const ids = [foundry.utils.randomID(), foundry.utils.randomID()];
    const actors = at(Actor, "implementation");
    const data = ids.map((_id) => ({ _id, name: "a", type: "character", ...temporaryFlags() }));
    await call(actors, "createDocuments", data, { keepId: true });
    const updated = await call(
      actors,
      "updateDocuments",
      ids.map((_id) => ({ _id, system: { level: 2 } })),
    );
    has(updated, { length: 2, "0._source.system.level": 2, "1._source.system.level": 2 });
    await call(actors, "deleteDocuments", ids);
    same(
      "deleteDocuments",
      ids.filter((id) => game.actors.has(id)),
      [],
    );

    const actor = await testScene.actor();
    await actor.createEmbeddedDocuments("Item", [GUN], { keepId: true });
    await call(actor, "updateEmbeddedDocuments", "Item", [{ _id: ID, system: { loaded: 5 } }]);
    has(actor, { "items.contents.0.system.loaded": 5 });
    await actor.deleteEmbeddedDocuments("Item", [ID]);
    has(actor, { "items.size": 0 });
  },

  async "write-hooks"(testScene) {
    const actor = await testScene.actor();
    const names = ["updateActor", "createActiveEffect", "deleteActiveEffect", "createItem"];
    const [updated, created, deleted, given] = names.map((name) => testScene.hear(name));
    await actor.update({ system: { wounds: 1 } }, { ours: true });
    has(updated, { "0.0.id": actor.id, "0.1.system.wounds": 1, "0.2.ours": true, "0.3": game.user.id });
    await actor.createEmbeddedDocuments("ActiveEffect", [{ _id: ID, name: "a" }], { keepId: true });
    await actor.deleteEmbeddedDocuments("ActiveEffect", [ID]);
    for (const heard of [created, deleted])
      has(heard, { "0.0.id": ID, "0.0.parent.id": actor.id, "0.2": game.user.id });
    await actor.createEmbeddedDocuments("Item", [GUN], { keepId: true });
    has(given, { "0.0.id": ID });
  },

  async "new-actor"(testScene) {
    has(await testScene.actor(), { "prototypeToken.actorLink": true, "prototypeToken.bar1.attribute": "health" });
    has(await testScene.actor(), { "prototypeToken.sight.enabled": true, "prototypeToken.lockRotation": true });
    has(await testScene.actor({ prototypeToken: { actorLink: false } }), { "prototypeToken.actorLink": false });
    has(await testScene.actor({ type: "npc" }), { "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.HOSTILE });
  },

  async "create-dialog"(testScene) {
    const opened = testScene.hear("renderDialogV2");
    const answer = call(documentClass("Actor"), "createDialog", temporaryFlags(), {}, { types: ["cover", "npc"] });
    const dialog = await until("renderDialogV2", () => opened[0]?.[0]);
    const options = (at(dialog, "element") as HTMLElement).querySelectorAll<HTMLOptionElement>("[name=type]>option");
    const types = [...options].map(({ value }) => value).sort();
    await call(dialog, "close", { animate: false });
    same("types", types, ["cover", "npc"]);
    same("createDialog", (await answer) ?? null, null);
  },

  async ownership(testScene) {
    const actor = await testScene.actor({ ownership: { default: 0 } });
    has(actor, { isOwner: true, visible: true, limited: false, hasPlayerOwner: false });
    let wasAsked = false;
    const sheet = at(actor, "sheet") as object;
    has(sheet, { isVisible: true });
    Object.defineProperty(sheet, "isVisible", { get: () => (wasAsked = true) });
    await testScene.show(sheet);
    same("isVisible", wasAsked, true);
    const player = game.users.find(({ isGM }) => !isGM);
    if (!player) return;
    same("testUserPermission", call(actor, "testUserPermission", player, "LIMITED"), false);
    await actor.update({ ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    same(
      "testUserPermission",
      [call(actor, "testUserPermission", player, "OWNER"), at(actor, "hasPlayerOwner")],
      [true, true],
    );
  },

  async statuses(testScene) {
    const ids = ["prone", ...["DEFEATED", "BLIND", "INVISIBLE"].map((key) => at(CONFIG.specialStatusEffects, key))];
    same(
      "statusEffects",
      ids.filter((wanted) => !CONFIG.statusEffects.find(({ id }) => id === wanted)),
      [],
    );
    // A module's status may use one of core's icons too.
    if (!docsAt(game, "modules").some((module) => at(module, "active"))) {
      const left = CONFIG.statusEffects.filter(({ id, img }) => img?.startsWith("icons/svg/") && !ids.includes(id));
      same("statusEffects", left, []);
    }
    const { actor } = await testScene.token(await testScene.actor());
    for (const on of [true, false]) {
      await call(actor, "toggleStatusEffect", "prone");
      has(actor, { statuses: on ? ["prone"] : [] });
    }
  },

  async effects(testScene) {
    const { actor } = await testScene.token(await testScene.actor());
    await actor.update({ system: { wounds: 99 } });
    const dead = await until("dead", () => docsAt(actor, "effects").find((each) => call(each, "statuses.has", "dead")));
    has(dead, { disabled: false, "flags.core.overlay": true, ...tokenIconData() });
    await dead.update({ disabled: true });
    same("disabled", call(actor, "statuses.has", "dead"), false);
    const items = [{ ...GUN, effects: [{ name: "c", transfer: true }] }];
    const bearer = await testScene.actor({ items, effects: [{ name: "a", description: "<p>b</p>" }] });
    has([...(call(bearer, "allApplicableEffects") as Iterable<object>)], { length: 2, "0.description": "<p>b</p>" });
  },

  async "token-actor"(testScene) {
    const base = await testScene.actor({ items: [GUN], effects: [{ _id: ID, name: "a" }] });
    const [token, twin] = [await testScene.token(base), await testScene.token(base)];
    const { actor } = token;
    has(actor, { isToken: true, "token.id": token.id, uuid: `${token.uuid}.Actor.${base.id}` });
    same("fromUuidSync", call(foundry.utils, "fromUuidSync", actor.uuid, { strict: false }) === actor, true);
    await actor.update({ system: { wounds: 2 } });
    await call(actor, "updateEmbeddedDocuments", "Item", [{ _id: ID, system: { loaded: 5 } }]);
    same("identity", token.actor === actor, true);
    has(actor, { "system.wounds": 2, "items.contents.0.system.loaded": 5 });
    for (const other of [base, twin.actor]) has(other, { "system.wounds": 0, "items.contents.0.system.loaded": 0 });
  },

  async preparation(testScene) {
    const base = await testScene.actor({ items: [GUN] });
    const token = await testScene.token(base);
    const load = (owner: Doc, loaded: number) =>
      call(owner, "updateEmbeddedDocuments", "Item", [{ _id: ID, system: { loaded } }]);
    const changes = (actor: Doc, n: number) => [
      () => actor.update({ system: { wounds: n } }),
      () => load(actor, n),
      () => actor.createEmbeddedDocuments("ActiveEffect", [{ name: "a", flags: { [SYSTEM_ID]: { key: `a${n}` } } }]),
    ];
    const removal = () => token.actor.deleteEmbeddedDocuments("Item", [ID]);
    const isFresh = (actor: Doc): void => same("prepareData", entityOf(actor as never), call(actor, "toEntity"));
    // Each look fills the cache, which the next change must empty.
    for (const change of [() => undefined, ...changes(base, 1), ...changes(token.actor, 2), removal]) {
      await change();
      [base, token.actor].forEach(isFresh);
    }
  },

  async "inherited-id"(testScene) {
    const base = await testScene.actor({ items: [GUN], effects: [{ _id: ID, name: "a" }] });
    const [token, twin] = [await testScene.token(base), await testScene.token(base)];
    for (const [name, field, data] of [
      ["Item", "items", GUN],
      ["ActiveEffect", "effects", { _id: ID }],
    ] as const) {
      // Twice, as Apply, Undo, Apply again and Undo do.
      for (const made of ["c", "b"]) {
        await token.actor.deleteEmbeddedDocuments(name, [ID]);
        has(token.actor, { [`${field}.size`]: 0 });
        await token.actor.createEmbeddedDocuments(name, [{ ...data, name: made }], { keepId: true });
      }
      // A change to the base actor rebuilds the token's actor from its stored delta.
      await base.update({ name });
      // A copy is built from the stored data alone, as the token is after a reload.
      const [copy] = (await testScene.scene.createEmbeddedDocuments("Token", [token.toObject()])) as TokenDoc[];
      for (const each of [token, copy])
        has(each?.actor, { [`${field}.size`]: 1, [`${field}.contents.0.id`]: ID, [`${field}.contents.0.name`]: "b" });
      for (const other of [base, twin.actor]) has(other, { [`${field}.size`]: 1, [`${field}.contents.0.name`]: "a" });
    }
  },

  async "linked-later"(testScene) {
    const token = await testScene.token(await testScene.actor());
    const card = await call(game, "system.api.act", token.actor, "check", { stat: "combat", dice: { check: [5] } });
    await token.update({ actorLink: true });
    same("card", !!((await call(card, "renderHTML")) as HTMLElement).querySelector(".jh-card"), true);
  },

  async sanitiser(testScene) {
    const description = `<p>«а»—"b"'c'&amp;&lt;d&gt;</p><p>e</p>`;
    has(await testScene.create("Item", { type: "gear", system: { description } }), {
      "system.description": description,
    });
    const item = await testScene.create("Item", {
      type: "gear",
      system: { description: "<p>a</p><script>b</script>" },
    });
    has(item, { "system.description": "<p>a</p>" });
  },

  async export(testScene) {
    const original = await testScene.actor({ system: { level: 4 }, items: [GUN] });
    const copy = await testScene.actor();
    await call(copy, "importFromJSON", JSON.stringify(call(original, "toCompendium", null)));
    has(copy, { "system.level": 4, "items.size": 1 });
    await copy.update({ system: { level: 5 } }, { diff: false, recursive: false });
    has(copy, { "system.level": 5 });
    const other = { type: "npc", system: { money: 3 }, items: [], effects: [{ _id: ID, name: "a" }] };
    await copy.update(other, { diff: false, recursive: false });
    has(copy, { type: "npc", "system.money": 3, "items.size": 0, "effects.size": 1, name: at(original, "name") });
  },

  async "token-delta"(testScene) {
    const token = await testScene.token(await testScene.actor({ system: { level: 4 }, items: [GUN] }));
    const saved = await token.actor.update({ system: { wounds: 0 } }, { diff: false, render: false });
    same("update", !!saved, true);
    const { delta } = token.toObject();
    has(delta, { system: { wounds: 0 } });
    same("delta.items", at(delta, "items.length") ?? 0, 0);
  },

  "migrate-data"(testScene) {
    const base = documentClass("Token") as new (data: object, options: object) => object;
    let delta: unknown;
    class Watched extends base {
      static migrateData(source: { delta: unknown }): unknown {
        delta ??= source.delta;
        return source;
      }
    }
    new Watched({ name: "a", delta: { system: { wounds: 1 } } }, { parent: testScene.scene });
    has(delta, { "system.wounds": 1 });
  },

  "invalid-data"() {
    const source = { name: "a", type: "character", system: { faction: "x" }, items: [], effects: [] };
    const actor = call(documentClass("Actor"), "fromSource", source, { strict: true });
    has(actor, { "system.faction": "", [`flags.${SYSTEM_ID}.badFields.0.path`]: "system.faction" });
    const gun = { ...GUN, system: { damage: "x x" }, effects: [] };
    has(CONFIG.Actor.dataModels, { "character.schema.fields.level.nullable": false });
    same(
      "element",
      "name" in (at(CONFIG.Actor.dataModels, "character.schema.fields.marks.element.fields") as object),
      true,
    );
    has(call(documentClass("Item"), "fromSource", gun), { [`flags.${SYSTEM_ID}.badFields.0.path`]: "system.damage" });
    for (const name of ["actors", "items"]) {
      same("invalidDocumentIds", call(game, `${name}.invalidDocumentIds.has`, ID), false);
      same(`data.${name}`, Array.isArray(at(game, `data.${name}`)), true);
    }
  },

  async folders(testScene) {
    const _id = foundry.utils.randomID();
    const folder = await testScene.create("Folder", { _id, type: "Actor" }, { keepId: true });
    const inner = await testScene.create("Folder", { type: "Actor", folder: folder.id, color: "#336699" });
    const actor = await testScene.actor({ folder: inner.id });
    has(actor, { "folder.id": inner.id, "folder.folder.id": _id });
    await actor.delete();
    await inner.delete();
    same("folders", [game.folders.has(_id), game.folders.has(inner.id)], [true, false]);
  },

  async macros(testScene) {
    const macro: Doc = await testScene.create("Macro", { type: "script", command: "return[event,typeof(speaker)]" });
    has(macro, { isAuthor: true });
    same("execute", await call(macro, "execute", { event: 7 }), [7, "object"]);
    same("macros", game.macros.find(({ command }) => command === at(macro, "command"))?.id, macro.id);
  },
};
