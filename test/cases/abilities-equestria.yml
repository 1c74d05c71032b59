# The abilities of fairies and ponies. A name starts with the ability's identifier; "<identifier> ends" shows its end.
- name: repair clears a jam on an Endurance check, as a full action, from an adjacent square
  cast: {i: {class: inquisitor, items: [jam]}, s: {class: specialist, at: [4, 0]}, w: {class: winx, items: [lasgun], at: [3, 0]}, far: {class: specialist, at: [5, 0]}}
  combat: [i, s]
  steps:
    - {by: s, do: repair, target: w, option: lasgun, refused: nothingToRepair}
    - {by: i, do: cast, power: jam, target: w, option: lasgun, dice: {cast: [5]}}
    - {do: end-turn}
    - {by: far, do: repair, target: w, option: lasgun, refused: notAdjacent}
    - {by: s, do: repair, target: w, option: lasgun, dice: {check: [5]}, expect: {w.lasgun.jammed: true}}
    - {by: s, do: aim, refused: noActions}
    - {do: end-battle}
    - {by: s, do: repair, target: w, option: lasgun, dice: {check: [4]}, expect: {w.lasgun.jammed: false}}

- name: sniper adds 1 to an aimed single shot, and to nothing else
  cast: {s: {class: specialist, items: [sniper, lasgun, knife]}, g: {class: guardsman}}
  steps:
    - {by: s, do: attack, with: lasgun, target: g, dice: {check: [10]}, expect: {modifier: 0}}
    - {by: s, do: aim}
    - {by: s, do: attack, with: lasgun, target: g, dice: {check: [10]}, expect: {modifier: 2}}
    - {by: s, do: aim, full: true}
    - {by: s, do: attack, with: lasgun, target: g, dice: {check: [10]}, expect: {modifier: 3}}
    - {by: s, do: aim}
    - {by: s, do: attack, with: lasgun, target: g, maneuver: burst, dice: {check: [10]}, expect: {modifier: 2}}
    - {by: s, do: aim}
    - {by: s, do: attack, with: knife, target: g, maneuver: throw, dice: {check: [10]}, expect: {modifier: 1}}

- name: sword-of-destiny pierces only the named foe, only in melee, and gives that foe nothing
  cast: {s: {class: specialist, items: [sword-of-destiny, sword, laspistol]}, c: {class: cleric, items: [hammer], at: [1, 0]}, g: {class: guardsman, at: [0, 1]}, w: {class: winx}}
  steps:
    - {by: s, do: sword-of-destiny, target: w, refused: not.enemy}
    - {by: s, do: sword-of-destiny, target: c}
    - {by: s, do: attack, with: laspistol, target: c, dice: {check: [4], damage: [5]}, expect: {c.wounds: 2}}
    - {by: s, do: attack, with: sword, target: g, dice: {check: [4], damage: [5]}, expect: {g.wounds: 6}}
    - {by: c, do: attack, with: hammer, target: s, dice: {check: [9]}, expect: {modifier: 0}}

- name: sword-of-destiny ends when another foe is named, when the foe falls, and with the battle
  cast: {s: {class: specialist, items: [sword-of-destiny, sword]}, c: {class: cleric, items: [hammer], at: [1, 0]}, g: {class: guardsman, at: [0, 1]}}
  steps:
    - {by: s, do: sword-of-destiny, target: c}
    - {by: s, do: sword-of-destiny, target: g}
    - {by: s, do: attack, with: sword, target: c, dice: {check: [4], damage: [3]}, expect: {c.wounds: 3}}
    - {by: c, do: attack, with: hammer, target: s, dice: {check: [9]}, expect: {modifier: 1}}
    - {do: damage, target: g, amount: 21}
    - {by: c, do: attack, with: hammer, target: s, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: s, do: sword-of-destiny, target: c, expect: {s.effects: [sword-of-destiny]}}
    - {do: end-battle, expect: {s.no-effects: [sword-of-destiny]}}

- name: fairy-protector takes the hits he picks from a burst, at no cost in actions
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}, s: {class: specialist, at: [14, 0]}}
  combat: [g, s]
  steps:
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, protect: {by: s, hits: [1, 3]}, dice: {check: [1], damage: [6, 2, 4]}, expect: {s.wounds: 8, w.wounds: 2}}
    - {do: end-turn}
    - {by: s, do: aim, full: true}

