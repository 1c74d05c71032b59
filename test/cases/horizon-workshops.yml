# Technology 1 and wits 3: four dice. A blade is primitive, a pistol ordinary and a rail rifle advanced.
- name: what is broken is of no use
  cast: {a: {horizon: {medicurgy: 1}, items: [pistol, medkit], broken: [pistol, medkit]}, b: {horizon: {}, items: [light-armor], broken: [light-armor]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, refused: isBroken}
    - {by: a, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1]}}
    - {by: a, do: attack, with: unarmed, target: b, override: true, dice: {pool: [6, 1, 1]}, expect: {b.health: 5}}

- name: a primitive repair is -2 with no tools, and uses a part whatever the roll
  cast: {a: {horizon: &tech {technology: 1}, items: [blade, primitive-parts, primitive-parts], broken: [blade]}}
  steps:
    - {by: a, do: repair-item, dice: {pool: [1, 1]}, expect: {modifier: -2, a.blade.broken: true, a.primitive-parts.quantity: 1}}
    - {by: a, do: repair-item, dice: {pool: [6, 1]}, expect: {a.blade.broken: false, a.primitive-parts.quantity: 0}}
    - {by: a, do: repair-item, refused: nothingBroken}
    - {do: undo, expect: {a.blade.broken: true, a.primitive-parts.quantity: 1}}

- name: a repair needs a part of the item's tier or a higher one
  cast:
    a: {horizon: *tech, items: [pistol, ordinary-tools, primitive-parts], broken: [pistol], at: [0, 0]}
    b: {horizon: *tech, items: [blade, primitive-tools, advanced-parts, ordinary-parts], broken: [blade], at: [9, 0]}
  steps:
    - {by: a, do: repair-item, refused: noParts}
    - {by: b, do: repair-item, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0, b.ordinary-parts.quantity: 0, b.advanced-parts.quantity: 1}}

- name: an ordinary repair needs ordinary tools, and an advanced one advanced tools
  cast:
    a: {horizon: *tech, items: [pistol, primitive-tools, advanced-parts], broken: [pistol], at: [0, 0]}
    b: {horizon: *tech, items: [pistol, rail-rifle, ordinary-tools, advanced-parts, ordinary-parts], broken: [pistol, rail-rifle], at: [4, 0]}
    c: {horizon: *tech, items: [rail-rifle, advanced-tools, advanced-parts], broken: [rail-rifle], at: [8, 0]}
  steps:
    - {by: a, do: repair-item, refused: needsTools}
    - {by: b, do: repair-item, option: rail-rifle, refused: needsTools}
    - {by: b, do: repair-item, option: pistol, dice: {pool: [6, 1, 1, 1]}, expect: {b.pistol.broken: false}}
    - {by: c, do: repair-item, dice: {pool: [6, 1, 1, 1]}, expect: {c.rail-rifle.broken: false}}

- name: the three workshops repair up to their own tier, at +1, +1 and +2, from their own stock
  cast:
    a: {horizon: *tech, items: [blade, pistol, primitive-workshop, ordinary-parts], broken: [blade, pistol], at: [0, 0]}
    b: {horizon: *tech, items: [pistol, rail-rifle, ordinary-workshop, advanced-parts], broken: [pistol, rail-rifle], at: [4, 0]}
    c: {horizon: *tech, items: [rail-rifle, advanced-workshop], broken: [rail-rifle], at: [8, 0]}
  steps:
    - {by: a, do: repair-item, option: pistol, refused: needsTools}
    - {by: a, do: repair-item, option: blade, dice: {pool: [6, 1, 1, 1, 1]}, expect: {pool: 5, a.primitive-workshop.parts: 9}}
    - {by: b, do: repair-item, option: rail-rifle, refused: needsTools}
    - {by: b, do: repair-item, option: pistol, parts: advanced-parts, dice: {pool: [6, 1, 1, 1, 1]}, expect: {b.ordinary-workshop.parts: 10, b.advanced-parts.quantity: 0}}
    - {by: c, do: repair-item, dice: {pool: [6, 1, 1, 1, 1, 1]}, expect: {pool: 6, c.advanced-workshop.parts: 9}}

