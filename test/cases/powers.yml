# Casting and the powers. A name starts with the power's identifier; "<identifier> ends" shows its end.
- name: casting is a half action, lost on a failure, and needs a psy rating
  cast: {w: {class: winx, items: [chameleon, luck]}, g: {class: guardsman, items: [luck]}}
  combat: [w, g]
  steps:
    - {by: w, do: cast, power: spasm, refused: noSuchItem}
    - {by: w, do: cast, power: chameleon, dice: {cast: [1]}, expect: {w.no-effects: [chameleon]}}
    - {by: w, do: cast, power: luck, refused: repeated}
    - {by: w, do: aim, full: true, refused: oneHalfLeft}
    - {do: end-turn}
    - {by: g, do: cast, power: luck, refused: noPsy}

- name: casting takes modifiers to Presence, but not the rule of 1 and 10
  cast: {w: {class: winx, items: [luck, spectral-hand]}, u: {class: unicorn}}
  steps:
    - {by: w, do: cast, power: spectral-hand, bonus: -6, dice: {cast: [10]}, expect: {success: false, odds: 0}}
    - {by: u, do: inspire, target: w, stat: presence, dice: {check: [4]}}
    - {by: w, do: cast, power: spectral-hand, dice: {cast: [4]}, expect: {modifier: 1, success: true}}
    - {by: w, do: cast, power: luck, dice: {cast: [10]}, expect: {success: true, odds: 1, phenomenon: false}}

- name: casting rolls a die for each point of psy, and a 9 on any whispers a phenomenon, success or not
  cast: {w: {class: winx, psy: 2, items: [spectral-hand]}}
  steps:
    - {by: w, do: cast, power: spectral-hand, dice: {cast: [4, 5]}, expect: {odds: 0.94, phenomenon: false, never-says: Line.phenomenonTitle}}
    - {by: w, do: cast, power: spectral-hand, bonus: -9, dice: {cast: [1, 9]}, expect: {success: false, phenomenon: true, whispers: Line.phenomenonTitle}}

- name: summon-creatures ends after a round of 70% cover of rating 2, on all sides
  cast: {w: {class: winx, items: [summon-creatures]}, east: {class: guardsman, items: [lasgun]}, west: {class: guardsman, items: [lasgun], at: [-10, 0]}}
  combat: [w]
  steps:
    - {by: w, do: cast, power: summon-creatures, dice: {cast: [4]}, expect: {margin: 0}}
    - {by: w, do: move, to: [0, 3]}
    - {by: east, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [7], damage: [3]}, expect: {w.wounds: 1}}
    - {by: west, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [7], damage: [3]}, expect: {w.wounds: 2}}
    - {by: west, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [8], damage: [3]}, expect: {w.wounds: 5}}
    - {do: end-turn, expect: {w.cover: 6}}
    - {do: end-turn, expect: {w.cover: 0}}

- name: summon-token brings the one marked small item to hand, from any distance and any holder
  cast: {i: {class: inquisitor, items: [summon-token, knife, laspistol], stowed: [lasgun]}, w: {class: winx, at: [1, 0]}}
  steps:
    - {by: i, do: cast, power: summon-token, refused: nothingMarked}
    - {by: i, do: mark, with: lasgun, refused: tooHeavy}
    - {by: i, do: mark, with: laspistol}
    - {by: i, do: mark, with: knife}
    - {by: i, do: drop, with: laspistol}
    - {by: i, do: drop, with: knife}
    - {by: w, do: pick-up, with: knife}
    - {by: w, do: move, option: teleport, to: [60, 0]}
    - {by: i, do: cast, power: summon-token, dice: {cast: [1]}, expect: {i.knife.carry: none}}
    - {by: i, do: cast, power: summon-token, dice: {cast: [2]}, expect: {i.knife.carry: held, w.knife.carry: none, i.laspistol.carry: ground}}

