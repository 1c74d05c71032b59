- name: three AP come back with the round, not the turn
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {by: b, do: lie-down, refused: notYourTurn}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1]}, expect: {a.ap: 1}}
    - {by: a, do: attack, with: pistol, target: b, refused: noPoints}
    - {by: a, do: lie-down, expect: {a.ap: 0, a.has: [prone]}}
    - {by: a, do: stand-up, refused: noPoints}
    - {do: end-turn, expect: {a.ap: 0, b.ap: 3}}
    - {do: end-turn, expect: {a.ap: 3}}
    - {by: a, do: stand-up, expect: {a.ap: 2, a.lacks: [prone]}}

- name: AP are not counted outside a combat
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1]}}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1]}}
  expect: {b.health: 2}

- name: initiative is a d6 and the bonus of the weapon in hand
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}, c: {horizon: {}, items: [saber], stowed: [pocket-pistol]}}
  combat: [a, b, c]
  steps:
    - {by: a, do: roll-initiative, dice: {table: [4]}, expect: {a.initiative: 5}}
    - {by: b, do: roll-initiative, dice: {table: [6]}, expect: {b.initiative: 8}}
    - {by: c, do: roll-initiative, dice: {table: [3]}, expect: {c.initiative: 3}}

- name: surprise is +2 to initiative in the first round only
  cast: {a: {horizon: {}}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {do: surprise, target: a, expect: {a.initiative: 4}}
    - {do: end-turn, expect: {a.initiative: 4}}
    - {do: end-turn, expect: {a.initiative: 2}}
    - {do: surprise, target: b, refused: tooLateToSurprise}

- name: a move is 10 m for 1 AP
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [20, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: move, to: [6, 0], refused: tooFar}
    - {by: a, do: move, to: [5, 0], expect: {a.at: [5, 0], a.ap: 2}}
    - {by: a, do: move, to: [10, 0]}
    - {by: a, do: move, to: [15, 0], expect: {a.ap: 0}}
    - {by: a, do: move, to: [16, 0], refused: noPoints}

- name: sneaking and crawling are half speed
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: move, option: sneak, to: [3, 0], refused: tooFarLimited}
    - {by: a, do: move, option: sneak, to: [2, 0]}
    - {by: a, do: lie-down}
    - {by: a, do: move, to: [5, 0], refused: tooFarLimited}
    - {by: a, do: move, to: [4, 0], expect: {a.at: [4, 0]}}

- name: rough ground is half speed
  scene: {rough: true}
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: move, to: [3, 0], refused: tooFarLimited}
    - {by: a, do: move, to: [2, 0], expect: {a.at: [2, 0]}}

- name: darkness is half speed
  scene: {dark: true}
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: move, to: [3, 0], refused: tooFarLimited}
    - {by: a, do: move, to: [2, 0], expect: {a.at: [2, 0]}}

- name: an attack in the dark needs an observation roll, takes -3, and reaches short range at most
  scene: {dark: true}
  cast: {a: {horizon: {wits: 2, agility: 5}, items: [rail-rifle]}, b: {horizon: {}}, c: {horizon: {}, at: [0, 11]}}
  steps:
    - {by: a, do: attack, with: rail-rifle, target: c, refused: bandLimit}
    - {by: a, do: attack, with: rail-rifle, target: b, dice: {rider: [1, 1]}, expect: {b.health: 6}}
    - {by: a, do: attack, with: rail-rifle, target: b, dice: {rider: [6, 1], pool: [6, 1, 1]}, expect: {modifier: -3, b.health: 3}}

- name: a blow in the dark is no easier
  scene: {dark: true}
  cast: {a: {horizon: {strength: 5}}, b: {horizon: {}, at: [1, 0]}}
  steps: [{by: a, do: attack, with: unarmed, target: b, dice: {rider: [6, 1, 1], pool: [6, 1]}, expect: {modifier: -3, b.health: 5}}]

