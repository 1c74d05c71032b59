# The abilities of the Ordo and of Krieg. A name starts with the ability's identifier; "<identifier> ends" shows its end.
- name: hatred helps every check that harms the hated kind, and adds no damage
  cast: {i: {class: inquisitor, items: [sword, spasm, dull-pain]}, f: {class: specialist, wounds: 1, at: [1, 0]}, s: {class: battle-sister, items: [laspistol], at: [0, 9]}, u: {class: unicorn, at: [9, 9]}, w: {class: witch, at: [20, 9]}}
  steps:
    - {by: i, do: attack, with: sword, target: f, riders: [interrogation], dice: {check: [5], damage: [2], rider: [4]}, expect: {modifiers: [1, 1], f.wounds: 3}}
    - {by: i, do: cast, power: spasm, target: f, dice: {cast: [1]}, expect: {modifier: 1}}
    - {by: i, do: cast, power: dull-pain, target: f, dice: {cast: [1]}, expect: {modifier: 0}}
    - {by: s, do: attack, with: laspistol, target: u, dice: {check: [9]}, expect: {modifier: 1}}
    - {by: s, do: attack, with: laspistol, target: w, dice: {check: [9]}, expect: {modifier: 0}}

- name: interrogation ends with the battle, and needs a hit whose damage was not negative
  cast: {i: {class: inquisitor, items: [laspistol]}, u: {class: unicorn}}
  steps:
    - {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [9]}, expect: {modifier: 0}}
    - {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [4], damage: [1]}, expect: {u.presence: 4}}
    - {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [4], damage: [2], rider: [3]}, expect: {u.presence: 3, u.wounds: 0}}
    - {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [4], damage: [2], rider: [3]}, expect: {u.presence: 2}}
    - {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [4], damage: [2], rider: [6]}, expect: {u.presence: 2, i.no-effects: [doubt]}}
    - {do: end-battle, expect: {u.presence: 4}}

- name: interrogation failed by 4 costs a turn of litany, or else 1 Pathos for the battle
  cast: {i: {class: inquisitor, items: [laspistol]}, u: {class: unicorn}}
  combat: [i, u]
  steps:
    - &fumble {by: i, do: attack, with: laspistol, target: u, riders: [interrogation], dice: {check: [4], damage: [2], rider: [7]}, expect: {i.effects: [doubt], i.presence: 3}}
    - {do: end-turn}
    - {do: end-turn}
    - {by: i, do: litany}
    - {by: i, do: aim, refused: noActions}
    - {do: end-turn, expect: {i.presence: 3}}
    - {do: end-turn}
    - *fumble
    - {do: end-turn}
    - {do: end-turn, expect: {i.presence: 3}}
    - {do: end-turn, expect: {i.presence: 2}}
    - {do: end-battle, expect: {i.presence: 3}}

- name: sermon gives +2 to resist powers to the preacher and to allies within his Pathos
  cast: {c: {class: cleric}, near: {class: guardsman, at: [4, 0]}, far: {class: guardsman, at: [5, 0]}, w: {class: winx, items: [spasm], at: [2, 3]}}
  steps:
    - {by: c, do: sermon, dice: {check: [5]}, expect: {c.no-effects: [sermon]}}
    - {by: c, do: sermon, dice: {check: [4]}}
    - {by: w, do: cast, power: spasm, target: near, dice: {cast: [2], resist: [4]}, expect: {near.lacks: [prone]}}
    - {by: w, do: cast, power: spasm, target: far, dice: {cast: [2], resist: [3]}, expect: {far.has: [prone]}}
    - {by: w, do: cast, power: spasm, target: c, dice: {cast: [2], resist: [6]}, expect: {c.lacks: [prone]}}
    - {by: near, do: check, stat: presence, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: w, do: cast, power: spasm, target: near, dice: {cast: [2], resist: [5]}, expect: {near.has: [prone]}}

