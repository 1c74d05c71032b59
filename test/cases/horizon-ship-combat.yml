# Everyone rolls 4 dice at his post: attribute 3 and skill 1.
- name: each class has its numbers
  cast: {a: {ship: 1}, b: {ship: 2}, c: {ship: 3}, d: {ship: 5}}
  expect:
    {a.energy: 3, a.hull: 2, a.maneuverability: 2, a.signature: -2, a.armor: 3,
     b.energy: 4, b.hull: 4, b.maneuverability: 1, b.signature: -1, b.armor: 4,
     c.energy: 5, c.hull: 6, c.maneuverability: 0, c.signature: 0, c.armor: 5,
     d.energy: 7, d.hull: 12, d.maneuverability: -2, d.signature: 3, d.armor: 9}

- name: a whole round goes through the five phases in order
  cast:
    m: &hand {horizon: {command: 1, technology: 1, pilot: 1, data-djinn: 1, ranged-combat: 1}, token: false}
    s: {ship: 2, at: [0, 0], items: [mass-driver], crew: &all {captain: m, engineer: m, pilot: m, sensors: m, gunner: m}}
    t: {ship: 3, at: [4, 0]}
  combat: [s, t]
  steps:
    - {by: s, do: fire, target: t, distance: 1, refused: waiting}
    - {by: s, do: orders, option: attack, dice: {pool: [6, 6, 1, 1]}, expect: {s.effects: [order], s.initiative: 2}}
    - {by: s, do: orders, refused: acted}
    - {by: s, do: steer, refused: waiting}
    - {by: s, do: share-energy, pilot: 2, sensors: 1, gunner: 1}
    - {by: s, do: steer, to: [3, 0], dice: {pool: [6, 6, 1, 1, 1, 1, 1]}, expect: {pool: 7, s.at: [2, 0]}}
    - {by: s, do: share-energy, refused: phaseOver}
    - {by: s, do: lock, target: t, dice: {pool: [6, 1, 1, 1, 1, 1]}, expect: {s.effects: [lock]}}
    - {by: s, do: fire, target: t, spend: {damage: 1}, dice: {pool: [6, 6, 1, 1, 1, 1, 1, 1], armor: [6, 1, 1, 1, 1]}, expect: {modifier: 3, t.hull: 4}}
    - {do: end-turn}
    - {do: end-turn, expect: {s.no-effects: [order], s.effects: [lock]}}
    - {by: s, do: orders, option: evade, dice: {pool: [1, 1, 1, 1]}, expect: {s.no-effects: [order]}}

