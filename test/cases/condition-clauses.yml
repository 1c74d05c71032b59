# Each clause of the conditions, and each duration. Grabbing is in grabbing.yml.
- name: dazed rules out free actions and reactions
  cast: {s: {class: specialist, items: [sword], conditions: [dazed]}, w: {class: winx, at: [1, 0]}, g: {class: guardsman, items: [lasgun], at: [20, 0]}}
  combat: [s, g]
  steps:
    - {by: s, do: drop, with: sword, refused: forbidden}
    - {by: s, do: aim, full: true, refused: oneHalfLeft}
    - {by: s, do: move, to: [0, 1]}
    - {by: s, do: move, to: [0, 2], refused: noActions}
    - {do: end-turn}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [4]}, expect: {offers: [], w.wounds: 4}}

- name: stunned is not dazed, and takes the whole turn
  cast: {g: {class: guardsman}, w: {class: winx, conditions: [{id: stunned, until: end-of-turn}]}}
  combat: [g, w]
  steps:
    - {do: end-turn, expect: {w.lacks: [dazed]}}
    - {by: w, do: aim, refused: noActions}

- name: bleeding follows a cast, a full action and a Combat or Endurance check, but no other half action
  cast: {w: {class: winx, items: [chameleon], conditions: [bleeding]}}
  steps:
    - {by: w, do: move, to: [1, 0]}
    - {by: w, do: aim, expect: {w.wounds: 0}}
    - {by: w, do: cast, power: chameleon, dice: {cast: [1], bleed: [1]}, expect: {w.wounds: 1}}
    - {by: w, do: aim, full: true, dice: {bleed: [2]}, expect: {w.wounds: 3}}
    - {by: w, do: check, stat: combat, dice: {check: [9], bleed: [1]}, expect: {w.wounds: 4}}
    - {by: w, do: check, stat: endurance, dice: {check: [1], bleed: [6]}, expect: {w.wounds: 10}}

- name: bleeding costs once for a multi-attack, adds the level, and no shield reduces it
  cast: {g: {class: guardsman, items: [sword, axe], level: 2, conditions: [bleeding], cover: house-wall}, w: {class: winx, at: [1, 0]}, c: {class: cleric, at: [-2, 0]}}
  steps:
    - {by: c, do: shield-of-faith, dice: {check: [4]}}
    - {by: g, do: attack, with: [sword, axe], target: w, dice: {check: [9, 9], bleed: [3]}, expect: {g.wounds: 5}}

- name: bleeding follows a reaction, and an Endurance check on someone else's turn
  cast: {g: {class: guardsman, items: [lasgun, plasma-gun]}, w: {class: winx}, s: {class: specialist, conditions: [bleeding], at: [11, 0]}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, protect: s, dice: {check: [5], damage: [2], bleed: [3]}, expect: {s.wounds: 4}}
    - {by: g, do: attack, with: plasma-gun, target: s, dice: {check: [5], damage: [1], resist: [1], bleed: [2]}, expect: {s.wounds: 6}}

- name: world settings give the size of an edge and the loss from bleeding
  cast: {g: {class: guardsman, conditions: [weakened, bleeding]}}
  settings: {edgeStep: 2, junkBleeding: "2"}
  steps: [{by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: -2, g.wounds: 2}}]

- name: frightened is a bane on ability rolls against the source, who has an edge against him
  cast:
    g: {class: guardsman, items: [lasgun], conditions: [{id: frightened, source: w}]}
    w: {class: winx, items: [alluring-form]}
    u: {class: unicorn}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: demoralize, target: w, stat: combat, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: attack, with: lasgun, target: u, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: w, do: cast, power: alluring-form, target: g, dice: {cast: [1]}, expect: {modifier: 1}}
    - {by: u, do: attack, with: rainbow-beam, target: g, dice: {check: [9]}, expect: {modifier: 0}}

