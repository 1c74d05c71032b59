import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { withEmbedded } from "../../../tools/packs/entry.ts";
import { readSource } from "../../../tools/packs/source.ts";

// The tables in this file are typed from the rules, not derived from the packs. A pack may hold more than they list.

const { packs, icons } = await readSource(fileURLToPath(new URL("../../../packs", import.meta.url)));
const everything = [...packs.values()].flat().flatMap(withEmbedded);
const typed = everything.filter((entry) => entry.documentName !== "RollTable");

const words = (list: string) => list.split(/\s+/).filter(Boolean);
const identifiers = (pack: string) => (packs.get(pack) ?? []).map((entry) => entry.identifier).sort();
const expectIn = (pack: string, wanted: string[]) => expect(identifiers(pack)).toEqual(expect.arrayContaining(wanted));
const firstColumn = (rows: readonly (readonly [string, ...unknown[]])[]) => rows.flatMap(([ids]) => words(ids)).sort();
const find = (identifier: string) => typed.find((entry) => entry.identifier === identifier);

describe("classes", () => {
  const SIDES = { fairy: "equestria", pony: "equestria", ordo: "imperium", krieg: "imperium" };
  const CHOICES: Record<string, string[]> = { specialist: ["sniper", "sword-of-destiny"] };
  const HATES: Record<string, string> = { inquisitor: "fairy", "battle-sister": "pony" };
  const CLASSES = [
    ["winx", "fairy", 2, 3, 5, 13, 3, 3, ""],
    ["specialist", "fairy", 4, 4, 2, 14, 4, 0, "repair fairy-protector"],
    ["witch", "fairy", 3, 3, 4, 13, 3, 2, "medicine"],
    ["earth-pony", "pony", 4, 3, 2, 16, 6, 0, "brony cavalry sturdy-body hooves"],
    ["pegasus", "pony", 2, 5, 2, 20, 10, 0, "flight magic-of-friendship sturdy-body hooves"],
    ["unicorn", "pony", 2, 3, 4, 16, 6, 1, "dazzling-entrance sturdy-body hooves horn rainbow-beam"],
    ["inquisitor", "ordo", 4, 3, 3, 13, 3, 1, "hatred interrogation"],
    ["cleric", "ordo", 2, 4, 4, 14, 4, 0, "sermon shield-of-faith medicine"],
    ["battle-sister", "ordo", 4, 2, 4, 12, 2, 0, "hatred furious-faith flight"],
    ["guardsman", "krieg", 5, 3, 2, 13, 3, 0, "suppressive-fire trench-warfare deaths-favorite"],
    ["commissar", "krieg", 3, 2, 5, 12, 2, 0, "terrifying-presence overcome lead-by-example"],
    ["pilot", "krieg", 4, 4, 3, 14, 4, 0, "vehicle-operator repair ram"],
  ] as const;

  test("include the 12 of the rules", () => {
    expectIn("classes", firstColumn(CLASSES));
  });

  test.each(CLASSES)("%s", (id, faction, combat, endurance, presence, hits, slots, powers, grants) => {
    expect(find(id)?.system).toMatchObject({
      faction,
      side: SIDES[faction],
      stats: { combat, endurance, presence },
      grants: words(grants),
      choice: CHOICES[id] ?? [],
      psy: powers > 0 ? 1 : 0,
      powers,
      hates: HATES[id] ?? "",
    });
    expect(find(id)?.description.en).toContain(`${hits} hits and ${slots} carrying slots`);
  });
});

