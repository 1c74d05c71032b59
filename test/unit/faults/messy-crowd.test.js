import { expect, test } from "vitest";
import { inFull } from "../../tiers.js";
import { chatOf } from "../messy/common.js";
import { inBothVersions } from "../play/table.js";
import { CROWD, doSomething, PLAYERS } from "./crowd.js";
import { GMS, makeAMess, MESSY_CROWD, SECRETS } from "./mess.js";
import { actorsOf, apiOf, chanceFrom, stateOf, SYSTEM_ID, warningsOf } from "./state.js";

const SITTINGS = inFull(6, { quick: 2 });
const STEPS_IN_A_SITTING = 90;
const USERS = [...GMS, ...PLAYERS];
const FAULTS = /refused|did not pass|half-way|cut short|did not answer|could not finish|can't check/i;
const GOODS = ["money", "loaded", "quantity", "magazines"];
const OUTLAST_A_BATTLE = ["removed", "treated", "repaired", "time"];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const ownEffectsOf = (actor) => actor.effects.map(({ flags }) => flags[SYSTEM_ID]).filter((each) => each?.until);
const cardsOf = ({ gm }) => gm.game.messages.filter(({ system }) => system.action !== "whisper");

/** Copies are left out: they bring their own, and nothing is given to them. */
function goodsOf(table) {
  const actors = Object.keys(CROWD).map((name) => table.actor(name));
  const items = actors.flatMap((actor) => actor.items.contents);
  const total = (holders, field) =>
    sum(holders.map(({ system }) => (typeof system[field] === "number" ? system[field] : 0)));
  return {
    money: total(actors, "money"),
    items: items.length,
    loaded: total(items, "loaded"),
    quantity: total(items, "quantity"),
  };
}

function expectConserved(table, start) {
  const refs = Object.keys(CROWD).map((name) => table.uuids[name]);
  const isGoods = ({ kind, field, ref }) => kind === "count" && GOODS.includes(field) && refs.includes(ref);
  const isWaiting = ({ message, takenBack }) => table.gm.game.messages.get(message).system.takenBack === takenBack;
  const expected = { ...start };
  for (const { system } of cardsOf(table)) {
    const handedOn = system.handedOn.filter(({ heir }) => isWaiting(heir)).map(({ reversal }) => reversal);
    for (const { field, by } of [...system.reversals, ...handedOn].filter(isGoods))
      if (field !== "money" && field in expected) expected[field] -= by;
    // No card has had its effect for less than its price.
    const price = sum(
      [...system.costs, ...system.changes].filter((each) => isGoods(each) && each.by < 0).map(({ by }) => -by),
    );
    const paid = sum(system.reversals.filter((each) => isGoods(each) && each.by > 0).map(({ by }) => by));
    if (system.status === "applied") expect(paid, system.action).toBeGreaterThanOrEqual(price);
  }
  // Short timers run by the real clock, so a failure may not come again, and must tell its own story.
  const moves = cardsOf(table).flatMap(({ system: { action, status, takenBack, costs, changes } }) =>
    [...costs, ...changes]
      .filter(({ kind }) => kind.endsWith("-item"))
      .map((move) => [action, status, takenBack, move]),
  );
  expect(goodsOf(table), JSON.stringify({ crowd: table.uuids, moves })).toEqual(expected);
}

async function expectNothingHidden(table) {
  for (const user of PLAYERS) {
    const client = table[user];
    const stored = client.game.messages.map(({ content, speaker }) => content + speaker.alias);
    const page = [await chatOf(client), stored, warningsOf(client), client.window.document.body.innerHTML].join();
    expect(/.{0,200}Secret.{0,100}/s.exec(page)?.[0], user).toBeUndefined();
  }
}

function expectAgreement(table) {
  const seenBy = (client) => {
    const { game } = client;
    const cards = JSON.stringify(game.messages.map(({ system }) => system.toObject()));
    return [stateOf(client), cards, game.time.worldTime];
  };
  for (const user of USERS) expect(seenBy(table[user]), user).toEqual(seenBy(table.gm));
  expect(USERS.flatMap((user) => warningsOf(table[user])).filter((text) => FAULTS.test(text))).toEqual([]);
}

