import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { playCampaign } from "../../releases/campaign.js";
import { VERSIONS } from "../../tiers.js";
import { buildNextRelease, RENAMED } from "./next-release.js";
import { closingWorlds, dataSeenBy, FORMAT, SYSTEM, visitStored } from "./worlds.js";

const system = fs.mkdtempSync(path.join(os.tmpdir(), "junk-horizon-next-"));
const open = closingWorlds();
const copyOf = (saved, settings) => structuredClone({ ...saved, settings: { ...saved.settings, ...settings } });

/** The campaign as it is, and as a release with the old keys would have saved it. */
let current, old;

beforeAll(async () => {
  await buildNextRelease(system);
  current = await playCampaign();
  old = visitStored(copyOf(current), (kind, data, type) => {
    const [then, now] = RENAMED[kind];
    if (!(now in data) || (kind === "actor" && type !== "character")) return;
    data[then] = kind === "actor" ? data[now] * 2 : data[now];
    delete data[now];
  });
});
afterAll(() => fs.rmSync(system, { recursive: true }));

/** The kinds of data that still have an old key with no new one beside it. */
function leftOver(saved) {
  const kinds = [];
  visitStored(saved, (kind, data) => RENAMED[kind][0] in data && !(RENAMED[kind][1] in data) && kinds.push(kind));
  return kinds;
}

/** Without the old keys, which an update leaves where they are. */
const tidied = (saved) => visitStored(saved, (kind, data) => delete data[RENAMED[kind][0]]);

function expectUpgraded(world) {
  const saved = tidied(world.save());
  for (const name of ["actors", "items", "scenes", "messages", "packs", "combats"])
    expect(saved[name], name).toEqual(current[name]);
  expect([saved.settings[FORMAT], saved.settings[`${SYSTEM}.edgeStep`]]).toEqual([current.settings[FORMAT] + 1, 2]);
}

const said = ({ notifications }, type) =>
  notifications.filter((each) => each.type === type).map((each) => each.message);

