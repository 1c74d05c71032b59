// Seeded battles, played on the stand-in host and in memory. Every card, and the whole state after each turn, must agree.
import { expect, test } from "vitest";
import { openPrompts } from "../../../src/engine/cards/card";
import { SKILL_IDS } from "../../../src/rules/horizon/state";
import { POSTS } from "../../../src/rules/horizon/ships/ship";
import { inFull } from "../../tiers.js";
import { inBothVersions } from "../play/table.js";
import { Random, range } from "../properties/random.js";
import { randomMove, randomPicks } from "./moves.js";
import { Twins } from "./twins.js";

const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1);
const SEEDS = range(inFull(4, { quick: 1 }), FIRST_SEED);
const ROUNDS = 3;

const SKILLED = {
  attributes: { strength: 5, agility: 5, wits: 5 },
  skills: Object.fromEntries(SKILL_IDS.map((id) => [id, 4])),
};
const FITTED = ["mass-driver", "beam-lance"];
const SQUADS = {
  guard: { role: "guardsman", at: [12, 10], kit: ["lasgun", "frag-grenade", "ammunition"], linked: false },
  twin: { twinOf: "guard", at: [12, 11] },
  sister: { role: "battle-sister", at: [11, 11], kit: ["chainsword"] },
  winx: { role: "winx", at: [10, 10], kit: ["fairy-wand", "luck"] },
  wall: { entry: "house-wall", at: [11, 9], linked: false },
};
const CREW = {
  pilot: { type: "explorer", at: [12, 12], kit: ["carbine", "powered-blade", "light-armor"], system: SKILLED },
  medic: { type: "explorer", at: [13, 13], kit: ["rail-pistol", "medkit"], system: SKILLED },
  soldier: { entry: "soldier", at: [13, 12], kit: ["machine-gun", "blade"], linked: false, system: SKILLED },
};
const BATTLES = {
  Junk: SQUADS,
  Horizon: { ...CREW, other: { twinOf: "soldier", at: [14, 13] } },
  "ships'": {
    crew: { type: "explorer", system: SKILLED },
    pirates: { entry: "soldier", system: SKILLED },
    ours: { entry: "ship-class-4", at: [2, 2], kit: FITTED, crew: "crew" },
    theirs: { entry: "ship-class-3", at: [4, 2], kit: FITTED, linked: false, crew: "pirates" },
  },
  mixed: { guard: SQUADS.guard, winx: SQUADS.winx, wall: SQUADS.wall, pilot: CREW.pilot, soldier: CREW.soldier },
};

/** Answers the card's prompts and mostly applies it, but leaves some for later. */
async function settle(random, twins, posted) {
  for (let prompt; posted && (prompt = random.pick(openPrompts(posted.card))) && random.chance(0.85);)
    if (!(await twins.command(posted, { do: "answer", prompts: [prompt.id], picks: randomPicks(random, prompt) })))
      break;
  if (posted?.card.tape.length && random.chance(0.2)) await twins.command(posted, { do: "reroll", index: 0 });
  if (posted && (openPrompts(posted.card).length || random.chance(0.9))) await twins.command(posted, { do: "apply" });
}

async function playTurn(random, twins) {
  const { battle } = twins;
  const weightOf = (id) => (["attack", "fire", "detect"].includes(id) ? 12 : 1);
  const { current, order } = battle.turn;
  // Ships take turns within each phase of the round, whoever the tracker points at.
  const isShip = battle.worldOf("horizon").entities.get(current)?.type === "ship";
  for (const by of isShip ? range(5).flatMap(() => order) : [current, current, current]) {
    const move = randomMove(random, battle, by, { ruling: random.chance(0.1), weightOf });
    if (move) await settle(random, twins, await twins.act(move));
  }
  // Undo and Apply out of order.
  const earlier = random.pick(battle.cards.slice(-8));
  if (earlier && random.chance(0.5))
    await twins.command(earlier, { do: earlier.card.status === "applied" ? "undo" : "apply" });
  await settle(random, twins, await twins.nextTurn());
  await twins.expectAlike();
}

