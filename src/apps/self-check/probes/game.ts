import { JunkHorizonActor } from "../../../documents/actor";
import { JunkHorizonCombat } from "../../../documents/combat";
import { JunkHorizonCombatant } from "../../../documents/combatant";
import { JunkHorizonItem } from "../../../documents/item";
import { JunkHorizonMessage } from "../../../documents/chat-message";
import { JunkHorizonToken } from "../../../documents/token";
import { CHANNEL, isRecord, OWN_WRITE, SYSTEM_ID } from "../../../foundry/system";
import { t } from "../../../foundry/i18n";
import { LANGUAGES, translatorFor } from "../../../play/transcript/translator";
import { say } from "../../../rules/core/text";
import { has, same, Skipped, type Trial, until } from "../check";
import { at, call, type Doc, docsAt, documentClass, listen } from "../loose";
import { CLOCK_STEP, noteClock } from "../sweep";

const DOCUMENT_CLASSES = {
  Actor: JunkHorizonActor,
  Item: JunkHorizonItem,
  ChatMessage: JunkHorizonMessage,
  Token: JunkHorizonToken,
  Combat: JunkHorizonCombat,
  Combatant: JunkHorizonCombatant,
};

const sampleOf = (name: string): object => Object.create(at(documentClass(name), "prototype") as object) as object;

