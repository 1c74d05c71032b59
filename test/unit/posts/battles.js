// Seeded battles on the stand-in host, for the tests of posts.
import { openPrompts } from "../../../src/engine/cards/card";
import { POSTS } from "../../../src/rules/horizon/ships/ship";
import { SKILL_IDS } from "../../../src/rules/horizon/state";
import { Random } from "../properties/random.js";

const SKILLED = {
  attributes: { strength: 4, agility: 4, wits: 4 },
  skills: Object.fromEntries(SKILL_IDS.map((id) => [id, 3])),
};
const FITTED = ["mass-driver", "beam-lance"];

export const JUNK = {
  Anna: { role: "guardsman", owner: "alice", at: [2, 2], kit: ["lasgun", "frag-grenade", "ammunition"] },
  Vera: { role: "battle-sister", owner: "bob", at: [3, 4], kit: ["chainsword"] },
  Stella: { role: "winx", at: [9, 2], kit: ["fairy-wand", "flash"], linked: false },
  Flora: { twinOf: "Stella", at: [9, 5] },
};

export const HORIZON = {
  Nika: { type: "explorer", owner: "alice", at: [2, 2], kit: ["carbine", "light-armor"], system: SKILLED },
  Omar: { type: "explorer", owner: "bob", at: [5, 3], kit: ["powered-blade", "medkit"], system: SKILLED },
  Raider: { entry: "soldier", at: [7, 3], kit: ["blade"], linked: false, system: SKILLED },
  Gunman: { entry: "soldier", at: [9, 2], kit: ["machine-gun"], linked: false, system: SKILLED },
};

export const SHIPS = {
  Nika: { type: "explorer", owner: "alice", system: SKILLED },
  Rashid: { entry: "soldier", system: SKILLED },
  Swallow: { entry: "ship-class-4", owner: "alice", at: [2, 2], kit: FITTED, crew: "Nika" },
  Jackal: { entry: "ship-class-3", at: [4, 2], kit: FITTED, linked: false, crew: "Rashid" },
};

export function seedDice({ gm }, seed) {
  const random = new Random(seed);
  gm.window.CONFIG.Dice.randomUniform = () => (random.int(0, 9999) + 0.5) / 10_000;
}

/** Lets the autopilot play that many rounds, or until one side is left. */
export async function autoplay(table, rounds) {
  const combat = await table.startCombat();
  for (let turns = 0; combat.round <= rounds && turns < rounds * combat.turns.length; turns++) {
    await table.gm.game.system.api.autoplay();
    await table.world.settle();
  }
  return combat;
}

/** Declines whatever the card asks, and applies it. */
export async function finish(table, message) {
  const { api } = table.gm.game.system;
  for (let n = 0; n < 5 && openPrompts(message.system).some(({ decline }) => decline); n++)
    await api.respond(message, openPrompts(message.system)[0].id);
  await api.apply(message);
  await table.world.settle();
}

/** The autopilot flies no ships, so each post of both takes a usual action. */
export async function fightShips(table, rounds) {
  for (const [name, { crew }] of Object.entries(SHIPS).filter(([, member]) => member.crew))
    await table
      .actor(name)
      .update({ system: { crew: Object.fromEntries(POSTS.map((post) => [post, table.uuids[crew]])) } });
  const combat = await table.startCombat();
  for (let round = 1; round <= rounds; round++) {
    for (const action of ["orders", "overload", "evade", "lock", "fire"]) {
      for (const { name } of combat.turns) {
        const target = ["lock", "fire"].includes(action) && { target: name === "Swallow" ? "Jackal" : "Swallow" };
        const message = await table.act(table.gm, name, action, { ...target, override: true });
        if (message) await finish(table, message);
      }
    }
    if (round < rounds) await table.turn(table.gm, "nextRound");
  }
  return combat;
}

/** What `api.transcript` gives that client. */
export const postOf = (client, options) => client.game.system.api.transcript(options);

/** The post without its title, its dice and what it ends with. */
export const storyIn = (text) =>
  text
    .split(/\n\n── (?:How|Кто)/)[0]
    .split("\n\n")
    .filter((block) => !/^(═|Dice:|Броски:)/.test(block));