function expectNoOrphans({ gm }) {
  const actors = actorsOf(gm);
  for (const actor of actors) {
    const markers = actor.effects.filter(({ flags }) => flags[SYSTEM_ID]?.derived).map(({ name }) => name);
    expect(markers, actor.name).toEqual([...new Set(markers)]);
    for (const { status, source } of ownEffectsOf(actor).filter((each) => each.source)) {
      const causer = actors.find(({ uuid }) => uuid === source);
      if (["grabbed", "taunted", "frightened"].includes(status))
        expect(causer, `${actor.name} ${status}`).toBeDefined();
      if (status === "grabbed") expect(causer.statuses.has("dead"), `${actor.name} is held by the dead`).toBe(false);
    }
  }
}

inBothVersions("a messy table", (setTable, version) => {
  async function open() {
    const table = await setTable(MESSY_CROWD);
    for (const user of ["assistant", ...PLAYERS]) table[user] ??= await table.join(user);
    for (const name of SECRETS) await table.token(name).update({ hidden: true });
    await table.gm.game.settings.set(SYSTEM_ID, "playersOverride", true);
    table.elsewhere = await table.gm.window.Scene.create({ name: "Elsewhere", grid: { type: 1, size: 100 } });
    const visitor = await table.bases.ada.getTokenDocument({ name: "ada", x: 0, y: 0 });
    await table.elsewhere.createEmbeddedDocuments("Token", [visitor.toObject()]);
    await table.world.settle();
    for (const [user, name] of Object.entries({ alice: "ada", carol: "cora" }))
      await table.openSheet(table.actor(name, table[user]));
    const seed = process.env.PROPERTY_SEED ?? version;
    table.world.delayMessages({ seed });
    return { table: Object.assign(table, { copies: [] }), chance: chanceFrom(seed) };
  }

  /** A new tab takes the lead, so the old one is then closed as a follower. */
  async function openAnotherTab(table) {
    const old = table.tab;
    table.tab = await table.join("gm");
    await old?.disconnect();
  }

  async function play(table, chance, done) {
    let steps = STEPS_IN_A_SITTING;
    const hand = async () => {
      while (steps-- > 0) {
        const kind = chance.between(0, 1)
          ? await makeAMess(table, chance)
          : (await doSomething(table, chance.pick(USERS), chance)).kind;
        done[kind] = (done[kind] ?? 0) + 1;
      }
    };
    await Promise.all(Array.from({ length: 4 }, hand));
    await table.world.settle();
  }

  /** Whatever still waits is applied after the battle, and a day goes by. */
  async function windUp(table, chance, combat) {
    const { gm } = table;
    const dead = actorsOf(gm).filter(({ statuses }) => statuses.has("dead"));
    const cards = cardsOf(table);
    await combat.delete();
    await table.world.settle();
    for (const card of chance.shuffled(cards)) if (card.system.status === "pending") await apiOf(gm).apply(card);
    await gm.game.time.advance(86_400);
    await table.world.settle();
    expect(dead.filter(({ statuses }) => !statuses.has("dead")).map(({ name }) => name)).toEqual([]);

    const fought = cards.filter(({ system }) => system.turn && !system.action.startsWith("end-"));
    for (const card of chance.shuffled(fought).slice(0, 8)) await apiOf(gm).undo(card);
    await table.world.settle();
    const fighters = table.scene.tokens.contents.flatMap(({ actor }) => actor ?? []);
    const left = fighters.flatMap(ownEffectsOf).filter(({ until }) => !OUTLAST_A_BATTLE.includes(until));
    expect(left).toEqual([]);
    return dead.length;
  }

  test("keeps its secrets, its goods and its dead, and every client agrees", { timeout: 600_000 }, async () => {
    const { table, chance } = await open();
    const done = { deaths: 0 };
    for (let sitting = 0; sitting < SITTINGS; sitting++) {
      await openAnotherTab(table);
      const start = goodsOf(table);
      const combat = await table.startCombat();
      await play(table, chance, done);
      expectNoOrphans(table);
      done.deaths += await windUp(table, chance, combat);
      expectAgreement(table);
      expectConserved(table, start);
      expectNoOrphans(table);
      await expectNothingHidden(table);
      await table.gm.window.ChatMessage.deleteDocuments(table.gm.game.messages.map(({ id }) => id));
      await table.world.settle();
    }
    // So that the test can't pass by leaving a kind of mess out.
    expect(Object.keys(done).length).toBeGreaterThanOrEqual(18);
    expect(done.deaths).toBeGreaterThan(0);
  });
});
