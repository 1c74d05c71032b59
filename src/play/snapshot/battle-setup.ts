import { CoverData } from "../../data/shared/cover";
import type { BattleSetup, Catalogue } from "../../engine/memory/setup";
import { takesTurnsBySides } from "../../foundry/settings";
import { flagsOf } from "../../foundry/system";
import { allDescriptors, rulesetIds } from "../../rulesets/registry";
import { trackerOf } from "../turns/tracker";
import { inWriteQueue } from "../writes/queue";
import { entriesOf, tableRows } from "./catalogue";
import { combatOn } from "./place";
import { takeSnapshot } from "./snapshot";

async function everyTable(): Promise<Catalogue["tables"]> {
  const stock = await Promise.all(allDescriptors().map(({ packs }) => entriesOf(packs.tables)));
  const identifiers = [
    ...[...stock.flat(), ...game.tables].map((table) => flagsOf(table).identifier),
    ...allDescriptors().flatMap(({ itemTables }) => [...(itemTables?.keys() ?? [])]),
  ].filter((identifier) => typeof identifier === "string");
  const tables: Catalogue["tables"] = {};
  for (const identifier of identifiers) tables[identifier] ??= await tableRows(identifier);
  return tables;
}

async function readCatalogue(): Promise<Catalogue> {
  const catalogue: Catalogue = { tables: await everyTable(), items: {}, props: {} };
  for (const { packs, snapshot } of allDescriptors()) {
    Object.assign(catalogue.items, await snapshot.craftables?.());
    for (const { model } of await entriesOf(packs.cover))
      if (model instanceof CoverData) catalogue.props[model.identifier] ??= model.toEntity();
  }
  return catalogue;
}

/**
 * Reads a scene, and the combat on it, for a battle in memory. It holds what this user's client knows, and no cards.
 * Pass an earlier setup's catalogue to spare reading that again.
 */
export async function readBattle(
  scene: Scene | undefined,
  combat: Combat | null = combatOn(scene, null) ?? null,
  catalogue?: Catalogue,
): Promise<BattleSetup> {
  const setup: BattleSetup = {
    scene: scene?.id ?? "",
    worlds: {},
    tokens: {},
    combat: null,
    bySides: takesTurnsBySides(combat),
    catalogue: catalogue ?? (await readCatalogue()),
  };
  // In turn, so as not to read half of a step that this client is writing.
  await inWriteQueue(async () => {
    for (const ruleset of rulesetIds()) {
      const { world, tokens } = await takeSnapshot({ ruleset, scene: setup.scene, ...(combat && { combat }) });
      setup.worlds[ruleset] = world;
      for (const [ref, { id }] of tokens) setup.tokens[id ?? ""] = ref;
    }
    setup.combat = combat ? trackerOf(combat) : null;
  });
  return setup;
}
