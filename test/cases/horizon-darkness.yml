- name: the Darkness gains a fixed amount for each of these
  cast: {a: {horizon: {}}}
  steps:
    - {do: darkness, option: prayer, expect: {darkness: 1}}
    - {do: darkness, option: tortured, expect: {darkness: 3}}
    - {do: darkness, option: torture, expect: {darkness: 6}}
    - {do: darkness, option: murder, expect: {darkness: 9}}
    - {do: darkness, option: awake-jump, expect: {darkness: 12}}
    - {do: darkness, option: hyper-sickness, expect: {darkness: 13}}

- name: the GM sets these gains, and the supernatural gives 3 at most
  cast: {a: {horizon: {}}}
  steps:
    - {do: darkness, option: mystic-power, expect: {darkness: 1}}
    - {do: darkness, option: dark-place, amount: 4, expect: {darkness: 5}}
    - {do: darkness, option: supernatural, amount: 3, expect: {darkness: 8}}
    - {do: darkness, option: supernatural, amount: 4, refused: badPoints}
    - {do: darkness, option: dark-place, amount: 0, refused: badPoints}

- name: travel gives 1, 2 or 3 DP a week
  cast: {a: {horizon: {}}}
  steps:
    - {do: darkness, option: busy-route, amount: 2, expect: {darkness: 2}}
    - {do: darkness, option: empty-route, amount: 3, expect: {darkness: 8}}
    - {do: darkness, option: uncharted, amount: 2, expect: {darkness: 14}}

- name: these spends have a fixed price, and the Darkness never goes below 0
  cast: {a: {horizon: {}}}
  darkness: 13
  steps:
    - {do: darkness, option: npc-reroll, expect: {darkness: 12}}
    - {do: darkness, option: npc-reaction, expect: {darkness: 11}}
    - {do: darkness, option: personal-problem, expect: {darkness: 10}}
    - {do: darkness, option: bystander, expect: {darkness: 8}}
    - {do: darkness, option: system-failure, expect: {darkness: 5}}
    - {do: darkness, option: worn-system-failure, expect: {darkness: 4}}
    - {do: darkness, option: ship-flaw, expect: {darkness: 2}}
    - {do: darkness, option: system-glitch, expect: {darkness: 1}}
    - {do: darkness, option: bystander, refused: noDarkness}
    - {do: darkness, option: adjust, amount: -2, refused: noDarkness}
    - {do: darkness, option: adjust, amount: -1, expect: {darkness: 0}}

- name: the GM sets these spends, two of them from 1 to 3
  cast: {a: {horizon: {}}}
  darkness: 10
  steps:
    - {do: darkness, option: nature, amount: 4, refused: badPoints}
    - {do: darkness, option: reinforcements, amount: 4, refused: badPoints}
    - {do: darkness, option: nature, amount: 2, expect: {darkness: 8}}
    - {do: darkness, option: reinforcements, amount: 3, expect: {darkness: 5}}
    - {do: darkness, option: dark-power, amount: 4, expect: {darkness: 1}}

- name: a lost item costs 3 DP
  cast: {a: {horizon: {medicurgy: 1}, items: [medkit]}}
  darkness: 3
  steps:
    - {do: darkness, option: lost-item, target: a, with: medkit, expect: {darkness: 0}}
    - {by: a, do: roll, skill: medicurgy, dice: {pool: [1, 1, 1, 1]}, expect: {pool: 4}}

- name: an empty magazine costs 1 DP and a jam 3, and neither gun fires
  cast: {a: {horizon: {}, items: [pistol, shotgun]}, b: {horizon: {}}}
  darkness: 4
  steps:
    - {do: darkness, option: empty-magazine, target: a, with: pistol, expect: {darkness: 3, a.pistol.loaded: false, a.shotgun.loaded: true}}
    - {do: darkness, option: jam, target: a, with: shotgun, expect: {darkness: 0, a.shotgun.jammed: true}}
    - {by: a, do: attack, with: pistol, target: b, refused: empty}
    - {by: a, do: attack, with: shotgun, target: b, refused: jammed}