- name: the frightened can't walk or charge closer, and a new source replaces the old
  cast: {g: {class: guardsman, items: [sword], conditions: [{id: frightened, source: w}]}, w: {class: winx, at: [6, 0]}, u: {class: unicorn, at: [-9, 0]}}
  steps:
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [5, 0], refused: afraid}
    - {by: g, do: move, to: [1, 0], refused: afraid}
    - {by: g, do: move, to: [0, 2]}
    - {by: g, do: move, option: forced, to: [1, 2]}
    - {do: afflict, target: g, condition: frightened, refused: needSource}
    - {do: afflict, target: g, condition: frightened, source: u, expect: {g.effect-counts: {frightened: 1}}}
    - {by: g, do: move, to: [0, 2], refused: afraid}
    - {by: g, do: move, to: [3, 2], expect: {g.at: [3, 2]}}

- name: prone hinders shots but not checks, gives no edge to shots at him, and doubles the cost of moving
  cast: {g: {class: guardsman, items: [lasgun], conditions: [prone]}, u: {class: unicorn}}
  steps:
    - {by: g, do: attack, with: lasgun, target: u, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: u, do: attack, with: rainbow-beam, target: g, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: move, to: [4, 0], refused: tooFarLimited}
    - {by: g, do: move, to: [3, 0], expect: {g.has: [prone]}}

- name: a flyer knocked prone falls, and can't fly until he stands
  cast: {p: {class: pegasus, altitude: 2}}
  steps:
    - {do: afflict, target: p, condition: prone, dice: {damage: [3, 4]}, expect: {p.altitude: 0, p.wounds: 7}}
    - {by: p, do: flight, refused: forbidden}
    - {by: p, do: stand-up}
    - {by: p, do: flight, expect: {p.altitude: 1}}

- name: an adjacent friend stands the prone up, as a half action
  cast: {c: {class: cleric}, g: {class: guardsman, conditions: [prone], at: [1, 0]}, far: {class: pilot, conditions: [prone], at: [2, 0]}, w: {class: winx, conditions: [prone], at: [0, 1]}}
  combat: [c, g]
  steps:
    - {by: c, do: stand-up, target: far, refused: notAdjacent}
    - {by: c, do: stand-up, target: w, refused: not.ally}
    - {by: c, do: stand-up, target: g, expect: {g.lacks: [prone]}}
    - {by: c, do: aim, full: true, refused: oneHalfLeft}

- name: restrained is one bane on ability rolls and on Combat and Endurance checks, and an edge against him
  cast: {g: {class: guardsman, items: [lasgun], conditions: [restrained]}, w: {class: winx, items: [alluring-form, fairy-wand]}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: demoralize, target: w, stat: combat, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: check, stat: endurance, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: check, stat: presence, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [9]}, expect: {modifier: 1}}
    - {by: w, do: cast, power: alluring-form, target: g, dice: {cast: [1]}, expect: {modifier: 1}}

- name: the restrained can't move, fly, be stood up or be pushed, and a teleport frees him
  cast: {p: {class: pegasus, conditions: [restrained]}, w: {class: winx, at: [1, 0]}}
  steps:
    - {by: p, do: move, to: [0, 1], refused: tooFarLimited}
    - {by: p, do: flight, refused: tooFarLimited}
    - {by: p, do: move, option: forced, to: [0, 1], refused: forbidden}
    - {do: afflict, target: p, condition: prone}
    - {by: w, do: stand-up, target: p, refused: forbidden}
    - {by: p, do: move, option: teleport, to: [0, 9], expect: {p.at: [0, 9], p.lacks: [restrained], p.has: [prone]}}

- name: slowed limits each move to 2, which rules out a charge, and a crawl costs double on top
  cast: {g: {class: guardsman, items: [sword], conditions: [slowed]}, w: {class: winx, at: [4, 0]}}
  steps:
    - {by: g, do: attack, with: sword, target: w, maneuver: charge, to: [3, 0], refused: tooFarLimited}
    - {by: g, do: move, to: [0, 2]}
    - {do: afflict, target: g, condition: prone}
    - {by: g, do: move, to: [0, 4], refused: tooFarLimited}
    - {by: g, do: move, to: [0, 3], expect: {g.at: [0, 3]}}

