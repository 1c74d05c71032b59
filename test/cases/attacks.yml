# Maneuvers, riders and circumstances.
- name: melee reaches adjacent squares, diagonals too, and a gun has no range limit
  cast: {g: {class: guardsman, items: [sword, laspistol]}, w: {class: winx, at: [1, 1]}, u: {class: unicorn, at: [-2, 0]}, p: {class: pegasus, at: [200, 0]}}
  steps:
    - {by: g, do: attack, with: sword, target: u, refused: notAdjacent}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [5], damage: [3]}, expect: {modifier: 0, w.wounds: 5}}
    - {by: g, do: attack, with: laspistol, target: p, dice: {check: [5], damage: [9]}, expect: {modifier: 0, p.wounds: 5}}

- name: a charge is a full melee action of up to three times Endurance
  cast: {g: {class: guardsman, items: [sword, laspistol]}, w: {class: winx, at: [10, 0]}, u: {class: unicorn, at: [0, 11]}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: sword, target: u, maneuver: charge, to: [0, 10], refused: tooFar}
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [8, 0], refused: chargeEndsApart}
    - {by: g, do: attack, with: laspistol, target: w, maneuver: charge, to: [9, 0], refused: unsuited}
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [9, 0], riders: [called-shot], refused: calledCharge}
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [9, 0], dice: {check: [7], damage: [1]}, expect: {g.at: [9, 0], w.wounds: 3}}
    - {by: g, do: aim, refused: noActions}

- name: a charger who misses is open all the same, until his next turn starts
  cast: {g: {class: guardsman, items: [sword]}, w: {class: winx, items: [fairy-wand], at: [4, 0]}, u: {class: unicorn, items: [laspistol], at: [3, 1]}}
  combat: [g, u]
  steps:
    - {by: g, do: attack, with: sword, target: u, maneuver: charge, to: [2, 0], refused: shortRun}
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [3, 0], riders: [trip], dice: {check: [6]}, expect: {modifier: 0, success: false}}
    - {do: end-turn}
    - {by: u, do: attack, with: horn, target: g, dice: {check: [9]}, expect: {modifier: 1}}
    - {do: end-turn, expect: {g.no-effects: [charged]}}

- name: a multi-attack is a full action with two or more ready weapons, and no long gun joins a blade
  cast: {g: {class: guardsman, items: [sword, knife, lasgun], stowed: [axe]}, w: {class: winx, at: [1, 0]}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: [sword], target: w, maneuver: multi-attack, refused: needTwoWeapons}
    - {by: g, do: attack, with: [sword, axe], target: w, maneuver: multi-attack, refused: notInHand}
    - {by: g, do: attack, with: [sword, lasgun], target: w, maneuver: multi-attack, refused: onlyPistolJoins}
    - {by: g, do: attack, with: [sword, knife], target: w, maneuver: multi-attack, dice: {check: [4, 3], damage: [5]}, expect: {modifiers: [-2, -2], w.wounds: 7}}
    - {by: g, do: aim, refused: noActions}

- name: natural weapons join a multi-attack
  cast: {u: {class: unicorn, items: [knife]}, g: {class: guardsman, at: [1, 0]}}
  steps:
    - {by: u, do: attack, with: [hooves, horn, knife], target: g, dice: {check: [1, 1, 1], damage: [3, 4, 5]}, expect: {modifiers: [-2, -2, -4], g.wounds: 9}}

- name: two pistols fire together, a round each
  cast: {g: {class: guardsman, items: [laspistol, autopistol]}, w: {class: winx}}
  steps: [{by: g, do: attack, with: [laspistol, autopistol], target: w, dice: {check: [3, 3], damage: [4, 5]}}]
  expect: {w.wounds: 5, g.laspistol.ammo: 14, g.autopistol.ammo: 14}

- name: point-blank is for a gun, and not for a shooter in melee
  cast: {g: {class: guardsman, items: [laspistol, sword]}, w: {class: winx, at: [1, 0]}, u: {class: unicorn, at: [-3, 0]}}
  steps:
    - {by: g, do: attack, with: sword, target: w, maneuver: point-blank, refused: unsuited}
    - {by: g, do: attack, with: laspistol, target: u, maneuver: point-blank, refused: engaged}
    - {by: w, do: move, to: [5, 0]}
    - {by: g, do: attack, with: laspistol, target: u, maneuver: point-blank, dice: {check: [9]}, expect: {modifier: 3, odds: 0.8}}

- name: a burst needs a burst weapon and three rounds, and hits once for a margin of 0
  cast: {g: {class: guardsman, items: [lasgun, laspistol], ammo: {lasgun: 8}}, w: {class: winx}}
  steps:
    - {by: g, do: attack, with: laspistol, target: w, maneuver: burst, refused: unsuited}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [6], damage: [1]}, expect: {w.wounds: 1}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [5], damage: [2, 3]}, expect: {w.wounds: 6, g.lasgun.ammo: 2}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, refused: fewRounds}

