import { at, type Doc } from "../loose";
import { copyEntry, storeAsGiven } from "./actors";
import type { Case, Creature, Square } from "./case";
import { GRID_SIZE, type Scenario } from "./scenario";
import { playStep } from "./steps";

export const DISPOSITIONS: Record<string, number> = { friendly: 1, neutral: 0, hostile: -1 };

const DEFAULT_SPACING = 10;

/** Where the creature at that place in the cast starts. */
export const startOf = (creature: Creature, index: number): Square => creature.at ?? [index * DEFAULT_SPACING, 0];

/** Creates the walls, the cast and the combat of a case, and gives the starting conditions. */
export async function setUp(scenario: Scenario, { cast, combat, walls = [] }: Case): Promise<void> {
  const { host } = scenario;
  const members = Object.entries(cast);
  if (walls.length > 0) await createWalls(scenario, walls);
  for (const [index, [name, creature]] of members.entries()) await addCreature(scenario, name, creature, index);
  for (const [name, creature] of members)
    for (const vocabulary of host.vocabularies) await vocabulary.connect?.(scenario, scenario.actor(name), creature);
  await host.settle();
  if (combat) await startCombat(scenario, combat);
  for (const [target, { conditions = [] }] of members)
    for (const condition of conditions) await playStep(scenario, { do: "afflict", target, condition });
  // `undo` can't reach back into the setup.
  scenario.cards.length = 0;
}

const pixelsOf = (scenario: Scenario, square: Square): number[] =>
  scenario.toSceneSquare(square).map((squares) => squares * GRID_SIZE);

async function createWalls(scenario: Scenario, walls: number[][]): Promise<void> {
  const data = walls.map((ends) => ({
    c: [ends.slice(0, 2), ends.slice(2)].flatMap((end) => pixelsOf(scenario, end)),
  }));
  await scenario.call(scenario.host.scene, "createEmbeddedDocuments", "Wall", data);
}

async function addCreature(scenario: Scenario, name: string, creature: Creature, index: number): Promise<void> {
  const actor = await createActor(scenario, name, creature);
  await equip(scenario, actor, creature);
  await storeAsGiven(scenario, actor, creature, ["share"]);
  for (const vocabulary of scenario.host.vocabularies) await vocabulary.setState(scenario, actor, creature);
  await scenario.call(actor, "syncMarkers");
  const token = creature.token === false ? undefined : await createToken(scenario, actor, creature, { name, index });
  scenario.creatures.set(name, { actor, tokenId: token?.id });
  if (creature.cover !== undefined) await scenario.api.setCover(scenario.actor(name), creature.cover);
}

async function createActor(scenario: Scenario, name: string, creature: Creature): Promise<Doc> {
  if (creature.prop) return copyEntry(scenario, name, creature.prop, "cover");
  for (const vocabulary of scenario.host.vocabularies) {
    const actor = await vocabulary.createActor(scenario, name, creature);
    if (actor) return actor;
  }
  return scenario.fail("noKind", { name });
}

async function equip(scenario: Scenario, actor: Doc, { items = [], stowed = [], ammo = {} }: Creature): Promise<void> {
  const give = (identifier: string, ready: boolean) =>
    scenario.api.give(actor, identifier, { ready, loaded: ammo[identifier] });
  for (const identifier of items) await give(identifier, true);
  for (const identifier of stowed) await give(identifier, false);
  // Any other weapon with `ammo` must have come with the actor. Giving it again sets its rounds.
  for (const identifier of Object.keys(ammo).filter((each) => !items.includes(each) && !stowed.includes(each))) {
    scenario.ownedItem(actor, identifier);
    await give(identifier, true);
  }
}

function createToken(
  scenario: Scenario,
  actor: Doc,
  creature: Creature,
  { name, index }: { name: string; index: number },
): Promise<Doc> {
  const { host } = scenario;
  const [x, y] = pixelsOf(scenario, startOf(creature, index));
  const [width, height] = ["width", "height"].map((side) => creature.size ?? at(actor, `prototypeToken.${side}`));
  const disposition =
    creature.disposition ?? host.vocabularies.flatMap((each) => each.dispositionOf?.(creature) ?? [])[0];
  const data = { name, x, y, width, height, hidden: creature.hidden ?? false };
  return host.createToken(actor, disposition ? { ...data, disposition: DISPOSITIONS[disposition] } : data);
}

async function startCombat(scenario: Scenario, order: string[]): Promise<void> {
  const { host } = scenario;
  const combat = await host.createCombat();
  const combatants = order.map((name, index) => {
    const token = scenario.token(name);
    const place = token && { sceneId: host.scene.id, tokenId: token.id };
    return { ...place, actorId: scenario.actor(name).id, initiative: order.length - index };
  });
  await scenario.call(combat, "createEmbeddedDocuments", "Combatant", combatants);
  await scenario.call(combat, "startCombat");
  await host.settle();
}
