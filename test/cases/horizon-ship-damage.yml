- name: 2, a leak is rolled for each round, and on a six those inside lose their air
  cast:
    m: &hand {horizon: {command: 1, technology: 1, pilot: 1, data-djinn: 1, ranged-combat: 1}, token: false}
    p: &guest {horizon: {}, token: false}
    s: {ship: 3, items: [cargo-hold, cabins], crew: {engineer: m}, berths: {p: cabins}}
  combat: [s]
  steps:
    - {do: ship-critical, target: s, dice: {table: [1, 1], pick: [2]}, expect: {s.effect-names: [Leak (Cabins)]}}
    - {do: end-turn, dice: {save: [5]}, expect: {p.lacks: [decompression]}}
    - {do: end-turn, dice: {save: [6]}, expect: {p.has: [decompression], m.lacks: [decompression]}}
    - {do: end-turn, dice: {pool: [6, 1, 1]}, expect: {p.health: 6}}
    - {by: s, do: repair-ship, dice: {pool: [6, 1, 1, 1]}, expect: {s.no-effects: [leak], p.lacks: [decompression]}}

- name: decompression is a force roll at 0, -1, -2, and failure is health 0 and death in d6 minutes
  cast: {m: *hand, s: {ship: 3, crew: {captain: m}}}
  steps:
    - {by: m, do: endure, refused: noSuchEffect}
    - {do: ship-critical, target: s, option: bridge}
    - {by: m, do: endure, dice: {pool: [6, 1, 1]}, expect: {modifier: 0}}
    - {by: m, do: endure, dice: {pool: [6, 1]}, expect: {modifier: -1}}
    - {by: m, do: endure, dice: {pool: [1], time: [4, 2]}, expect: {modifier: -2, m.health: 0, m.effects: [dying], m.lacks: [decompression]}}
    - {do: wait, amount: 3, expect: {m.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {m.has: [dead]}}

- name: a new round rolls for those with no air by itself
  cast: {m: {npc: soldier}, s: {ship: 3, crew: {captain: m}}}
  combat: [s]
  steps:
    - {do: ship-critical, target: s, option: bridge}
    - {do: end-turn, dice: {pool: [1, 1, 1], time: [4, 2]}, expect: {m.health: 0}}

- name: 3, the frame is -2 armor and +2 signature, and penalties add up
  cast: {s: {ship: 3}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [1, 2]}, expect: {s.armor: 3, s.signature: 2}}
    - {do: ship-critical, target: s, option: frame, expect: {s.armor: 1, s.signature: 4}}
    - {do: ship-critical, target: s, option: "3", expect: {s.armor: 0}}
    - {do: end-battle, expect: {s.armor: 0}}

- name: 4, damaged sensors are -2 for the operator
  cast: {m: *hand, s: {ship: 3, crew: {sensors: m}}, t: {ship: 3}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [2, 2]}}
    - {by: s, do: lock, target: t, dice: {pool: [1, 1]}, expect: {modifier: -2}}

- name: 5, damaged thrusters are -2 maneuverability
  cast: {m: *hand, s: {ship: 2, crew: {pilot: m}}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [2, 3]}, expect: {s.maneuverability: -1}}
    - {by: s, do: evade, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}

- name: 6, burnt wiring is -2 energy
  cast: {s: {ship: 3}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [3, 3]}, expect: {s.energy: 3}}
    - {do: undo, expect: {s.energy: 5}}

- name: 7, a destroyed module attacks those inside with 6 dice, and helps no more
  cast:
    p: {horizon: {science: 1}, items: [protective-clothing], token: false}
    q: *guest
    s: {ship: 3, items: [cabins, laboratory], berths: {p: laboratory, q: cabins}}
  steps:
    - {by: p, do: roll, skill: science, dice: {pool: [1, 1, 1, 1, 1]}}
    - {do: ship-critical, target: s, dice: {table: [3, 4], pick: [2], damage: [6, 6, 6, 1, 1, 1], armor: [6, 1, 1]}, expect: {p.health: 4, q.health: 6}}
    - {by: p, do: roll, skill: science, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}

- name: 7, with no modules nothing is destroyed
  cast: {s: {ship: 3}}
  steps: [{do: ship-critical, target: s, dice: {table: [3, 4]}, expect: {says: Ship.Line.noModule, s.no-effects: [module]}}]

- name: 8, a random weapon breaks until it is repaired
  cast: {m: *hand, s: {ship: 3, at: [0, 0], items: [mass-driver, beam-lance], crew: {gunner: m, engineer: m}}, t: {ship: 3, at: [1, 0]}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [4, 4], pick: [2]}}
    - {by: s, do: fire, target: t, with: beam-lance, refused: forbidden}
    - {by: s, do: fire, target: t, with: mass-driver, dice: {pool: [1, 1, 1]}}
    - {by: s, do: repair-ship, dice: {pool: [6, 1, 1, 1]}}
    - {by: s, do: fire, target: t, with: beam-lance, dice: {pool: [1, 1]}}