- name: fairy-protector guards any fairy within his Endurance, no pony, and may decline
  cast:
    g: {class: guardsman, items: [lasgun]}
    s: {class: specialist, at: [10, 0]}
    near: {class: witch, at: [14, 0]}
    far: {class: winx, at: [15, 0]}
    pony: {class: unicorn, at: [11, 0]}
  steps:
    - {by: g, do: attack, with: lasgun, target: near, dice: {check: [5], damage: [4]}, expect: {offers: [s], near.wounds: 4, s.wounds: 0}}
    - {by: g, do: attack, with: lasgun, target: far, dice: {check: [5], damage: [4]}, expect: {offers: []}}
    - {by: g, do: attack, with: lasgun, target: pony, dice: {check: [5], damage: [4]}, expect: {offers: []}}

- name: medicine heals Presence in wounds and leaves critical effects, or removes one with a wound above hits
  cast: {m: {class: witch}, w: {class: winx, at: [1, 0]}, far: {class: unicorn, wounds: 3, at: [2, 0]}}
  steps:
    - {by: m, do: medicine, target: far, option: hits, refused: notAdjacent}
    - {do: damage, target: w, amount: 14}
    - {do: damage, target: w, amount: 2}
    - {by: m, do: medicine, target: w, option: critical, dice: {check: [4]}, expect: {w.wounds: 15, w.effect-counts: {critical-wound: 1}}}
    - {by: m, do: medicine, target: w, option: hits, dice: {check: [3]}, expect: {modifier: -1, w.wounds: 11, w.effect-counts: {critical-wound: 1}}}
    - {by: m, do: medicine, target: w, option: critical, dice: {check: [1]}, expect: {modifier: -3, w.wounds: 11, w.effect-counts: {critical-wound: 0}}}

- name: medicine restores one lost stat point, on the medic himself too, as a half action
  cast: {g: {class: guardsman, items: [lasgun]}, m: {class: witch}, w: {class: winx}}
  combat: [m, w]
  steps:
    - &trip {by: g, do: attack, with: lasgun, target: m, riders: [trip], dice: {check: [3], damage: [1]}}
    - *trip
    - {by: m, do: medicine, target: m, option: stat, dice: {check: [4]}, expect: {m.endurance: 2, m.wounds: 3}}
    - {by: m, do: aim}

- name: medicine ends its penalty with the battle; until then it counts failed tries and every medic, patient by patient
  cast: {a: {class: witch, wounds: 5}, b: {class: witch, at: [0, 1]}, w: {class: winx, wounds: 9, at: [1, 0]}}
  steps:
    - {by: a, do: medicine, target: w, option: hits, dice: {check: [5]}, expect: {w.wounds: 9}}
    - {by: b, do: medicine, target: w, option: hits, dice: {check: [5]}, expect: {modifier: -2}}
    - {by: b, do: medicine, target: a, option: hits, dice: {check: [5]}, expect: {modifier: 0}}
    - {do: end-battle}
    - {by: b, do: medicine, target: w, option: hits, dice: {check: [5]}, expect: {modifier: 0}}

- name: brony is easier by 1 when wounded and by 2 when critical
  cast: {whole: {class: earth-pony}, hurt: {class: earth-pony, wounds: 16}, dying: {class: earth-pony, wounds: 17}}
  steps:
    - {by: whole, do: brony, dice: {check: [2]}, expect: {modifier: 0}}
    - {by: hurt, do: brony, dice: {check: [2]}, expect: {modifier: 1}}
    - {by: dying, do: brony, dice: {check: [2]}, expect: {modifier: 2}}

- name: brony ends a fan at a time, each taking a whole hit of anything
  cast: {e: {class: earth-pony}, g: {class: guardsman, items: [plasma-gun, frag-grenade]}}
  steps:
    - {by: e, do: brony, dice: {check: [2]}}
    - {by: e, do: brony, dice: {check: [2]}}
    - {by: g, do: attack, with: plasma-gun, target: e, dice: {check: [9]}, expect: {e.effect-counts: {brony: 2}}}
    - {by: g, do: attack, with: plasma-gun, target: e, riders: [trip], dice: {check: [1], damage: [10]}, expect: {e.wounds: 0, e.endurance: 3, e.lacks: [burning]}}
    - {by: g, do: attack, with: frag-grenade, target: e, dice: {check: [1], damage: [10, 10]}, expect: {e.wounds: 0, e.no-effects: [brony]}}
    - {by: g, do: attack, with: frag-grenade, target: e, dice: {check: [1], damage: [2, 2]}, expect: {e.wounds: 1}}