- name: sermon ends after Pathos turns of upkeep
  cast: {c: {class: cleric}}
  combat: [c]
  steps:
    - {by: c, do: sermon, dice: {check: [4]}}
    - {do: end-turn}
    - {by: c, do: sustain, to: [5, 0], refused: tooFar}
    - {by: c, do: sustain, to: [4, 0], expect: {c.at: [4, 0]}}
    - {by: c, do: aim, refused: noActions}
    - {do: end-turn}
    - {by: c, do: sustain}
    - {do: end-turn}
    - {by: c, do: sustain}
    - {do: end-turn}
    - {by: c, do: sustain}
    - {do: end-turn, expect: {c.effects: [sermon]}}
    - {by: c, do: sustain, refused: checkAgain}
    - {do: end-turn, expect: {c.no-effects: [sermon]}}

- name: shield-of-faith ends with any other action, and until then takes 1 from each hit on the user too
  cast: {c: {class: cleric}, w: {class: winx, items: [lasgun]}}
  steps:
    - {by: c, do: shield-of-faith, dice: {check: [4]}}
    - {by: w, do: attack, with: lasgun, target: c, maneuver: burst, dice: {check: [1], damage: [1, 4, 5]}, expect: {c.wounds: 5}}
    - {by: c, do: aim, expect: {c.no-effects: [shield-of-faith]}}
    - {by: w, do: attack, with: lasgun, target: c, dice: {check: [1], damage: [4]}, expect: {c.wounds: 8}}
    - {by: c, do: sustain, refused: nothingSustained}

- name: shield-of-faith is measured on activation and as each of the user's turns starts
  cast: {c: {class: cleric}, leaver: {class: guardsman, at: [4, 0]}, comer: {class: guardsman, at: [0, 5]}, w: {class: winx, items: [fairy-wand], at: [20, 20]}}
  combat: [c]
  steps:
    - {by: c, do: shield-of-faith, dice: {check: [4]}}
    - {by: leaver, do: move, to: [8, 0]}
    - {by: comer, do: move, to: [0, 2]}
    - {by: w, do: attack, with: fairy-wand, target: leaver, dice: {check: [2], damage: [4]}, expect: {leaver.wounds: 2}}
    - {by: w, do: attack, with: fairy-wand, target: comer, dice: {check: [2], damage: [4]}, expect: {comer.wounds: 3}}
    - {do: end-turn}
    - {by: c, do: sustain}
    - {by: w, do: attack, with: fairy-wand, target: leaver, dice: {check: [2], damage: [4]}, expect: {leaver.wounds: 5}}
    - {by: w, do: attack, with: fairy-wand, target: comer, dice: {check: [2], damage: [4]}, expect: {comer.wounds: 5}}

- name: furious-faith adds once an attack, after the multiplier
  cast: {s: {class: battle-sister, items: [lasgun]}, w: {class: winx}}
  steps:
    - {by: s, do: attack, with: lasgun, target: w, maneuver: burst, riders: [furious-faith], dice: {check: [1], damage: [1, 1, 1], rider: [4]}, expect: {w.wounds: 7}}
    - {by: s, do: attack, with: lasgun, target: w, riders: [called-shot, furious-faith], bonus: 1, dice: {check: [1], damage: [1], rider: [4]}, expect: {w.wounds: 13}}

- name: furious-faith has Pathos uses a battle, spent by every check and by no miss
  cast: {s: {class: battle-sister, items: [laspistol]}, w: {class: winx}}
  steps:
    - {by: s, do: attack, with: laspistol, target: w, riders: [furious-faith], dice: {check: [9]}}
    - &failed {by: s, do: attack, with: laspistol, target: w, riders: [furious-faith], dice: {check: [4], damage: [1], rider: [5]}, expect: {w.wounds: 0}}
    - *failed
    - *failed
    - *failed
    - {by: s, do: attack, with: laspistol, target: w, riders: [furious-faith], refused: noUses}
    - {do: end-battle}
    - *failed