- name: summon-token needs five rounds of marking
  cast: {w: {class: winx, items: [summon-token, knife]}}
  combat: [w]
  steps:
    - &mark {by: w, do: mark, with: knife}
    - {do: end-turn}
    - *mark
    - {do: end-turn}
    - *mark
    - {do: end-turn}
    - *mark
    - {do: end-turn}
    - {by: w, do: cast, power: summon-token, refused: nothingMarked}
    - *mark
    - {do: end-turn}
    - {by: w, do: drop, with: knife}
    - {by: w, do: cast, power: summon-token, dice: {cast: [1]}, expect: {w.knife.carry: held}}

- name: chameleon ends after half the caster's Presence in rounds, and doesn't add to itself
  cast: {w: {class: winx, items: [chameleon]}, g: {class: guardsman, items: [sword], at: [1, 0]}}
  combat: [w]
  steps:
    - {by: w, do: cast, power: chameleon, dice: {cast: [2]}, expect: {margin: 0}}
    - {do: end-turn}
    - {by: w, do: cast, power: chameleon, dice: {cast: [2]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [9]}, expect: {modifier: -2}}
    - {do: end-turn}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [9]}, expect: {modifier: 0}}

- name: deja-vu ends after one turn of the same actions, which the card lists
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, items: [deja-vu], at: [5, 0]}}
  combat: [g, w]
  steps:
    - {by: g, do: aim}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [10]}}
    - {do: end-turn}
    - {by: w, do: cast, power: deja-vu, target: g, dice: {cast: [3], resist: [3]}, expect: {margin: 0, says: [Action.aim.name, Action.attack.name]}}
    - {do: end-turn}
    - {by: g, do: move, to: [1, 0], refused: forbidden}
    - {by: g, do: aim}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [10]}}
    - {do: end-turn, expect: {g.no-effects: [deja-vu]}}

- name: deja-vu needs a seen target within Presence, who may resist
  cast: {w: {class: winx, items: [deja-vu]}, g: {class: guardsman, at: [5, 0]}, far: {class: cleric, at: [6, 0]}, unseen: {class: pilot, at: [-3, 0]}}
  walls: [[-1, -3, -1, 3]]
  steps:
    - {by: w, do: cast, power: deja-vu, target: far, refused: outOfRange}
    - {by: w, do: cast, power: deja-vu, target: unseen, refused: wall}
    - {by: w, do: cast, power: deja-vu, target: g, dice: {cast: [3], resist: [2]}, expect: {g.no-effects: [deja-vu]}}

- name: dull-pain heals a wound and a stat point within half Presence, and lifts inflict-pain
  cast: {w: {class: winx, items: [dull-pain]}, u: {class: unicorn, at: [3, 0]}, far: {class: witch, wounds: 1, at: [4, 1]}, i: {class: inquisitor, items: [inflict-pain, laspistol], at: [3, 6]}}
  steps:
    - {by: i, do: attack, with: laspistol, target: u, riders: [trip], dice: {check: [2], damage: [5]}}
    - {by: i, do: cast, power: inflict-pain, target: u, dice: {cast: [5], resist: [4]}, expect: {u.effects: [inflict-pain]}}
    - {by: w, do: cast, power: dull-pain, target: far, refused: outOfRange}
    - {by: w, do: cast, power: dull-pain, target: u, dice: {cast: [3]}, expect: {margin: 0, u.wounds: 2, u.endurance: 3, u.no-effects: [inflict-pain]}}