describe("weapons", () => {
  const WEAPONS = [
    ["knife dagger brass-knuckles short-blade", "melee", "1d5+C", "knife", 0, 1, 0],
    ["axe sword katana hammer staff", "melee", "1d10+C", "", 0, 1, 0],
    ["paladin-blade", "melee", "1d10+C", "fire defiled", 0, 1, 0],
    ["chainsword", "melee", "1d10+C", "tearing recoil imperial", 0, 1, 0],
    ["melta-cutter", "melee", "1d10+C", "fire tearing imperial", 0, 1, 0],
    ["hooves horn", "melee", "1d10+C", "natural", 0, 0, 0],
    ["rainbow-beam", "ranged", "1d10+C", "natural", 0, 0, 0],
    ["laspistol", "ranged", "1d10+1", "pistol", 0, 1, 15],
    ["lasgun", "ranged", "1d10+3", "burst", 0, 1, 15],
    ["autopistol", "ranged", "1d10+1", "pistol burst recoil", 0, 1, 15],
    ["fairy-wand", "ranged", "1d10+2", "defiled", 0, 1, 0],
    ["dragon-breath-potion", "ranged", "1d10+2", "fire defiled pony-friendly", 0, 1, 15],
    ["auto-shotgun", "ranged", "1d10+2", "tearing recoil burst imperial", 0, 1, 15],
    ["heavy-stubber", "ranged", "1d10+4", "recoil burst imperial", 0, 2, 15],
    ["hellgun", "ranged", "1d10+5", "imperial sororitas", 0, 2, 15],
    ["bolt-pistol", "ranged", "1d10+1", "pistol tearing burst imperial", 0, 1, 15],
    ["bolter", "ranged", "1d10+4", "tearing burst recoil imperial sororitas", 0, 1, 15],
    ["plasma-gun", "ranged", "1d10+3", "fire imperial", 0, 1, 15],
    ["grenade-launcher", "launcher", "", "imperial", 0, 0, 0],
    ["frag-grenade", "grenade", "2d10", "imperial", 3, 1, 2],
    ["melta-grenade", "grenade", "1d10+3", "fire imperial", 2, 1, 2],
  ] as const;

  test("include the 29 of the rules", () => {
    expectIn("weapons", firstColumn(WEAPONS));
  });

  test.each(WEAPONS)("%s", (ids, kind, damage, traits, blast, hands, capacity) => {
    for (const id of words(ids)) {
      const expected = { kind, damage, traits: words(traits), blast, hands, capacity, loaded: capacity };
      expect(find(id)?.system).toMatchObject(expected);
    }
  });
});

test("the abilities include the 23 of the rules, and Sturdy Body", () => {
  const abilities = words(`repair sniper sword-of-destiny fairy-protector medicine brony cavalry flight
    magic-of-friendship dazzling-entrance hatred interrogation sermon shield-of-faith furious-faith suppressive-fire
    trench-warfare deaths-favorite terrifying-presence overcome lead-by-example vehicle-operator ram sturdy-body`);
  expectIn("abilities", abilities);
});

describe("powers", () => {
  const THRESHOLDS = [
    ["summon-token", 5],
    ["flash inspiring-aura luck wither bloom", 6],
    ["chameleon fear-aura healer sense-presence spasm", 7],
    ["deja-vu dull-pain levitation inflict-pain alluring-form jam", 8],
    ["summon-creatures", 9],
    ["spectral-hand temptation", 10],
  ] as const;

  test("include the 20 of the rules", () => {
    expectIn("powers", firstColumn(THRESHOLDS));
  });

  test.each(THRESHOLDS)("%s: threshold %i", (ids, threshold) => {
    for (const id of words(ids)) {
      expect(find(id)?.description.en).toMatch(new RegExp(`Threshold\\s${threshold};`));
      expect(find(id)?.description.ru).toMatch(new RegExp(`Порог\\s${threshold};`));
    }
  });
});

test("Medicine and Fear Aura have another name on one side", () => {
  const named = typed
    .filter((entry) => entry.documentName === "Item")
    .flatMap(({ identifier, sideName }) => (sideName ? [[identifier, sideName.side]] : []));
  expect(Object.fromEntries(named)).toMatchObject({ medicine: "imperium", "fear-aura": "equestria" });
});

test("gear is ammunition, and things that fill no slot", () => {
  expect(find("ammunition")).toMatchObject({ type: "ammunition", system: { quantity: 1 } });
  for (const id of identifiers("gear").filter((id) => id !== "ammunition")) {
    expect(find(id)).toMatchObject({ type: "gear", system: { quantity: 1, slots: 0 } });
  }
});

