import { range } from "./random.js";

/** Small, so that most things are in reach of someone. */
const FIELD = { corner: 20, side: 6 };

/** Whether the rules let this class start with the weapon. */
export function mayCarry({ identifier, faction, side }, { traits }) {
  const barred = {
    natural: true,
    recoil: faction === "fairy",
    defiled: side === "imperium",
    imperial: side === "equestria",
    sororitas: identifier !== "battle-sister",
  };
  return !traits.some((trait) => barred[trait]);
}

function randomKit(random, { weapons, gear, powers }, role, rarity) {
  const slots = role.stats.endurance * (role.faction === "pony" ? 2 : 1);
  const arms = random.shuffle(
    weapons.filter((weapon) => mayCarry(role, weapon)),
    ({ traits, kind }) => (traits.includes("burst") ? 4 : kind === "melee" ? 1 : 2),
  );
  const carried = [
    // Some guns are nearly empty, or a short battle would never meet the last round.
    ...arms.slice(0, random.int(1, 3)).map(({ identifier: id, capacity }) => {
      return { id, loaded: capacity ? random.maybe(0.4, random.int(0, Math.min(4, capacity))) : undefined };
    }),
    ...random.some([{ id: "ammunition" }, { id: random.pick(gear).identifier }], 0.5),
  ];
  const allowed = powers.filter(({ use }) => !use.side || use.side === role.side);
  const known = random.shuffle(allowed, ({ identifier }) => rarity(identifier)).slice(0, role.powers);
  return [...carried.slice(0, slots), ...known.map(({ identifier: id }) => ({ id }))];
}

function randomCharacter(random, packs, role, rarity) {
  const hits = 10 + role.stats.endurance * (role.faction === "pony" ? 2 : 1);
  return {
    role: role.identifier,
    choice: random.pick(role.choice),
    items: randomKit(random, packs, role, rarity),
    system: { wounds: random.pick([0, 0, random.int(1, hits), hits + random.int(1, 7)]) },
  };
}

/**
 * Two squads, with cover and a vehicle for each pilot. `lead` is a class that must be there, and goes first.
 * `rarity` weighs the powers that they may know.
 */
export function randomScenario(random, packs, { lead, size = 3, rarity = () => 1 } = {}) {
  const map = random.pick([...Array(7).fill("squares"), "gridless", "none", "none"]);
  const roles = ["equestria", "imperium"].flatMap((side) => {
    const classes = packs.classes.filter((role) => role.side === side);
    return range(random.int(2, size)).map(() => random.pick(classes));
  });
  const { corner, side } = FIELD;
  const free = random.shuffle(range(side ** 2).map((n) => [corner + (n % side), corner + Math.floor(n / side)]));
  const cast = [];
  const enlist = (member) => cast.push({ ...member, name: `${member.role ?? member.thing} ${cast.length}` });

  for (const role of [...(lead ? [lead] : []), ...random.shuffle(roles)]) {
    const member = { ...randomCharacter(random, packs, role, rarity), at: free.pop(), linked: random.chance(0.6) };
    enlist(member);
    if (map !== "none" && !member.linked && random.chance(0.2)) enlist({ ...member, twin: true, at: free.pop() });
    if (role.identifier !== "pilot") continue;
    const [x, y] = member.at;
    const system = { wounds: random.pick([0, 5, 15]) };
    enlist({ thing: random.pick(packs.vehicles).identifier, at: [x + 1, y], linked: random.chance(0.5), system });
  }
  for (const { identifier } of map === "none" ? [] : random.some(packs.cover, 0.35))
    enlist({ thing: identifier, at: free.pop(), linked: false });
  return { map, cast, combat: random.chance(0.75) };
}
