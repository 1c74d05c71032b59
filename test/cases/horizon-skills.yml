- name: each of the sixteen skills goes with its own attribute
  cast: {a: {horizon: {strength: 1, agility: 2, wits: 3, empathy: 4, command: 1, culture: 1, data-djinn: 1, medicurgy: 1, mystic-powers: 1, pilot: 1, science: 1, technology: 1}}}
  steps:
    - {by: a, do: roll, skill: dexterity, dice: {pool: [1, 1]}, expect: {pool: 2}}
    - {by: a, do: roll, skill: force, dice: {pool: [1]}, expect: {pool: 1}}
    - {by: a, do: roll, skill: infiltration, dice: {pool: [1, 1]}, expect: {pool: 2}}
    - {by: a, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: a, do: roll, skill: melee-combat, dice: {pool: [1]}, expect: {pool: 1}}
    - {by: a, do: roll, skill: observation, dice: {pool: [1, 1, 1]}, expect: {pool: 3}}
    - {by: a, do: roll, skill: ranged-combat, dice: {pool: [1, 1]}, expect: {pool: 2}}
    - {by: a, do: roll, skill: survival, dice: {pool: [1, 1, 1]}, expect: {pool: 3}}
    - {by: a, do: roll, skill: command, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: a, do: roll, skill: culture, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: a, do: roll, skill: data-djinn, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: a, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: a, do: roll, skill: mystic-powers, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: a, do: roll, skill: pilot, dice: {pool: [1, 1, 1]}, expect: {pool: 3}}
    - {by: a, do: roll, skill: science, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: a, do: roll, skill: technology, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
  expect: {a.health: 3, a.mind: 7}

- name: no advanced skill can be rolled at 0
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: roll, skill: command, refused: untrained}
    - {by: a, do: roll, skill: culture, refused: untrained}
    - {by: a, do: roll, skill: data-djinn, refused: untrained}
    - {by: a, do: roll, skill: medicurgy, refused: untrained}
    - {by: a, do: roll, skill: mystic-powers, refused: untrained}
    - {by: a, do: roll, skill: pilot, refused: untrained}
    - {by: a, do: roll, skill: science, refused: untrained}
    - {by: a, do: roll, skill: technology, refused: untrained}

- name: a prayer on a pool of no dice still needs both sixes
  cast: {a: {horizon: {strength: 1}}}
  steps:
    - {by: a, do: roll, skill: force, bonus: -1, pray: true, dice: {pool: [6, 1], reroll: [5]}, expect: {success: false}}
    - {by: a, do: roll, skill: force, bonus: -1, pray: true, dice: {pool: [6, 1], reroll: [6]}, expect: {success: true, darkness: 2}}

- name: a preparatory prayer adds a die to the reroll, two in a chapel, for that Icon's skills only
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: prepare, option: dancer, expect: {darkness: 0}}
    - {by: a, do: roll, skill: dexterity, pray: true, dice: {pool: [6, 1, 1], reroll: [6, 6, 1]}, expect: {pool: 3, sixes: 3}}
    - {by: a, do: roll, skill: force, pray: true, dice: {pool: [6, 1, 1], reroll: [1, 1]}, expect: {sixes: 1}}
    - {by: a, do: prepare, option: deckhand, full: true}
    - {by: a, do: roll, skill: force, pray: true, dice: {pool: [6, 1, 1], reroll: [6, 1, 1, 1]}, expect: {sixes: 2, darkness: 3}}

- name: the odds with a prayer count two throws of each die, and one of a preparatory die
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {odds: 0.421, odds-with-prayer: 0.665}}
    - {by: a, do: roll, skill: force, bonus: -3, dice: {pool: [1, 1]}, expect: {odds-with-prayer: 0.093}}
    - {by: a, do: prepare, option: deckhand}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {odds: 0.421, odds-with-prayer: 0.721}}

- name: a prayer repeats no cost
  cast: {a: {horizon: {}, items: [pistol], conditions: [bleeding]}, b: {horizon: {}}}
  combat: [a, b]
  steps: [{by: a, do: attack, with: pistol, target: b, pray: true, dice: {pool: [1, 1, 1, 1], reroll: [6, 1, 1, 1]}}]
  expect: {a.ap: 1, a.health: 5, b.health: 4, darkness: 1}

