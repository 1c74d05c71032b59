- name: boarding, starting and driving cost a point each, and everyone inside goes along
  cast: {a: {horizon: {pilot: 1}, at: [0, 0]}, b: {horizon: {}, at: [0, 1]}, v: {transport: grav-car, at: [1, 0]}}
  combat: [b, a]
  steps:
    - {by: b, do: board, target: v, full: false, expect: {b.ap: 2, b.aboard: v, b.driving: false}}
    - {by: b, do: drive, refused: notDriving}
    - {by: b, do: move, to: [0, 3], refused: getOutFirst}
    - {do: end-turn}
    - {by: a, do: board, expect: {a.ap: 2, a.driving: true, a.at: [2, 0]}}
    - {by: a, do: drive, to: [5, 0], refused: notRunning}
    - {by: a, do: start, expect: {a.ap: 1, v.running: true}}
    - {by: a, do: drive, to: [12, 0], refused: tooFar}
    - {by: a, do: drive, to: [11, 0], expect: {a.ap: 0, v.at: [11, 0], a.at: [12, 0], b.at: [11, 0]}}
    - {do: undo, expect: {a.ap: 1, v.at: [1, 0], b.at: [1, 0]}}
    - {by: a, do: leave, expect: {a.ap: 0, a.aboard: none, a.driving: false}}

- name: a vehicle has so many seats and one driver, and is boarded from beside it
  cast:
    a: {horizon: {}, at: [0, 0]}
    b: {horizon: {}, at: [0, 1]}
    far: {horizon: {}, at: [9, 9]}
    bike: {transport: grav-bike, at: [1, 0]}
    car: {transport: crawler, at: [1, 1]}
  steps:
    - {by: far, do: board, target: bike, refused: notAdjacent}
    - {by: a, do: board, target: b, refused: notAVehicle}
    - {by: a, do: board, target: bike}
    - {by: b, do: board, target: bike, refused: Vehicle.full}
    - {do: undo}
    - {by: a, do: board, target: car}
    - {by: b, do: board, target: car, full: true, refused: piloted}
    - {by: b, do: board, target: car, expect: {b.driving: false}}
    - {by: a, do: board, expect: {a.driving: false, a.aboard: car}}
    - {by: b, do: board, expect: {b.driving: true}}

- name: the vehicle's bonus goes on its driver's pilot rolls, and a ram does a fifth of its hit points
  cast: {a: {horizon: {pilot: 1}, at: [0, 0]}, v: {transport: grav-car, at: [1, 0], running: true}, b: {horizon: {}, at: [3, 0]}, w: {transport: hauler, at: [1, 2]}}
  steps:
    - {by: a, do: board, target: v}
    - {by: a, do: roll, skill: pilot, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: a, do: ram, target: b, dice: {pool: [6, 1, 1, 1, 1]}, expect: {b.health: 2}}
    - {by: a, do: ram, target: w, dice: {pool: [6, 1, 1, 1, 1], armor: [6, 1]}, expect: {w.health: 17}}

- name: the vehicle's bonus doesn't help its driver to fly a ship
  cast: {a: {horizon: {pilot: 1}, at: [0, 0]}, v: {transport: grav-bike, at: [1, 0]}, s: {ship: 3, crew: {pilot: a}}}
  steps:
    - {by: a, do: board, target: v}
    - {by: s, do: evade, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}

- name: its armor protects those inside
  cast: {a: {horizon: {}, items: [pistol], at: [0, 0]}, b: {horizon: {}, items: [protective-clothing], at: [4, 0]}, v: {transport: hauler, at: [5, 0]}}
  steps:
    - {by: b, do: board}
    - {by: a, do: attack, target: b, dice: {pool: [6, 1, 1, 1], armor: [1, 1, 1, 1, 6]}, expect: {b.health: 5}}