- name: suppressive-fire pins every enemy in a 90° cone, and hits a random one as a burst at -3
  cast:
    g: {class: guardsman, items: [lasgun]}
    w: {class: winx, at: [10, 0]}
    far: {class: pegasus, at: [40, 38]}
    outside: {class: witch, at: [5, 7]}
    friend: {class: cleric, at: [5, 0]}
  steps: [{by: g, do: suppressive-fire, with: lasgun, to: [10, 0], dice: {pick: [2], check: [1], damage: [4, 5], resist: [5, 3]}, expect: {modifier: -3}}]
  expect:
    g.lasgun.ammo: 12
    far.wounds: 5
    far.effects: [suppressive-fire, routed]
    w.wounds: 0
    w.effects: [suppressive-fire]
    w.no-effects: [routed]
    outside.no-effects: [suppressive-fire]
    friend.no-effects: [suppressive-fire]

- name: suppressive-fire ends after one turn, in which the routed can only run with the half action left
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: suppressive-fire, with: lasgun, target: w, dice: {check: [3], resist: [6]}}
    - {by: g, do: aim, refused: noActions}
    - {do: end-turn}
    - {by: w, do: aim, refused: forbidden}
    - {by: w, do: move, to: [16, 0]}
    - {by: w, do: move, to: [17, 0], refused: noActions}
    - {do: end-turn, expect: {w.no-effects: [suppressive-fire, routed]}}

- name: suppressive-fire needs a burst weapon with three rounds
  cast: {g: {class: guardsman, items: [lasgun, laspistol], ammo: {lasgun: 2}}, w: {class: winx}}
  steps:
    - {by: g, do: suppressive-fire, with: laspistol, target: w, refused: unsuited}
    - {by: g, do: suppressive-fire, with: lasgun, target: w, expect: {refused: fewRounds}}

- name: trench-warfare raises a rampart on one edge, or adds 3 to its rating and 15 to its points
  cast: {g: {class: guardsman}, east: {class: winx, items: [lasgun]}, west: {class: witch, items: [lasgun], at: [-10, 0]}}
  combat: [g]
  steps:
    - {by: g, do: trench-warfare, option: e, expect: {placed: [15]}}
    - {by: g, do: move, to: [0, 1], refused: noActions}
    - {do: end-turn}
    - {by: g, do: take-cover, option: lie}
    - {by: east, do: attack, with: lasgun, target: g, dice: {check: [2], damage: [4]}, expect: {g.wounds: 1, placed: [12]}}
    - {by: west, do: attack, with: lasgun, target: g, dice: {check: [2], damage: [4]}, expect: {g.wounds: 5, placed: [12]}}
    - {do: end-turn}
    - {by: g, do: trench-warfare, option: e, expect: {placed: [27]}}
    - {by: east, do: attack, with: lasgun, target: g, dice: {check: [2], damage: [8]}, expect: {g.wounds: 7, placed: [21]}}
    - {do: end-turn}
    - {by: g, do: trench-warfare, option: w, expect: {placed: [21, 15]}}

- name: trench-warfare ends when the rampart is worn away, with no map too
  cast: {g: {class: guardsman, conditions: [prone], token: false}, w: {class: winx, items: [lasgun], token: false}}
  steps:
    - {by: g, do: trench-warfare, expect: {g.cover: 15}}
    - {by: w, do: attack, with: lasgun, target: g, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}, expect: {g.cover: 6}}
    - {by: w, do: attack, with: lasgun, target: g, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}, expect: {g.cover: 0, g.wounds: 1}}

- name: deaths-favorite succeeds once for each critical wound, and the Combat adds to damage
  cast: {g: {class: guardsman, items: [sword], wounds: 13}, w: {class: winx, at: [1, 0]}}
  steps:
    - {by: g, do: deaths-favorite, refused: notCritical}
    - {do: damage, target: g, amount: 1}
    - {by: g, do: deaths-favorite, dice: {check: [3]}, expect: {g.combat: 5, g.effects: [critical-wound]}}
    - {by: g, do: deaths-favorite, dice: {check: [2]}, expect: {g.combat: 6, g.no-effects: [critical-wound], g.wounds: 14}}
    - {by: g, do: deaths-favorite, refused: noUses}
    - {do: damage, target: g, amount: 1}
    - {by: g, do: deaths-favorite, dice: {check: [2]}, expect: {g.combat: 7}}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [7], damage: [1]}, expect: {modifier: 0, w.wounds: 5}}

