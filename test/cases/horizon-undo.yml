- name: Undo takes back damage, stress, an injury and a dropped weapon
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [saber]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1, stress: 1, disarm: 1}, dice: {pool: [6, 6, 6, 6], injury: [4, 4], time: [1, 1, 1, 1, 1]}, expect: {b.has: [prone, stunned], b.ap: 0}}
    - {do: undo, expect: {a.ap: 3, b.ap: 3, b.health: 6, b.mind: 6, b.injuries: [], b.lacks: [prone, stunned], b.saber.carry: held}}
    - {do: wait, amount: 120, expect: {b.lacks: [dead]}}

- name: Undo takes back a prayer's point, an NPC's defense and a counter
  cast: {a: {horizon: {}}, n: {npc: soldier, at: [1, 0]}}
  combat: [a, n]
  darkness: 2
  steps:
    - {by: a, do: attack, with: unarmed, target: n, defend: {counter: 1}, dice: {pool: [6, 1, 1], defense: [6, 1, 1, 1, 1]}, expect: {darkness: 1, a.health: 5, n.health: 7}}
    - {do: undo, expect: {darkness: 2, a.health: 6, n.health: 8, a.ap: 3, n.ap: 3}}
    - {by: a, do: roll, skill: force, pray: true, dice: {pool: [1, 1, 1], reroll: [1, 1, 1]}, expect: {darkness: 3}}
    - {do: undo, expect: {darkness: 2}}

- name: Undo refills a gun that automatic fire emptied, and raises the broken
  cast: {a: {horizon: {}, items: [carbine]}, b: {horizon: {}, health: 2}}
  steps:
    - {by: a, do: attack, with: carbine, target: b, maneuver: auto, dice: {pool: [6, 1], extra: [1], time: [1]}, expect: {a.carbine.loaded: false, b.has: [broken]}}
    - {do: undo, expect: {a.carbine.loaded: true, b.health: 2, b.lacks: [broken]}}
    - {do: wait, amount: 60, expect: {b.health: 2}}

- name: Undo takes back a gain in initiative before it comes
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a]
  steps:
    - {by: a, do: attack, with: pistol, target: b, spend: {initiative: 1}, dice: {pool: [6, 6, 1, 1]}}
    - {do: undo}
    - {do: end-turn, expect: {a.initiative: 1}}

- name: Undo of stabilizing starts the clock again
  cast: {m: {horizon: {medicurgy: 1}}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {do: injure, target: b, option: injury-53, dice: {time: [1, 2]}}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}}
    - {do: undo}
    - {do: wait, amount: 2, expect: {b.has: [dead]}}

- name: Undo of first aid takes back the scar, and rolls for no other
  cast: {m: {horizon: {medicurgy: 1}}, b: {horizon: {}, mind: 0, at: [1, 0]}}
  steps:
    - {by: m, do: first-aid, target: b, dice: {pool: [6, 6, 1, 1], table: [1]}, expect: {b.mind: 2, b.max-mind: 5}}
    - {do: undo, expect: {b.mind: 0, b.max-mind: 6, b.has: [breakdown]}}

- name: Undo takes back an instant death
  cast: {a: {horizon: {}}}
  steps:
    - {do: injure, target: a, option: injury-66, expect: {a.has: [dead]}}
    - {do: undo, expect: {a.lacks: [dead], a.injuries: []}}

- name: Undo gives back the Darkness spent, with its effect
  cast: {a: {horizon: {}, items: [pistol]}}
  darkness: 3
  steps:
    - {do: darkness, option: jam, target: a, with: pistol}
    - {do: undo, expect: {darkness: 3, a.pistol.jammed: false}}

- name: Undo takes back gains and spends of the Darkness in turn
  cast: {a: {horizon: {}}}
  steps:
    - {do: darkness, option: murder}
    - {do: darkness, option: bystander, expect: {darkness: 1}}
    - {do: undo, expect: {darkness: 3}}
    - {do: undo, expect: {darkness: 0}}

- name: Undo gives back the cover that a move ended, and the help that a roll used
  cast: {a: {horizon: {}, cover: sofa}, b: {horizon: {force: 1}}}
  combat: [a]
  steps:
    - {by: a, do: move, to: [3, 0]}
    - {do: undo, expect: {a.at: [0, 0], a.ap: 3, a.has: [in-cover]}}
    - {by: b, do: help, target: a, skill: force}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1, 1]}}
    - {do: undo}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 1}}