describe("cover", () => {
  const COVER = [
    ["window", 1, false],
    ["bushes", 2, true],
    ["rampart", 3, false],
    ["tree", 4, true],
    ["house-wall", 4, false],
    ["tank-armor", 9, false],
  ] as const;

  test("includes the 6 of the rules", () => expectIn("cover", firstColumn(COVER)));

  test.each(COVER)("%s", (id, rating, plant) => {
    const rampart = id === "rampart";
    expect(find(id)?.system).toMatchObject({ rating, plant, rampart });
    expect(rampart ? [null] : [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]).toContain(find(id)?.system.share);
  });
});

describe("vehicles", () => {
  const VEHICLES = [
    ["aquila", true, 1, 5],
    ["valkyrie", true, 1, 5],
    ["chimera", false, 6, 12],
    ["leman-russ", false, 6, 12],
  ] as const;

  test("include the 4 of the rules", () => expectIn("vehicles", firstColumn(VEHICLES)));

  test.each(VEHICLES)("%s", (id, flies, leastArmor, mostArmor) => {
    const vehicle = find(id);
    if (vehicle?.documentName !== "Actor") throw new Error(`${id} is not an actor`);
    expect(vehicle).toMatchObject({ size: 2, system: { flies } });
    expect(vehicle.system.endurance).toBeGreaterThanOrEqual(leastArmor);
    expect(vehicle.system.endurance).toBeLessThanOrEqual(mostArmor);
    expect([1, 2]).toContain(vehicle.items.length);
    for (const { system } of vehicle.items) {
      expect(system).toMatchObject({ hands: 0, carry: "held", traits: expect.arrayContaining(["mounted"]) });
    }
  });
});

describe("tables", () => {
  function rowsOf(identifier: string, formula: string) {
    const table = everything.find((entry) => entry.identifier === identifier);
    if (table?.documentName !== "RollTable") throw new Error(`${identifier} is not a table`);
    expect(table.formula).toBe(formula);
    return table.rows;
  }

  test("each of twenty critical wounds has at most one effect, which its text names", () => {
    const rows = rowsOf("critical", "1d20");
    expect(rows).toHaveLength(20);
    for (const { mechanics, description } of rows) {
      const { permanent, part, ...effect } = mechanics;
      expect([undefined, ...words("head torso arm leg")]).toContain(part);
      expect(permanent).toBeTypeOf("boolean");
      expect([
        {},
        ...words("dazed bleeding slowed weakened").map((condition) => ({ condition })),
        ...words("combat endurance presence").map((stat) => ({ stat })),
      ]).toContainEqual(effect);
      const named = String(effect.condition ?? effect.stat ?? "no penalty").replace("presence", "pathos");
      expect(description.en.toLowerCase()).toContain(named);
      expect(description.en).toContain(permanent ? "Permanent" : "Temporary");
    }
  });

  test("phenomena have no mechanics", () => {
    for (const { mechanics } of rowsOf("phenomena", "1d100")) expect(mechanics).toEqual({});
  });

  test("fear mostly ends in flight or a lost turn", () => {
    let severe = 0;
    for (const { mechanics, range } of rowsOf("fear", "1d100")) {
      expect(words("flee freeze falter frightened")).toContain(mechanics.effect);
      if (mechanics.effect === "flee" || mechanics.effect === "freeze") severe += range[1] - range[0] + 1;
    }
    expect(severe).toBeGreaterThan(50);
  });
});

test("no two entries share an icon, and no two token markers do", () => {
  const markers = icons.filter((icon) => path.posix.dirname(icon.path) === "icons/status");
  // A ready-made character shares the icon of its class.
  const own = everything.filter((entry) => !packs.get("squads")?.includes(entry));
  for (const group of [own, markers]) expect(new Set(group.map(({ glyph }) => glyph)).size).toBe(group.length);
});

test("each language is in its own alphabet", () => {
  const rows = everything.flatMap((entry) => (entry.documentName === "RollTable" ? entry.rows : []));
  for (const { name, description } of [...everything, ...rows]) {
    expect(name.en + description.en).not.toMatch(/\p{Script=Cyrillic}/u);
    expect(name.ru + description.ru).not.toMatch(/[a-z]{2}/i);
  }
});
