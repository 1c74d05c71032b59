// What the queue will do, so that the next player doesn't spend a turn on someone who is as good as down.
import type { Card } from "../../engine/cards/card";
import { whereOf } from "../../engine/environment";
import { hidesNumbers } from "../../foundry/settings";
import { applyChange, refsOf } from "../../rules/core/changes";
import { addTo } from "../../rules/core/lists";
import { descriptorById } from "../../rulesets/registry";
import { asSeen } from "../cards/censor";
import { cardOf } from "../cards/messages";
import { takeSnapshot } from "../snapshot/snapshot";
import { queue } from "./queue";

/** The names of those whom the queued Applies would put out of the fight, as far as this user can tell from the cards. */
export async function aboutToFall(): Promise<string[]> {
  const messages = new Set(queue().map(({ step }) => step.do === "apply" && game.messages.get(step.message)));
  const cards = [...messages].flatMap((message) => (message && !message.whisper.length && cardOf(message)) || []);
  const seen = hidesNumbers() ? [] : cards.map(asSeen);
  const names: string[] = [];
  const places = new Map<string, Card[]>();
  for (const card of seen) addTo(places, `${card.ruleset} ${card.scene}`, card);
  for (const [first, ...rest] of places.values()) {
    if (!first) continue;
    const changes = [first, ...rest].flatMap((card) => card.changes);
    const loot = await descriptorById(first.ruleset).inventory.loadLoot();
    const { world } = await takeSnapshot({ ...whereOf(first), include: refsOf(changes) });
    const fighting = refsOf(changes)
      .flatMap((ref) => world.entities.get(ref) ?? [])
      .filter((each) => !loot.isFallen(each));
    for (const change of changes) applyChange(world, change);
    names.push(...fighting.filter((each) => loot.isFallen(each)).map(({ name }) => name));
  }
  return names;
}