- name: in zero gravity a failed dexterity roll loses the move and its AP
  scene: {zeroG: true}
  cast: {a: {horizon: {dexterity: 1}}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {by: a, do: move, to: [5, 0], dice: {rider: [1, 1, 1, 1]}, expect: {a.at: [0, 0], a.ap: 2}}
    - {by: a, do: move, to: [5, 0], dice: {rider: [6, 1, 1, 1]}, expect: {a.at: [5, 0], a.ap: 1}}

- name: in zero gravity an attack needs the roll too, and looking about does not
  scene: {zeroG: true}
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: roll, skill: observation, dice: {pool: [1, 1, 1]}}
    - {by: a, do: attack, with: pistol, target: b, dice: {rider: [1, 1, 1]}, expect: {a.ap: 1, b.health: 6}}
    - {do: end-turn}
    - {by: b, do: attack, with: pistol, target: a, dice: {rider: [6, 1, 1], pool: [6, 1, 1, 1]}, expect: {a.health: 4}}

- name: drawing, stowing and picking up cost 1 AP, and dropping nothing
  cast: {a: {horizon: {}, stowed: [pistol]}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: pistol, target: b, refused: notInHand}
    - {by: a, do: draw, with: pistol, expect: {a.ap: 2, a.pistol.carry: held}}
    - {by: a, do: drop, with: pistol, expect: {a.ap: 2, a.pistol.carry: ground}}
    - {by: a, do: pick-up, with: pistol, expect: {a.ap: 1, a.pistol.carry: held}}
    - {by: a, do: stow, with: pistol, expect: {a.ap: 0, a.pistol.carry: stowed}}

- name: another's dropped gun is picked up from beside it
  cast: {a: {horizon: {}}, b: {horizon: {}, items: [pistol], at: [3, 0]}}
  steps:
    - {by: b, do: drop, with: pistol}
    - {by: a, do: pick-up, with: pistol, refused: notAdjacent}
    - {by: a, do: move, to: [2, 0]}
    - {by: a, do: pick-up, with: pistol, expect: {a.pistol.carry: held, b.pistol.carry: none}}

- name: reloading costs 2 AP, and no magazine unless they are counted
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a, b]
  darkness: 1
  steps:
    - {by: a, do: reload, with: pistol, refused: loadedAlready}
    - {do: darkness, option: empty-magazine, target: a, with: pistol}
    - {by: a, do: reload, with: pistol, expect: {a.ap: 1, a.pistol.loaded: true}}

- name: counted magazines run out
  settings: {countMagazines: true}
  cast: {a: {horizon: {}, items: [pistol], magazines: {pistol: 1}}}
  darkness: 2
  steps:
    - {do: darkness, option: empty-magazine, target: a, with: pistol}
    - {by: a, do: reload, with: pistol, expect: {a.pistol.loaded: true}}
    - {do: darkness, option: empty-magazine, target: a, with: pistol}
    - {by: a, do: reload, with: pistol, refused: noAmmunition}

- name: clearing a jam takes 3 AP and a technology roll
  cast: {a: {horizon: {technology: 1}, items: [pistol]}}
  combat: [a]
  darkness: 3
  steps:
    - {do: darkness, option: jam, target: a, with: pistol}
    - {by: a, do: clear-jam, with: pistol, dice: {pool: [1, 1, 1, 1]}, expect: {a.ap: 0, a.pistol.jammed: true}}
    - {do: end-turn}
    - {by: a, do: clear-jam, with: pistol, dice: {pool: [6, 1, 1, 1]}, expect: {a.pistol.jammed: false}}

- name: ramming is a pilot roll for 2 AP, and does a fifth of the hit points rounded up
  cast: {a: {horizon: {pilot: 1}}, b: {horizon: {}, at: [1, 0]}}
  combat: [a, b]
  steps: [{by: a, do: ram, target: b, amount: 8, dice: {pool: [6, 1, 1, 1]}}]
  expect: {a.ap: 1, b.health: 4}

