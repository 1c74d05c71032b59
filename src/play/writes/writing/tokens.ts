import { levelInView } from "../../../foundry/version";
import { Refused } from "../../../rules/core/ruleset";
import { say } from "../../../rules/core/text";
import { findEntry } from "../../snapshot/catalogue";
import type { Write } from "../writes";
import { dataOf, listing, type Of, type Touched, updating } from "./common";

export function positionWrites(token: TokenDocument | undefined, { before, after }: Touched): Write[] {
  const size = token?.parent?.grid.size;
  if (!token || !size || !before.area || !after.area) return [];
  return updating(token, {
    x: Math.round(token._source.x + (after.area.x - before.area.x) * size),
    y: Math.round(token._source.y + (after.area.y - before.area.y) * size),
  });
}

/** A token needs an actor in the world, so the first prop of a kind imports one. That actor stays, whatever follows. */
export async function propWrites({ kind, scene: sceneId, token, identifier, area }: Of<"place-prop" | "remove-prop">) {
  const scene = game.scenes.get(sceneId);
  const placed = scene?.tokens.get(token);
  if (!scene) return [];
  if (kind === "remove-prop")
    return listing("delete", "Token", scene.uuid, placed?.actor?.type === "cover" ? [dataOf(placed)] : []);
  const entry = await findEntry(identifier);
  if (placed) throw new Refused(say("Fault.propExists"));
  if (!(entry instanceof Actor)) return [];
  const base =
    game.actors.find(
      ({ type, model }) => type === "cover" && model?.identifier === identifier && !("wear" in model && model.wear),
    ) ?? (await Actor.create(game.actors.fromCompendium(entry) as never));
  const { size } = scene.grid;
  const place = { x: Math.round(area.x * size), y: Math.round(area.y * size), width: area.w, height: area.h };
  const prototype = await base?.getTokenDocument({ ...place, ...levelInView(scene), actorLink: false });
  return listing("create", "Token", scene.uuid, prototype ? [{ ...dataOf(prototype), _id: token }] : []);
}
