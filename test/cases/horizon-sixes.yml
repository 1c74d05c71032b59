- name: each spare six may add 1 damage, and none is spent unasked
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {strength: 5}}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, spend: {damage: 3}, dice: {pool: [6, 6, 6, 6]}, expect: {b.health: 3}}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 6, 6, 1]}, expect: {b.health: 1}}

- name: the first six is the hit, and can't be spent
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, spend: {damage: 2}, dice: {pool: [6, 6, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1]}, refused: overspent}
  expect: {b.health: 6, b.injuries: []}

- name: each six past the crit rolls another d66, and the highest is taken
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit-dice: 1}, dice: {pool: [6, 6, 6, 6]}, refused: needsCrit}
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1, crit-dice: 2}, dice: {pool: [6, 6, 6, 6], injury: [1, 6, 3, 4, 2, 1]}}
  expect: {b.health: 4, b.injuries: [34]}

- name: one point through the armor is enough for the crit
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, items: [protective-clothing]}}
  steps: [{by: a, do: attack, with: pistol, target: b, spend: {crit: 1, damage: 1}, dice: {pool: [6, 6, 6, 6], armor: [6, 6, 1], injury: [2, 1]}}]
  expect: {b.health: 5, b.injuries: [21]}

- name: stress and disarming hold though the armor stops everything
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, items: [protective-clothing, saber]}}
  steps: [{by: a, do: attack, with: pistol, target: b, spend: {stress: 2, disarm: 1}, dice: {pool: [6, 6, 6, 6], armor: [6, 6, 6]}}]
  expect: {b.health: 6, b.mind: 4, b.saber.carry: ground, b.protective-clothing.carry: held}

- name: a six for initiative is +2 from the next round, once
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a]
  steps:
    - {by: a, do: attack, with: pistol, target: b, spend: {initiative: 2}, dice: {pool: [6, 6, 6, 1]}, expect: {a.initiative: 1}}
    - {do: end-turn, expect: {a.initiative: 5}}
    - {do: end-turn, expect: {a.initiative: 5}}

- name: a six grapples in melee only
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, spend: {grapple: 1}, refused: meleeOnly}
    - {by: a, do: attack, with: unarmed, target: b, spend: {grapple: 1}, dice: {pool: [6, 6, 1]}, expect: {b.health: 5, b.has: [grabbed]}}

- name: a blow needs an adjacent target
  cast: {a: {horizon: {}, items: [saber]}, b: {horizon: {}, at: [2, 0]}}
  steps: [{by: a, do: attack, with: saber, target: b, refused: notAdjacent}]

