- name: range bands are inclusive, and cost 0, -1 and -2
  cast:
    a: {horizon: {}, items: [rail-rifle]}
    m20: {horizon: {}, at: [10, 0]}
    m22: {horizon: {}, at: [11, 0]}
    m100: {horizon: {}, at: [50, 0]}
    m102: {horizon: {}, at: [51, 0]}
    m1000: {horizon: {}, at: [500, 0]}
  steps:
    - {by: a, do: attack, with: rail-rifle, target: m20, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0, odds: 0.518}}
    - {by: a, do: attack, with: rail-rifle, target: m22, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: attack, with: rail-rifle, target: m100, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: attack, with: rail-rifle, target: m102, dice: {pool: [1, 1]}, expect: {modifier: -2}}
    - {by: a, do: attack, with: rail-rifle, target: m1000, dice: {pool: [1, 1]}, expect: {modifier: -2}}

- name: with no map the band is named
  cast: {a: {horizon: {agility: 5}, items: [rail-pistol, pistol], token: false}, b: {horizon: {}, token: false}}
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, band: long, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: attack, with: rail-pistol, target: b, band: extreme, dice: {pool: [1]}, expect: {modifier: -5}}
    - {by: a, do: attack, with: pistol, target: b, band: extreme, refused: outOfReach}
    - {by: a, do: attack, with: pistol, target: b, band: close, riders: [engaged], dice: {pool: [1, 1, 1]}, expect: {modifier: -3}}

- name: a target's size is -1, +1 or +2 to a shot, and nothing to a blow
  cast: {a: {horizon: {}, items: [pistol]}, s: {horizon: {}, bulk: small, at: [5, 0]}, l: {horizon: {}, bulk: large, at: [0, 5]}, h: {horizon: {}, bulk: huge, at: [5, 5]}}
  steps:
    - {by: a, do: attack, with: pistol, target: s, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: a, do: attack, with: pistol, target: l, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: a, do: attack, with: pistol, target: h, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: a, do: move, to: [4, 4]}
    - {by: a, do: attack, with: unarmed, target: h, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: a shot at close range is -3 when engaged, and +3 at someone unaware
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1]}, expect: {modifier: -3}}
    - {by: a, do: attack, with: pistol, target: b, maneuver: aimed, refused: engaged}
    - {by: a, do: attack, with: pistol, target: b, riders: [unaware], dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 3}}

- name: a broken foe engages nobody, and is +3 to shoot from close by only
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, health: 0, at: [1, 0]}, c: {horizon: {}, health: 0, at: [5, 0]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 3}}
    - {by: a, do: attack, with: pistol, target: c, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}

- name: a friend at his side does not engage the shooter
  cast: {a: {horizon: {}, items: [pistol], disposition: friendly}, b: {horizon: {}, disposition: hostile}, c: {horizon: {}, disposition: friendly, at: [0, 1]}}
  combat: [a, b]
  steps: [{by: a, do: attack, with: pistol, target: b, maneuver: aimed, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2, a.ap: 0}}]

- name: a wall stops a shot
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  walls: [[5, -3, 5, 3]]
  steps: [{by: a, do: attack, with: pistol, target: b, refused: wall}]

- name: a quick shot is -2 for 1 AP within short range, and the third in a round empties the gun
  cast: {a: {horizon: {}, items: [rail-rifle]}, b: {horizon: {}}, c: {horizon: {}, at: [0, 11]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-rifle, target: c, maneuver: quick, refused: bandLimit}
    - {by: a, do: attack, with: rail-rifle, target: b, maneuver: quick, dice: {pool: [1, 1]}, expect: {modifier: -2, a.ap: 2}}
    - {by: a, do: attack, with: rail-rifle, target: b, maneuver: quick, dice: {pool: [1, 1]}, expect: {a.rail-rifle.loaded: true}}
    - {by: a, do: attack, with: rail-rifle, target: b, maneuver: quick, dice: {pool: [6, 1]}, expect: {a.rail-rifle.loaded: false, b.health: 3}}

- name: quick shots are counted anew each round
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a]
  steps:
    - {by: a, do: attack, with: pistol, target: b, maneuver: quick, dice: {pool: [1, 1]}}
    - {by: a, do: attack, with: pistol, target: b, maneuver: quick, dice: {pool: [1, 1]}}
    - {do: end-turn}
    - {by: a, do: attack, with: pistol, target: b, maneuver: quick, dice: {pool: [1, 1]}, expect: {a.pistol.loaded: true}}