- name: a neighbour's things and a vehicle can be repaired too, but not in a fight
  cast:
    a: {horizon: *tech, items: [ordinary-workshop], at: [0, 0]}
    b: {horizon: {}, items: [pistol], broken: [pistol], at: [0, 1]}
    v: {transport: hauler, damage: 5, at: [1, 0]}
    c: {horizon: *tech, items: [ordinary-workshop], at: [3, 0]}
  combat: [c]
  steps:
    - {by: a, do: repair-item, target: v, dice: {pool: [6, 6, 1, 1, 1]}, expect: {v.health: 17}}
    - {by: a, do: repair-item, option: pistol, dice: {pool: [6, 1, 1, 1, 1]}, expect: {b.pistol.broken: false}}
    - {by: c, do: repair-item, refused: inCombat}

- name: a primitive item is crafted with parts, at -2 with no tools
  cast: {a: {horizon: *tech, items: [primitive-parts, primitive-parts]}, b: {horizon: *tech, items: [primitive-tools]}}
  steps:
    - {by: b, do: craft, option: saber, refused: noParts}
    - {by: a, do: craft, option: saber, dice: {pool: [1, 1]}, expect: {modifier: -2, a.saber.carry: none}}
    - {by: a, do: craft, option: saber, dice: {pool: [6, 1]}, expect: {a.saber.carry: stowed, a.primitive-parts.quantity: 0}}
    - {do: undo, expect: {a.saber.carry: none, a.primitive-parts.quantity: 1}}

- name: an ordinary item is crafted only in an ordinary workshop or better, and an advanced one nowhere
  cast:
    a: {horizon: *tech, items: [advanced-tools, primitive-workshop, ordinary-parts]}
    b: {horizon: *tech, items: [ordinary-workshop]}
    c: {horizon: *tech, items: [advanced-workshop]}
  steps:
    - {by: a, do: craft, option: pistol, refused: needsWorkshop}
    - {by: b, do: craft, option: pistol, dice: {pool: [6, 1, 1, 1, 1]}, expect: {b.pistol.carry: stowed, b.ordinary-workshop.parts: 9}}
    - {by: c, do: craft, option: pistol, dice: {pool: [6, 1, 1, 1, 1, 1]}, expect: {c.pistol.carry: stowed}}
    - {by: c, do: craft, option: rail-rifle, refused: tooAdvanced}

- name: restocking fills a workshop to 10, for 100, 500 or 2000
  cast:
    a: {horizon: {}, money: 2599, items: [primitive-workshop, ordinary-workshop, advanced-workshop], parts: {primitive-workshop: 0, ordinary-workshop: 7, advanced-workshop: 1}}
    b: {horizon: {}}
  steps:
    - {by: b, do: restock, refused: Workshop.none}
    - {by: a, do: restock, with: primitive-workshop, expect: {a.money: 2499, a.primitive-workshop.parts: 10}}
    - {by: a, do: restock, with: primitive-workshop, refused: stocked}
    - {by: a, do: restock, with: advanced-workshop, expect: {a.money: 499, a.advanced-workshop.parts: 10}}
    - {by: a, do: restock, with: ordinary-workshop, refused: tooLittle}

- name: a ship's workshop serves everyone aboard, and the ship restocks it
  cast:
    a: {horizon: *tech, items: [pistol], broken: [pistol], token: false}
    s: {ship: 3, money: 600, items: [ordinary-workshop], berths: {a: aboard}}
  steps:
    - {by: a, do: repair-item, dice: {pool: [1, 1, 1, 1, 1]}, expect: {s.ordinary-workshop.parts: 9}}
    - {by: a, do: restock, expect: {s.money: 100, s.ordinary-workshop.parts: 10}}
    - {do: ship-wear, target: s, option: worn-module}
    - {by: a, do: repair-item, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {do: ship-critical, target: s, option: module}
    - {by: a, do: repair-item, refused: needsTools}

- name: a primitive workshop doesn't fit a ship, though the ship's tools and parts serve
  cast:
    a: {horizon: *tech, items: [blade], broken: [blade], token: false}
    s: {ship: 3, items: [primitive-workshop, primitive-tools, primitive-parts], berths: {a: aboard}}
  steps:
    - {by: a, do: repair-item, dice: {pool: [6, 1, 1, 1]}, expect: {pool: 4, s.primitive-parts.quantity: 0, s.primitive-workshop.parts: 10}}
