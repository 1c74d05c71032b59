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

- name: a wound that has its effect is not drawn again, but can be renamed
  cast: {g: {class: guardsman, wounds: 13}}
  steps:
    - {do: damage, target: g, amount: 1}
    - {do: name-wound, target: g, dice: {table: [6]}, expect: {g.effect-names: [Dislocated Shoulder], g.combat: 4}}
    - {do: name-wound, target: g, refused: namedAlready}
    - {do: undo}
    - {do: name-wound, target: g, dice: {table: [5]}, expect: {g.effect-names: [Winded], g.combat: 5}}
    - {do: name-wound, target: g, text: Stitch, expect: {g.effect-names: [Stitch]}}

- name: a called shot's body part goes to its critical wound, and the table draws among the rows that suit it
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, wounds: 12}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, riders: [called-shot], body-part: leg, dice: {check: [3], damage: [2]}, expect: {w.wounds: 14, says: [Line.hitIn, Line.criticalIn]}}
    # A leg has rows 1, 4, 10, 11, 12, 14, 15 and 19.
    - {do: name-wound, target: w, dice: {table: [8]}, expect: {w.effect-names: [Shattered Knee], w.has: [slowed]}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [3], damage: [1]}, expect: {says: Line.critical, never-says: Line.criticalIn}}
    - {do: name-wound, target: w, dice: {table: [8]}, expect: {w.effect-names: [Broken Nose]}}
    - {by: g, do: attack, with: lasgun, target: w, riders: [called-shot], dice: {check: [3], damage: [1]}}
  expect: {w.effect-names: ["Critical wound (Head), effect not yet named"]}

- name: the unconscious take no action and make no roll
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  steps:
    - {do: toggle, target: g, condition: unconscious}
    - {by: g, do: attack, with: lasgun, target: w, refused: forbidden}
    - {by: g, do: move, to: [1, 0], refused: forbidden}
    - {by: g, do: drop, with: lasgun, refused: forbidden}
    - {by: g, do: check, stat: combat, refused: forbidden}
    - {do: toggle, target: g, condition: unconscious}
    - {by: g, do: move, to: [1, 0], expect: {g.at: [1, 0]}}

- name: the unconscious resist nothing, and keep burning
  cast: {w: {class: winx, items: [flash]}, g: {class: guardsman, at: [8, 0], conditions: [burning]}}
  combat: [w, g]
  steps:
    - {do: toggle, target: g, condition: unconscious}
    - {by: w, do: cast, power: flash, target: g, dice: {cast: [5]}, expect: {g.has: [stunned], says: Verdict.unconscious}}
    - {do: end-turn, expect: {g.wounds: 1, g.has: [burning]}}

- name: the unconscious engage no shooter and protect no fairy
  cast:
    g: {class: guardsman, items: [lasgun]}
    s: {class: specialist, at: [1, 0]}
    w: {class: winx, at: [4, 0]}
  steps:
    - {do: toggle, target: s, condition: unconscious}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {modifier: 0, offers: [], w.wounds: 6}}

- name: a character who is marked dead neither acts nor rolls
  cast: {g: {class: guardsman}}
  steps:
    - {do: toggle, target: g, condition: dead}
    - {by: g, do: check, stat: combat, refused: dead}
    - {by: g, do: aim, refused: dead}
