- name: dazed allows one fast or normal action, and no reaction but armor and opposing
  cast: {a: {horizon: {}, items: [pistol, flight-suit], conditions: [dazed]}, b: {horizon: {}, at: [5, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: pistol, target: b, maneuver: aimed, refused: forbidden}
    - {by: a, do: drop, with: pistol, refused: forbidden}
    - {by: a, do: move, to: [4, 0]}
    - {by: a, do: lie-down, refused: forbidden}
    - {do: end-turn}
    - {by: b, do: attack, with: unarmed, target: a, defend: {}, refused: forbidden}
    - {by: b, do: attack, with: unarmed, target: a, dice: {pool: [6, 1, 1], armor: [6]}, expect: {a.health: 6}}
    - {by: b, do: roll, skill: infiltration, target: a, dice: {pool: [6, 1, 1], defense: [6, 1, 1]}, expect: {success: false}}

- name: bleeding costs 1 health for a normal action, a physical roll or a reaction, once each
  cast: {a: {horizon: {}, items: [flight-suit], conditions: [bleeding]}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {by: a, do: move, to: [1, 1], expect: {a.health: 6}}
    - {by: a, do: attack, with: unarmed, target: b, dice: {pool: [1, 1, 1]}, expect: {a.health: 5}}
    - {by: a, do: attack, with: unarmed, target: b, maneuver: quick, dice: {pool: [1]}, expect: {a.health: 4}}
    - {by: b, do: attack, with: unarmed, target: a, defend: {}, dice: {pool: [1, 1, 1], defense: [1, 1, 1]}, expect: {a.health: 3}}

- name: the loss from bleeding in Horizon is a setting
  settings: {horizonBleeding: 1d6}
  cast: {a: {horizon: {}, conditions: [bleeding]}}
  steps: [{by: a, do: roll, skill: force, dice: {pool: [1, 1, 1], bleed: [4]}, expect: {a.health: 2}}]

- name: frightened loses a die against the source, gives it one, and can't come closer
  cast: {a: {horizon: {}, items: [pistol], conditions: [{id: frightened, source: b}]}, b: {horizon: {}, items: [pistol]}, c: {horizon: {}, at: [0, 5]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: attack, with: pistol, target: c, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: pistol, target: a, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: a, do: move, to: [1, 0], refused: afraid}

- name: prone loses a die on attacks and gives one to blows, until a friend lifts him
  cast: {a: {horizon: {}, conditions: [prone]}, b: {horizon: {}, at: [1, 0]}, c: {horizon: {}, items: [pistol], at: [5, 0]}}
  steps:
    - {by: a, do: attack, with: unarmed, target: b, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: attack, with: unarmed, target: a, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: c, do: attack, with: pistol, target: a, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: c, do: stand-up, target: a, refused: notAdjacent}
    - {by: b, do: stand-up, target: a, expect: {a.lacks: [prone]}}

- name: restrained can't move, and loses one die on attacks and physical skills
  cast: {a: {horizon: {}, items: [pistol], conditions: [restrained]}, b: {horizon: {}, items: [pistol]}}
  steps:
    - {by: a, do: move, to: [1, 0], refused: true}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: a, do: roll, skill: observation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: pistol, target: a, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: a, do: move, option: teleport, to: [0, 3], expect: {a.lacks: [restrained]}}

- name: grabbed can't move, loses a die against others, and escapes by an opposed roll for 2 AP
  cast: {a: {horizon: {}, conditions: [{id: grabbed, source: b}]}, b: {horizon: {melee-combat: 1}, at: [1, 0]}, c: {horizon: {}, at: [0, 1]}}
  combat: [a]
  steps:
    - {by: a, do: move, to: [-1, 0], refused: true}
    - {by: a, do: attack, with: unarmed, target: c, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {do: end-turn}
    - {by: a, do: escape, dice: {pool: [6, 1, 1], defense: [6, 1, 1, 1]}, expect: {modifier: 0, a.ap: 1, a.has: [grabbed]}}
    - {do: end-turn}
    - {by: a, do: escape, dice: {pool: [6, 6, 1], defense: [6, 1, 1, 1]}, expect: {a.lacks: [grabbed]}}

- name: a holder drags at half speed, shifts for 1 AP and lets go for nothing
  cast: {a: {horizon: {}}, b: {horizon: {}, conditions: [{id: grabbed, source: a}], at: [0, 1]}}
  combat: [a]
  steps:
    - {by: a, do: move, to: [3, 0], refused: tooFarLimited}
    - {by: a, do: move, to: [2, 0], expect: {b.at: [2, 1]}}
    - {by: a, do: shift, to: [3, 0], expect: {b.at: [3, 0], a.ap: 1}}
    - {by: a, do: release, expect: {b.lacks: [grabbed], a.ap: 1}}

- name: a broken holder lets go
  cast: {a: {horizon: {}}, b: {horizon: {}, conditions: [{id: grabbed, source: a}], at: [0, 1]}}
  steps: [{do: damage, target: a, amount: 6, expect: {b.lacks: [grabbed]}}]

- name: slowed covers 4 m with a move
  cast: {a: {horizon: {}, conditions: [slowed]}}
  steps:
    - {by: a, do: move, to: [3, 0], refused: tooFarLimited}
    - {by: a, do: move, to: [2, 0], expect: {a.at: [2, 0]}}

- name: taunted loses two dice against anyone but the source, and banes stop at two
  cast: {a: {horizon: {}, items: [pistol], conditions: [{id: taunted, source: b}]}, b: {horizon: {}}, c: {horizon: {}, at: [0, 5]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: a, do: attack, with: pistol, target: c, dice: {pool: [1, 1]}, expect: {modifier: -2}}
    - {do: afflict, target: a, condition: weakened}
    - {by: a, do: attack, with: pistol, target: c, dice: {pool: [1, 1]}, expect: {modifier: -2}}

- name: weakened loses a die on a defense, and none on armor
  cast: {a: {horizon: {}}, b: {horizon: {}, items: [protective-clothing], conditions: [weakened], at: [1, 0]}}
  steps: [{by: a, do: attack, with: unarmed, target: b, defend: {}, dice: {pool: [6, 1, 1], defense: [1, 1], armor: [6, 1, 1]}, expect: {b.health: 6}}]

- name: the size of a bane on a pool follows the setting
  settings: {edgeStep: 2}
  cast: {a: {horizon: {}, conditions: [weakened]}}
  steps: [{by: a, do: roll, skill: force, dice: {pool: [1]}, expect: {modifier: -2}}]

- name: an explorer's conditions end by the turn and by a save
  cast: {a: {horizon: {}, conditions: [{id: slowed, until: end-of-turn}, {id: weakened, until: save-ends}]}}
  combat: [a]
  steps:
    - {do: end-turn, dice: {save: [5]}, expect: {a.lacks: [slowed], a.has: [weakened]}}
    - {do: end-turn, dice: {save: [6]}, expect: {a.lacks: [weakened]}}