describe.each(VERSIONS)("An upgrade, as v%i", (version) => {
  const openOld = (settings) => open({ version, system, saved: copyOf(old, settings) });

  it("a player reads an old world rightly before any GM has upgraded it, and writes nothing", async () => {
    expect(new Set(leftOver(old))).toEqual(new Set(Object.keys(RENAMED)));
    const world = await openOld();
    const seen = await dataSeenBy(await world.join("alice"));
    const expected = await dataSeenBy(await (await open({ version, saved: current })).join("alice"));
    expect(seen).toEqual(expected);
    expect(world.writes).toEqual([]);
  });

  it("the GM's client saves actors, items, tokens, cards and packs anew, shows its progress, and does it once", async () => {
    const world = await openOld();
    const gm = await world.join("gm");
    expectUpgraded(world);
    expect(gm.notifications).toEqual([
      { type: "info", message: expect.stringContaining("upgrading this world: Own Items"), pct: 1, removed: true },
      { type: "info", message: expect.stringContaining("is now upgraded") },
    ]);
    world.writes.length = 0;
    await gm.disconnect();
    expect((await world.join("gm")).notifications).toEqual([]);
    expect(world.writes.map(({ data }) => Object.keys(data[0].flags[SYSTEM]))).toEqual([["tab"]]);
  });

  it("a player's card that a migration changes is sealed anew, unless the player had altered it", async () => {
    const before = await open({ version, saved: structuredClone(current) });
    const [{ game }, alice] = [await before.join("gm"), await before.join("alice")];
    const own = alice.game.actors.find(({ isOwner, type }) => isOwner && type === "character");
    const hurt = () => alice.game.system.api.act(null, "damage", { target: own, amount: 1, text: "old" });
    const [honest, altered] = [await hurt(), await hurt()];
    await altered.update({ system: { options: { amount: 2 } } });
    await before.settle();
    expect(game.messages.get(honest.id).system.options.text).toBe("old");

    const world = await open({ version, system, saved: before.save() });
    await world.join("gm");
    await world.settle();
    const player = await world.join("alice");
    const { messages, system: later } = player.game;
    const cards = [honest, altered].map(({ id }) => messages.get(id));
    expect([cards[0].system.options.text, await later.api.undo(cards[0]), player.notifications]).toEqual([
      "new",
      true,
      [],
    ]);
    const seals = world.save().settings[`${SYSTEM}.seals`];
    const formatOf = ({ id }) => Number(seals[id].split(":").at(-1));
    expect(cards.map(formatOf)).toEqual([current.settings[FORMAT] + 1, current.settings[FORMAT]]);
  });

  it("what a player changed before the upgrade wins over the old key beside it", async () => {
    const world = await openOld();
    await (await world.join("alice")).game.actors.getName("Guardsman").update({ system: { wounds: 4 } });
    const gm = await world.join("gm");
    expect(gm.game.actors.getName("Guardsman").system.wounds).toBe(4);
  });

  it.each([
    ["at once", () => 1, false],
    ["among the actors", (actorsDone) => actorsDone - 4, false],
    ["after the actors", (actorsDone) => actorsDone + 1, true],
  ])("when the GM's tab dies %s, the next GM online finishes what is left", async (_when, writesLeft, skipsActors) => {
    const rehearsal = await openOld();
    await rehearsal.join("gm");
    const count = writesLeft(1 + rehearsal.writes.findIndex(({ value }) => String(value).endsWith(":actors")));
    const world = await openOld();
    // A refused first write holds the upgrade back until the fault is set.
    world.rejectWrite();
    const gm = await world.join("gm");
    gm.errors.length = 0;
    const assistant = await world.join("assistant");
    const release = assistant.holdIncoming();
    gm.dropAfterWrites(count);
    void gm.game.system.api.upgradeWorld();
    await world.settle();
    const halfway = world.save();
    expect([gm.isOnline(), halfway.settings[FORMAT]]).toEqual([false, current.settings[FORMAT] + 1]);
    expect(leftOver(halfway).length).toBeGreaterThan(0);
    world.writes.length = 0;
    release();
    await world.settle();
    expectUpgraded(world);
    const ofWorldActor = ({ documentName, parentUuid, options }) =>
      documentName === "Actor" && !parentUuid && !options.pack;
    expect(world.writes.some(ofWorldActor)).toBe(!skipsActors);
  });

  it("a document that can't be saved is named, the rest is upgraded, and a second run finishes", async () => {
    const world = await openOld();
    world.rejectWrite(({ data }) => data?.[0]?._id === old.actors[1]._id);
    const gm = await world.join("gm");
    expect(gm.errors.splice(0).map(String)).toEqual([expect.stringContaining("could not update Actor")]);
    expect(said(gm, "error").at(-1)).toContain("could not save: Inquisitor.");
    expect(leftOver(world.save())).toEqual(["actor"]);
    expect(await gm.game.system.api.upgradeWorld()).toBe(true);
    expectUpgraded(world);
  });

  it("a locked pack is left as it is, reads rightly, and is upgraded once it is unlocked", async () => {
    const world = await openOld({ "core.compendiumConfiguration": { "world.own-actors": { locked: true } } });
    const gm = await world.join("gm");
    const pack = gm.game.packs.get("world.own-actors");
    expect([world.save().packs[0], pack.locked]).toEqual([old.packs[0], true]);
    expect((await pack.getDocuments())[0].toObject()).toMatchObject(current.packs[0].documents[0]);
    await pack.configure({ locked: false });
    await gm.disconnect();
    await world.join("gm");
    expectUpgraded(world);
  });

  it("a scene from a pack brings its tokens' own values into the world", async () => {
    const packs = [{ name: "maps", type: "Scene", documents: old.scenes }];
    const { window, game } = await (await open({ version, system, saved: copyOf(old), packs })).join("gm");
    const [packed] = await game.packs.get("world.maps").getDocuments();
    const scene = await window.Scene.create({ ...packed.toObject(), active: false });
    expect(scene.tokens.getName("Winx").actor.system.wounds).toBe(7);
  });

  it("a new world is stamped with the format, and nothing is said", async () => {
    const world = await open({ version, system });
    const gm = await world.join("gm");
    expect([world.save().settings[FORMAT], gm.notifications]).toEqual([current.settings[FORMAT] + 1, []]);
  });

  it("a world from a newer release is refused, and nothing that anyone does changes it", async () => {
    const saved = copyOf(current, { [FORMAT]: current.settings[FORMAT] + 1 });
    // There is work waiting that a GM's client would otherwise do as it starts: a turn, and a player's prayer.
    saved.combats[0].turn = 2;
    saved.users.find(({ name }) => name === "Bob").flags[SYSTEM] = { darkness: [{ id: "x", time: 1, by: 1, why: "" }] };
    const world = await open({ version, saved });
    for (const client of [await world.join("gm"), await world.join("alice")]) {
      const { game } = client;
      expect(said(client, "error")).toEqual([expect.stringContaining("A newer version of Junk Horizon")]);
      const actor = game.actors.getName("Guardsman");
      const pending = game.messages.filter(({ system }) => system.action === "attack")[2];
      const { api } = game.system;
      const prayer = { skill: "pilot", pray: true };
      await Promise.allSettled([
        api.apply(pending),
        api.act(game.actors.getName("Navigator"), "roll", prayer),
        api.upgradeWorld(),
        api.act(null, "darkness", { option: "adjust" }),
        api.act(null, "wait", { amount: 60 }),
        api.give(actor, "staff"),
        actor.update({ system: { wounds: 9 } }),
        actor.items.contents[0].delete(),
        game.combat.nextTurn(),
      ]);
      await actor.sheet.render({ force: true });
      await world.settle();
      expect(said(client, "warning")).toContainEqual(expect.stringContaining("changes nothing in it"));
    }
    expect(world.writes).toEqual([]);
  });
});