- name: in each phase the ship whose captain rolled more goes first, and a pass lets the next one go
  cast: {m: *hand, n: *hand, s: {ship: 1, crew: {captain: m, pilot: m}}, t: {ship: 1, crew: {captain: n, pilot: n}}}
  combat: [s, t]
  steps:
    - {by: t, do: orders, option: repair, dice: {pool: [6, 6, 1, 1]}}
    - {by: t, do: evade, refused: waiting}
    - {by: s, do: orders, option: repair, dice: {pool: [6, 1, 1, 1]}}
    - {by: s, do: evade, refused: waiting}
    - {by: t, do: pass, post: pilot}
    - {by: t, do: pass, post: pilot, refused: acted}
    - {by: s, do: evade, dice: {pool: [6, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}

- name: an order helps only those who follow it
  cast: {m: *hand, s: {ship: 3, damage: 3, crew: {captain: m, engineer: m, pilot: m}}}
  combat: [s]
  steps:
    - {by: s, do: orders, option: repair, dice: {pool: [6, 6, 1, 1]}}
    - {by: s, do: repair-ship, dice: {pool: [6, 6, 1, 1, 1, 1]}, expect: {modifier: 2, s.hull: 5}}
    - {by: s, do: evade, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}

- name: the order to evade helps evading, and the order to retreat helps moving
  cast: {m: *hand, s: {ship: 3, crew: {captain: m, pilot: m}}}
  steps:
    - {by: s, do: orders, option: evade, dice: {pool: [6, 1, 1, 1]}}
    - {by: s, do: evade, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: s, do: orders, option: retreat, dice: {pool: [6, 6, 1, 1]}}
    - {by: s, do: steer, dice: {pool: [6, 6, 6, 1, 1, 1]}, expect: {modifier: 2, says: Ship.Line.mayMove}}

- name: an empty post is refused
  cast: {s: {ship: 3, items: [mass-driver]}, t: {ship: 1}}
  steps:
    - {by: s, do: orders, refused: emptyPost}
    - {by: s, do: fire, target: t, refused: emptyPost}
    - {by: s, do: maintain, refused: emptyPost}
    - {by: s, do: reload, refused: notForAShip}

- name: someone ashore, broken or untrained can't work his post
  cast:
    m: *hand
    hurt: {horizon: {pilot: 1}, health: 0}
    green: {horizon: {}}
    s: {ship: 3, crew: {captain: m, pilot: hurt, engineer: green}, berths: {m: ashore}, damage: 1}
  steps:
    - {by: s, do: orders, refused: ashore}
    - {by: s, do: evade, refused: forbidden}
    - {by: s, do: repair-ship, refused: untrained}

- name: energy above the cost is dice, and a post spends no more than its share
  cast: {m: *hand, s: {ship: 3, items: [mass-driver], crew: {engineer: m, pilot: m, gunner: m}, at: [0, 0]}, t: {ship: 1, at: [1, 0]}}
  combat: [s, t]
  steps:
    - {by: s, do: share-energy, pilot: 3, sensors: 0, gunner: 3, refused: noEnergy}
    - {by: s, do: share-energy, pilot: 2, sensors: 0, gunner: 3}
    - {by: s, do: evade, refused: noEnergy}
    - {by: s, do: fire, target: t, amount: 4, refused: noEnergy}
    - {by: s, do: fire, target: t, amount: 0, refused: belowCost}
    - {by: s, do: fire, target: t, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 0, pool: 5}}

- name: unshared energy is one pool, and comes back with the next round
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m, sensors: m}}, t: {ship: 3}}
  combat: [s, t]
  steps:
    - {by: s, do: evade, amount: 5, dice: {pool: [1, 1, 1, 1, 1, 1]}}
    - {by: s, do: lock, target: t, refused: noEnergy}
    - {do: undo}
    - {by: s, do: evade, dice: {pool: [1, 1, 1, 1]}}
    - {by: s, do: lock, target: t, amount: 2, dice: {pool: [1, 1, 1, 1, 1]}}
    - {do: end-turn}
    - {do: end-turn}
    - {by: s, do: evade, amount: 5, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}

- name: an overload gives energy and costs hull, a point of each for a six
  cast: {m: *hand, s: {ship: 3, crew: {engineer: m, pilot: m}}}
  combat: [s]
  steps:
    - {by: s, do: overload, dice: {pool: [6, 6, 1, 1]}, expect: {s.hull: 4}}
    - {by: s, do: repair-ship, refused: acted}
    - {by: s, do: share-energy, pilot: 7, refused: noEnergy}
    - {by: s, do: share-energy, pilot: 6}
    - {by: s, do: evade, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 3}}

- name: a repair mends one critical, however many sixes it has
  cast: {m: *hand, s: {ship: 3, crew: {engineer: m}}}
  steps:
    - {by: s, do: repair-ship, refused: nothingBroken}
    - {by: s, do: overload, refused: notInCombat}
    - {do: ship-critical, target: s, option: wiring}
    - {do: ship-critical, target: s, option: wiring, expect: {s.energy: 1}}
    - {by: s, do: repair-ship, option: wiring, dice: {pool: [6, 6, 6, 1]}, expect: {s.energy: 3}}

- name: evading is -1 to enemy fire for each six, for this round
  cast: {m: *hand, n: *hand, s: {ship: 3, at: [0, 0], crew: {pilot: m}}, t: {ship: 3, at: [2, 0], items: [mass-driver], crew: {gunner: n}}}
  combat: [s, t]
  steps:
    - {by: s, do: evade, dice: {pool: [6, 6, 1, 1]}}
    - {by: t, do: fire, target: s, dice: {pool: [1]}, expect: {modifier: -4}}
    - {do: end-turn}
    - {do: end-turn, expect: {s.no-effects: [evading]}}