- name: a quick blow is -2 for 1 AP, with a light weapon or none
  cast: {a: {horizon: {}, items: [saber, blade]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: saber, target: b, maneuver: quick, refused: unsuited}
    - {by: a, do: attack, with: blade, target: b, maneuver: aimed, refused: unsuited}
    - {by: a, do: attack, with: blade, target: b, maneuver: quick, dice: {pool: [6]}, expect: {modifier: -2, a.ap: 2, b.health: 4}}
    - {by: a, do: attack, with: unarmed, target: b, maneuver: quick, dice: {pool: [6]}, expect: {a.ap: 1, b.health: 3}}

- name: the third quick blow empties an energy weapon
  cast: {a: {horizon: {}, items: [powered-blade]}, b: {horizon: {}, at: [1, 0]}}
  combat: [a]
  steps:
    - {by: a, do: attack, with: powered-blade, target: b, maneuver: quick, dice: {pool: [1]}}
    - {by: a, do: attack, with: powered-blade, target: b, maneuver: quick, dice: {pool: [1]}, expect: {a.powered-blade.loaded: true}}
    - {by: a, do: attack, with: powered-blade, target: b, maneuver: quick, dice: {pool: [1]}, expect: {a.powered-blade.loaded: false}}
    - {do: end-turn}
    - {by: a, do: attack, with: powered-blade, target: b, refused: empty}

- name: a block cancels one six, and the attacker spends what is left
  cast: {a: {horizon: {}, items: [saber]}, b: {horizon: {}, items: [baton], at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: saber, target: b, defend: {block: 1}, spend: {damage: 2}, dice: {pool: [6, 6, 6, 1], defense: [6, 1, 1, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: saber, target: b, defend: {block: 2}, dice: {pool: [6, 6, 1, 1], defense: [6, 6, 1, 1, 1]}, expect: {sixes: 2, success: false, b.health: 6}}
    - {by: a, do: attack, with: saber, target: b, defend: {block: 1}, spend: {damage: 1}, dice: {pool: [6, 6, 6, 1], defense: [6, 1, 1, 1, 1]}, expect: {b.health: 3}}

- name: a defender can't spend more sixes than he rolled, or counter twice
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: unarmed, target: b, defend: {block: 2}, dice: {pool: [6, 1, 1], defense: [6, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: unarmed, target: b, defend: {counter: 2}, dice: {pool: [6, 1, 1], defense: [6, 6, 1]}, refused: onlyOnce}
  expect: {a.health: 6, b.health: 6}

- name: defending unarmed against a weapon is -2, and a gun counts as unarmed
  cast: {a: {horizon: {}, items: [blade]}, b: {horizon: {}, items: [shotgun], at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: blade, target: b, defend: {counter: 1}, dice: {pool: [1, 1, 1], defense: [6]}, expect: {a.health: 5}}
    - {by: a, do: attack, with: unarmed, target: b, defend: {block: 1}, dice: {pool: [6, 1, 1], defense: [6, 1, 1]}, expect: {b.health: 6}}

- name: armor is rolled against a counter, and both blows land
  cast: {a: {horizon: {}, items: [blade, flight-suit]}, b: {horizon: {}, items: [boarding-axe], at: [1, 0]}}
  steps: [{by: a, do: attack, with: blade, target: b, defend: {counter: 1}, dice: {pool: [6, 1, 1], defense: [6, 6, 6], armor: [6]}}]
  expect: {a.health: 4, b.health: 4}

- name: a counter's crit costs one six more than the weapon's rating
  cast: {a: {horizon: {}}, b: {horizon: {strength: 5}, items: [blade], at: [1, 0]}}
  steps:
    - {by: a, do: attack, with: unarmed, target: b, defend: {counter: 1, crit: 1}, dice: {pool: [1, 1, 1], defense: [6, 6, 6, 1, 1]}, refused: overspent}
    - {by: a, do: attack, with: unarmed, target: b, defend: {crit: 1}, dice: {pool: [1, 1, 1], defense: [6, 6, 6, 6, 1]}, refused: needsCounter}
    - {by: a, do: attack, with: unarmed, target: b, defend: {counter: 1, crit: 1, crit-dice: 1}, dice: {pool: [1, 1, 1], defense: [6, 6, 6, 6, 6], injury: [2, 4, 1, 4]}}
  expect: {a.health: 4, a.injuries: [24]}

- name: a defender disarms only after the blow has landed
  cast: {a: {horizon: {}, items: [saber]}, b: {horizon: {}, items: [blade], at: [1, 0]}}
  steps: [{by: a, do: attack, with: saber, target: b, defend: {disarm: 1}, dice: {pool: [6, 1, 1, 1], defense: [6, 1, 1]}}]
  expect: {b.health: 4, a.saber.carry: ground}

- name: a defender may raise his initiative more than once, and his own turn is the shorter
  cast: {a: {horizon: {}}, b: {horizon: {}, items: [pistol], at: [1, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: unarmed, target: b, defend: {initiative: 2}, dice: {pool: [1, 1, 1], defense: [6, 6, 1]}, expect: {b.initiative: 1}}
    - {do: end-turn, expect: {b.ap: 2}}
    - {do: end-turn, expect: {b.initiative: 5, b.ap: 3}}

- name: the defender spends after the attacker's prayer
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [1, 0]}}
  steps: [{by: a, do: attack, with: unarmed, target: b, pray: true, defend: {block: 1}, dice: {pool: [1, 1, 1], defense: [6, 1, 1], reroll: [6, 6, 1]}}]
  expect: {b.health: 5, darkness: 1}

- name: there is no defense against a shot, with no AP left, or for the broken
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [1, 0]}, c: {horizon: {}, health: 0, at: [0, 1]}}
  combat: [b, a, c]
  steps:
    - {by: b, do: attack, with: unarmed, target: a, dice: {pool: [1, 1, 1]}, expect: {a.ap: 3}}
    - {by: b, do: take-cover, cover: sofa}
    - {do: end-turn}
    - {by: a, do: attack, with: pistol, target: b, defend: {}, refused: meleeOnly}
    - {by: a, do: attack, with: unarmed, target: b, defend: {}, refused: noPoints}
    - {by: a, do: attack, with: unarmed, target: c, defend: {}, refused: forbidden}

- name: an NPC's defense costs 1 DP as well
  cast: {a: {horizon: {}}, n: {npc: soldier, at: [1, 0]}}
  combat: [a, n]
  darkness: 1
  steps:
    - {by: a, do: attack, with: unarmed, target: n, defend: {block: 1}, dice: {pool: [6, 1, 1], defense: [6, 1, 1, 1, 1]}, expect: {n.health: 8, n.ap: 2, darkness: 0}}
    - {by: a, do: attack, with: unarmed, target: n, maneuver: quick, defend: {}, refused: noDarkness}

- name: a six for initiative is +2 from the next round, and changes who goes first
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [b, a]
  steps:
    - {do: end-turn}
    - {by: a, do: attack, with: pistol, target: b, spend: {initiative: 2}, dice: {pool: [6, 6, 6, 1]}, expect: {a.initiative: 1}}
    - {do: end-turn, expect: {a.initiative: 5}}
    - {by: b, do: lie-down, refused: notYourTurn}
    - {by: a, do: lie-down}
    - {do: end-turn}
    - {by: b, do: lie-down}
    - {do: end-turn, expect: {a.initiative: 5}}