- name: a spend that the GM can't pay has no effect
  cast: {a: {horizon: {}, items: [pistol]}}
  darkness: 2
  steps: [{do: darkness, option: jam, target: a, with: pistol, refused: noDarkness}]
  expect: {darkness: 2, a.pistol.jammed: false}

- name: an NPC seizes the initiative for this round only
  cast: {a: {horizon: {}}, n: {npc: soldier}}
  combat: [a, n]
  darkness: 3
  steps:
    - {by: n, do: lie-down, refused: notYourTurn}
    - {do: darkness, option: seize-initiative, target: n, amount: 2, expect: {darkness: 1}}
    - {by: n, do: lie-down, expect: {n.ap: 2}}
    - {do: end-turn}
    - {do: end-turn, expect: {n.initiative: 1}}
    - {by: n, do: stand-up, refused: notYourTurn}

- name: mania costs 1 DP, and of its six kinds only the fifth stops him acting
  cast: {a: {horizon: {}}}
  darkness: 6
  steps:
    - {do: darkness, option: mania, target: a, dice: {table: [1]}, expect: {darkness: 5, a.effects: [mania]}}
    - {by: a, do: move, to: [1, 0]}
    - {do: darkness, option: mania, target: a, dice: {table: [2]}, expect: {darkness: 4, a.effects: [mania]}}
    - {by: a, do: move, to: [2, 0]}
    - {do: darkness, option: mania, target: a, dice: {table: [3]}, expect: {darkness: 3, a.effects: [mania]}}
    - {by: a, do: move, to: [3, 0]}
    - {do: darkness, option: mania, target: a, dice: {table: [4]}, expect: {darkness: 2, a.effects: [mania]}}
    - {by: a, do: move, to: [4, 0]}
    - {do: darkness, option: mania, target: a, dice: {table: [6]}, expect: {darkness: 1, a.effects: [mania]}}
    - {by: a, do: move, to: [5, 0]}
    - {do: darkness, option: mania, target: a, dice: {table: [5]}, expect: {darkness: 0, a.effects: [mania]}}
    - {by: a, do: move, to: [0, 1], refused: forbidden}
    - {by: a, do: roll, skill: force, refused: forbidden}
    - {do: cure, target: a, option: mania}
    - {by: a, do: move, to: [0, 1]}

- name: a spend that would change nothing is not charged, even on an override
  darkness: 20
  cast: {a: {horizon: {}, items: [pistol, carbine]}, n: {npc: soldier}}
  combat: [a, n]
  steps:
    - {do: darkness, option: jam, target: a, with: pistol, expect: {darkness: 17}}
    - {do: darkness, option: jam, target: a, with: pistol, override: true, refused: jammedAlready}
    - {do: darkness, option: jam, target: a, expect: {darkness: 14, a.carbine.jammed: true}}
    - {do: darkness, option: empty-magazine, target: a, with: pistol, expect: {darkness: 13}}
    - {do: darkness, option: empty-magazine, target: a, with: pistol, refused: emptyAlready}
    - {do: darkness, option: seize-initiative, target: n, expect: {darkness: 12}}
    - {do: darkness, option: seize-initiative, target: n, refused: seizedAlready}
    - {do: toggle, target: a, condition: dead}
    - {do: darkness, option: mania, target: a, refused: dead}

- name: a ship's flaw is not woken twice, and a ship that is marked dead is disabled
  darkness: 4
  cast: {p: {horizon: {pilot: 1}}, s: {ship: 1, crew: {pilot: p}}}
  steps:
    - {do: darkness, option: ship-flaw, target: s, expect: {darkness: 2}}
    - {do: darkness, option: ship-flaw, target: s, refused: flawAwake}
    - {do: toggle, target: s, condition: dead}
    - {by: s, do: jump, option: blind, refused: disabled}