- name: automatic fire needs an automatic weapon, long range at most, and 3 AP
  cast: {a: {horizon: {agility: 5, ranged-combat: 2}, items: [carbine, pistol]}, b: {horizon: {}, at: [11, 0]}, c: {horizon: {}, at: [51, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: pistol, target: b, maneuver: auto, refused: unsuited}
    - {by: a, do: attack, with: carbine, target: c, maneuver: auto, refused: true}
    - {by: a, do: attack, with: carbine, target: b, maneuver: auto, dice: {pool: [1, 1], extra: [2, 6]}, expect: {modifier: -6, success: true}}
  expect: {a.ap: 0, a.carbine.loaded: true, b.health: 3}

- name: a prayer comes before the dice of automatic fire, and a 1 in the pool empties nothing
  cast: {a: {horizon: {}, items: [carbine]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: carbine, target: b, maneuver: auto, pray: true, spend: {damage: 1}, dice: {pool: [1, 1], reroll: [6, 1], extra: [3, 6]}, expect: {sixes: 2}}
  expect: {b.health: 2, a.carbine.loaded: true, darkness: 1}

- name: the sixes of automatic fire pass to a second target, whose first is the hit
  cast: {a: {horizon: {}, items: [carbine]}, b: {horizon: {}}, c: {horizon: {}, items: [flight-suit], at: [10, 1]}}
  steps:
    - {by: a, do: attack, with: carbine, target: b, maneuver: auto, spend: {damage: 1, pass: 1}, dice: {pool: [6, 6], extra: [6], armor: [6]}}
  expect: {b.health: 2, c.health: 4}

- name: automatic fire does not pass to someone past close range of the target
  cast: {a: {horizon: {}, items: [carbine]}, b: {horizon: {}}, c: {horizon: {}, at: [10, 2]}}
  steps: [{by: a, do: attack, with: carbine, target: b, maneuver: auto, spend: {pass: 1}, dice: {pool: [6, 6]}, refused: true}]
  expect: {b.health: 6, c.health: 6}

- name: taking cover costs 1 AP, and moving ends it
  cast: {a: {horizon: {}}}
  combat: [a]
  steps:
    - {by: a, do: take-cover, cover: door, expect: {a.ap: 2, a.has: [in-cover]}}
    - {by: a, do: move, to: [1, 0], expect: {a.lacks: [in-cover]}}

- name: cover is a rest for any shot but a quick one
  cast: {a: {horizon: {}, items: [pistol], cover: sofa}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 1}}
    - {by: a, do: attack, with: pistol, target: b, maneuver: aimed, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {modifier: 3}}
    - {by: a, do: attack, with: pistol, target: b, maneuver: quick, dice: {pool: [1, 1]}, expect: {modifier: -2}}

- name: cover is no help against a blow
  cast: {a: {horizon: {}}, b: {horizon: {}, items: [flight-suit], cover: bunker, at: [1, 0]}}
  steps: [{by: a, do: attack, with: unarmed, target: b, dice: {pool: [6, 1, 1], armor: [1]}, expect: {b.health: 5}}]

- name: cover on the map counts once it is taken, and only from its far side
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [6, 0]}, d: {prop: door, at: [5, 0]}, c: {horizon: {}, items: [pistol], at: [12, 0]}}
  steps:
    - {by: b, do: take-cover}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 1, 1, 1]}, expect: {b.health: 5}}
    - {by: c, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {b.health: 3}}

- name: the seven covers roll 2 to 8 dice
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  steps:
    - {do: set-cover, target: b, cover: sofa}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6]}}
    - {do: set-cover, target: b, cover: table}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1]}}
    - {do: set-cover, target: b, cover: door}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1]}}
    - {do: set-cover, target: b, cover: inner-wall}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1, 1]}}
    - {do: set-cover, target: b, cover: outer-wall}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1, 1, 1]}}
    - {do: set-cover, target: b, cover: thick-wall}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1, 1, 1, 1]}}
    - {do: set-cover, target: b, cover: bunker}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1, 1, 1, 1, 1]}}
  expect: {b.health: 6}

