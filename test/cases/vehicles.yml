# Vehicles. Their numbers are the compendium's suggestions: the Chimera has Endurance 7 and 24 hits, the Valkyrie 5 and 20.
- name: vehicle-operator boards an adjacent, empty vehicle, and leaves it for a square beside it
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}, g: {class: guardsman, at: [0, 1]}, second: {class: pilot, at: [3, 0]}, far: {class: pilot, at: [4, 0]}}
  steps:
    - {by: g, do: board, target: v, refused: notAnOperator}
    - {by: far, do: board, target: v, refused: notAdjacent}
    - {by: p, do: leave, refused: notAboard}
    - {by: p, do: board, target: v, expect: {p.aboard: v}}
    - {by: second, do: board, target: v, refused: piloted}
    - {by: p, do: leave, expect: {p.aboard: none}}
    - {by: p, do: board, target: v}

- name: vehicle-operator moves and checks with the vehicle's Endurance, and hits land on the vehicle
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}, w: {class: winx, items: [lasgun], at: [30, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: check, stat: endurance, dice: {check: [7]}, expect: {success: true, odds: 0.7}}
    - {by: p, do: move, to: [16, 0], refused: tooFar}
    - {by: p, do: move, to: [15, 0], expect: {v.at: [15, 0], p.at: [15, 0]}}
    - {by: w, do: attack, with: lasgun, target: p, dice: {check: [2], damage: [9]}, expect: {v.wounds: 5, p.wounds: 0}}
    - {by: w, do: attack, with: lasgun, target: v, dice: {check: [2], damage: [5]}, expect: {v.wounds: 6, p.wounds: 0}}

- name: vehicle-operator fires the built-in weapons with his own Combat, and not his own gun
  cast: {p: {class: pilot, items: [laspistol]}, v: {vehicle: chimera, at: [1, 0]}, w: {class: winx}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: attack, with: laspistol, target: w, refused: aboard}
    - {by: p, do: attack, with: chimera-multilaser, target: w, maneuver: burst, dice: {check: [4], damage: [2, 3]}, expect: {w.wounds: 7, v.chimera-multilaser.ammo: 12}}
    - {by: p, do: attack, with: chimera-flamer, target: w, dice: {check: [4], damage: [1], resist: [9]}, expect: {w.wounds: 8, w.has: [burning]}}

- name: a blast hurts a vehicle once, and not its pilot
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}, s: {class: specialist, items: [frag-grenade], at: [12, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: s, do: attack, with: frag-grenade, to: [2, 0], dice: {check: [4], damage: [6, 6]}, expect: {v.wounds: 5, p.wounds: 0}}

- name: the four vehicles have their suggested hits, and only aircraft fly
  cast: {p: {class: pilot}, russ: {vehicle: leman-russ, at: [1, 0]}, a: {vehicle: aquila}, v: {vehicle: valkyrie}, c: {vehicle: chimera}}
  steps:
    - {by: p, do: board, target: russ}
    - {by: p, do: flight, refused: cannotFly}
  expect: {russ.hits: 30, a.hits: 16, v.hits: 20, c.hits: 24}

- name: vehicle-operator is left at his hits when the vehicle is destroyed on the ground
  cast: {p: {class: pilot, wounds: 3}, v: {vehicle: chimera, at: [1, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {do: damage, target: v, amount: 23, expect: {p.aboard: v, p.wounds: 3}}
    - {do: damage, target: v, amount: 1, expect: {v.has: [dead], p.aboard: none, p.wounds: 14, p.lacks: [critical]}}
    - {by: p, do: board, target: v, refused: wrecked}

- name: a wreck doesn't heal a pilot who is above his hits
  cast: {p: {class: pilot, wounds: 16}, v: {vehicle: chimera, at: [1, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {do: damage, target: v, amount: 24, expect: {p.wounds: 16}}

- name: vehicle-operator takes a d10 more for each level when the vehicle is destroyed in the air
  cast: {p: {class: pilot}, v: {vehicle: valkyrie, at: [1, 0]}, w: {class: winx, items: [lasgun]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: flight}
    - {by: w, do: attack, with: lasgun, target: p, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: p, do: flight, expect: {v.altitude: 2}}
    - {by: p, do: leave, refused: landFirst}
    - {do: damage, target: v, amount: 20, dice: {damage: [2, 3]}, expect: {p.wounds: 19, p.has: [critical], p.altitude: 0, v.altitude: 0}}

- name: ram needs a Pathos check and then a charge, and a miss costs the vehicle nothing
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}, e: {class: pegasus, at: [10, 0]}}
  steps:
    - {by: p, do: ram, target: e, refused: notAboard}
    - {by: p, do: board, target: v}
    - {by: p, do: ram, target: e, to: [8, 0], dice: {check: [4]}, expect: {v.at: [1, 0]}}
    - {by: p, do: ram, target: e, to: [8, 0], dice: {check: [3], rider: [7]}, expect: {modifiers: [0, 2], v.at: [8, 0], v.wounds: 0, e.wounds: 0}}
    - {by: p, do: ram, target: e, to: [8, 0], refused: shortRun}

- name: ram does the vehicle's full hits, unreduced, and costs it half of them
  cast: {p: {class: pilot}, v: {vehicle: chimera, wounds: 5, at: [1, 0]}, e: {class: pegasus, at: [10, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: ram, target: e, to: [8, 0], dice: {check: [3], rider: [6]}, expect: {e.wounds: 24, v.wounds: 17, p.wounds: 0}}

- name: ram levels a fortification, and may wreck the vehicle
  cast: {p: {class: pilot}, v: {vehicle: chimera, wounds: 12, at: [1, 0]}, wall: {prop: house-wall, at: [10, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: ram, target: wall, to: [8, 0], dice: {check: [3], rider: [6]}, expect: {wall.cover: 0, v.has: [dead], p.wounds: 14}}

- name: repair heals a vehicle by the margin and 1
  cast: {s: {class: specialist}, v: {vehicle: chimera, wounds: 10, at: [1, 0]}}
  steps:
    - {by: s, do: repair, target: v, dice: {check: [5]}, expect: {v.wounds: 10}}
    - {by: s, do: repair, target: v, dice: {check: [4]}, expect: {v.wounds: 9}}
    - {by: s, do: repair, target: v, dice: {check: [1]}, expect: {v.wounds: 5}}

- name: repair jams a vehicle after a melee attack that does no damage, and clears that jam
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}, s: {class: specialist, at: [3, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: s, do: repair, target: v, option: sabotage, dice: {check: [5]}, expect: {v.jammed: false}}
    - {by: s, do: repair, target: v, option: sabotage, dice: {check: [4], rider: [5]}, expect: {v.jammed: false}}
    - {by: s, do: repair, target: v, option: sabotage, dice: {check: [4], rider: [4]}, expect: {v.jammed: true, v.wounds: 0}}
    - {by: p, do: attack, with: chimera-multilaser, target: s, refused: jammed}
    - {by: p, do: move, to: [1, 5], refused: tooFarLimited}
    - {by: p, do: repair, target: v, option: unjam, dice: {check: [4]}, expect: {v.jammed: false}}

- name: jam does Presence in damage to a vehicle, unreduced
  cast: {w: {class: winx, items: [jam]}, v: {vehicle: leman-russ, at: [5, 0]}}
  steps: [{by: w, do: cast, power: jam, target: v, dice: {cast: [3]}}]
  expect: {v.wounds: 5, v.jammed: false}

- name: a pilot whose speed is 0 can't climb aboard
  cast: {p: {class: pilot, conditions: [restrained]}, v: {vehicle: chimera, at: [1, 0]}}
  steps: [{by: p, do: board, target: v, expect: {refused: true}}]

- name: a vehicle that is marked dead is a wreck, which nobody boards
  cast: {p: {class: pilot}, v: {vehicle: chimera, at: [1, 0]}}
  steps:
    - {do: toggle, target: v, condition: dead}
    - {by: p, do: board, target: v, refused: wrecked}