- name: deaths-favorite ends with the scene
  cast: {g: {class: guardsman, wounds: 14}}
  steps:
    - {by: g, do: deaths-favorite, dice: {check: [2]}, expect: {g.combat: 6}}
    - {do: end-battle, expect: {g.combat: 5}}

- name: terrifying-presence makes each enemy in sight test fear once, as his turn starts
  cast: {c: {class: commissar}, brave: {class: winx, at: [40, 0]}, scared: {class: witch, at: [0, 9]}, unseen: {class: pegasus, at: [-9, 0]}, g: {class: guardsman, at: [1, 1]}}
  walls: [[-4, -3, -4, 3]]
  combat: [c, brave, scared, unseen, g]
  steps:
    - {by: c, do: terrifying-presence, dice: {check: [5]}}
    - {do: end-turn, dice: {resist: [5]}, expect: {brave.no-effects: [fear]}}
    - {do: end-turn, dice: {resist: [5], table: [25]}}
    - {by: scared, do: aim, refused: noActions}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: scared, do: aim, full: true}

- name: terrifying-presence ends after half the user's Pathos in rounds, rounded up
  cast: {c: {class: commissar}}
  combat: [c]
  steps:
    - {by: c, do: terrifying-presence, dice: {check: [5]}}
    - {do: end-turn}
    - {do: end-turn}
    - {do: end-turn, expect: {c.effects: [terrifying-presence]}}
    - {do: end-turn, expect: {c.no-effects: [terrifying-presence]}}

- name: terrifying-presence shields from other fear the ally who fails against it
  cast: {c: {class: commissar, at: [-9, 0]}, w: {class: winx, items: [fear-aura], at: [0, 0]}, cowed: {class: guardsman, at: [3, 0]}, bold: {class: guardsman, at: [0, 3]}}
  combat: [c, cowed, bold]
  steps:
    - {by: w, do: cast, power: fear-aura, dice: {cast: [2]}}
    - {by: c, do: terrifying-presence, dice: {check: [5]}}
    - {do: end-turn, dice: {resist: [3]}, expect: {says: Line.dreadsMore}}
    - {by: cowed, do: aim, full: true}
    - {do: end-turn, dice: {resist: [2, 3], table: [25]}}
    - {by: bold, do: aim, refused: noActions}

- name: overcome ends after a round in which allies within Pathos ignore critical effects
  cast: {c: {class: commissar}, near: {class: guardsman, at: [5, 0]}, far: {class: guardsman, at: [6, 0]}}
  combat: [c, near]
  steps:
    - {do: damage, target: near, amount: 14}
    - {do: name-wound, target: near, dice: {table: [6]}}
    - {do: damage, target: far, amount: 14}
    - {do: name-wound, target: far, dice: {table: [6]}}
    - {by: c, do: overcome, target: far, refused: notReached}
    - {by: c, do: overcome, dice: {check: [5]}, expect: {near.combat: 5, far.combat: 4}}
    - {by: c, do: aim}
    - {do: end-turn}
    - {do: end-turn, expect: {near.combat: 5}}
    - {do: end-turn, expect: {near.combat: 4}}

- name: overcome raises one dead ally, is renewed for him alone, and kills him when it fails
  cast: {c: {class: commissar}, g: {class: guardsman, wounds: 21, at: [2, 0]}, other: {class: pilot, at: [3, 0]}}
  combat: [c, g]
  steps:
    - {by: c, do: overcome, target: g, dice: {check: [5]}, expect: {g.lacks: [dead], other.effects: [overcome]}}
    - {do: end-turn}
    - {by: g, do: aim, full: true}
    - {do: end-turn}
    - {by: c, do: overcome, target: other, refused: onlyThatAlly}
    - {by: c, do: overcome, target: g, dice: {check: [5]}}
    - {do: end-turn, expect: {g.lacks: [dead], other.no-effects: [overcome]}}
    - {do: end-turn}
    - {by: c, do: overcome, target: g, dice: {check: [6]}, expect: {g.has: [dead]}}