- name: a lock has the target's signature, and can be broken
  cast: {m: *hand, n: *hand, s: {ship: 3, at: [0, 0], items: [mass-driver], crew: {sensors: m, gunner: m}}, t: {ship: 4, at: [2, 0], crew: {sensors: n}}}
  steps:
    - {by: t, do: break-lock, refused: notLocked}
    - {by: s, do: lock, target: t, dice: {pool: [6, 6, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: s, do: fire, target: t, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: t, do: break-lock, dice: {pool: [6, 1, 1, 1]}, expect: {s.no-effects: [lock]}}
    - {by: s, do: fire, target: t, dice: {pool: [1, 1, 1]}, expect: {modifier: -2}}

- name: a weapon has a range in steps, asked for where there is no map
  cast: {m: *hand, s: {ship: 3, token: false, items: [mass-driver], crew: {gunner: m}}, t: {ship: 1, token: false}}
  steps:
    - {by: s, do: fire, target: t, distance: 3, refused: outOfRange}
    - {by: s, do: fire, target: m, refused: notAShip}
    - {by: s, do: fire, target: t, distance: 2, dice: {pool: [6, 1, 1], armor: [1, 1, 1]}, expect: {t.hull: 0, t.has: [disabled]}}
    - {do: undo, expect: {t.hull: 2, t.lacks: [disabled]}}

- name: sixes buy a critical, which armor that stops everything takes away
  cast: {m: *hand, s: {ship: 3, at: [0, 0], items: [beam-lance], crew: {gunner: m}}, t: {ship: 2, at: [1, 0]}}
  steps:
    - {by: s, do: fire, target: t, spend: {stress: 1}, refused: onlyPeople}
    - {by: s, do: fire, target: t, spend: {crit: 1}, dice: {pool: [6, 6], armor: [6, 1, 1, 1]}, expect: {t.hull: 4, t.energy: 4}}
    - {by: s, do: fire, target: t, spend: {crit: 1}, dice: {pool: [6, 6], armor: [1, 1, 1, 1], table: [3, 3]}, expect: {t.hull: 3, t.energy: 2}}
    - {by: s, do: fire, target: t, bonus: 1, spend: {crit: 1, crit-dice: 1}, dice: {pool: [6, 6, 6], armor: [1, 1, 1, 1], table: [1, 2, 2, 3]}, expect: {t.maneuverability: -1, t.armor: 4}}

- name: the gunner may pray, which feeds the Darkness
  cast: {m: *hand, s: {ship: 3, at: [0, 0], items: [beam-lance], crew: {gunner: m}}, t: {ship: 1, at: [1, 0]}}
  steps:
    - {by: s, do: fire, target: t, pray: true, dice: {pool: [1, 1], reroll: [6, 1], armor: [1, 1, 1]}, expect: {t.hull: 1, darkness: 1}}

- name: with no hull or no energy a ship is disabled, and only its captain and engineer act
  cast: {m: *hand, s: {ship: 1, crew: *all}}
  steps:
    - {do: damage, target: s, amount: 5, expect: {s.hull: 0, s.has: [disabled]}}
    - {by: s, do: evade, refused: disabled}
    - {by: s, do: repair-ship, dice: {pool: [6, 1, 1, 1]}, expect: {s.hull: 1, s.lacks: [disabled]}}
    - {do: heal, target: s, amount: 9, expect: {s.hull: 2}}
    - {do: ship-critical, target: s, option: wiring}
    - {do: ship-critical, target: s, option: wiring, expect: {s.energy: 0, s.has: [disabled]}}
    - {do: cure, target: s, option: wiring, expect: {s.energy: 3, s.lacks: [disabled]}}

- name: detection goes by distance, and each sensor mode has its reach
  cast:
    m: *hand
    s: {ship: 3, at: [0, 0], crew: {sensors: m}}
    zero: {ship: 3, at: [0, 0]}
    one: {ship: 3, at: [1, 0]}
    two: {ship: 3, at: [2, 0]}
    three: {ship: 3, at: [3, 0]}
    eight: {ship: 3, at: [8, 0]}
    nine: {ship: 3, at: [9, 0]}
  steps:
    - {by: s, do: detect, target: zero, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 4}}
    - {by: s, do: detect, target: one, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: s, do: detect, target: two, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: s, do: detect, target: three, option: passive, refused: outOfRange}
    - {by: s, do: detect, target: three, option: active, dice: {pool: [1, 1]}, expect: {modifier: -2}}
    - {by: s, do: detect, target: eight, option: active, refused: outOfRange}
    - {by: s, do: detect, target: eight, option: long-range, dice: {pool: [1, 1]}, expect: {modifier: -4}}
    - {by: s, do: detect, target: nine, option: long-range, refused: outOfRange}

- name: detection goes by the target's signature and state
  cast:
    m: *hand
    n: *hand
    s: {ship: 3, at: [0, 0], crew: {sensors: m}}
    cold: {ship: 4, at: [2, 0], reactorOff: true, crew: {sensors: n}}
    loud: {ship: 1, at: [0, 2], radio: true, sensors: long-range, crew: {sensors: n}}
  steps:
    - {by: s, do: detect, target: cold, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: s, do: detect, target: loud, option: active, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: cold, do: detect, target: s, option: active, refused: reactorOff}
    - {by: cold, do: detect, target: s, option: passive, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}

- name: the operator learns only what his sixes earned
  cast: {m: *hand, s: {ship: 3, at: [0, 0], crew: {sensors: m}}, t: {ship: 3, at: [2, 0], items: [mass-driver], course: north}}
  steps:
    - {by: s, do: detect, target: t, dice: {pool: [1, 1, 1, 1]}, expect: {never-says: [Ship.Line.contact, Ship.Line.course]}}
    - {by: s, do: detect, target: t, dice: {pool: [6, 6, 1, 1]}, expect: {says: [Ship.Line.contact, Ship.Line.course], never-says: [Ship.class, Ship.Line.armed]}}
    - {by: s, do: detect, target: t, dice: {pool: [6, 6, 6, 1]}, expect: {says: [Ship.Line.contact, Ship.class, Ship.Line.armed]}}

- name: a sweep finds the nearest hidden ship within reach, and its odds give nothing away
  cast: {m: *hand, s: {ship: 3, at: [0, 0], crew: {sensors: m}}, t: {ship: 3, at: [4, 0], hidden: true}}
  steps:
    - {by: s, do: detect, dice: {pool: [6, 6, 6, 6]}, expect: {odds: 0.518, says: Ship.Line.noContact}}
    - {by: s, do: detect, option: active, dice: {pool: [6, 6]}, expect: {odds: 0.518, says: Ship.Line.contact}}

- name: a system failure lasts until it is restarted
  cast: {m: *hand, s: {ship: 3, crew: *all}}
  darkness: 3
  steps:
    - {do: darkness, option: system-failure, target: s, with: engines, expect: {darkness: 0, s.effects: [failure]}}
    - {by: s, do: evade, refused: forbidden}
    - {by: s, do: restart-system, skill: data-djinn, dice: {pool: [6, 1, 1, 1]}, expect: {s.no-effects: [failure]}}
    - {by: s, do: restart-system, refused: nothingBroken}

- name: only a worn system fails for one point
  cast: {s: {ship: 3}}
  darkness: 1
  steps:
    - {do: darkness, option: worn-system-failure, target: s, with: reactor, refused: notWorn}
    - {do: ship-wear, target: s, option: worn-reactor}
    - {do: darkness, option: worn-system-failure, target: s, expect: {darkness: 0, s.energy: 0, s.has: [disabled]}}

- name: a glitch takes a weapon out for three rounds
  cast: {m: *hand, s: {ship: 3, at: [0, 0], items: [mass-driver], crew: {gunner: m}}, t: {ship: 1, at: [1, 0]}}
  combat: [s]
  darkness: 1
  steps:
    - {do: darkness, option: system-glitch, target: s, with: mass-driver}
    - {by: s, do: fire, target: t, refused: forbidden}
    - {do: end-turn}
    - {do: end-turn, expect: {s.effects: [glitch]}}
    - {do: end-turn, expect: {s.no-effects: [glitch]}}

- name: the flaw troubles its post until the battle ends
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m}, flaw: {text: Sticky helm, post: pilot}}}
  darkness: 2
  steps:
    - {do: darkness, option: ship-flaw, target: s, expect: {darkness: 0, s.effect-names: [Sticky helm]}}
    - {by: s, do: evade, dice: {pool: [1, 1]}, expect: {modifier: -2}}
    - {do: end-battle, expect: {s.no-effects: [flaw]}}
