# The `time` dice of an injury are its days of healing, then its deadline, then its hours of unconsciousness.

- name: injury 11 takes effect
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 1]}, expect: {b.injuries: [11], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 12 takes effect
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 2]}, expect: {b.injuries: [12], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 13 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 3], time: [2]}, expect: {b.injuries: [13], b.lacks: [stunned, prone, unconscious, dead], b.ap: 3, b.pistol.carry: ground}}
    - {do: end-battle}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [13]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 14 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 4], time: [2]}, expect: {b.injuries: [14], b.has: [prone], b.lacks: [stunned, unconscious, dead], b.ap: 3, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: b, do: stand-up}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [14]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 15 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {pilot: 1, science: 1}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 5], time: [2]}, expect: {b.injuries: [15], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: pilot, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: science, dice: {pool: [1, 1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [15]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: pilot, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}

- name: injury 16 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [1, 6], time: [2, 2]}, expect: {b.injuries: [16], b.has: [prone], b.lacks: [stunned, unconscious, dead], b.ap: 3, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: b, do: stand-up}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [16]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 21 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 1], time: [2]}, expect: {b.injuries: [21], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [21]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 22 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 2], time: [2, 2]}, expect: {b.injuries: [22], b.lacks: [stunned, prone, unconscious, dead], b.ap: 3, b.pistol.carry: ground}}
    - {do: end-battle}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [22]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 23 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 3], time: [2, 2]}, expect: {b.injuries: [23], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [23]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 24 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 4], time: [2, 2]}, expect: {b.injuries: [24], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [24]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 25 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 5], time: [2, 2]}, expect: {b.injuries: [25], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 0, b.has: [stunned]}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 3}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {do: wait, amount: 5759, expect: {b.injuries: [25]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 1}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {b.health: 1}}

- name: injury 26 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [2, 6], time: [2]}, expect: {b.injuries: [26], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [26]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 31 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 1], time: [2, 2]}, expect: {b.injuries: [31], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 0, b.has: [stunned]}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [31]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 32 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 2], time: [2, 2, 2]}, expect: {b.injuries: [32], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 8639, expect: {b.injuries: [32]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 33 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 3], time: [2, 2, 2]}, expect: {b.injuries: [33], b.has: [prone], b.lacks: [stunned, unconscious, dead], b.ap: 3, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: b, do: stand-up}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 3], refused: tooFarLimited}
    - {by: b, do: move, to: [10, 2]}
    - {do: wait, amount: 8639, expect: {b.injuries: [33]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 7]}

- name: injury 34 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 4], time: [2, 2, 2]}, expect: {b.injuries: [34], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: observation, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 8639, expect: {b.injuries: [34]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: observation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 35 takes effect and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 5], time: [2, 2, 2]}, expect: {b.injuries: [35], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: observation, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 8639, expect: {b.injuries: [35]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 36 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [3, 6], time: [2, 2, 3]}, expect: {b.injuries: [36], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5759, expect: {b.injuries: [36]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 36 kills in d6 days
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-36, dice: {time: [6, 6, 3]}}
    - {do: wait, amount: 4319, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 41 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 1], time: [2, 2, 2, 3]}, expect: {b.injuries: [41], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 0, b.has: [stunned]}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 3}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {do: wait, amount: 8639, expect: {b.injuries: [41]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 1}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {b.health: 1}}

- name: injury 41 kills in d6 days
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-41, dice: {time: [6, 6, 6, 3]}}
    - {do: wait, amount: 4319, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 42 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 2], time: [2, 2, 2, 2, 3]}, expect: {b.injuries: [42], b.has: [prone], b.lacks: [stunned, unconscious, dead], b.ap: 3, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: stand-up}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 3], refused: tooFarLimited}
    - {by: b, do: move, to: [10, 2]}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5759, expect: {b.injuries: [42]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 7]}

- name: injury 42 kills in d6 days
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-42, dice: {time: [6, 6, 6, 6, 3]}}
    - {do: wait, amount: 4319, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 43 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [machine-gun]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 3], time: [2, 2, 2, 2, 3]}, expect: {b.injuries: [43], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.machine-gun.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: roll, skill: force, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: machine-gun, target: a, refused: forbidden}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5759, expect: {b.injuries: [43]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: machine-gun, target: a, dice: {pool: [1, 1, 1, 1]}}

- name: injury 43 kills in d6 days
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-43, dice: {time: [6, 6, 6, 6, 3]}}
    - {do: wait, amount: 4319, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 44 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 4], time: [2, 2, 2, 2, 3]}, expect: {b.injuries: [44], b.has: [stunned, prone], b.lacks: [unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: stand-up}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1]}, expect: {modifier: -3}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 3], refused: tooFarLimited}
    - {by: b, do: move, to: [10, 2]}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5759, expect: {b.injuries: [44]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 7]}

- name: injury 44 kills in d6 hours
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-44, dice: {time: [6, 6, 6, 6, 3]}}
    - {do: wait, amount: 179, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 45 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 5], time: [2, 2, 2, 2, 3, 1]}, expect: {b.injuries: [45], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5699, expect: {b.injuries: [45]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: manipulation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 45 kills in d6 hours
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-45, dice: {time: [6, 6, 6, 6, 3, 1]}}
    - {do: wait, amount: 179, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 46 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [4, 6], time: [2, 2, 3]}, expect: {b.injuries: [46], b.has: [stunned], b.lacks: [prone, unconscious, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-turn}
    - {do: end-turn, expect: {b.ap: 3, b.lacks: [stunned]}}
    - {do: end-battle}
    - {do: wait, amount: 59, expect: {b.health: 4}}
    - {do: wait, amount: 61, expect: {b.health: 2}}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5639, expect: {b.injuries: [46]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 2}}

- name: injury 46 kills in d6 hours
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-46, dice: {time: [6, 6, 3]}}
    - {do: wait, amount: 179, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 51 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 1], time: [2, 2, 2, 2, 3, 1]}, expect: {b.injuries: [51], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 1], refused: true}
    - {by: b, do: attack, with: pistol, target: a, dice: {pool: [1, 1, 1, 1]}}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5699, expect: {b.injuries: [51]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}

