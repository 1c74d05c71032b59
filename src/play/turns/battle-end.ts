import type { DiceScript } from "../../engine/environment";
import { endingBattle } from "../../engine/turns/battle-end";
import { rulesetIds } from "../../rulesets/registry";
import type { FollowUp } from "../cards/requests";
import { markEnding } from "../chronicle/ending";
import { everyFighter } from "../snapshot/place";
import { postLoot } from "./loot";
import { runUpkeep } from "./upkeep";

export async function finishBattle(
  { scene, fought }: Extract<FollowUp, { do: "end-battle" }>,
  dice: DiceScript | undefined,
): Promise<ChatMessage | null> {
  const tokens = (fought?.scenes ?? []).flatMap((id) => game.scenes.get(id)?.tokens.contents ?? []);
  const include = [...(fought?.fighters ?? []), ...tokens.flatMap(({ actor }) => actor?.uuid ?? [])];
  const place = fought ? (fought.scenes[0] ?? "") : scene;
  const where = { include, everyone: !fought, ...(place === undefined ? {} : { scene: place }) };
  const message = await runUpkeep(rulesetIds(), endingBattle(everyFighter()), { where, dice });
  if (message && fought) await markEnding(message, place ?? "");
  await postLoot(place ?? game.scenes.current?.id ?? "", include);
  return message;
}
