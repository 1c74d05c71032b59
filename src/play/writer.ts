import { effectData } from "../data/effects";
import { OWN_WRITE, SYSTEM_ID } from "../foundry/system";
import { unobstructedMove } from "../foundry/version";
import { type Change, refsOf } from "../rules/core/changes";
import type { Entity, Mutable } from "../rules/core/state";
import { findEntry } from "./catalogue";
import { enterInLedger } from "./ledger";
import { areaOf } from "./map";
import type { Stage } from "./stage";

// Foundry writes into the options that it is given, so each call gets its own.
const own = (more: object = {}) => ({ ...OWN_WRITE, ...more }) as never;

type Of<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;

function only<Kind extends Change["kind"]>(changes: Change[], ...kinds: Kind[]): Of<Kind>[] {
  return changes.filter((change): change is Of<Kind> => kinds.some((kind) => kind === change.kind));
}

function touchedFields(state: Mutable, changes: Change[], item: string): Mutable {
  const fields = only(changes, "count", "set").filter((change) => change.item === item);
  return Object.fromEntries(fields.map(({ field }) => [field, state[field] ?? null]));
}

async function writeItems(stage: Stage, actor: Actor.Implementation, piece: Entity, mine: Change[]): Promise<void> {
  const updates = piece.items
    .map(({ id, state }) => ({ _id: id, system: touchedFields(state, mine, id) }))
    .filter(({ _id, system }) => actor.items.has(_id) && Object.keys(system).length);
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates, own());

  // A reversal sends the item back: `to` and `as` say where it came from.
  for (const { item, to, as } of only(mine, "move-item")) {
    const original = stage.actors.get(to)?.items.get(as);
    const state = piece.items.find(({ id }) => id === item)?.state;
    if (!original || !state) continue;
    const data = original.toObject() as { name: string; type: Item.SubType; system: object };
    await actor.createEmbeddedDocuments(
      "Item",
      [{ ...data, _id: item, system: { ...data.system, ...state } }],
      own({ keepId: true }),
    );
    await original.delete(own());
  }
  for (const { item, from } of only(mine, "remove-item")) {
    const original: unknown = await foundry.utils.fromUuid(from as never);
    if (!(original instanceof Item) || actor.items.has(item)) continue;
    const { name, type, img, system } = original.toObject() as unknown as Record<string, object>;
    const data = { _id: item, name, type, img, system: { ...system, carry: "stowed" } };
    await actor.createEmbeddedDocuments("Item", [data as never], own({ keepId: true }));
  }
  for (const { item } of only(mine, "add-item")) await actor.items.get(item)?.delete(own());
}

async function writeEffects(actor: Actor.Implementation, piece: Entity, mine: Change[]): Promise<void> {
  // An edited effect is made anew, because an update would merge its objects instead of replacing them.
  const remade = new Set(
    only(mine, "add-effect", "remove-effect", "edit-effect").map((each) => ("id" in each ? each.id : each.effect.id)),
  );
  const counted = only(mine, "count-effect").map(({ id }) => id);
  const gone = [...remade].filter((id) => actor.effects.has(id));
  const fresh = piece.effects.filter(({ id }) => remade.has(id));
  const updates = piece.effects
    .filter(({ id }) => counted.includes(id) && !remade.has(id))
    .map(({ id, turns, wear }) => ({ _id: id, flags: { [SYSTEM_ID]: { turns, wear } } }));
  if (gone.length) await actor.deleteEmbeddedDocuments("ActiveEffect", gone, own());
  if (fresh.length)
    await actor.createEmbeddedDocuments("ActiveEffect", fresh.map(effectData) as never, own({ keepId: true }));
  if (updates.length) await actor.updateEmbeddedDocuments("ActiveEffect", updates as never, own());
}

async function writePosition(token: TokenDocument, { area }: Entity): Promise<void> {
  const size = token.parent?.grid.size ?? 1;
  const now = areaOf(token, size);
  if (!area || (area.x === now.x && area.y === now.y)) return;
  await token.update(
    {
      x: Math.round(token._source.x + (area.x - now.x) * size),
      y: Math.round(token._source.y + (area.y - now.y) * size),
    },
    own(unobstructedMove(token.id ?? "")),
  );
}

/** A token needs an actor in the world, so the first prop of a kind imports one. */
async function placeProp({ scene: sceneId, token, identifier, area }: Of<"remove-prop">): Promise<void> {
  const scene = game.scenes.get(sceneId);
  const entry = await findEntry(identifier);
  if (!scene || !(entry instanceof Actor) || scene.tokens.has(token)) return;
  const base =
    game.actors.find(
      ({ type, model }) => type === "cover" && model?.identifier === identifier && !("wear" in model && model.wear),
    ) ?? (await Actor.create(game.actors.fromCompendium(entry) as never));
  const { size } = scene.grid;
  const place = {
    x: Math.round(area.x * size),
    y: Math.round(area.y * size),
    width: area.w,
    height: area.h,
    actorLink: false,
  };
  const prototype = await base?.getTokenDocument(place);
  if (prototype)
    await scene.createEmbeddedDocuments("Token", [{ ...prototype.toObject(), _id: token }], own({ keepId: true }));
}

const isProp = ({ kind }: Change): boolean => kind === "place-prop" || kind === "remove-prop";

/** Whether this user may make all these changes himself. */
export function mayWrite(stage: Stage, changes: Change[]): boolean {
  // Anyone may add to the ledger of Darkness Points.
  const written = changes.filter(({ kind }) => kind !== "darkness");
  return (
    game.user.isGM || (!changes.some(isProp) && refsOf(written).every((ref) => stage.actors.get(ref)?.isOwner ?? true))
  );
}

/**
 * Brings the documents into line with the stage's world. The reversals say what was touched.
 * `dragged` is a token that its player has moved already, and may be moving again.
 */
export async function writeStage(stage: Stage, reversals: Change[], dragged?: TokenDocument): Promise<void> {
  const onActors = reversals.filter((reversal) => !isProp(reversal) && reversal.kind !== "darkness");
  const touched = refsOf(onActors).flatMap((ref) => {
    const [actor, piece] = [stage.actors.get(ref), stage.world.entities.get(ref)];
    return actor && piece ? { actor, piece, mine: onActors.filter((reversal) => reversal.ref === ref) } : [];
  });
  for (const { actor, piece, mine } of touched) {
    const system = {
      ...touchedFields(piece.state, mine, ""),
      ...(only(mine, "mark").length ? { marks: piece.marks } : {}),
    };
    if (Object.keys(system).length) await actor.update({ system }, own());
    await writeItems(stage, actor, piece, mine);
    await writeEffects(actor, piece, mine);
    const token = stage.tokens.get(piece.ref);
    if (token && token !== dragged && only(mine, "move").length) await writePosition(token, piece);
    const combatant = only(mine, "initiative").length
      ? stage.combat?.turns.find((each) => each.actor === actor)
      : undefined;
    await combatant?.update({ initiative: piece.initiative }, own());
    await actor.syncMarkers();
  }
  const darkness = only(reversals, "darkness").map(({ by, why }) => ({ by: -by, why }));
  if (darkness.length) await enterInLedger(darkness);
  for (const placed of only(reversals, "remove-prop")) await placeProp(placed);
  for (const { scene, token } of only(reversals, "place-prop"))
    await game.scenes.get(scene)?.tokens.get(token)?.delete(own());
}
