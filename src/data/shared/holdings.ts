const PERSONAL = ["arms", "armor", "equipment", "talent", "mystic", "workshop"];

/** The item types that each actor type can be given. One that is not listed holds nothing. */
const HOLDINGS: Record<string, readonly string[]> = {
  character: ["class", "weapon", "ammunition", "gear", "ability", "power"],
  vehicle: ["weapon"],
  explorer: PERSONAL,
  npc: PERSONAL,
  ship: ["shipWeapon", "module", "workshop", "equipment"],
};

/** Item types of which a second copy is a second thing. Any other stacks, or is had once. */
const SEVERAL = ["weapon", "arms", "armor", "shipWeapon", "module"];

export const canHold = (actorType: string, itemType: string): boolean => !!HOLDINGS[actorType]?.includes(itemType);

export const comesInSeveral = (itemType: string): boolean => SEVERAL.includes(itemType);