- name: taunted is a double bane on ability rolls only, while nothing blocks the line
  cast: {w: {class: winx, items: [fairy-wand, chameleon], conditions: [{id: taunted, source: g}]}, g: {class: guardsman}, c: {class: cleric, at: [0, 20]}}
  walls: [[5, 2, 5, 9]]
  steps:
    - {by: w, do: cast, power: chameleon, dice: {cast: [1]}, expect: {modifier: -2}}
    - {by: w, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: w, do: move, to: [0, 6]}
    - {by: w, do: attack, with: fairy-wand, target: c, dice: {check: [9]}, expect: {modifier: 0}}

- name: weakened is a bane on every check and cast, but not on damage, and counts once from two sources
  cast: {w: {class: winx, items: [fairy-wand, chameleon], conditions: [{id: weakened, source: g}, {id: weakened, source: c}]}, g: {class: guardsman}, c: {class: cleric}}
  steps:
    - {by: w, do: check, stat: presence, dice: {check: [5]}, expect: {modifier: -1, success: false}}
    - {by: w, do: cast, power: chameleon, dice: {cast: [2]}, expect: {modifier: -1, success: false}}
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [1], damage: [5]}, expect: {modifier: -1, g.wounds: 4}}

- name: edges cap at two, a double bane counts two, and other modifiers lie outside the cap
  cast: {g: {class: guardsman, items: [sword]}, w: {class: winx, conditions: [prone, restrained, {id: frightened, source: g}], at: [1, 0]}, u: {class: unicorn}}
  steps:
    - {by: g, do: attack, with: sword, target: w, bonus: 1, dice: {check: [10]}, expect: {modifier: 3}}
    - {do: afflict, target: g, condition: weakened}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [10]}, expect: {modifier: 1}}
    - {do: afflict, target: g, condition: taunted, source: u}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [10]}, expect: {modifier: 0}}

- name: a condition lasts until removed, past the battle, unless it is for the battle
  cast: {w: {class: winx, conditions: [weakened, {id: slowed, until: battle}, {id: dazed, until: save-ends}, {id: bleeding, rounds: 9}, {id: prone, until: end-of-turn}]}}
  steps:
    - {do: end-battle, expect: {w.has: [weakened], w.lacks: [slowed, dazed, bleeding, prone]}}
    - {do: cure, target: w, option: weakened, expect: {w.lacks: [weakened]}}

- name: end-of-turn ends with the current turn if that is the victim's
  cast: {w: {class: winx, conditions: [{id: weakened, until: end-of-turn, source: g}]}, g: {class: guardsman}}
  combat: [w, g]
  steps: [{do: end-turn, expect: {w.lacks: [weakened]}}]

- name: a condition of N rounds ends with its source's Nth turn after the present one
  cast: {g: {class: guardsman}, w: {class: winx, conditions: [{id: weakened, source: g, rounds: 2}]}}
  combat: [g, w]
  steps:
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn, expect: {w.has: [weakened]}}
    - {do: end-turn, expect: {w.lacks: [weakened]}}

- name: each save-ends condition has its own save, and no modifier touches it
  cast: {w: {class: winx, conditions: [{id: slowed, until: save-ends}, {id: weakened, until: save-ends}]}, g: {class: guardsman}}
  combat: [w, g]
  steps: [{do: end-turn, dice: {save: [6, 5]}, expect: {w.lacks: [slowed], w.has: [weakened]}}]

- name: a condition from two sources stays until both have run out
  cast: {w: {class: winx, conditions: [{id: weakened, source: c, until: battle}, {id: weakened, source: g, until: end-of-turn}]}, g: {class: guardsman}, c: {class: cleric}}
  combat: [w, g]
  steps: [{do: end-turn, expect: {w.has: [weakened]}}]