inBothVersions("a battle in memory and on the host", (setTable) => {
  async function begin(cast, seed) {
    const table = await setTable(cast, { players: [] });
    for (const [name, { crew }] of Object.entries(cast).filter(([, member]) => member.crew))
      await table
        .actor(name)
        .update({ system: { crew: Object.fromEntries(POSTS.map((post) => [post, table.uuids[crew]])) } });
    const combat = await table.gm.window.Combat.create({ scene: table.scene.id, active: true });
    const fighters = table.scene.tokens.filter(({ actor }) => actor.type !== "cover");
    await combat.createEmbeddedDocuments(
      "Combatant",
      fighters.map(({ id, actorId }) => ({ tokenId: id, sceneId: table.scene.id, actorId })),
    );
    await table.world.settle();
    return Twins.start(table, combat, seed);
  }

  test.each(Object.keys(BATTLES).flatMap((kind) => SEEDS.map((seed) => [kind, seed])))(
    "a %s battle with seed %i ends alike",
    { timeout: 120_000 },
    async (kind, seed) => {
      const twins = await begin(BATTLES[kind], seed);
      const random = new Random(seed);
      try {
        await twins.startCombat();
        while (twins.battle.turn.round <= ROUNDS) await playTurn(random, twins);
        await twins.end();
        await twins.expectAlike();
        await twins.wait(12 * 60);
        await twins.expectAlike();
      } catch (error) {
        error.message += `\n\nThe battle so far:\n${twins.story.slice(-12).join("\n")}`;
        throw error;
      }
      const cards = twins.battle.cards.map(({ card }) => card);
      expect(cards.filter(({ tape }) => tape.length).length).toBeGreaterThan(3);
      expect(cards.at(-1).turn).toBe("");
    },
  );

  /** Acts and applies until the card shows what the test is after, since the dice are not scripted. */
  async function insist(twins, move, isDone) {
    for (let tries = 0; tries < 20; tries++) {
      const posted = await twins.act(move);
      await twins.command(posted, { do: "apply" });
      if (isDone(posted.card)) return posted;
    }
    throw new Error(`${move.action} never succeeded`);
  }
  const succeeded = ({ tests }) => tests[0].success;

  test("cover that is grown, worn down and undone comes out alike", async () => {
    const twins = await begin(
      { winx: { role: "winx", at: [10, 10], kit: ["bloom"] }, guard: { ...SQUADS.guard, at: [16, 10] } },
      1,
    );
    const { winx, guard } = twins.table.uuids;
    const bushes = () => [...twins.battle.worldOf("junk").entities.values()].filter(({ type }) => type === "cover");
    await twins.startCombat();
    for (const x of [11, 12]) {
      await insist(
        twins,
        { by: winx, action: "cast", options: { power: "bloom", to: { x, y: 10 }, override: true } },
        succeeded,
      );
      for (let turn = 0; turn < 4; turn++) await twins.nextTurn();
    }
    expect(bushes().map(({ name }) => name)).toEqual(["Bushes #1", "Bushes #2"]);
    const options = { with: ["lasgun"], target: winx, override: true };
    const shot = await insist(twins, { by: guard, action: "attack", options }, () =>
      bushes().some(({ state }) => state.wear),
    );
    await twins.expectAlike();

    await twins.command(shot, { do: "undo" });
    const grown = twins.battle.cards.findLast(({ card }) => card.costs.some(({ kind }) => kind === "place-prop"));
    await twins.command(grown, { do: "undo" });
    expect(bushes().map(({ name }) => name)).toEqual(["Bushes"]);
    await twins.expectAlike();
  });

  test("a crafted item comes out alike, and so does its Undo", async () => {
    const twins = await begin(
      { smith: { type: "explorer", at: [2, 2], kit: ["ordinary-workshop"], system: SKILLED } },
      1,
    );
    const { smith } = twins.table.uuids;
    const kit = () =>
      twins.battle
        .worldOf("horizon")
        .entities.get(smith)
        .items.map(({ identifier }) => identifier);
    const crafted = await insist(twins, { by: smith, action: "craft", options: { option: "pistol" } }, succeeded);
    expect(kit()).toContain("pistol");
    await twins.expectAlike();
    await twins.command(crafted, { do: "undo" });
    expect(kit()).not.toContain("pistol");
    await twins.expectAlike();
  });

  test("a reroll comes out alike", async () => {
    const twins = await begin({ winx: SQUADS.winx }, 1);
    const by = twins.table.uuids.winx;
    await insist(twins, { by, action: "cast", options: { power: "luck" } }, succeeded);
    const check = await twins.act({ by, action: "check", options: { stat: "combat" } });
    expect(await twins.command(check, { do: "reroll", index: 0 })).toBe(true);
    expect(check.card.lines[0].text.key).toBe("Line.rerolled");
    await twins.expectAlike();
  });

  test("a passive that grows with critical wounds is worked out again", async () => {
    const twins = await begin({ winx: SQUADS.winx }, 1);
    const { table } = twins;
    const steps = [{ kind: "bonus", scope: "attack", amount: "K", until: "always" }];
    await table.actor("winx").createEmbeddedDocuments("Item", [{ name: "Grit", type: "ability", system: { steps } }]);
    const gritty = await Twins.start(table, twins.combat, 1);
    const bonus = () =>
      gritty.battle
        .worldOf("junk")
        .entities.get(table.uuids.winx)
        .items.find(({ label }) => label === "Grit").rules[0]?.value ?? 0;
    expect(bonus()).toBe(0);
    await gritty.act({ by: "", action: "damage", options: { target: table.uuids.winx, amount: 16 } });
    expect(bonus()).toBeGreaterThan(0);
    await gritty.expectAlike();
  });
});
