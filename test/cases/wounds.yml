# Critical wounds and death.
- name: every loss that leaves wounds above hits is one critical wound
  cast: {g: {class: guardsman, items: [lasgun, laspistol]}, w: {class: winx, wounds: 12}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], damage: [1, 1, 2]}, expect: {w.wounds: 16, w.effect-counts: {critical-wound: 2}, says: Line.critical}}
    - {by: g, do: attack, with: laspistol, target: w, dice: {check: [1], damage: [1]}, expect: {w.effect-counts: {critical-wound: 2}}}
    - {do: damage, target: w, amount: 1, expect: {w.effect-counts: {critical-wound: 3}}}

- name: wounds up to hits bring no penalty
  cast: {g: {class: guardsman, wounds: 13}}
  steps: [{by: g, do: check, stat: combat, dice: {check: [5]}, expect: {modifier: 0, success: true, g.lacks: [critical]}}]

- name: the GM names a critical wound, which outlasts the battle
  cast: {w: {class: winx}}
  steps:
    - {do: name-wound, target: w, text: Broken wing, refused: noSuchEffect}
    - {do: damage, target: w, amount: 14}
    - {do: name-wound, target: w, text: Broken wing}
    - {do: end-battle}
  expect: {w.effect-names: [Broken wing], w.has: [critical]}

- name: a critical wound drawn from the table has the effect of its row
  cast: {g: {class: guardsman}}
  steps:
    - {do: damage, target: g, amount: 14}
    - {do: name-wound, target: g, dice: {table: [4]}, expect: {g.has: [slowed]}}
    - {do: damage, target: g, amount: 1}
    - {do: name-wound, target: g, dice: {table: [6]}, expect: {g.combat: 4, g.has: [slowed]}}

- name: a pony dies 8 above its own hits, and the dead don't act
  cast: {p: {class: pegasus}}
  steps:
    - {do: damage, target: p, amount: 27, expect: {p.lacks: [dead]}}
    - {do: damage, target: p, amount: 1, expect: {p.has: [dead], says: Line.dies}}
    - {by: p, do: aim, refused: dead}

- name: healing by fiat stops at no wounds
  cast: {w: {class: winx, wounds: 15}}
  steps:
    - {do: heal, target: w, amount: 2, expect: {w.wounds: 13, w.lacks: [critical]}}
    - {do: heal, target: w, amount: 20, expect: {w.wounds: 0}}

- name: a flyer who dies falls
  cast: {p: {class: pegasus, altitude: 1}}
  steps: [{do: damage, target: p, amount: 28, dice: {damage: [4]}}]
  expect: {p.altitude: 0, p.wounds: 32}