- name: a called shot rounds its margin down, and multiplies after Endurance and the floor
  cast: {g: {class: guardsman, items: [lasgun]}, p: {class: pegasus}}
  steps:
    - {by: g, do: attack, with: lasgun, target: p, riders: [called-shot], dice: {check: [2], damage: [5]}, expect: {modifier: -2, margin: 1, p.wounds: 3}}
    - {by: g, do: attack, with: lasgun, target: p, riders: [called-shot], bonus: 1, dice: {check: [1], damage: [5]}, expect: {margin: 3, p.wounds: 9}}
    - {by: g, do: attack, with: lasgun, target: p, riders: [called-shot], dice: {check: [1], damage: [1]}, expect: {p.wounds: 9}}

- name: a trip takes 1 Endurance an attack, none on a miss, and adds to a called shot's penalty
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, riders: [trip, called-shot], dice: {check: [2]}, expect: {modifier: -4, w.endurance: 3}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, riders: [trip], dice: {check: [2], damage: [1, 1, 1]}, expect: {modifier: -1, w.wounds: 3, w.endurance: 2, w.slots: 3}}

- name: a stat never falls below 0
  cast: {w: {class: winx, items: [fairy-wand]}, c: {class: commissar}}
  steps:
    - &trip {by: w, do: attack, with: fairy-wand, target: c, riders: [trip], dice: {check: [1], damage: [1]}}
    - *trip
    - *trip
  expect: {c.endurance: 0, c.wounds: 6, c.hits: 12}

- name: the opening of a long gun in melee is for the adjacent enemy, until the shooter's next turn
  cast: {g: {class: guardsman, items: [lasgun]}, e: {class: earth-pony, at: [1, 0]}, w: {class: winx, items: [fairy-wand], at: [9, 9]}}
  combat: [g, w, e]
  steps:
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}, expect: {modifier: -2}}
    - {do: end-turn}
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [9]}, expect: {modifier: -2}}
    - {do: end-turn}
    - {by: e, do: attack, with: hooves, target: g, dice: {check: [9]}, expect: {modifier: 2}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: e, do: attack, with: hooves, target: g, dice: {check: [9]}, expect: {modifier: 0}}

- name: a pistol in melee has no penalty and leaves no opening
  cast: {g: {class: guardsman, items: [laspistol]}, e: {class: earth-pony, at: [1, 0]}}
  steps:
    - {by: g, do: attack, with: laspistol, target: e, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: e, do: attack, with: hooves, target: g, dice: {check: [9]}, expect: {modifier: 0}}

- name: a friend, a corpse, a stunned enemy or one overhead doesn't put a shooter in melee
  cast:
    g: {class: guardsman, items: [lasgun]}
    friend: {class: cleric, at: [-1, 0]}
    corpse: {class: winx, wounds: 21, at: [0, 1]}
    stunned: {class: witch, conditions: [stunned], at: [1, 0]}
    above: {class: pegasus, altitude: 1, at: [1, 1]}
    u: {class: unicorn, at: [9, 9]}
  steps: [{by: g, do: attack, with: lasgun, target: u, dice: {check: [9]}, expect: {modifier: 0}}]

- name: a wild shot draws from the whole chain of a melee, and leaving a melee is free
  cast:
    g: {class: guardsman, items: [lasgun]}
    w: {class: winx, at: [9, 0]}
    c: {class: cleric, at: [10, 0]}
    p: {class: pegasus, at: [11, 0]}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, into-melee: wild, dice: {check: [8]}, expect: {modifier: 2, success: false}}
    - {by: g, do: attack, with: lasgun, target: w, into-melee: wild, dice: {check: [7], pick: [3], damage: [6]}, expect: {p.wounds: 4, w.wounds: 0}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [3], damage: [6]}, expect: {modifier: -2, w.wounds: 6}}
    - {by: w, do: move, to: [9, 5], expect: {w.wounds: 6}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}, expect: {modifier: 0}}

- name: with no map, the shooter says who is in melee
  cast: {g: {class: guardsman, items: [lasgun], token: false}, e: {class: earth-pony, token: false}, c: {class: cleric, token: false}}
  steps:
    - {by: g, do: attack, with: lasgun, target: e, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: attack, with: lasgun, target: e, into-melee: wild, others: [c], dice: {check: [7], pick: [2], damage: [5]}, expect: {c.wounds: 4}}
    - {by: g, do: attack, with: lasgun, target: e, in-melee: true, dice: {check: [9]}, expect: {modifier: -2}}
    - {by: e, do: attack, with: hooves, target: g, dice: {check: [9]}, expect: {modifier: 2}}

- name: grenades and powers ignore both melee circumstances
  cast:
    i: {class: inquisitor, items: [melta-grenade, spasm]}
    e: {class: earth-pony, at: [-1, 0]}
    p: {class: pegasus, at: [3, 0]}
    g: {class: guardsman, at: [4, 0]}
  steps:
    - {by: i, do: cast, power: spasm, target: p, dice: {cast: [1]}, expect: {modifier: 0}}
    - {by: i, do: attack, with: melta-grenade, maneuver: throw, target: p, dice: {check: [10], table: [1]}, expect: {modifier: 0}}