- name: withdrawing offers an attack of opportunity, at +2 for 1 AP
  cast: {a: {horizon: {}}, b: {horizon: {}, items: [saber], at: [1, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: move, to: [0, 1], expect: {reactions: {}}}
    - {by: a, do: move, to: [-4, 1], expect: {reactions: {b: opportunity}}}
    - {by: b, do: opportunity, with: saber, target: a, dice: {pool: [6, 1, 1, 1, 1, 1]}, expect: {modifier: 2, b.ap: 2, a.health: 4}}

- name: one withdrawal is one attack of opportunity
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [1, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: move, to: [-4, 0]}
    - {by: b, do: opportunity, with: unarmed, target: a, dice: {pool: [1, 1, 1, 1, 1]}}
    - {by: b, do: opportunity, with: unarmed, target: a, refused: noOpportunity}
    - {by: a, do: move, to: [0, 0]}
    - {by: a, do: move, to: [-4, 0]}
    - {by: b, do: opportunity, with: unarmed, target: a, dice: {pool: [1, 1, 1, 1, 1]}, expect: {b.ap: 1}}

- name: a foe who only stands there gives no opportunity
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [1, 0]}}
  combat: [a, b]
  steps: [{by: b, do: opportunity, with: unarmed, target: a, refused: noOpportunity}]

- name: passing by offers it to foes who can fight, and not to friends
  cast:
    a: {horizon: {}, disposition: friendly}
    foe: {horizon: {}, disposition: hostile, at: [2, 1]}
    friend: {horizon: {}, disposition: friendly, at: [2, -1]}
    down: {horizon: {}, disposition: hostile, health: 0, at: [3, -1]}
    far: {horizon: {}, disposition: hostile, at: [2, 3]}
  combat: [a, foe, friend, down, far]
  steps:
    - {by: a, do: move, to: [5, 0], expect: {reactions: {foe: opportunity}}}
    - {by: far, do: opportunity, with: unarmed, target: a, refused: noOpportunity}

- name: an NPC's attack of opportunity costs 1 DP as well
  cast: {a: {horizon: {}}, n: {npc: soldier, at: [1, 0]}}
  combat: [a, n]
  steps:
    - {by: a, do: move, to: [-3, 0], expect: {reactions: {}}}
    - {by: a, do: move, to: [0, 0]}
    - {do: darkness, option: adjust, amount: 1}
    - {by: a, do: move, to: [-3, 0], expect: {reactions: {n: opportunity}}}
    - {by: n, do: opportunity, with: unarmed, target: a, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {n.ap: 2, darkness: 0}}

- name: overwatch costs 1 AP and its shot 2, which ends it
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [8, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: overwatch, to: [5, 0], expect: {a.ap: 2, a.has: [overwatch]}}
    - {do: end-turn}
    - {by: b, do: move, to: [6, 0], expect: {reactions: {a: overwatch}}}
    - {by: a, do: attack, maneuver: overwatch, with: pistol, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
  expect: {a.ap: 0, a.lacks: [overwatch], b.health: 4}

- name: overwatch covers 90 degrees, and lasts until the watcher's next turn
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [0, 6]}}
  combat: [b, a]
  steps:
    - {do: end-turn}
    - {by: a, do: overwatch, to: [5, 0]}
    - {do: end-turn, expect: {a.has: [overwatch]}}
    - {by: b, do: move, to: [4, 6], expect: {reactions: {}}}
    - {by: a, do: attack, maneuver: overwatch, with: pistol, target: b, refused: outOfSector}
    - {by: b, do: move, to: [7, 6], expect: {reactions: {a: overwatch}}}
    - {do: end-turn, expect: {a.lacks: [overwatch]}}

- name: another action, damage or melee ends overwatch
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}, at: [-1, 0]}}
  steps:
    - {by: b, do: overwatch, to: [5, 0], refused: noGun}
    - {by: a, do: overwatch, to: [5, 0]}
    - {do: damage, target: a, amount: 1, expect: {a.lacks: [overwatch]}}
    - {by: a, do: overwatch, to: [5, 0]}
    - {by: b, do: attack, with: unarmed, target: a, dice: {pool: [1, 1, 1]}, expect: {a.lacks: [overwatch]}}
    - {by: a, do: overwatch, to: [5, 0]}
    - {by: a, do: lie-down, expect: {a.lacks: [overwatch]}}
    - {by: a, do: attack, maneuver: overwatch, with: pistol, target: b, refused: notWatching}

- name: the end of the battle ends overwatch and a stun, but not an injury
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {by: a, do: overwatch, to: [5, 0]}
    - {do: injure, target: b, option: injury-31}
    - {do: end-battle}
  expect: {a.lacks: [overwatch], b.lacks: [stunned], b.injuries: [31]}