- name: overcome ends with the battle, and the death that it held off follows
  cast: {c: {class: commissar}, g: {class: guardsman, at: [2, 0]}, other: {class: guardsman, at: [3, 0]}}
  steps:
    - {by: c, do: overcome, target: g, dice: {check: [5]}}
    - {do: damage, target: g, amount: 30, expect: {g.lacks: [dead]}}
    - {do: damage, target: other, amount: 30, expect: {other.has: [dead]}}
    - {do: end-battle, expect: {g.has: [dead], says: Line.dies}}

- name: lead-by-example needs a hit this turn, and gives allies then in range +2 against that target
  cast:
    c: {class: commissar, items: [laspistol]}
    near: {class: guardsman, items: [lasgun], at: [0, 5]}
    far: {class: guardsman, items: [lasgun], at: [0, 6]}
    p: {class: pegasus, at: [20, 0]}
    w: {class: winx, at: [20, 9]}
  combat: [c]
  steps:
    - {by: c, do: attack, with: laspistol, target: p, dice: {check: [9]}}
    - {by: c, do: lead-by-example, target: p, refused: noHit}
    - {do: end-turn}
    - {by: c, do: attack, with: laspistol, target: p, dice: {check: [3], damage: [1]}, expect: {p.wounds: 0}}
    - {by: c, do: lead-by-example, target: w, refused: noHit}
    - {by: c, do: lead-by-example, target: p}
    - {by: near, do: move, to: [0, 10]}
    - {by: far, do: move, to: [0, 2]}
    - {by: near, do: attack, with: lasgun, target: p, dice: {check: [10]}, expect: {modifier: 2}}
    - {by: near, do: attack, with: lasgun, target: p, dice: {check: [10]}, expect: {modifier: 2}}
    - {by: near, do: attack, with: lasgun, target: w, dice: {check: [10]}, expect: {modifier: 0}}
    - {by: far, do: attack, with: lasgun, target: p, dice: {check: [10]}, expect: {modifier: 0}}

- name: lead-by-example ends as the user's next turn starts
  cast: {c: {class: commissar, items: [laspistol]}, p: {class: pegasus}, g: {class: guardsman, at: [0, 1]}}
  combat: [c, g]
  steps:
    - {by: c, do: attack, with: laspistol, target: p, dice: {check: [3], damage: [1]}}
    - {by: c, do: lead-by-example, target: p}
    - {do: end-turn, expect: {g.effects: [lead-by-example]}}
    - {do: end-turn, expect: {g.no-effects: [lead-by-example]}}
    - {by: c, do: lead-by-example, target: p, refused: noHit}

- name: overcome lifts a fright that has already taken hold
  cast: {c: {class: commissar, at: [7, 0]}, w: {class: winx, items: [fear-aura], at: [0, 0]}, g: {class: guardsman, at: [3, 0]}}
  combat: [w, g]
  steps:
    - {by: w, do: cast, power: fear-aura, dice: {cast: [2]}}
    - {do: end-turn, dice: {resist: [9], table: [25]}}
    - {by: g, do: aim, refused: noActions}
    - {by: c, do: overcome, dice: {check: [5]}}
    - {by: g, do: aim, full: true}

- name: suppressive-fire with a long gun in melee has the penalty of any such shot
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}, e: {class: earth-pony, at: [-1, 0]}}
  steps: [{by: g, do: suppressive-fire, with: lasgun, target: w, dice: {check: [9], resist: [1]}, expect: {modifier: -5}}]

- name: overcome holds off fear
  cast: {c: {class: commissar, at: [7, 0]}, w: {class: winx, items: [fear-aura], at: [0, 0]}, g: {class: guardsman, at: [3, 0]}}
  combat: [c, g]
  steps:
    - {by: w, do: cast, power: fear-aura, dice: {cast: [2]}}
    - {by: c, do: overcome, dice: {check: [5]}}
    - {do: end-turn}
    - {by: g, do: aim, full: true, expect: {g.no-effects: [fear]}}