- name: brony allows no new try after a failure until the pony is hit
  cast: {e: {class: earth-pony}, g: {class: guardsman, items: [laspistol]}}
  steps:
    - {by: e, do: brony, dice: {check: [3]}}
    - {by: g, do: attack, with: laspistol, target: e, dice: {check: [9]}}
    - {by: e, do: brony, refused: forbidden}
    - {by: g, do: attack, with: laspistol, target: e, dice: {check: [5], damage: [1]}}
    - {by: e, do: brony, dice: {check: [2]}, expect: {success: true}}

- name: cavalry doubles only a charge, after Endurance
  cast: {e: {class: earth-pony}, c: {class: cleric, at: [4, 0]}}
  steps:
    - {by: e, do: attack, with: hooves, target: c, maneuver: charge, to: [3, 0], dice: {check: [6], damage: [3]}, expect: {c.wounds: 6}}
    - {by: e, do: attack, with: hooves, target: c, dice: {check: [4], damage: [3]}, expect: {c.wounds: 9}}

- name: flight climbs a level as a full action and descends one as a half action
  cast: {p: {class: pegasus}, e: {class: earth-pony}}
  combat: [p, e]
  steps:
    - {by: p, do: flight, expect: {p.altitude: 1, p.has: [flying]}}
    - {by: p, do: aim, refused: noActions}
    - {do: end-turn}
    - {by: e, do: flight, refused: cannotFly}
    - {do: end-turn}
    - {by: p, do: move, to: [0, 10]}
    - {by: p, do: descend, expect: {p.altitude: 0, p.wounds: 0, p.lacks: [flying]}}

- name: flight limits the flyer's own attacks too, and not those at his level
  cast: {u: {class: unicorn, at: [1, 0]}, s: {class: battle-sister, items: [sword, laspistol], altitude: 1, at: [0, 0]}, w: {class: winx, at: [0, 1]}, p: {class: pegasus, altitude: 2, at: [-1, 0]}}
  steps:
    - {by: s, do: attack, with: sword, target: w, refused: altitudeMelee}
    - {by: s, do: attack, with: laspistol, target: w, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: s, do: flight}
    - {by: s, do: attack, with: laspistol, target: w, refused: altitude}
    - {by: p, do: attack, with: hooves, target: s, dice: {check: [9]}, expect: {modifier: 0}}

- name: flight lets a charge cross one level as its whole run
  cast: {p: {class: pegasus, altitude: 2}, g: {class: guardsman, items: [sword], at: [1, 0]}, far: {class: cleric, at: [5, 0]}}
  steps:
    - {by: p, do: attack, with: hooves, target: g, maneuver: charge, refused: altitudeMelee}
    - {by: p, do: descend}
    - {by: g, do: attack, with: sword, target: p, maneuver: charge, refused: altitudeMelee}
    - {by: p, do: attack, with: hooves, target: far, maneuver: charge, refused: notAdjacent}
    - {by: p, do: attack, with: hooves, target: g, maneuver: charge, dice: {check: [4], damage: [5]}, expect: {modifier: 2, p.altitude: 0, g.wounds: 4}}

- name: magic-of-friendship stops one foe's attacks on the user, and is harder on one he has attacked
  cast: {p: {class: pegasus}, g: {class: guardsman, items: [lasgun]}, c: {class: cleric, at: [0, 1]}, w: {class: winx, at: [20, 0]}}
  steps:
    - {by: p, do: magic-of-friendship, target: w, refused: not.enemy}
    - {by: p, do: attack, with: hooves, target: c, dice: {check: [9]}}
    - {by: p, do: magic-of-friendship, target: c, dice: {check: [2]}, expect: {modifier: -3, success: false}}
    - {by: p, do: magic-of-friendship, target: g, dice: {check: [2]}, expect: {modifier: 0}}
    - {by: g, do: attack, with: lasgun, target: p, refused: forbidden}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}}