export const GAME_PROBES: Record<string, Trial> = {
  /** A module may have put a subclass in the place of ours, so this looks for what a class inherits. */
  "start-up"() {
    for (const [name, own] of Object.entries(DOCUMENT_CLASSES))
      same(`${name}.documentClass`, Object.prototype.isPrototypeOf.call(own.prototype, sampleOf(name)), true);
    same("bar", call(CONFIG.Actor, "trackableAttributes.character.bar.includes", "health"), true);
    if (game.release.generation < 14) has(CONFIG.ActiveEffect, { legacyTransferral: false });
    has(
      CONFIG.statusEffects.find(({ id }) => id === "critical"),
      { hud: false },
    );
  },

  hooks(testScene) {
    const hook = `${SYSTEM_ID}.selfCheck`;
    const heard = testScene.hear(hook);
    call(Hooks, "once", hook, () => false);
    same("call", [call(Hooks, "call", hook, 1), call(Hooks, "call", hook, 2)], [false, true]);
    same("on", heard, [[1], [2]]);
    call(Hooks, "callAll", hook, 3);
    same("callAll", heard.at(-1), [3]);
    listen(hook, () => false)();
    same("off", call(Hooks, "call", hook), true);
    same("system.version", typeof game.system.version, "string");
    same("release.generation", game.release.generation >= 13, true);
  },

  settings() {
    const kinds = { ruleset: "string", autoApply: "boolean", edgeStep: "number" };
    for (const [key, kind] of Object.entries(kinds)) same(key, typeof call(game, "settings.get", SYSTEM_ID, key), kind);
    same("darknessLedger", Array.isArray(game.settings.get(SYSTEM_ID, "darknessLedger")), true);
    has(call(game, "settings.menus.get", `${SYSTEM_ID}.selfCheck`), { restricted: true });
  },

  /** No world's setting may be changed, so this tries one that only the browser keeps. */
  async "client-setting"() {
    const before = game.settings.get(SYSTEM_ID, "seenCards");
    await game.settings.set(SYSTEM_ID, "seenCards", { ...before, selfCheck: ["a"] });
    const stored = game.settings.get(SYSTEM_ID, "seenCards");
    await game.settings.set(SYSTEM_ID, "seenCards", before);
    has(stored, { selfCheck: ["a"] });
    same("seenCards", game.settings.get(SYSTEM_ID, "seenCards"), before);
  },

  async "language-file"() {
    const titles = new Set<string>();
    for (const lang of LANGUAGES) titles.add((await translatorFor(lang)).translate(say("SelfCheck.title")));
    same("fetch", [titles.size, [...titles].join().includes("SelfCheck")], [LANGUAGES.length, false]);
  },

  async clock(testScene) {
    const start = game.time.worldTime;
    same("worldTime", Number.isFinite(start), true);
    const heard = testScene.hear("updateWorldTime");
    await noteClock(testScene.scene, start + CLOCK_STEP);
    // Marked as the system's own, so that no timer in the world runs.
    for (const [index, seconds] of [CLOCK_STEP, -CLOCK_STEP].entries()) {
      const now = game.time.worldTime + seconds;
      await call(game, "time.advance", seconds, { ...OWN_WRITE });
      has(game, { "time.worldTime": now });
      const args = await until("updateWorldTime", () => heard[index]);
      has(args, { 0: now, 1: seconds, 3: game.user.id });
      has(args[2], OWN_WRITE);
    }
  },

  translations() {
    same("has", [game.i18n.has("JH.SelfCheck.title"), game.i18n.has(`${SYSTEM_ID}.nothing`)], [true, false]);
    same("localize", game.i18n.localize("JH.SelfCheck.title").includes("SelfCheck"), false);
    same("lang", typeof game.i18n.lang, "string");
  },

  users() {
    has(game, { "user.active": true, "user.isGM": true, "users.activeGM.id": game.user.id });
    same("can", call(game, "user.can", "ACTOR_CREATE"), true);
    same("character", typeof (at(game, "user.character.id") ?? ""), "string");
    for (const name of ["actors", "items", "tables", "scenes", "messages", "combats"])
      same(name, docsAt(game, name).length, at(game, `${name}.size`));
    const { users, user } = game;
    const isMe = (each: unknown): boolean => each === user;
    const met: unknown[] = [];
    users.forEach((each) => met.push(each));
    const found = [users.get(user.id), users.find(isMe), ...users.filter(isMe)];
    same("find", [found.map(isMe), users.has(user.id), users.some(isMe)], [[true, true, true], true, true]);
    same("map", [users.map(isMe), met.map(isMe)], [users.contents.map(isMe), users.contents.map(isMe)]);
  },

  async socket(testScene) {
    const other = game.users.find(({ id, active }) => active && id !== game.user.id);
    if (!other) throw new Skipped("alone");
    let senders: unknown[] | undefined;
    const onMessage = (payload: unknown, senderId: unknown): void => {
      // This user's other tabs answer pings of their own.
      if (isRecord(payload) && "pong" in payload && senderId !== game.user.id) senders = [payload.pong, senderId];
    };
    game.socket.on(CHANNEL, onMessage);
    testScene.afterwards(() => game.socket.off(CHANNEL, onMessage));
    game.socket.emit(CHANNEL, { ping: other.id });
    const [mine, theirs] = await until("pong", () => senders);
    same("senderId", [mine === game.user.id, theirs === other.id], [true, true]);
  },

  async packs() {
    const packs = docsAt(game, "packs").filter((pack) => at(pack, "metadata.packageName") === SYSTEM_ID);
    same("packs", packs.length > 0, true);
    for (const pack of packs) {
      const id = String(at(pack, "collection"));
      same(id, [at(pack, "metadata.packageType"), typeof at(pack, "locked")], ["system", "boolean"]);
      same(id, [typeof at(pack, "title"), at(pack, "visible")], ["string", true]);
      const documents = (await call(pack, "getDocuments")) as Doc[];
      same(`${id}.size`, [documents.length > 0, documents.length], [true, at(pack, "index.size")]);
      same(`${id}.get`, call(pack, "get", documents[0]?.id) === documents[0], true);
      same(`${id}.getDocument`, at(await call(pack, "getDocument", documents[0]?.id), "id"), documents[0]?.id);
      for (const document of documents.filter(({ documentName }) => documentName === "Actor"))
        same(`${document.uuid}.items`, at(document, "items.invalidDocumentIds.size"), 0);
    }
  },

  async index() {
    const pack = game.packs.get(`${SYSTEM_ID}.weapons-en`);
    const index = await call(pack, "getIndex", { fields: ["system.identifier", "system.traits"] });
    const row = [...(index as Iterable<object>)].find((each) => at(each, "system.identifier") === "lasgun");
    const item = (await call(pack, "getDocument", at(row, "_id"))) as Doc;
    has(row, { uuid: item.uuid, type: "weapon", "system.traits": at(item, "system.traits") });
    has(call(game, "items.fromCompendium", item), { _id: undefined, "system.identifier": "lasgun" });
  },

  async tables() {
    const [table] = (await call(game.packs.get(`${SYSTEM_ID}.tables-en`), "getDocuments")) as Doc[];
    const [row] = docsAt(table, "results");
    const kinds = ["range.0", "range.1", "name", "description"].map((path) => typeof at(row, path));
    same("results", kinds, ["number", "number", "string", "string"]);
  },

  modules() {
    for (const module of docsAt(game, "modules")) same("active", typeof at(module, "active"), "boolean");
    same("get", game.modules.get(SYSTEM_ID)?.active, undefined);
  },

  notifications() {
    for (const kind of ["warn", "error"])
      call(ui, "notifications.remove", call(ui, `notifications.${kind}`, t("SelfCheck.title"), { console: false }));
    const bar = call(ui, "notifications.info", t("SelfCheck.title"), { progress: true, console: false });
    call(bar, "update", { pct: 0.5 });
    has(bar, { pct: 0.5 });
    call(ui, "notifications.remove", bar);
  },

  async utils() {
    const { deepClone, getProperty, expandObject, escapeHTML } = foundry.utils;
    same("randomID", /^[a-z0-9]{16}$/i.test(foundry.utils.randomID()), true);
    same("expandObject", expandObject({ "a.0.b": 1 }), { a: { 0: { b: 1 } } });
    same("getProperty", [getProperty({ a: [{ b: 1 }] }, "a.0.b"), getProperty({}, "a.b") ?? null], [1, null]);
    same("escapeHTML", /[<>"]/.test(escapeHTML(`<a"b>`)), false);
    same("fromUuidSync", call(foundry.utils, "fromUuidSync", game.user.uuid) === game.user, true);
    same("fromUuid", (await call(foundry.utils, "fromUuid", game.user.uuid)) === game.user, true);
    const original = { a: [{ b: 1 }] };
    same("deepClone", [deepClone(original), deepClone(original).a[0] === original.a[0]], [original, false]);
  },
};