- name: injury 51 kills in d6 hours
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-51, dice: {time: [6, 6, 6, 6, 3, 1]}}
    - {do: wait, amount: 179, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 52 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 2], time: [2, 2, 2, 2, 3, 1]}, expect: {b.injuries: [52], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: move, to: [10, 1], refused: true}
    - {by: b, do: roll, skill: force, refused: forbidden}
    - {by: b, do: roll, skill: observation, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: pistol, target: a, refused: forbidden}
    - {do: wait, amount: 5760}
    - {do: wait, amount: 5699, expect: {b.injuries: [52]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}

- name: injury 52 kills in d6 hours
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-52, dice: {time: [6, 6, 6, 6, 3, 1]}}
    - {do: wait, amount: 179, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 53 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 3], time: [2, 3]}, expect: {b.injuries: [53], b.lacks: [stunned, prone, unconscious, dead], b.ap: 3, b.pistol.carry: held}}
    - {do: end-turn, expect: {b.health: 3}}
    - {do: end-turn, expect: {b.health: 3}}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0}}
    - {do: end-turn, expect: {b.health: 3}}
    - {do: end-battle}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2879, expect: {b.injuries: [53]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 3}}

- name: injury 53 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-53, dice: {time: [6, 3]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 54 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 4], time: [2, 2, 3, 1]}, expect: {b.injuries: [54], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 3}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 2}}
    - {by: b, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {by: b, do: roll, skill: infiltration, dice: {pool: [1, 1, 1]}, expect: {modifier: 0, b.health: 1}}
    - {do: wait, amount: 5699, expect: {b.injuries: [54]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 1}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {b.health: 1}}

- name: injury 54 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-54, dice: {time: [6, 6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 55 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 5], time: [2, 3, 1]}, expect: {b.injuries: [55], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2819, expect: {b.injuries: [55]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 55 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-55, dice: {time: [6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 56 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [5, 6], time: [2, 3, 1]}, expect: {b.injuries: [56], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2819, expect: {b.injuries: [56]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 56 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-56, dice: {time: [6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 61 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [machine-gun]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 1], time: [2, 2, 2, 3, 1]}, expect: {b.injuries: [61], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.machine-gun.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: machine-gun, target: a, refused: forbidden}
    - {do: wait, amount: 8579, expect: {b.injuries: [61]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: attack, with: machine-gun, target: a, refused: forbidden}

- name: injury 61 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-61, dice: {time: [6, 6, 6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 62 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 2], time: [2, 2, 2, 3, 1]}, expect: {b.injuries: [62], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 3], refused: tooFarLimited}
    - {by: b, do: move, to: [10, 2]}
    - {do: wait, amount: 8579, expect: {b.injuries: [62]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: b, do: move, to: [10, 7], refused: tooFarLimited}

- name: injury 62 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-62, dice: {time: [6, 6, 6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 63 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 3], time: [2, 3, 1]}, expect: {b.injuries: [63], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {modifier: -1}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 2819, expect: {b.injuries: [63]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 63 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-63, dice: {time: [6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 64 takes effect, is stabilized and heals
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}, items: [pistol]}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 4], time: [2, 2, 3, 1]}, expect: {b.injuries: [64], b.has: [unconscious], b.lacks: [stunned, dead], b.ap: 0, b.pistol.carry: held}}
    - {do: end-battle}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1]}, expect: {modifier: -1}}
    - {do: wait, amount: 59, expect: {b.has: [unconscious]}}
    - {by: b, do: roll, skill: survival, refused: forbidden}
    - {do: wait, amount: 1, expect: {b.lacks: [unconscious]}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1]}, expect: {modifier: -2}}
    - {by: b, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {do: wait, amount: 5699, expect: {b.injuries: [64]}}
    - {do: wait, amount: 1, expect: {b.injuries: [], b.lacks: [dead], b.health: 4}}
    - {by: b, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: injury 64 kills in d6 minutes
  cast: {b: {horizon: {}}}
  steps:
    - {do: injure, target: b, option: injury-64, dice: {time: [6, 6, 3, 1]}}
    - {do: wait, amount: 2, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: injury 65 kills at once
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 5]}, expect: {b.injuries: [65], b.has: [dead]}}
    - {by: b, do: roll, skill: force, refused: forbidden}

- name: injury 66 kills at once
  cast: {a: {horizon: {}, items: [rail-pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: attack, with: rail-pistol, target: b, spend: {crit: 1}, dice: {pool: [6, 6, 1, 1], injury: [6, 6]}, expect: {b.injuries: [66], b.has: [dead]}}
    - {by: b, do: roll, skill: force, refused: forbidden}

- name: injury situational knocks him out, and kills unless he is stabilized
  cast: {b: {horizon: {}}, c: {horizon: {}}, m: {horizon: {medicurgy: 1}, at: [11, 0]}}
  steps:
    - {do: injure, target: b, option: injury-situational, expect: {b.has: [unconscious], b.lacks: [dead]}}
    - {do: injure, target: c, option: injury-situational}
    - {by: m, do: stabilize, target: c, dice: {pool: [6, 1, 1, 1]}}
    - {do: wait, amount: 8640, expect: {b.has: [dead], c.lacks: [dead, unconscious]}}