- name: a thrown knife does its melee damage up to four times Endurance, and stays where it fell
  cast: {g: {class: guardsman, items: [knife, sword]}, w: {class: winx, at: [12, 0]}, u: {class: unicorn, at: [0, 13]}}
  steps:
    - {by: g, do: attack, with: sword, target: w, maneuver: throw, refused: unsuited}
    - {by: g, do: attack, with: knife, target: u, maneuver: throw, refused: outOfRange}
    - {by: g, do: attack, with: knife, target: w, maneuver: throw, dice: {check: [5], damage: [4]}, expect: {modifier: 0, w.wounds: 6, g.knife.at: [12, 0]}}
    - {by: g, do: attack, with: knife, target: w, maneuver: throw, refused: onTheGround}

- name: a missed throw scatters as far as the check failed by
  cast: {g: {class: guardsman, items: [knife, dagger]}, w: {class: winx}}
  steps:
    - {by: g, do: attack, with: knife, target: w, maneuver: throw, dice: {check: [8], table: [3]}, expect: {says: Line.scatter, g.knife.at: [13, 0]}}
    - {by: g, do: attack, with: dagger, target: w, maneuver: throw, dice: {check: [7], table: [8]}, expect: {g.dagger.at: [8, -2], w.wounds: 0}}

- name: a grenade that misses explodes where it lands, friend or foe
  cast: {g: {class: guardsman, items: [frag-grenade]}, w: {class: winx, at: [7, 0]}, c: {class: cleric, at: [0, 1]}}
  steps: [{by: g, do: attack, with: frag-grenade, maneuver: throw, to: [7, 0], dice: {check: [9], table: [7], damage: [5, 5]}}]
  expect: {w.wounds: 0, g.wounds: 7, c.wounds: 6, g.frag-grenade.ammo: 1}

- name: a grenade takes no riders, and a slot holds two
  cast: {g: {class: guardsman, items: [frag-grenade]}, w: {class: winx}}
  steps:
    - {by: g, do: attack, with: frag-grenade, maneuver: throw, target: w, riders: [called-shot], refused: grenadeRiders}
    - {by: g, do: attack, with: frag-grenade, maneuver: throw, target: w, riders: [trip], refused: grenadeRiders}
    - {by: g, do: attack, with: frag-grenade, maneuver: throw, target: w, dice: {check: [1], damage: [2, 2]}, expect: {g.slots-used: 1}}
    - {by: g, do: attack, with: frag-grenade, maneuver: throw, target: w, dice: {check: [1], damage: [2, 2]}, expect: {g.slots-used: 0, w.wounds: 2}}
    - {by: g, do: attack, with: frag-grenade, maneuver: throw, target: w, refused: true}

- name: a blast rolls damage once, and each victim has his own cover from its centre
  cast:
    g: {class: guardsman, items: [frag-grenade]}
    behind: {class: winx, at: [12, 0]}
    far-wall: {prop: house-wall, at: [11, 0]}
    before: {class: pegasus, at: [8, 0]}
    near-wall: {prop: house-wall, at: [7, 0]}
  steps: [{by: g, do: attack, with: frag-grenade, maneuver: throw, to: [10, 0], dice: {check: [5], damage: [6, 6]}}]
  expect: {behind.wounds: 5, far-wall.cover: 16, before.wounds: 7, near-wall.cover: 16}

- name: a melta grenade reaches two squares, and each victim checks against the fire
  cast: {g: {class: guardsman, items: [melta-grenade]}, w: {class: winx}, p: {class: pegasus, at: [12, 2]}, u: {class: unicorn, at: [13, 0]}}
  steps: [{by: g, do: attack, with: melta-grenade, maneuver: throw, to: [10, 0], dice: {check: [5], damage: [5], resist: [4, 5]}}]
  expect: {w.wounds: 5, w.has: [burning], p.wounds: 3, p.lacks: [burning], u.wounds: 0}

- name: with no map, the thrower names who is in the blast
  cast: {g: {class: guardsman, items: [frag-grenade], token: false}, w: {class: winx, token: false}, p: {class: pegasus, token: false}, u: {class: unicorn, token: false}}
  steps:
    - {by: g, do: attack, with: frag-grenade, target: w, others: [p], dice: {check: [5], damage: [4, 5]}, expect: {w.wounds: 6, p.wounds: 4, u.wounds: 0}}
    - {by: g, do: attack, with: frag-grenade, target: w, dice: {check: [9]}, expect: {w.wounds: 6, says: Line.emptyBlast}}

- name: a wall of the scene stops a shot
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  walls: [[5, -3, 5, 3]]
  steps: [{by: g, do: attack, with: lasgun, target: w, expect: {refused: wall}}]
