# Undo, for each kind of change.
- name: undo gives back the action, the position and the crouch
  cast: {g: {class: guardsman}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: take-cover, option: crouch, cover: tree}
    - {by: g, do: move, to: [4, 4], expect: {g.lacks: [crouching], g.cover: 0}}
    - {do: undo, expect: {g.at: [0, 0], g.has: [crouching], g.cover: 20}}
    - {by: g, do: aim}
    - {by: g, do: peek, refused: noActions}

- name: undo takes back a trip, a fire and a critical wound, and gives back the aim
  cast: {g: {class: guardsman, items: [plasma-gun]}, w: {class: winx, wounds: 12}}
  steps:
    - {by: g, do: aim}
    - {by: g, do: attack, with: plasma-gun, target: w, riders: [trip], dice: {check: [4], damage: [2], resist: [9]}, expect: {w.endurance: 2, w.has: [burning, critical], w.effects: [critical-wound]}}
    - {do: undo}
  expect: {w.wounds: 12, w.endurance: 3, w.lacks: [burning, critical], w.no-effects: [critical-wound], g.effects: [aim], g.plasma-gun.ammo: 15}

- name: undo restores cover, worn or destroyed
  cast: {g: {class: guardsman, items: [lasgun]}, p: {class: pegasus, cover: {rating: 1, share: 100}, at: [0, 10]}, w: {class: winx, at: [10, 0]}, wall: {prop: house-wall, at: [9, 0]}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {wall.cover: 16}}
    - {do: undo, expect: {wall.cover: 20, w.wounds: 0}}
    - &burst {by: g, do: attack, with: lasgun, target: p, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}}
    - *burst
    - {do: undo, expect: {p.cover: 2, p.has: [in-cover]}}
    - {do: undo, expect: {p.cover: 5}}

- name: undo returns things that changed hands, fell or were spent
  cast: {g: {class: guardsman, items: [lasgun, knife], ammo: {lasgun: 2}, stowed: [ammunition]}, c: {class: cleric, at: [1, 0]}, w: {class: winx, at: [9, 0]}}
  steps:
    - {by: g, do: reload, with: lasgun}
    - {do: undo, expect: {g.lasgun.ammo: 2, g.ammunition.quantity: 1}}
    - {by: g, do: attack, with: knife, target: w, maneuver: throw, dice: {check: [5], damage: [1]}}
    - {do: undo, expect: {g.knife.carry: held, w.wounds: 0}}
    - {by: g, do: hand-over, with: lasgun, target: c}
    - {by: c, do: catch}
    - {do: undo, expect: {g.lasgun.carry: offered, c.lasgun.carry: none, g.lasgun.ammo: 2}}
    - {do: undo, expect: {g.lasgun.carry: held}}

- name: undo takes back a blast from every victim
  cast: {g: {class: guardsman, items: [frag-grenade]}, w: {class: winx}, p: {class: pegasus, at: [11, 0]}}
  steps:
    - {by: g, do: attack, with: frag-grenade, target: w, dice: {check: [5], damage: [5, 5]}, expect: {w.wounds: 7, p.wounds: 5}}
    - {do: undo, expect: {w.wounds: 0, p.wounds: 0, g.frag-grenade.ammo: 2}}

- name: undo puts a fallen flyer back in the air, and brings back a replaced condition
  cast: {p: {class: pegasus, altitude: 2, conditions: [{id: taunted, source: g}]}, g: {class: guardsman}, c: {class: cleric}}
  steps:
    - {do: afflict, target: p, condition: prone, dice: {damage: [3, 4]}}
    - {do: undo, expect: {p.altitude: 2, p.wounds: 0, p.lacks: [prone]}}
    - {do: afflict, target: p, condition: taunted, source: c}
    - {do: undo}
    - {by: p, do: demoralize, target: g, stat: combat, dice: {check: [9]}, expect: {modifier: 0, p.has: [taunted]}}

- name: undo takes a rampart down, a layer at a time
  cast: {g: {class: guardsman}, w: {class: winx}}
  steps:
    - {by: g, do: trench-warfare, option: e}
    - {by: g, do: trench-warfare, option: e}
    - {do: undo, expect: {placed: [15]}}
    - {do: undo, expect: {placed: []}}

- name: undo clears a jam, and forgets a try at medicine
  cast: {w: {class: witch, items: [jam], wounds: 6}, g: {class: guardsman, items: [lasgun], at: [4, 0]}}
  steps:
    - {by: w, do: cast, power: jam, target: g, option: lasgun, dice: {cast: [4]}, expect: {g.lasgun.jammed: true}}
    - {do: undo, expect: {g.lasgun.jammed: false}}
    - {by: w, do: medicine, target: w, option: hits, dice: {check: [4]}}
    - {do: undo, expect: {w.wounds: 6}}
    - {by: w, do: medicine, target: w, option: hits, dice: {check: [4]}, expect: {modifier: 0}}

- name: undo takes back the naming of a wound
  cast: {g: {class: guardsman}}
  steps:
    - {do: damage, target: g, amount: 14}
    - {do: name-wound, target: g, dice: {table: [4]}}
    - {do: undo, expect: {g.lacks: [slowed], g.effects: [critical-wound]}}

- name: undo rebuilds a wreck with its pilot aboard
  cast: {p: {class: pilot}, v: {vehicle: valkyrie, at: [1, 0]}}
  steps:
    - {by: p, do: board, target: v}
    - {by: p, do: flight}
    - {do: damage, target: v, amount: 20, dice: {damage: [3]}}
    - {do: undo, expect: {v.wounds: 0, v.altitude: 1, p.aboard: v, p.wounds: 0, p.no-effects: [critical-wound]}}
    - {do: undo, expect: {v.altitude: 0}}
    - {do: undo, expect: {p.aboard: none, p.at: [0, 0]}}

- name: undo brings back what the end of the battle ended
  cast: {w: {class: winx, items: [chameleon]}, g: {class: guardsman, items: [lasgun]}}
  steps:
    - {by: w, do: cast, power: chameleon, dice: {cast: [5]}}
    - {do: end-battle, expect: {w.no-effects: [chameleon]}}
    - {do: undo}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}, expect: {modifier: -2}}
