- name: the broken neither act nor roll, and come round in d6 hours with 1 health
  cast: {a: {horizon: {}}}
  steps:
    - {do: damage, target: a, amount: 9, dice: {time: [2]}, expect: {a.health: 0, a.has: [broken]}}
    - {by: a, do: move, to: [1, 0], refused: forbidden}
    - {by: a, do: roll, skill: observation, refused: forbidden}
    - {do: wait, amount: 119, expect: {a.health: 0}}
    - {do: wait, amount: 1, expect: {a.health: 1, a.lacks: [broken]}}

- name: in a breakdown he walks but can't roll, and comes round in d6 hours with 1 mind
  cast: {a: {horizon: {}}}
  steps:
    - {do: stress, target: a, amount: 7, dice: {time: [3]}, expect: {a.mind: 0, a.has: [breakdown], a.lacks: [broken]}}
    - {by: a, do: move, to: [1, 0]}
    - {by: a, do: roll, skill: observation, refused: forbidden}
    - {do: wait, amount: 179, expect: {a.mind: 0}}
    - {do: wait, amount: 1, dice: {table: [2]}, expect: {a.mind: 1, a.max-mind: 6, a.lacks: [breakdown]}}

- name: a 1 after a breakdown lowers maximum mind for good
  cast: {a: {horizon: {}}}
  steps:
    - {do: stress, target: a, amount: 6, dice: {time: [1]}}
    - {do: wait, amount: 60, dice: {table: [1]}, expect: {a.mind: 1, a.max-mind: 5}}
    - {by: a, do: rest, amount: 9, expect: {a.mind: 5}}

- name: rest gives 1 health and 1 mind an hour, up to the maximum
  cast: {a: {horizon: {}, health: 1, mind: 3}}
  steps:
    - {by: a, do: rest, amount: 2, expect: {a.health: 3, a.mind: 5}}
    - {by: a, do: rest, amount: 2, expect: {a.health: 5, a.mind: 6}}

- name: there is no rest in a fight
  cast: {a: {horizon: {}, health: 1}}
  combat: [a]
  steps: [{by: a, do: rest, amount: 1, refused: restInCombat}]

- name: stasis stops rest and recovery
  cast: {a: {horizon: {}, health: 3}, b: {horizon: {}}}
  steps:
    - {do: toggle, target: a, condition: stasis}
    - {by: a, do: rest, amount: 2, refused: forbidden}
    - {do: damage, target: b, amount: 6, dice: {time: [1]}}
    - {do: toggle, target: b, condition: stasis}
    - {do: wait, amount: 600, expect: {a.health: 3, b.health: 0}}
    - {do: toggle, target: b, condition: stasis}
    - {do: wait, amount: 59, expect: {b.health: 0}}
    - {do: wait, amount: 1, expect: {b.health: 1}}

- name: first aid takes 3 AP, and the patient gains nothing more by the clock
  cast: {m: {horizon: {medicurgy: 1}}, b: {horizon: {}, at: [1, 0]}}
  combat: [m]
  steps:
    - {do: damage, target: b, amount: 6, dice: {time: [1]}}
    - {by: m, do: first-aid, target: b, dice: {pool: [1, 1, 1, 1]}, expect: {m.ap: 0, b.health: 0}}
    - {do: end-turn}
    - {by: m, do: first-aid, target: b, dice: {pool: [6, 6, 6, 1]}, expect: {b.health: 3}}
    - {do: wait, amount: 60, expect: {b.health: 3}}

- name: command is first aid for the mind, and not for the body
  cast: {m: {horizon: {command: 2}}, b: {horizon: {}, mind: 0, at: [1, 0]}, c: {horizon: {}, health: 0, at: [0, 1]}}
  steps:
    - {by: m, do: first-aid, target: c, refused: untrained}
    - {by: m, do: first-aid, target: b, skill: command, dice: {pool: [6, 6, 1, 1, 1], table: [6]}, expect: {b.mind: 2, b.max-mind: 6, b.lacks: [breakdown]}}

- name: of medical gear the best counts, from -1 to +3
  cast:
    a: {horizon: {medicurgy: 1}, items: [improvised-dressings]}
    b: {horizon: {medicurgy: 1}, items: [improvised-dressings, bandage-roll]}
    c: {horizon: {medicurgy: 1}, items: [medkit, field-surgery, trauma-kit]}
  steps:
    - {by: a, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1]}, expect: {pool: 3, modifier: 0}}
    - {by: b, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: c, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}

