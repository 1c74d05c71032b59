import { rulesetIds } from "../../rulesets/registry";
import type { DiceScript } from "../../dice/roller";
import { say } from "../../rules/core/text";
import type { FollowUp } from "../cards/requests";
import { everyFighter } from "../snapshot/place";
import { runUpkeep } from "./upkeep";

export function finishBattle(
  { scene, fought }: Extract<FollowUp, { do: "end-battle" }>,
  dice: DiceScript | undefined,
): Promise<ChatMessage | null> {
  const tokens = (fought?.scenes ?? []).flatMap((id) => game.scenes.get(id)?.tokens.contents ?? []);
  const include = [...(fought?.fighters ?? []), ...tokens.flatMap(({ actor }) => actor?.uuid ?? [])];
  const place = fought ? (fought.scenes[0] ?? "") : scene;
  return runUpkeep(rulesetIds(), {
    action: "end-battle",
    title: say("Action.end-battle.name"),
    where: { include, everyone: !fought, ...(place === undefined ? {} : { scene: place }) },
    dice,
    announcement: say("Line.battleOver"),
    pass(run, { world, rules }) {
      // Whoever is in another fight is not done yet.
      for (const ref of everyFighter()) world.entities.delete(ref);
      world.turn = null;
      rules.endBattle(run);
    },
  });
}