- name: in an opposed roll each of the other side's sixes cancels one, and a tie fails
  cast: {a: {horizon: {}}, b: {horizon: {wits: 2}}}
  combat: [a, b]
  steps:
    # The odds are (75 × 25 + 15 × 35 + 1 × 36) / (216 × 36).
    - {by: a, do: roll, skill: infiltration, target: b, dice: {pool: [6, 1, 1], defense: [6, 1]}, expect: {sixes: 1, success: false, odds: 0.313}}
    - {by: a, do: roll, skill: infiltration, target: b, dice: {pool: [6, 6, 1], defense: [6, 1]}, expect: {sixes: 2, success: true}}
    - {by: a, do: roll, skill: infiltration, target: b, pray: true, dice: {pool: [6, 1, 1], defense: [6, 1], reroll: [6, 1]}, expect: {success: true}}
  expect: {b.ap: 3, darkness: 1}

- name: three helpers at most add a die each, to one roll of that skill
  cast: {a: {horizon: {}}, b: {horizon: {force: 1}}, c: {horizon: {force: 1}}, d: {horizon: {force: 3}}, e: {horizon: {force: 1}}}
  steps:
    - {by: b, do: help, target: a, skill: dexterity, refused: untrained}
    - {by: b, do: help, target: a, skill: force}
    - {by: b, do: help, target: a, skill: force, refused: helpingAlready}
    - {by: c, do: help, target: a, skill: force}
    - {by: d, do: help, target: a, skill: force}
    - {by: e, do: help, target: a, skill: force, refused: tooManyHelpers}
    - {by: a, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 3}}
    - {by: a, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: help costs 2 AP, or 3 with a slow action
  cast: {a: {horizon: {}}, b: {horizon: {force: 1}}, c: {horizon: {force: 1}}}
  combat: [b, c, a]
  steps:
    - {by: b, do: help, target: a, skill: force, expect: {b.ap: 1}}
    - {do: end-turn}
    - {by: c, do: help, target: a, skill: force, full: true, expect: {c.ap: 0}}

- name: an order costs 2 AP, and each six is a die for whoever follows it
  cast: {a: {horizon: {command: 1}}, b: {horizon: {}}, c: {horizon: {}}}
  combat: [a, b, c]
  steps:
    - {by: a, do: command, others: [b], dice: {pool: [6, 6, 1, 1]}, expect: {a.ap: 1}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: b, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: c, do: roll, skill: force, dice: {pool: [1, 1, 1]}, expect: {modifier: 0}}

- name: manipulation has five factors for it and five against
  cast: {a: {horizon: {}, at: [0, 0]}, b: {horizon: {manipulation: 1}, at: [1, 0]}}
  steps:
    - {by: a, do: roll, skill: manipulation, target: b, riders: [outnumber, costless, wounded, helped, convincing], dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1], defense: [1, 1, 1, 1]}, expect: {modifier: 5}}
    - {by: a, do: roll, skill: manipulation, target: b, riders: [outnumbered, costly, nothing-to-gain, misunderstanding, distant], dice: {pool: [1, 1], defense: [1, 1, 1, 1]}, expect: {modifier: -5}}

- name: manipulation notices wounds and distance by itself
  cast: {a: {horizon: {}, at: [0, 0]}, hurt: {horizon: {}, health: 5, at: [1, 0]}, far: {horizon: {}, at: [0, 2]}}
  steps:
    - {by: a, do: roll, skill: manipulation, target: hurt, dice: {pool: [1, 1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 1}}
    - {by: a, do: roll, skill: manipulation, target: far, dice: {pool: [1, 1], defense: [1, 1, 1]}, expect: {modifier: -1}}

- name: the difference in reputation counts, unless it is switched off
  cast: {a: {horizon: {}, reputation: 5, at: [0, 0]}, b: {horizon: {}, reputation: 3, at: [1, 0]}}
  steps:
    - {by: a, do: roll, skill: manipulation, target: b, dice: {pool: [1, 1, 1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 2}}
    - {by: b, do: roll, skill: manipulation, target: a, dice: {pool: [1], defense: [1, 1, 1]}, expect: {modifier: -2}}
    - {by: a, do: roll, skill: manipulation, target: b, off: [reputation], dice: {pool: [1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 0}}

- name: a critical manipulation does stress equal to its sixes
  cast: {a: {horizon: {empathy: 4}, at: [0, 0]}, b: {horizon: {}, at: [1, 0]}}
  steps:
    - {by: a, do: roll, skill: manipulation, target: b, dice: {pool: [6, 6, 6, 1], defense: [6, 1, 1]}, expect: {success: true, b.mind: 6}}
    - {by: a, do: roll, skill: manipulation, target: b, dice: {pool: [6, 6, 6, 6], defense: [1, 1, 1]}, expect: {b.mind: 2}}

- name: a critical infiltration gives +2 to the attack that follows
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  steps:
    - {by: a, do: roll, skill: infiltration, target: b, dice: {pool: [6, 6, 1], defense: [1, 1, 1]}}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}
    - {by: a, do: roll, skill: infiltration, target: b, dice: {pool: [6, 6, 6], defense: [1, 1, 1]}}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {modifier: 2}}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [1, 1, 1, 1]}, expect: {modifier: 0}}