- name: the GM may heal health or mind outright
  cast: {a: {horizon: {}, health: 2, mind: 2}}
  steps:
    - {do: heal, target: a, option: health, amount: 9, expect: {a.health: 6, a.mind: 2}}
    - {do: heal, target: a, option: mind, amount: 1, expect: {a.mind: 3}}

- name: stabilizing takes 3 AP, is -2 on oneself, and a failure leaves the clock running
  cast: {a: {horizon: {medicurgy: 2}}}
  combat: [a]
  steps:
    - {by: a, do: stabilize, target: a, refused: notDying}
    - {do: injure, target: a, option: injury-53, dice: {time: [1, 2]}}
    - {by: a, do: stabilize, target: a, dice: {pool: [1, 1, 1]}, expect: {modifier: -2, a.ap: 0}}
    - {do: wait, amount: 2, expect: {a.has: [dead]}}

- name: each lethal injury is stabilized by itself, the most pressing first
  cast: {m: {horizon: {medicurgy: 1}}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {do: injure, target: b, option: injury-36, dice: {time: [6, 6, 1]}}
    - {do: injure, target: b, option: injury-53, dice: {time: [6, 1]}}
    - {by: m, do: stabilize, target: b, dice: {pool: [6, 1, 1, 1]}}
    - {do: wait, amount: 1439, expect: {b.lacks: [dead]}}
    - {do: wait, amount: 1, expect: {b.has: [dead]}}

- name: the penalties of two injuries add up
  cast: {a: {horizon: {agility: 5}}}
  steps:
    - {do: injure, target: a, dice: {injury: [1, 4]}}
    - {do: injure, target: a, dice: {injury: [1, 6]}}
    - {by: a, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {modifier: -2, a.injuries: [14, 16]}}

- name: a stun with no AP left takes the next round's
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [a, b]
  steps:
    - {by: a, do: attack, with: pistol, target: b, maneuver: aimed, dice: {pool: [1, 1, 1, 1, 1, 1]}}
    - {do: injure, target: a, option: injury-11}
    - {do: end-turn}
    - {do: end-turn, expect: {a.ap: 0, a.has: [stunned]}}
    - {by: a, do: lie-down, refused: true}
    - {do: end-turn}
    - {do: end-turn, expect: {a.ap: 3, a.lacks: [stunned]}}

- name: a stun outside a combat sets the condition too
  cast: {a: {horizon: {}}}
  steps: [{do: injure, target: a, option: injury-12, expect: {a.has: [stunned]}}]

- name: a defense tears a wound open like any melee roll
  cast: {a: {horizon: {}}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {do: injure, target: b, option: injury-25}
    - {do: cure, target: b, option: stunned}
    - {by: a, do: attack, with: unarmed, target: b, defend: {block: 1}, dice: {pool: [6, 1, 1], defense: [6, 1, 1]}, expect: {b.health: 5}}

- name: a rest speaks only of what was lost
  cast: {a: {horizon: {}, mind: 5}}
  steps:
    - {by: a, do: rest, amount: 2, expect: {a.mind: 6, never-says: [Horizon.Verdict.restored.damage, Horizon.Line.rested]}}
    - {by: a, do: rest, amount: 2, expect: {says: Horizon.Line.rested}}

- name: the unconscious and the dying don't rest
  cast: {a: {horizon: {}, health: 2}, m: {horizon: {medicurgy: 1}, at: [1, 0]}}
  steps:
    - {do: toggle, target: a, condition: unconscious}
    - {by: a, do: rest, amount: 8, refused: forbidden}
    - {by: a, do: prepare, refused: forbidden}
    - {do: toggle, target: a, condition: unconscious}
    - {do: injure, target: a, option: "36"}
    - {by: a, do: rest, amount: 8, refused: restDying}
    - {by: m, do: stabilize, target: a, dice: {pool: [6, 1, 1, 1]}}
    - {by: a, do: rest, amount: 8, expect: {a.health: 6}}

- name: someone who is marked dead spends nothing
  cast: {a: {horizon: {}, money: 500}, b: {horizon: {}}}
  steps:
    - {do: toggle, target: a, condition: dead}
    - {by: a, do: transfer, target: b, money: 100, refused: dead}
    - {by: a, do: lifestyle, refused: dead}
    - {by: a, do: roll, skill: observation, refused: forbidden}
