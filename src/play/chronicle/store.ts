import { isSame } from "../../engine/canonical";
import { isRecord, SYSTEM_ID } from "../../foundry/system";
import { asStored } from "../../rules/core/copy";
import { type PackedChronicle, storing, unpack } from "./packing";
import type { Chronicle } from "./record";

const isPacked = (value: unknown): value is PackedChronicle =>
  isRecord(value) && Array.isArray(value.roster) && Array.isArray(value.moments) && value.moments.length > 0;

const packed = (): PackedChronicle[] => game.settings.get(SYSTEM_ID, "chronicle").filter(isPacked);

/** Oldest first. */
export const storedBattles = (): Chronicle[] => packed().map(unpack);

export function storedBattle(id: string): Chronicle | undefined {
  const found = packed().find((each) => each.id === id);
  return found && unpack(found);
}

/** Only the writer may call this, from its queue. A battle that was over already keeps its place among the others. */
export async function store(battle: Chronicle): Promise<void> {
  const all = packed();
  const place = all.findIndex(({ id, isOver }) => id === battle.id && isOver);
  const others = all.filter(({ id }) => id !== battle.id);
  const next = asStored(storing(others, battle, place < 0 ? others.length : place));
  if (!isSame(next, all)) await game.settings.set(SYSTEM_ID, "chronicle", next);
}

/** -1 for a battle that is not on record. */
export const lastRoundStored = (id: string): number =>
  packed()
    .find((each) => each.id === id)
    ?.moments.at(-1)?.round ?? -1;