- name: sneaking up is harder the nearer he comes, and easier in an ambush
  cast: {a: {horizon: {}}, b: {horizon: {}}}
  steps:
    - {by: a, do: sneak, target: b, band: close, dice: {pool: [1], defense: [1, 1, 1]}, expect: {modifier: -2}}
    - {by: a, do: sneak, target: b, band: short, dice: {pool: [1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 0}}
    - {by: a, do: sneak, target: b, band: long, dice: {pool: [1, 1, 1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 2}}
    - {by: a, do: sneak, target: b, band: extreme, dice: {pool: [1, 1, 1, 1, 1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 4}}
    - {by: a, do: sneak, target: b, band: short, riders: [ambush], dice: {pool: [1, 1, 1, 1, 1], defense: [1, 1, 1]}, expect: {modifier: 2}}

- name: who has sneaked up takes one normal action for nothing, not a fast one
  cast: {a: {horizon: {}, items: [pistol]}, b: {horizon: {}}}
  combat: [b, a]
  steps:
    - {by: a, do: sneak, target: b, band: short, dice: {pool: [6, 1, 1], defense: [1, 1, 1]}}
    - {by: a, do: lie-down, refused: notYourTurn}
    - {by: a, do: attack, with: pistol, target: b, dice: {pool: [6, 1, 1, 1]}, expect: {a.ap: 3, b.health: 4}}
    - {by: a, do: attack, with: pistol, target: b, refused: notYourTurn}

- name: survival rolls a d6 for how many are fed only on a critical success
  cast: {a: {horizon: {}}}
  steps:
    - {by: a, do: roll, skill: survival, dice: {pool: [6, 6, 1]}, expect: {success: true}}
    - {by: a, do: roll, skill: survival, dice: {pool: [6, 6, 6], table: [4]}, expect: {sixes: 3}}

- name: a mystic power takes 3 AP, and feeds the Darkness even when it fails
  cast: {a: {horizon: {mystic-powers: 1}, items: [far-sight]}, b: {horizon: {}, items: [far-sight]}}
  combat: [a, b]
  steps:
    - {by: a, do: mystic-power, power: far-sight, dice: {pool: [1, 1, 1, 1]}, expect: {success: false, a.ap: 0, darkness: 1}}
    - {do: end-turn}
    - {by: b, do: mystic-power, power: far-sight, refused: untrained}

- name: the GM pays for an NPC's mystic power
  cast: {n: {npc: fugitive, items: [far-sight]}}
  darkness: 1
  steps:
    - {by: n, do: mystic-power, power: far-sight, dice: {pool: [6, 1, 1, 1, 1, 1, 1]}, expect: {darkness: 0}}
    - {by: n, do: mystic-power, power: far-sight, refused: noDarkness}

- name: a talent adds its die to its own skill
  cast: {a: {horizon: {}, items: [soft-tread]}}
  steps:
    - {by: a, do: roll, skill: infiltration, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
    - {by: a, do: roll, skill: dexterity, dice: {pool: [1, 1, 1]}, expect: {pool: 3}}

- name: the operative has his three pools, health and mind
  cast: {n: {npc: operative}}
  steps:
    - {by: n, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: observation, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: n, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
  expect: {n.health: 6, n.mind: 7}

- name: the data-spider has his three pools, health and mind
  cast: {n: {npc: data-spider}}
  steps:
    - {by: n, do: roll, skill: data-djinn, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: n, do: roll, skill: culture, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
  expect: {n.health: 5, n.mind: 8}

- name: the negotiator has his three pools, health and mind
  cast: {n: {npc: negotiator}}
  steps:
    - {by: n, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: culture, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: command, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
  expect: {n.health: 4, n.mind: 9}

- name: the fugitive has his three pools, health and mind
  cast: {n: {npc: fugitive}}
  steps:
    - {by: n, do: roll, skill: mystic-powers, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: infiltration, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
    - {by: n, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}
  expect: {n.health: 7, n.mind: 6}

- name: the scientist has his three pools, health and mind
  cast: {n: {npc: scientist}}
  steps:
    - {by: n, do: roll, skill: science, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: technology, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: observation, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
  expect: {n.health: 5, n.mind: 8}

- name: the ship-worker has his three pools, health and mind
  cast: {n: {npc: ship-worker}}
  steps:
    - {by: n, do: roll, skill: force, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: dexterity, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: n, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
  expect: {n.health: 8, n.mind: 6}

- name: the artist has his three pools, health and mind
  cast: {n: {npc: artist}}
  steps:
    - {by: n, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: dexterity, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: n, do: roll, skill: culture, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
  expect: {n.health: 5, n.mind: 7}

- name: the soldier has his three pools, health and mind
  cast: {n: {npc: soldier}}
  steps:
    - {by: n, do: roll, skill: ranged-combat, dice: {pool: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 8}}
    - {by: n, do: roll, skill: melee-combat, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
    - {by: n, do: roll, skill: command, dice: {pool: [1, 1, 1]}, expect: {pool: 3}}
  expect: {n.health: 8, n.mind: 4}

- name: the ship-pilot has his three pools, health and mind
  cast: {n: {npc: ship-pilot}}
  steps:
    - {by: n, do: roll, skill: pilot, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: data-djinn, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
    - {by: n, do: roll, skill: technology, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
  expect: {n.health: 7, n.mind: 6}

- name: the preacher has his three pools, health and mind
  cast: {n: {npc: preacher}}
  steps:
    - {by: n, do: roll, skill: manipulation, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: culture, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
    - {by: n, do: roll, skill: survival, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
  expect: {n.health: 4, n.mind: 8}

- name: the trailblazer has his three pools, health and mind
  cast: {n: {npc: trailblazer}}
  steps:
    - {by: n, do: roll, skill: survival, dice: {pool: [1, 1, 1, 1, 1, 1, 1]}, expect: {pool: 7}}
    - {by: n, do: roll, skill: observation, dice: {pool: [1, 1, 1, 1, 1, 1]}, expect: {pool: 6}}
    - {by: n, do: roll, skill: dexterity, dice: {pool: [1, 1, 1, 1, 1]}, expect: {pool: 5}}
  expect: {n.health: 7, n.mind: 6}

- name: any skill can be opposed by any other, and each of the other side's sixes cancels one
  cast: {a: {horizon: {force: 1}}, b: {horizon: {agility: 2}}}
  steps:
    - {by: a, do: roll, skill: force, against: dexterity, refused: needTarget}
    - {by: a, do: roll, skill: force, against: dexterity, target: a, refused: not.other}
    - {by: a, do: roll, skill: force, against: dexterity, target: b, dice: {pool: [6, 1, 1, 1], defense: [6, 1]}, expect: {sixes: 1, success: false}}
    - {by: a, do: roll, skill: force, against: dexterity, target: b, pray: true, dice: {pool: [6, 1, 1, 1], defense: [6, 1], reroll: [6, 1, 1]}, expect: {success: true, darkness: 1}}

- name: a target alone doesn't make a roll opposed, nor does someone untrained in an advanced skill
  cast: {a: {horizon: {}}, b: {horizon: {}}}
  steps:
    - {by: a, do: roll, skill: force, target: b, dice: {pool: [6, 1, 1]}, expect: {success: true}}
    - {by: a, do: roll, skill: observation, against: data-djinn, target: b, dice: {pool: [6, 1, 1]}, expect: {success: true}}

- name: manipulation can be opposed by another skill, and a contest of command gives no order
  cast: {a: {horizon: {command: 1}}, b: {horizon: {wits: 1}, at: [1, 0]}}
  steps:
    - {by: a, do: roll, skill: manipulation, against: observation, target: b, dice: {pool: [6, 6, 6], defense: [1]}, expect: {b.mind: 1}}
    - {by: a, do: roll, skill: command, against: observation, target: b, dice: {pool: [6, 1, 1, 1], defense: [1]}, expect: {success: true, b.no-effects: [command]}}