- name: 8, an unarmed ship rolls again
  cast: {s: {ship: 3}}
  steps: [{do: ship-critical, target: s, dice: {table: [4, 4, 3, 3]}, expect: {s.energy: 3, s.no-effects: [weapon]}}]

- name: 9, with the engines out the pilot can do nothing
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m}}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [4, 5]}}
    - {by: s, do: steer, refused: forbidden}
    - {by: s, do: jump, option: blind, refused: forbidden}

- name: 9, antimatter engines detonate the reactor instead
  cast: {m: *hand, s: {ship: 3, antimatter: true, items: [cabins], crew: {pilot: m}}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [4, 5], damage: [6, 1, 1, 1, 1, 1]}, expect: {s.effects: [detonation], s.no-effects: [engines, module], m.health: 5, m.has: [decompression]}}

- name: 10, without a bridge three posts are lost, and those on it lose their air
  cast: {m: *hand, n: *hand, s: {ship: 3, at: [0, 0], items: [mass-driver], crew: {captain: m, pilot: m, sensors: m, engineer: n, gunner: n}}, t: {ship: 3, at: [1, 0]}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [5, 5]}, expect: {m.has: [decompression], n.lacks: [decompression]}}
    - {by: s, do: orders, refused: forbidden}
    - {by: s, do: evade, refused: forbidden}
    - {by: s, do: lock, target: t, refused: forbidden}
    - {by: s, do: fire, target: t, dice: {pool: [1, 1, 1]}}
    - {by: s, do: repair-ship, dice: {pool: [6, 1, 1, 1]}, expect: {m.lacks: [decompression]}}

- name: 11, a chain reaction rolls twice, and may chain again
  cast: {s: {ship: 3}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [5, 6, 3, 3, 6, 5, 1, 2, 2, 3]}, expect: {s.energy: 3, s.armor: 3, s.maneuverability: -2, s.no-effects: [chain]}}

- name: 12, a detonation attacks everyone aboard and takes their air
  cast: {m: *hand, p: *guest, q: *guest, s: {ship: 3, crew: {gunner: m}, berths: {p: aboard, q: ashore}}}
  steps:
    - do: ship-critical
      target: s
      dice: {table: [6, 6], damage: [6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {s.energy: 0, s.has: [disabled], m.health: 4, p.health: 6, m.has: [decompression], p.has: [decompression], q.lacks: [decompression]}
    - {do: undo, expect: {s.energy: 5, s.lacks: [disabled], m.health: 6, p.lacks: [decompression]}}

- name: 12, with antimatter engines a module is destroyed instead
  cast: {m: *hand, s: {ship: 3, antimatter: true, items: [cargo-hold], crew: {pilot: m}}}
  steps:
    - {do: ship-critical, target: s, dice: {table: [6, 6]}, expect: {s.effects: [module], s.energy: 5, m.lacks: [decompression]}}

- name: wear 2-3 is -1 with the sensors
  cast: {m: *hand, s: {ship: 3, crew: {sensors: m}}, t: {ship: 3}}
  steps:
    - {do: ship-wear, target: s, dice: {table: [1, 2]}}
    - {by: s, do: lock, target: t, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}

- name: wear 4-5 is -1 energy
  cast: {s: {ship: 3}}
  steps: [{do: ship-wear, target: s, dice: {table: [2, 3]}, expect: {s.energy: 4}}]

- name: wear 6-7 is -1 to piloting, jumps too
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m}}}
  steps:
    - {do: ship-wear, target: s, dice: {table: [3, 4]}}
    - {by: s, do: evade, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: s, do: jump, money: 100, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}

- name: wear 8-9 is -1 with one weapon
  cast: {m: *hand, s: {ship: 3, at: [0, 0], items: [mass-driver, beam-lance], crew: {gunner: m}}, t: {ship: 3, at: [1, 0]}}
  steps:
    - {do: ship-wear, target: s, dice: {table: [4, 5], pick: [1]}}
    - {by: s, do: fire, target: t, with: mass-driver, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: s, do: fire, target: t, with: beam-lance, dice: {pool: [1, 1]}, expect: {modifier: -2}}

- name: wear 10 makes the pilot's actions cost 1 more
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m}}}
  steps:
    - {do: ship-wear, target: s, dice: {table: [5, 5]}}
    - {by: s, do: evade, amount: 3, refused: belowCost}
    - {by: s, do: evade, amount: 5, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}

- name: wear 11-12 is -1 with one module
  cast: {p: {horizon: {medicurgy: 1}}, s: {ship: 3, items: [sick-bay], berths: {p: aboard}}, t: {ship: 1}}
  steps:
    - {by: p, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1, 1]}}
    - {do: ship-wear, target: s, dice: {table: [6, 6]}}
    - {by: p, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {do: ship-wear, target: t, dice: {table: [5, 6]}, expect: {says: Ship.Line.nothingToWear}}
