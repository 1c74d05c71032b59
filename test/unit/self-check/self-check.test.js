import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { RULESET_IDS } from "../../../tools/lint/rulesets.js";
import { startWorld } from "../../host/index.js";
import { languageOf, VERSIONS } from "../../tiers.js";
import { namedInDocs } from "./entries.js";
import { batchOf, QUENCH } from "./quench.js";

const ROOT = new URL("../../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const ID = "junk-horizon";
const NEED_A_PAGE = ["chat-redraw", "chat-theme", "overlay", "styles", "tracker", "worker"];

const idsOf = ({ results }, wanted) => results.filter(({ status }) => status === wanted).map(({ id }) => id);

/** All that is saved, but for each writer's note of the last step. */
function stateOf(world) {
  const saved = world.save();
  for (const { flags } of saved.users) for (const key of ["journal", "closed", "tab", "job"]) delete flags[ID]?.[key];
  for (const { flags } of saved.users) if (!Object.keys(flags[ID] ?? {}).length) delete flags[ID];
  return saved;
}

/** A world in use: a scene with a fight on it, a card, Darkness Points, a clock, and settings of its own. */
async function livedIn(version, { modules, lang } = {}) {
  const world = await startWorld({ version, modules });
  onTestFinished(() => world.close());
  const gm = await world.connect("gm", { lang });
  const { Actor, Combat, Scene } = gm.window;
  const { api } = gm.game.system;
  const explorer = await Actor.create({ name: "Ada", type: "explorer" });
  const scene = await Scene.create({
    name: "Field",
    active: true,
    tokens: [{ actorId: explorer.id, actorLink: true }],
  });
  await api.act(null, "darkness", { option: "adjust", amount: 3 });
  await api.act(null, "damage", { target: explorer, amount: 2 });
  await gm.game.time.advance(60);
  const combatants = [{ actorId: explorer.id, sceneId: scene.id, tokenId: scene.tokens.contents[0].id }];
  const combat = await Combat.create({ scene: scene.id, active: true, combatants });
  await combat.startCombat();
  const settings = { autoApply: true, edgeStep: 3, junkBleeding: "2", countMagazines: true, ruleset: "horizon" };
  for (const [key, value] of Object.entries(settings)) await gm.game.settings.set(ID, key, value);
  // As a module for calendars does.
  gm.window.CONFIG.time.roundTime = 6;
  await world.settle();
  return { world, gm, scene, explorer, combat, before: stateOf(world) };
}

async function openWindow({ world, gm }) {
  await new (gm.game.settings.menus.get(`${ID}.selfCheck`).type)().render(true);
  const element = gm.window.document.querySelector(".jh-self-check");
  const press = async (action) => {
    element.querySelector(`[data-action=${action}]`).click();
    await world.settle();
  };
  return { element, press };
}

/** Presses Start, and Stop as the first document of that kind is made. */
async function runUntil(table, hook) {
  const { element, press } = await openWindow(table);
  table.gm.window.Hooks.once(hook, () => element.querySelector("[data-action=stop]").click());
  await press("start");
  return { element, press };
}

describe.each(VERSIONS)("the self-check on v%i", (version) => {
  test("passes in a world in use, tries all that the docs name, and writes to nothing but its own", async () => {
    const { world, gm, scene, before } = await livedIn(version, { lang: languageOf(version) });
    const alice = await world.connect("alice");
    const start = world.writes.length;
    const outcome = await gm.game.system.api.selfCheck();
    await world.settle();

    expect(outcome.results.filter(({ status, logged }) => status === "failed" || logged.length)).toEqual([]);
    expect(idsOf(outcome, "skipped").sort()).toEqual(NEED_A_PAGE);
    expect([...gm.errors, ...alice.errors]).toEqual([]);
    expect(stateOf(world)).toEqual(before);
    expect([gm.window.canvas.scene.id, gm.apps.filter(({ options }) => options.window.frame)]).toEqual([scene.id, []]);

    const stored = new Set(JSON.stringify(before).match(/(?<="_id":")\w+/g));
    const touches = ({ documentName, parentUuid, data }) =>
      documentName === "Setting" || stored.has(parentUuid?.split(".")[1] ?? data[0]._id ?? data[0]);
    const writes = world.writes.slice(start);
    const outside = writes.filter(touches).filter(({ documentName }) => documentName !== "User");
    expect(outside.map(({ key, value }) => `${key} ${value}`)).toEqual(["core.time 61", "core.time 60"]);
    const cards = writes.filter(({ documentName, action }) => documentName === "ChatMessage" && action === "create");
    expect(cards.length).toBeGreaterThan(30);
    expect(cards.filter(({ data: [{ whisper, sound }] }) => !whisper.length || sound)).toEqual([]);

    const inGroup = (wanted) => outcome.results.filter(({ group }) => group === wanted).map(({ id }) => id);
    const types = ["Actor", "Item"].flatMap((name) => gm.game.documentTypes[name].map((type) => `${name}.${type}`));
    expect(inGroup("sheets").sort()).toEqual(types.sort());
    expect(inGroup("probes").sort()).toEqual(namedInDocs("probes").filter((id) => id !== "sheets"));
  }, 120_000);

  test("reports a probe that fails, a stray write and a logged error, and still clears up", async () => {
    const table = await livedIn(version, { modules: [{ id: "meddler", version: "2.1" }] });
    const { world, gm, explorer, before } = table;
    const { Hooks } = gm.window;
    Hooks.on("preCreateActor", (actor) => void actor.updateSource({ system: { level: 1 } }));
    Hooks.once("createActor", () => explorer.update({ name: "Eve" }));
    Hooks.once("createActor", () =>
      Promise.reject(new Error("Meddled by Gamemaster at https://table.example/worlds/ours/a.png")),
    );
    const { element, press } = await runUntil(table, "createActiveEffect");

    expect(element.querySelector("h2").textContent).toBe("2 checks failed");
    expect(element.querySelector("[data-group=probes][open] li").textContent).toContain("Data models");
    await press("copy");
    expect(gm.clipboard).toContain("Modules: meddler 2.1");
    expect(gm.clipboard).toMatch(
      /✗ probes\/models: system.level should be 99, but is 1\n +Logged meanwhile: .*Meddled/,
    );
    expect(gm.clipboard).toContain("Meddled by … at …/worlds/…/a.png");
    expect(gm.clipboard.match(/was stopped/g)).toHaveLength(1);
    expect(gm.clipboard).toContain(`✗ tidiness/untouched: written should be [], but is ["${explorer.uuid}"]`);
    await explorer.update({ name: "Ada" });
    expect(stateOf(world)).toEqual(before);
  });

  test("leaves nothing behind when the server refuses a write, or a deletion", async () => {
    const table = await livedIn(version);
    const { world, before } = table;
    const refusals = ["create", "delete"].map((verb) =>
      world.rejectWrite(({ action, documentName }) => action === verb && documentName === "Actor"),
    );
    const { element } = await runUntil(table, "createActiveEffect");
    expect(refusals.map((fired) => fired())).toEqual([true, true]);
    expect(element.querySelector("textarea").value).toMatch(/✗ probes\/models.*create.*\n✗ probes\/updates.*delete/);
    expect(element.querySelector("[data-group=tidiness]").dataset.status).toBe("passed");
    expect(stateOf(world)).toEqual(before);
  });

  test("is cleared away at the next visit, if the page is closed in the middle of a fight", async () => {
    const { world, gm, before } = await livedIn(version);
    const closed = new Promise((resolve) => gm.window.Hooks.once("updateCombat", () => resolve(gm.dropAfterWrites(1))));
    void gm.game.system.api.selfCheck();
    await closed;
    await world.settle();
    expect([gm.isOnline(), world.save().combats.length, world.save().scenes.length]).toEqual([false, 2, 2]);
    await (await world.connect("assistant")).disconnect();
    expect(world.save().scenes).toHaveLength(2);
    expect((await gm.reload()).errors).toEqual([]);
    expect(stateOf(world)).toEqual(before);
  }, 60_000);

  test("runs no timer with the clock's second, for someone who has one second to live", async () => {
    const { world, gm, explorer } = await livedIn(version, { modules: [QUENCH] });
    const dice = (_purpose, count) => Array(count).fill(1);
    await gm.game.system.api.act(null, "injure", { target: explorer, option: "injury-55", dice });
    const isDeadAfter = async (happening) => {
      await happening;
      await world.settle();
      return explorer.statuses.has("dead");
    };
    expect(await isDeadAfter(gm.game.time.advance(59))).toBe(false);
    const before = stateOf(world);
    const { tests, around } = batchOf(gm);
    around.before();
    await tests.get("The world's clock")();
    expect(await isDeadAfter(around.after())).toBe(false);
    expect(stateOf(world)).toEqual(before);
    expect(await isDeadAfter(gm.game.time.advance(1))).toBe(true);
  });

  test("gives the clock's second back at the next visit", async () => {
    const { world, gm, before } = await livedIn(version);
    const closed = new Promise((resolve) =>
      gm.window.Hooks.once("updateWorldTime", () => resolve(gm.dropAfterWrites(0))),
    );
    void gm.game.system.api.selfCheck();
    await closed;
    await world.settle();
    expect(world.save().settings["core.time"]).toBe(61);
    expect((await gm.reload()).errors).toEqual([]);
    expect(stateOf(world)).toEqual(before);
  });

  test("a player's client answers only a GM, and only about that GM's temporary documents", async () => {
    const { world, gm, explorer } = await livedIn(version);
    const [alice, bob] = [await world.connect("alice"), await world.connect("bob")];
    const flags = { [ID]: { selfCheck: gm.game.user.id } };
    const temporary = await gm.window.Item.create({ name: "a", type: "gear", flags });
    const replies = [];
    gm.game.socket.on(`system.${ID}`, (payload) => payload.reply && replies.push(payload));
    const ask = ({ game }, question, { uuid }, trait) =>
      game.socket.emit(`system.${ID}`, { onlooker: alice.game.user.id, question, uuid, trait });
    ask(bob, "player", temporary, "visible");
    ask(gm, "real", explorer, "visible");
    ask(gm, "unlisted", temporary, "name");
    ask(gm, "fair", temporary, "visible");
    await world.settle();
    expect(replies).toEqual([{ reply: "real" }, { reply: "unlisted" }, { reply: "fair", value: false }]);
  });

  test("also clears a card that is posted at the next visit, by a step that was cut short", async () => {
    const { world, gm, before } = await livedIn(version);
    const isAboutToPost = (_user, { flags }) => flags?.[ID]?.journal?.body.includes('"type":"ChatMessage"');
    const closed = new Promise((resolve) =>
      gm.window.Hooks.on("preUpdateUser", (...args) => void (isAboutToPost(...args) && resolve(gm.dropAfterWrites(1)))),
    );
    void gm.game.system.api.selfCheck();
    await closed;
    await world.settle();
    const { length } = world.save().messages;
    await world.connect("assistant");
    await world.settle();
    expect(world.save().messages).toHaveLength(length + 1);
    expect((await gm.reload()).errors).toEqual([]);
    expect(world.save().messages).toEqual(before.messages);
  }, 60_000);

  test("is for the active GM alone, once at a time, and says so", async () => {
    const table = await livedIn(version);
    const { world, gm } = table;
    const [alice, assistant] = [await world.connect("alice"), await world.connect("assistant")];
    await expect(alice.game.system.api.selfCheck()).rejects.toThrow("GM");
    expect((await openWindow({ world, gm: assistant })).element.textContent).toContain("Now that is Gamemaster");
    let second;
    gm.window.Hooks.once("createScene", () => (second = gm.game.system.api.selfCheck().catch(String)));
    const { element } = await runUntil(table, "createActor");
    expect(await second).toContain("running already");
    expect(element.querySelector("h2").textContent).toBe("Stopped before the end");
    await world.connect("gm");
    await expect(gm.game.system.api.selfCheck()).rejects.toThrow("Another of your tabs");
  });

  test("finds out a Foundry that shows a secret, drops options or locks a bar", async () => {
    const { world, gm, before } = await livedIn(version, { modules: [QUENCH] });
    const alice = await world.connect("alice");
    const { tests, around } = batchOf(gm);
    const fails = (title, text) => expect(tests.get(title)()).rejects.toThrow(text);
    const always = (client, name, member) =>
      Object.defineProperty(client.window.CONFIG[name].documentClass.prototype, member, { value: true });
    around.before();
    always(alice, "Combatant", "visible");
    await fails("A player doesn't see a hidden combatant", "combatant.visible should be false");
    always(alice, "Item", "visible");
    await fails("A player sees an item once it is shared", "visible should be false");
    gm.window.CONFIG.Combat.documentClass.prototype.rollInitiative = function () {
      return gm.window.ChatMessage.create({ speaker: { scene: this.scene.id, token: this.turns[0].tokenId } });
    };
    await fails("A hidden token and its initiative", "public should be false");
    gm.window.Hooks.on("preUpdateActor", (_actor, _changes, options) => void delete options.ours);
    await fails("A change carries its notes to a player", "options should be");
    gm.window.Hooks.on("renderTokenHUD", (_hud, element) => void (element.querySelector("input").disabled = true));
    await fails("A token's HUD: its bar, a condition and hiding", "disabled should be false");
    await around.after();
    expect(stateOf(world)).toEqual(before);
  });

  test("reports the step at which a case goes wrong, and warns of nothing in one that passes", async () => {
    const { gm } = await livedIn(version, { modules: [QUENCH] });
    const { tests, around } = batchOf(gm);
    around.before();
    const shown = gm.notifications.length;
    await tests.get("Two half actions a turn")();
    expect(gm.notifications.slice(shown)).toEqual([]);
    gm.window.Hooks.on("preCreateActor", (actor) => void actor.updateSource({ system: { wounds: 1 } }));
    await expect(tests.get("A shot")()).rejects.toThrow("shot: step 1 (attack): w.wounds: expected 0, got 1");
    await around.after();
  });

  test("is a batch of Quench's when that is active, and skips the cases that a fight would disturb", async () => {
    const { world, gm, combat } = await livedIn(version, { modules: [QUENCH] });
    await combat.update({ scene: null });
    const saved = stateOf(world);
    const { key, tests, around, skipped } = batchOf(gm);
    around.before();
    for (const title of ["Data models", "A shot", "A defense"]) await tests.get(title)();
    gm.window.Hooks.on("preCreateActor", () => false);
    await expect(tests.get("Data models")()).rejects.toThrow("models: create(Actor) should be true");
    await around.after();
    expect([key, skipped]).toEqual([`${ID}.self-check`, ["A shot"]]);
    expect(stateOf(world)).toEqual(saved);
  });
});

test("the self-check's cases are those of test/cases, word for word", () => {
  const files = readdirSync(new URL("test/cases", ROOT)).filter((name) => name.endsWith(".yml"));
  const all = files.flatMap((name) => parse(read(`test/cases/${name}`)));
  const chosen = RULESET_IDS.flatMap((id) => Object.values(JSON.parse(read(`src/apps/self-check/${id}/cases.json`))));
  expect(chosen.length).toBeGreaterThan(15);
  expect(chosen).toEqual(chosen.map(({ name }) => all.find((each) => each.name === name)));
  // These would change the user's world, so only the stand-in's runner reads them.
  expect(chosen.filter(({ settings, darkness, scene }) => settings ?? darkness ?? scene)).toEqual([]);
});
