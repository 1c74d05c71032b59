import { carriedBy, isReady } from "../rules/horizon/person";
import type { Person } from "../rules/horizon/state";
import { whyCannotHold } from "../rules/junk/hands";
import { type Belonging, type Character, isBelonging, isWeapon } from "../rules/junk/state";
import { copyOf, createItems, placeOf } from "./outfit";
import { inTurn } from "./queue";

type Holder = Actor.Implementation;

export interface Refit {
  add: { item: Item.Implementation; quantity?: number }[];
  /** Ids of his items, as are the keys of `quantities`. */
  remove: string[];
  quantities: Record<string, number>;
  /** The Junk weapons that he keeps become as good as new. */
  reload: boolean;
  /** His body may have changed, so what he held is put to the test again. */
  restow: boolean;
}

async function updateItems(actor: Holder, changes: (readonly [string, object])[]): Promise<void> {
  if (!changes.length) return;
  await actor.updateEmbeddedDocuments("Item", changes.map(([_id, system]) => ({ _id, system })) as never);
}

/** In Horizon he starts with one weapon in hand and one suit on. */
function takesUp(piece: Character | Person, id: string): boolean {
  if (piece.type === "character") {
    const weapon = piece.items.filter(isWeapon).find((each) => each.id === id);
    if (!weapon || weapon.kind === "grenade" || whyCannotHold(piece, weapon)) return false;
    weapon.state.carry = "held";
    return true;
  }
  const carried = carriedBy(piece);
  const item = carried.find((each) => each.id === id && each.type !== "equipment");
  if (!item || carried.some((each) => each.type === item.type && isReady(each))) return false;
  item.state.carry = "held";
  return true;
}

/** Of these, in order, as many as he has hands for. Each is tried on a copy of him that holds those before it. */
function takenInHand(actor: Holder, ids: string[]): string[] {
  const piece = actor.toPiece();
  return piece?.type === "character" || piece?.type === "person" ? ids.filter((id) => takesUp(piece, id)) : [];
}

function belongingsOn(actor: Holder): Belonging[] {
  const piece = actor.toPiece();
  return piece?.type === "character"
    ? piece.items.filter(isBelonging).filter(({ state }) => state.carry !== "ground")
    : [];
}

/** Swaps his kit in a few writes. The new comes before the old goes, so a failure in between loses nothing. */
export function refit(actor: Holder, { add, remove, quantities, reload, restow }: Refit): Promise<void> {
  return inTurn(async () => {
    const kept = belongingsOn(actor).filter(({ id }) => !remove.includes(id));
    const spent = kept
      .filter(isWeapon)
      .filter(({ state, capacity }) => reload && (state.jammed || state.loaded < capacity));
    const held = kept.filter(
      ({ id, state }) => restow && state.carry !== "stowed" && !actor.items.get(id)?.model?.grantedBy,
    );
    const copies = add.map(({ item, quantity }) =>
      copyOf(item, { ...placeOf(false), grantedBy: "", ...(quantity ? { quantity } : {}) }),
    );
    const created = copies.length ? await createItems(actor, copies) : [];
    await updateItems(actor, [
      ...Object.entries(quantities).map(([id, quantity]) => [id, { quantity }] as const),
      ...spent.map(({ id, capacity }) => [id, { loaded: capacity, jammed: false }] as const),
    ]);
    await updateItems(
      actor,
      held.map(({ id }) => [id, placeOf(false)]),
    );
    const gone = remove.filter((id) => actor.items.has(id));
    if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
    const offered = [...held, ...created.sort((a, b) => a.sort - b.sort)].flatMap(({ id }) => id ?? []);
    await updateItems(
      actor,
      takenInHand(actor, offered).map((id) => [id, { carry: "held" }]),
    );
  });
}