- name: magic-of-friendship ends when the foe passes a check as a full action
  cast: {p: {class: pegasus}, g: {class: guardsman, items: [lasgun]}}
  combat: [p, g]
  steps:
    - {by: p, do: magic-of-friendship, target: g, dice: {check: [2]}}
    - {do: end-turn}
    - {by: g, do: steel-heart, dice: {check: [3]}, expect: {g.effects: [magic-of-friendship]}}
    - {by: g, do: aim, refused: noActions}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: steel-heart, dice: {check: [2]}}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: attack, with: lasgun, target: p, dice: {check: [9]}}

- name: dazzling-entrance ends after one turn in which those who attacked, hit or miss, have a half action less
  cast: {g: {class: guardsman, items: [lasgun]}, u: {class: unicorn}, c: {class: cleric}}
  combat: [g, u, c]
  steps:
    - {by: g, do: attack, with: lasgun, target: u, dice: {check: [9]}}
    - {do: end-turn}
    - {by: u, do: dazzling-entrance, dice: {check: [4]}}
    - {do: end-turn}
    - {by: c, do: aim, full: true}
    - {do: end-turn}
    - {by: g, do: aim, full: true, refused: oneHalfLeft}
    - {by: g, do: aim}
    - {by: g, do: peek, refused: noActions}
    - {do: end-turn}
    - {by: u, do: dazzling-entrance, dice: {check: [4]}, expect: {g.no-effects: [dazzling-entrance]}}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: aim, full: true}

- name: dazzling-entrance does nothing on a failed check
  cast: {g: {class: guardsman, items: [lasgun]}, u: {class: unicorn}}
  steps:
    - {by: g, do: attack, with: lasgun, target: u, dice: {check: [9]}}
    - {by: u, do: dazzling-entrance, dice: {check: [5]}, expect: {g.no-effects: [dazzling-entrance]}}

- name: sturdy-body counts Endurance twice for hits and slots, and once against damage
  cast: {u: {class: unicorn}, g: {class: guardsman, items: [lasgun]}}
  steps: [{by: g, do: attack, with: lasgun, target: u, dice: {check: [5], damage: [5]}}]
  expect: {u.hits: 16, u.slots: 6, u.endurance: 3, u.wounds: 5}

- name: magic-of-friendship from two users binds the foe to each, and is shaken off one at a time
  cast: {a: {class: pegasus}, b: {class: pegasus}, g: {class: guardsman, items: [lasgun]}}
  steps:
    - {by: a, do: magic-of-friendship, target: g, dice: {check: [2]}}
    - {by: b, do: magic-of-friendship, target: g, dice: {check: [2]}}
    - {by: g, do: attack, with: lasgun, target: a, refused: forbidden}
    - {by: g, do: steel-heart, target: a, dice: {check: [2]}}
    - {by: g, do: attack, with: lasgun, target: a, dice: {check: [9]}}
    - {by: g, do: attack, with: lasgun, target: b, refused: forbidden}

- name: magic-of-friendship also stops suppressive fire at the user
  cast: {p: {class: pegasus}, g: {class: guardsman, items: [lasgun]}}
  steps:
    - {by: p, do: magic-of-friendship, target: g, dice: {check: [2]}}
    - {by: g, do: suppressive-fire, with: lasgun, target: p, expect: {refused: forbidden}}

- name: magic-of-friendship also stops a grenade thrown at the user's square
  cast: {p: {class: pegasus}, g: {class: guardsman, items: [frag-grenade]}}
  steps:
    - {by: p, do: magic-of-friendship, target: g, dice: {check: [2]}}
    - {by: g, do: attack, with: frag-grenade, to: [0, 0], expect: {refused: forbidden}}

- name: magic-of-friendship also stops a ram
  cast: {p: {class: pegasus}, d: {class: pilot, at: [9, 0]}, v: {vehicle: chimera, at: [10, 0]}}
  steps:
    - {by: d, do: board, target: v}
    - {by: p, do: magic-of-friendship, target: d, dice: {check: [2]}}
    - {by: d, do: ram, target: p, expect: {refused: forbidden}}