- name: the four armors roll 1, 3, 4 and 6 dice, and only one suit counts
  cast:
    a: {horizon: {}, items: [pistol]}
    b: {horizon: {}, items: [flight-suit], at: [5, 0]}
    c: {horizon: {}, items: [protective-clothing], stowed: [heavy-armor], at: [5, 1]}
    d: {horizon: {}, items: [light-armor], at: [5, 2]}
    e: {horizon: {}, items: [flight-suit, heavy-armor], at: [5, 3]}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1], armor: [1]}, expect: {b.health: 4}}
    - {by: a, do: attack, with: pistol, target: c, dice: {pool: [6, 1, 1, 1], armor: [6, 1, 1]}, expect: {c.health: 5}}
    - {by: a, do: attack, with: pistol, target: d, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 1, 1]}, expect: {d.health: 6}}
    - {by: a, do: attack, with: pistol, target: e, dice: {pool: [6, 1, 1, 1], armor: [6, 6, 6, 6, 6, 1]}, expect: {e.health: 6}}

- name: armor is rolled for the broken too
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, items: [protective-clothing], health: 0}}
  steps: [{by: a, do: attack, with: pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1], armor: [6, 6, 1]}, expect: {b.injuries: []}}]

- name: the numbers of the weapon unarmed
  cast: {a: {horizon: {strength: 5, agility: 5}}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 5}}
    - {by: a, do: attack, with: unarmed, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: unarmed, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 6, 1], injury: [1, 4]}, expect: {b.health: 5, b.injuries: [14]}}

- name: the numbers of the weapon blade
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [blade]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 4}}
    - {by: a, do: attack, with: blade, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: blade, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon baton
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [baton]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: baton, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: baton, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 5, b.injuries: [14]}}

- name: the numbers of the weapon saber
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [saber]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: saber, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: saber, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon boarding-axe
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [boarding-axe]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: boarding-axe, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: boarding-axe, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1], injury: [1, 4]}, expect: {b.health: 3, b.injuries: [14]}}

- name: the numbers of the weapon powered-blade
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [powered-blade]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 4}}
    - {by: a, do: attack, with: powered-blade, target: b, spend: {crit: 1}, dice: {pool: [6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: powered-blade, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon powered-saber
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [powered-saber]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: powered-saber, target: b, spend: {crit: 1}, dice: {pool: [6, 1, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: powered-saber, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon pocket-pistol
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [pocket-pistol]}, b: {horizon: {}, at: [10, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 5}}
    - {by: a, do: attack, with: pocket-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: pocket-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon pistol
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [pistol]}, b: {horizon: {}, at: [10, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 4}}
    - {by: a, do: attack, with: pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon rail-pistol
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [rail-pistol]}, b: {horizon: {}, at: [50, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon carbine
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [carbine]}, b: {horizon: {}, at: [10, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: carbine, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: carbine, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 3, b.injuries: [14]}}

- name: the numbers of the weapon shotgun
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [shotgun]}, b: {horizon: {}, at: [10, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: shotgun, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: shotgun, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 4, b.injuries: [14]}}

- name: the numbers of the weapon rail-rifle
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [rail-rifle]}, b: {horizon: {}, at: [51, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: rail-rifle, target: b, spend: {crit: 1}, dice: {pool: [6, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: rail-rifle, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 4]}, expect: {b.health: 3, b.injuries: [14]}}

- name: the numbers of the weapon machine-gun
  cast: {a: {horizon: {strength: 5, agility: 5}, items: [machine-gun]}, b: {horizon: {}, at: [10, 0]}}
  combat: [a]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [3]}, expect: {a.initiative: 3}}
    - {by: a, do: attack, with: machine-gun, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: machine-gun, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 6, 1, 1, 1], injury: [1, 4]}, expect: {b.health: 2, b.injuries: [14]}}