- name: fear-aura is tested by enemies within Presence, once until it is recast, harder by 1 for each 5 of excess
  cast: {w: {class: winx, items: [fear-aura]}, c: {class: cleric, at: [5, 0]}, far: {class: guardsman, at: [6, 0]}, u: {class: unicorn, at: [1, 0]}}
  combat: [w, c, far, u]
  steps:
    - {by: w, do: cast, power: fear-aura, dice: {cast: [6]}, expect: {margin: 4}}
    - {do: end-turn, dice: {resist: [4]}, expect: {c.no-effects: [fear]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: w, do: cast, power: fear-aura, dice: {cast: [7]}}
    - {do: end-turn, dice: {resist: [4], table: [35]}}
    - {by: c, do: aim, refused: forbidden}
    - {by: c, do: move, to: [4, 0], refused: afraid}
    - {by: c, do: move, to: [5, 8]}
    - {do: end-turn, expect: {c.no-effects: [fear]}}

- name: fear-aura draws on a table that may cost a half action or frighten
  cast: {i: {class: inquisitor, items: [fear-aura]}, a: {class: pegasus, at: [2, 0]}, b: {class: pegasus, at: [3, 0]}}
  combat: [i, a, b]
  steps:
    - {by: i, do: cast, power: fear-aura, dice: {cast: [4]}}
    - {do: end-turn, dice: {resist: [3], table: [1]}}
    - {by: a, do: aim, full: true, refused: oneHalfLeft}
    - {do: end-turn, dice: {resist: [3], table: [11]}, expect: {b.has: [frightened]}}

- name: fear-aura ends after half the caster's Presence in rounds
  cast: {i: {class: inquisitor, items: [fear-aura]}}
  combat: [i]
  steps:
    - {by: i, do: cast, power: fear-aura, dice: {cast: [4]}}
    - {do: end-turn}
    - {do: end-turn, expect: {i.effects: [fear-aura]}}
    - {do: end-turn, expect: {i.no-effects: [fear-aura]}}

- name: flash stuns everyone in its area who fails a check at +2, friend or foe
  cast: {w: {class: winx, items: [flash]}, g: {class: guardsman, at: [15, 0]}, c: {class: cleric, at: [10, 0]}, p: {class: pegasus, at: [5, 0]}, out: {class: pilot, at: [16, 0]}}
  steps:
    - {by: w, do: cast, power: flash, to: [11, 0], refused: outOfRange}
    - {by: w, do: cast, power: flash, to: [10, 0], dice: {cast: [1], resist: [5, 6, 5]}, expect: {margin: 0}}
  expect: {g.has: [stunned], c.lacks: [stunned], p.has: [stunned], out.lacks: [stunned], w.lacks: [stunned]}

- name: flash ends after the victim's next turn, which has no actions
  cast: {w: {class: winx, items: [flash]}, g: {class: guardsman}}
  combat: [w, g]
  steps:
    - {by: w, do: cast, power: flash, to: [10, 0], dice: {cast: [1], resist: [5]}}
    - {do: end-turn}
    - {by: g, do: move, to: [11, 0], refused: noActions}
    - {do: end-turn, expect: {g.lacks: [stunned]}}

- name: levitation goes straight up and down, and a flyer may shove or tow the caster
  cast: {w: {class: winx, items: [levitation]}, p: {class: pegasus, altitude: 1, at: [1, 0]}}
  steps:
    - {by: w, do: flight, refused: cannotFly}
    - {by: w, do: cast, power: levitation, dice: {cast: [3]}, expect: {margin: 0}}
    - {by: w, do: flight, expect: {w.altitude: 1}}
    - {by: w, do: move, to: [0, 1], refused: tooFarLimited}
    - {by: p, do: shove, target: w, option: tow}
    - {by: p, do: move, to: [1, 5], expect: {w.at: [0, 5]}}
    - {by: p, do: shove, target: w, option: shove, to: [-11, 5], refused: outOfRange}
    - {by: p, do: shove, target: w, option: shove, to: [-10, 5], expect: {w.at: [-10, 5], w.no-effects: [towed]}}
    - {by: w, do: descend, expect: {w.altitude: 0, w.wounds: 0}}

- name: levitation ends after half the caster's Presence in rounds, with a fall
  cast: {u: {class: unicorn, items: [levitation]}}
  combat: [u]
  steps:
    - {by: u, do: cast, power: levitation, dice: {cast: [4]}}
    - {do: end-turn}
    - {by: u, do: flight}
    - {do: end-turn}
    - {by: u, do: flight}
    - {do: end-turn, dice: {damage: [2, 3]}, expect: {u.altitude: 0, u.wounds: 5}}

- name: healer heals Presence in wounds within Presence, and lifts only temporary critical effects
  cast: {w: {class: winx, items: [healer]}, u: {class: unicorn, at: [5, 0]}, far: {class: witch, wounds: 1, at: [6, 0]}}
  steps:
    - {do: damage, target: u, amount: 17}
    - {do: name-wound, target: u, text: Lost ear, permanent: true}
    - {do: damage, target: u, amount: 1}
    - {do: name-wound, target: u, text: Gash}
    - {by: w, do: cast, power: healer, target: far, refused: outOfRange}
    - {by: w, do: cast, power: healer, target: u, dice: {cast: [2]}, expect: {margin: 0, u.wounds: 13, u.effect-names: [Lost ear], u.effect-counts: {critical-wound: 1}}}

- name: healer too soon is a risk only from the same caster to the same target
  cast: {w: {class: winx, items: [healer], wounds: 2}, p: {class: pegasus, wounds: 20, at: [1, 0]}, m: {class: witch, items: [healer], at: [2, 0]}}
  steps:
    - {by: w, do: cast, power: healer, target: p, dice: {cast: [2]}}
    - {by: w, do: cast, power: healer, target: w, dice: {cast: [2]}, expect: {w.wounds: 0}}
    - {by: m, do: cast, power: healer, target: p, dice: {cast: [3]}, expect: {p.wounds: 11}}
    - {by: w, do: cast, power: healer, target: p, dice: {cast: [2], resist: [3]}, expect: {p.wounds: 16}}

- name: healer ends its risk after Presence rounds, counted again from a check that is passed
  cast: {i: {class: inquisitor, items: [healer]}, g: {class: guardsman, wounds: 13, at: [1, 0]}}
  combat: [i]
  steps:
    - {by: i, do: cast, power: healer, target: g, dice: {cast: [4]}}
    - {do: end-turn}
    - {do: end-turn}
    - {by: i, do: cast, power: healer, target: g, dice: {cast: [4], resist: [2]}, expect: {g.wounds: 7}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn, expect: {g.effects: [healer]}}
    - {do: end-turn}
    - {by: i, do: cast, power: healer, target: g, dice: {cast: [4]}, expect: {g.wounds: 4}}

- name: inflict-pain is imperial, reaches twice Pathos, is resisted at -1, and lifts alluring-form
  cast: {i: {class: inquisitor, items: [inflict-pain]}, g: {class: cleric, at: [6, 0]}, w: {class: winx, items: [inflict-pain, alluring-form], at: [7, 0]}}
  steps:
    - {by: w, do: cast, power: inflict-pain, target: g, refused: otherSide}
    - {by: i, do: cast, power: inflict-pain, target: w, refused: outOfRange}
    - {by: w, do: cast, power: alluring-form, target: g, dice: {cast: [3], resist: [4]}}
    - {by: i, do: cast, power: inflict-pain, target: g, dice: {cast: [5], resist: [2]}, expect: {margin: 0, g.no-effects: [inflict-pain], g.effects: [alluring-form]}}
    - {by: i, do: cast, power: inflict-pain, target: g, dice: {cast: [5], resist: [3]}, expect: {g.no-effects: [alluring-form]}}
    - {by: g, do: check, stat: endurance, dice: {check: [9]}, expect: {modifier: -1}}

- name: inflict-pain ends after Pathos rounds of -1 on every check and cast
  cast: {i: {class: inquisitor, items: [inflict-pain]}, u: {class: unicorn, items: [chameleon], at: [6, 0]}}
  combat: [i]
  steps:
    - {by: i, do: cast, power: inflict-pain, target: u, dice: {cast: [5], resist: [4]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: u, do: cast, power: chameleon, dice: {cast: [1]}, expect: {modifier: -1}}
    - {do: end-turn}
    - {by: u, do: cast, power: chameleon, dice: {cast: [1]}, expect: {modifier: 0}}

- name: alluring-form is Equestrian, reaches twice Cuteness, and is resisted at -1
  cast: {u: {class: unicorn, items: [alluring-form]}, c: {class: cleric, at: [8, 0]}, i: {class: inquisitor, items: [alluring-form], at: [9, 0]}}
  steps:
    - {by: i, do: cast, power: alluring-form, target: c, refused: otherSide}
    - {by: u, do: cast, power: alluring-form, target: i, refused: outOfRange}
    - {by: u, do: cast, power: alluring-form, target: c, dice: {cast: [4], resist: [3]}, expect: {margin: 0, c.no-effects: [alluring-form]}}

- name: alluring-form ends after Cuteness rounds
  cast: {u: {class: unicorn, items: [alluring-form]}, c: {class: cleric, at: [8, 0]}}
  combat: [u]
  steps:
    - {by: u, do: cast, power: alluring-form, target: c, dice: {cast: [4], resist: [4]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: c, do: demoralize, target: u, stat: combat, dice: {check: [9]}, expect: {modifier: -1}}
    - {do: end-turn, expect: {c.no-effects: [alluring-form]}}

- name: inspiring-aura gives friends within Presence +2 against suppression and fear
  cast:
    g: {class: guardsman, items: [lasgun], at: [-20, 0]}
    w: {class: winx, items: [inspiring-aura], at: [0, 0]}
    near: {class: pegasus, at: [5, 0]}
    far: {class: pegasus, at: [6, 0]}
    c: {class: commissar, at: [-20, 5]}
  combat: [c, near]
  steps:
    - {by: w, do: cast, power: inspiring-aura, dice: {cast: [1]}, expect: {margin: 0}}
    - {by: g, do: suppressive-fire, with: lasgun, target: w, dice: {pick: [1], check: [9], resist: [7, 4, 3]}, expect: {w.no-effects: [routed], near.no-effects: [routed], far.effects: [routed]}}
    - {by: near, do: check, stat: presence, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: c, do: terrifying-presence, dice: {check: [5]}}
    - {do: end-turn, dice: {resist: [4]}, expect: {never-says: Line.drawn}}

- name: inspiring-aura ends after Presence rounds
  cast: {i: {class: inquisitor, items: [inspiring-aura]}}
  combat: [i]
  steps:
    - {by: i, do: cast, power: inspiring-aura, dice: {cast: [3]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn, expect: {i.effects: [inspiring-aura]}}
    - {do: end-turn, expect: {i.no-effects: [inspiring-aura]}}

- name: luck rerolls one own roll, and the action is paid for once
  cast: {w: {class: winx, items: [luck, lasgun]}, g: {class: guardsman}}
  combat: [w, g]
  steps:
    - {by: w, do: cast, power: luck, dice: {cast: [1]}, expect: {margin: 0}}
    - {by: w, do: attack, with: lasgun, target: g, dice: {check: [9]}}
    - {by: w, do: reroll, option: check, dice: {check: [2], damage: [5]}, expect: {success: true, g.wounds: 5, w.lasgun.ammo: 14, w.no-effects: [luck]}}
    - {do: undo, expect: {g.wounds: 0, w.lasgun.ammo: 15, w.effects: [luck]}}

- name: luck's new result stands even when it is worse
  cast: {w: {class: winx, items: [luck, lasgun]}, g: {class: guardsman}}
  steps:
    - {by: w, do: cast, power: luck, dice: {cast: [1]}}
    - {by: w, do: attack, with: lasgun, target: g, dice: {check: [2], damage: [6]}, expect: {g.wounds: 6}}
    - {by: w, do: reroll, option: damage, dice: {damage: [2]}, expect: {g.wounds: 2}}

- name: luck ends with the turn
  cast: {w: {class: winx, items: [luck]}, g: {class: guardsman}}
  combat: [w, g]
  steps:
    - {by: w, do: cast, power: luck, dice: {cast: [1]}, expect: {w.effects: [luck]}}
    - {do: end-turn, expect: {w.no-effects: [luck]}}

- name: sense-presence whispers the direction of each living thing within Presence, cover or not
  cast:
    w: {class: winx, items: [sense-presence]}
    east: {class: guardsman, hidden: true, cover: house-wall, at: [5, 0]}
    friend: {class: unicorn, at: [-2, -2]}
    far: {class: cleric, at: [0, 6]}
    corpse: {class: pilot, wounds: 22, at: [-2, 0]}
    tank: {vehicle: chimera, at: [0, -4]}
  steps:
    - {by: w, do: cast, power: sense-presence, dice: {cast: [1]}, expect: {never-says: Line.senses}}
    - {by: w, do: cast, power: sense-presence, dice: {cast: [2]}, expect: {whispers: [Direction.e, Direction.nw], never-says: [Direction.s, Direction.w, Direction.n]}}

- name: spasm ends when the victim stands up; he may resist it, and a blade doesn't go off
  cast: {w: {class: winx, items: [spasm]}, g: {class: guardsman, items: [sword], stowed: [lasgun], at: [5, 0]}}
  steps:
    - {by: w, do: cast, power: spasm, target: g, dice: {cast: [2], resist: [2]}, expect: {margin: 0, g.lacks: [prone]}}
    - {by: w, do: cast, power: spasm, target: g, dice: {cast: [2], resist: [3]}, expect: {g.has: [prone], g.lasgun.ammo: 15}}
    - {by: g, do: stand-up, expect: {g.lacks: [prone]}}

- name: spasm fires a held gun at whatever is nearest, on a Combat check at -2
  cast: {w: {class: winx, items: [spasm]}, g: {class: guardsman, items: [lasgun], at: [5, 0]}, c: {class: cleric, at: [7, 0]}}
  steps:
    - {by: w, do: cast, power: spasm, target: g, dice: {cast: [2], resist: [3, 4]}, expect: {c.wounds: 0, g.lasgun.ammo: 14}}
    - {by: g, do: stand-up}
    - {by: w, do: cast, power: spasm, target: g, dice: {cast: [2], resist: [3, 3], damage: [6]}, expect: {c.wounds: 5, w.wounds: 0}}

- name: spasm drops a flyer for a d10 a level, unreduced
  cast: {w: {class: winx, items: [spasm]}, s: {class: battle-sister, altitude: 2, at: [3, 0]}}
  steps: [{by: w, do: cast, power: spasm, target: s, dice: {cast: [2], resist: [5], damage: [4, 5]}}]
  expect: {s.wounds: 9, s.altitude: 0, s.has: [prone]}

- name: spectral-hand swings a blade with Presence, with no pony penalty and no charge
  cast: {u: {class: unicorn, items: [spectral-hand], stowed: [sword]}, g: {class: guardsman, at: [1, 0]}, c: {class: cleric, at: [0, 5]}}
  steps:
    - {by: u, do: cast, power: spectral-hand, dice: {cast: [6]}, expect: {margin: 0}}
    - {by: u, do: draw, with: sword}
    - {by: u, do: attack, with: sword, target: g, dice: {check: [4], damage: [5]}, expect: {modifier: 0, odds: 0.4, g.wounds: 6}}
    - {by: u, do: attack, with: hooves, target: g, dice: {check: [9]}, expect: {odds: 0.2}}
    - {by: u, do: attack, with: sword, target: c, maneuver: charge, to: [0, 4], refused: forbidden}

- name: spectral-hand moves a large object
  cast: {w: {class: winx, items: [spectral-hand]}, t: {prop: tank-armor, at: [2, 0]}}
  steps:
    - {by: w, do: shove, target: t, to: [2, 2], refused: tooHeavy}
    - {by: w, do: cast, power: spectral-hand, dice: {cast: [5]}}
    - {by: w, do: shove, target: t, to: [2, 2], expect: {t.at: [2, 2]}}

- name: spectral-hand ends after Presence rounds
  cast: {i: {class: inquisitor, items: [spectral-hand, sword]}, p: {class: pegasus, at: [1, 0]}}
  combat: [i]
  steps:
    - {by: i, do: cast, power: spectral-hand, dice: {cast: [7]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: i, do: attack, with: sword, target: p, dice: {check: [9]}, expect: {odds: 0.3}}
    - {do: end-turn}
    - {by: i, do: attack, with: sword, target: p, dice: {check: [9]}, expect: {odds: 0.4}}

- name: temptation is Equestrian, reaches twice Cuteness, and may be resisted
  cast: {w: {class: winx, items: [temptation]}, c: {class: cleric}, i: {class: inquisitor, items: [temptation], at: [11, 0]}}
  steps:
    - {by: i, do: cast, power: temptation, target: c, refused: otherSide}
    - {by: w, do: cast, power: temptation, target: i, refused: outOfRange}
    - {by: w, do: cast, power: temptation, target: c, dice: {cast: [5], resist: [4]}, expect: {margin: 0, c.presence: 4}}

- name: temptation ends its hold after one lost turn, and gives the Pathos back after the battle
  cast: {w: {class: winx, items: [temptation]}, c: {class: cleric}}
  combat: [w, c]
  steps:
    - {by: w, do: cast, power: temptation, target: c, dice: {cast: [5], resist: [5]}, expect: {c.presence: 3}}
    - {do: end-turn}
    - {by: c, do: aim, refused: noActions}
    - {do: end-turn}
    - {do: end-turn}
    - {by: c, do: aim, full: true, expect: {c.presence: 3}}
    - {do: end-battle, expect: {c.presence: 4}}

- name: jam ends only with a repair, stops only the named weapon, and reaches Presence
  cast: {w: {class: winx, items: [jam]}, p: {class: pilot, items: [lasgun, laspistol], at: [5, 0]}, far: {class: guardsman, items: [lasgun], at: [6, 0]}}
  steps:
    - {by: w, do: cast, power: jam, target: far, option: lasgun, refused: outOfRange}
    - {by: w, do: cast, power: jam, target: p, option: lasgun, dice: {cast: [3]}, expect: {margin: 0}}
    - {do: end-battle}
    - {by: p, do: attack, with: lasgun, target: w, refused: jammed}
    - {by: p, do: attack, with: laspistol, target: w, dice: {check: [9]}}
    - {by: p, do: repair, target: p, option: lasgun, dice: {check: [4]}}
    - {by: p, do: attack, with: lasgun, target: w, dice: {check: [9]}}

- name: wither is imperial, and a plant within Pathos is gone next round
  cast:
    i: {class: inquisitor, items: [wither]}
    t: {prop: tree, at: [3, 0]}
    far: {prop: bushes, at: [4, 0]}
    wall: {prop: house-wall, at: [0, 2]}
    w: {class: winx, items: [wither], at: [3, 1]}
  combat: [i]
  steps:
    - {by: w, do: cast, power: wither, target: t, refused: otherSide}
    - {by: i, do: cast, power: wither, target: far, refused: outOfRange}
    - {by: i, do: cast, power: wither, target: wall, refused: noPlant}
    - {by: i, do: cast, power: wither, target: t, dice: {cast: [3]}, expect: {margin: 0}}
    - {do: end-turn, expect: {t.cover: 20}}
    - {do: end-turn, expect: {t.cover: 0}}

- name: bloom is Equestrian, and grows bushes within Cuteness after a round, which outlast the battle
  cast: {w: {class: winx, items: [bloom]}, i: {class: inquisitor, items: [bloom]}, g: {class: guardsman, items: [lasgun]}}
  combat: [w]
  steps:
    - {by: i, do: cast, power: bloom, to: [9, 0], refused: otherSide}
    - {by: w, do: cast, power: bloom, to: [6, 0], refused: outOfRange}
    - {by: w, do: cast, power: bloom, to: [1, 0], dice: {cast: [1]}, expect: {margin: 0}}
    - {do: end-turn, expect: {placed: []}}
    - {do: end-turn, expect: {placed: [10]}}
    - {do: end-battle}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [1], damage: [5]}, expect: {w.wounds: 3, placed: [8]}}

- name: bloom ends when its shrub, of 10 hits and Endurance 2, is hacked apart
  cast: {w: {class: winx, items: [bloom]}, g: {class: guardsman, items: [sword], at: [5, 0]}}
  combat: [w]
  steps:
    - {by: w, do: cast, power: bloom, target: g, dice: {cast: [1]}}
    - {do: end-turn, expect: {g.lacks: [restrained]}}
    - {do: end-turn, expect: {g.has: [restrained]}}
    - {do: end-battle}
    - {by: g, do: attack, with: sword, target: g, option: bond, dice: {check: [1], damage: [3]}, expect: {g.has: [restrained], g.wounds: 0}}
    - {by: g, do: attack, with: sword, target: g, option: bond, dice: {check: [1], damage: [1]}, expect: {g.lacks: [restrained], g.wounds: 0}}

- name: bloom ends under wither, and never holds a vehicle
  cast: {w: {class: winx, items: [bloom]}, g: {class: guardsman, at: [3, 0]}, i: {class: inquisitor, items: [wither], at: [5, 0]}, v: {vehicle: chimera, at: [0, 3]}}
  steps:
    - {by: w, do: cast, power: bloom, target: v, refused: cannotEntangle}
    - {by: w, do: cast, power: bloom, target: g, dice: {cast: [1]}, expect: {g.has: [restrained]}}
    - {by: i, do: cast, power: wither, target: g, dice: {cast: [3]}, expect: {g.lacks: [restrained]}}

- name: levitation doesn't lift a caster whose speed is 0
  cast: {w: {class: winx, items: [levitation], conditions: [restrained]}}
  steps:
    - {by: w, do: cast, power: levitation, dice: {cast: [8]}}
    - {by: w, do: flight, expect: {refused: true}}

- name: luck allows no second reroll, and the preview says so
  cast: {w: {class: winx, items: [luck]}}
  steps:
    - {by: w, do: cast, power: luck, dice: {cast: [1]}}
    - {by: w, do: check, stat: combat, dice: {check: [9]}}
    - {by: w, do: reroll, option: check, dice: {check: [8]}}
    - {by: w, do: reroll, option: check, expect: {refused: noLuck}}

- name: spectral-hand ends, and a pony can no longer wield the sword that it held
  cast: {u: {class: unicorn, items: [spectral-hand], stowed: [sword]}, g: {class: guardsman, at: [1, 0]}}
  steps:
    - {by: u, do: cast, power: spectral-hand, dice: {cast: [6]}}
    - {by: u, do: draw, with: sword}
    - {do: end-battle}
    - {by: u, do: attack, with: sword, target: g, expect: {refused: true}}

- name: jam takes a weapon that still works, and is refused on one that is jammed
  cast: {w: {class: winx, items: [jam]}, g: {class: guardsman, items: [lasgun, knife], at: [3, 0]}}
  steps:
    - {by: w, do: cast, power: jam, target: g, option: lasgun, dice: {cast: [5]}, expect: {g.lasgun.jammed: true}}
    - {by: w, do: cast, power: jam, target: g, option: lasgun, refused: jammedAlready}
    - {by: w, do: cast, power: jam, target: g, dice: {cast: [5]}, expect: {g.knife.jammed: true}}