- name: a vehicle takes no injuries, and is wrecked at 0
  cast: {a: {horizon: {}, items: [pistol], at: [0, 0]}, b: {horizon: {}, at: [4, 0]}, v: {transport: grav-bike, at: [5, 0], damage: 5, running: true}}
  steps:
    - {by: b, do: board}
    - {by: a, do: attack, target: v, spend: {crit: 1}, refused: onlyPeople}
    - {by: a, do: attack, target: v, spend: {damage: 2}, dice: {pool: [6, 6, 6, 1]}, expect: {v.health: 0, v.has: [wrecked], v.running: false, b.health: 6}}
    - {by: b, do: start, refused: wrecked}
    - {do: heal, target: v, amount: 1, expect: {v.health: 1, v.lacks: [wrecked]}}

- name: rough ground slows what doesn't hover
  cast: {a: {horizon: {}, at: [0, 0]}, v: {transport: crawler, at: [1, 0], running: true}, b: {horizon: {}, at: [0, 5]}, w: {transport: grav-car, at: [1, 5], running: true}}
  scene: {rough: true}
  steps:
    - {by: a, do: board, target: v}
    - {by: a, do: drive, to: [4, 0], refused: tooFar}
    - {by: b, do: board, target: w}
    - {by: b, do: drive, to: [11, 5], expect: {w.at: [11, 5]}}

- name: riders fill the vehicle's squares before two share one
  cast:
    v: {transport: crawler, at: [1, 1]}
    a: {horizon: {}, at: [0, 0]}
    b: {horizon: {}, at: [0, 1]}
    c: {horizon: {}, at: [0, 2]}
    d: {horizon: {}, at: [0, 3]}
    e: {horizon: {}, at: [1, 0]}
  steps: [{by: a, do: board}, {by: b, do: board}, {by: c, do: board}, {by: d, do: board}, {by: e, do: board}]
  expect: {a.at: [1, 1], b.at: [2, 1], c.at: [1, 2], d.at: [2, 2], e.at: [1, 1]}

- name: a ram strikes neither its own vehicle nor a passenger, and can't grapple
  cast:
    a: {horizon: {pilot: 1}, at: [0, 0]}
    b: {horizon: {}, at: [0, 1]}
    v: {transport: grav-car, at: [1, 0], running: true}
    foe: {horizon: {}, at: [3, 0]}
  steps:
    - {by: a, do: board}
    - {by: b, do: board}
    - {by: a, do: ram, target: b, refused: ramsOwn}
    - {by: a, do: ram, target: v, refused: ramsOwn}
    - {by: a, do: ram, target: foe, spend: {grapple: 1}, refused: noGrip}
    - {by: b, do: attack, target: foe, spend: {grapple: 1}, refused: noGrip}
    - {by: a, do: ram, target: foe, dice: {pool: [6, 1, 1, 1, 1]}, expect: {foe.health: 2}}

- name: a vehicle that is marked dead is a wreck, and no override drives one
  cast: {a: {horizon: {pilot: 1}, at: [0, 0]}, v: {transport: grav-car, at: [1, 0], running: true}, foe: {horizon: {}, at: [3, 0]}}
  steps:
    - {by: a, do: board}
    - {do: toggle, target: v, condition: dead}
    - {by: a, do: drive, to: [5, 0], override: true, refused: wrecked}
    - {by: a, do: ram, target: foe, refused: wrecked}
    - {by: a, do: leave, expect: {a.aboard: none}}

- name: a vehicle is no way out of a grab, and a holder who boards lets go of a victim left apart
  cast: {a: {horizon: {}, at: [1, 0]}, h: {horizon: {}, at: [1, 1]}, v: {transport: grav-car, at: [2, 1]}, first: {horizon: {}, at: [4, 1]}}
  steps:
    - {do: afflict, target: a, condition: {id: grabbed, source: h}}
    - {by: a, do: board, target: v, refused: forbidden}
    - {by: first, do: board}
    - {by: h, do: board, expect: {h.at: [3, 1], a.lacks: [grabbed]}}
