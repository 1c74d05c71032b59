# The turn: what actions cost, moving, aiming, dodging, inspiring and demoralizing.
- name: a move may be taken twice, each up to twice Endurance, and a diagonal counts 1
  cast: {g: {class: guardsman}, w: {class: winx, at: [30, 0]}}
  combat: [g, w]
  steps:
    - {by: g, do: move, to: [7, 7], refused: tooFar}
    - {by: g, do: move, to: [6, 6], expect: {g.at: [6, 6]}}
    - {by: g, do: move, to: [12, 6], expect: {g.at: [12, 6]}}
    - {by: g, do: move, to: [13, 6], refused: noActions}

- name: a move goes by current Endurance, and not onto an occupied square
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}, u: {class: unicorn, at: [11, 0]}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, riders: [trip], dice: {check: [3], damage: [1]}}
    - {by: w, do: move, to: [11, 0], refused: occupied}
    - {by: w, do: move, to: [10, 5], refused: tooFar}
    - {by: w, do: move, to: [10, 4], expect: {w.at: [10, 4]}}

- name: a full action takes the turn, a half action rules one out, and a new turn starts afresh
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: aim, full: true}
    - {by: g, do: move, to: [1, 0], refused: noActions}
    - {by: w, do: aim, refused: notYourTurn}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: aim}
    - {by: g, do: aim, refused: repeated}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, refused: oneHalfLeft}

- name: every kind of attack is the one action
  cast: {g: {class: guardsman, items: [laspistol, knife]}, w: {class: winx, at: [3, 0]}, u: {class: unicorn, at: [3, 3]}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: laspistol, target: w, maneuver: point-blank, dice: {check: [10]}}
    - {by: g, do: attack, with: laspistol, target: u, refused: repeated}
    - {by: g, do: attack, with: knife, target: w, maneuver: throw, refused: repeated}
    - {by: g, do: grab, target: w, refused: repeated}
    - {by: g, do: move, to: [2, 0], expect: {g.at: [2, 0]}}

- name: outside a combat actions are not counted, but distance and ammunition are
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: g, do: move, to: [7, 0], refused: tooFar}
    - {do: end-turn, refused: noCombat}
  expect: {g.lasgun.ammo: 9}

- name: the GM can override a rule, and the card says so
  cast: {w: {class: winx, items: [autopistol]}, g: {class: guardsman}}
  steps:
    - {by: w, do: attack, with: autopistol, target: g, override: true, dice: {check: [2], damage: [6]}, expect: {says: [Line.despite, Refusal.recoil], g.wounds: 4}}
    - {by: w, do: escape, override: true, refused: notGrabbed}

- name: a modifier can be switched off
  cast: {u: {class: unicorn, items: [laspistol]}, g: {class: guardsman}}
  steps: [{by: u, do: attack, with: laspistol, target: g, off: [pony], dice: {check: [9]}, expect: {modifier: 0, odds: 0.2}}]

- name: aims don't add up, the better stands, and only an attack spends it
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  steps:
    - {by: g, do: aim}
    - {by: g, do: aim}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [10]}, expect: {modifier: 1, g.no-effects: [aim]}}
    - {by: g, do: aim, full: true}
    - {by: g, do: aim}
    - {by: g, do: check, stat: combat, dice: {check: [10]}, expect: {modifier: 0}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [10]}, expect: {modifier: 2}}

- name: an aim waits for a later turn, and helps one check of a multi-attack
  cast: {g: {class: guardsman, items: [sword, axe]}, w: {class: winx, at: [1, 0]}}
  combat: [g, w]
  steps:
    - {by: g, do: aim, full: true}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: attack, with: [sword, axe], target: w, dice: {check: [10, 10]}, expect: {modifiers: [0, -2]}}

- name: a half dodge is -1, for the named enemy's attacks on the dodger only
  cast: {w: {class: winx}, g: {class: guardsman, items: [lasgun]}, c: {class: cleric, items: [lasgun]}, u: {class: unicorn}}
  combat: [w, c, g]
  steps:
    - {by: w, do: dodge, target: g}
    - {by: w, do: aim}
    - {do: end-turn}
    - {by: c, do: attack, with: lasgun, target: w, dice: {check: [10]}, expect: {modifier: 0}}
    - {do: end-turn}
    - {by: g, do: attack, with: lasgun, target: u, dice: {check: [10]}, expect: {modifier: 0}}
    - {do: undo}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [10]}, expect: {modifier: -1}}
    - {do: end-turn, expect: {w.no-effects: [dodge]}}

- name: inspiration needs its check, waits for a roll of its stat, and adds no damage
  cast: {c: {class: commissar, at: [0, 9]}, g: {class: guardsman, items: [sword], at: [0, 0]}, w: {class: winx, at: [1, 0]}}
  steps:
    - {by: c, do: inspire, target: g, stat: combat, dice: {check: [6]}, expect: {modifier: 0, success: false, g.no-effects: [inspire]}}
    - {by: c, do: inspire, target: g, stat: combat, dice: {check: [5]}, expect: {g.combat: 5}}
    - {by: g, do: check, stat: presence, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [6], damage: [2]}, expect: {modifier: 1, w.wounds: 4}}

- name: demoralizing costs 1 on the next roll of the named stat, and is easier as a full action
  cast: {w: {class: winx}, g: {class: guardsman}}
  combat: [w, g]
  steps:
    - {by: w, do: demoralize, target: g, stat: endurance, full: true, dice: {check: [6]}, expect: {modifier: 1, success: true}}
    - {by: w, do: aim, refused: noActions}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: check, stat: endurance, dice: {check: [3]}, expect: {modifier: -1, success: false}}
    - {by: g, do: check, stat: endurance, dice: {check: [3]}, expect: {modifier: 0, success: true}}

- name: the end of the battle clears what lasts the battle, and leaves wounds and trips
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: lasgun, target: w, riders: [trip], dice: {check: [3], damage: [2]}}
    - {by: g, do: aim, expect: {g.effects: [aim]}}
    - {do: end-battle}
  expect: {g.no-effects: [aim], w.endurance: 2, w.wounds: 2, g.lasgun.ammo: 14}

- name: with no map, a stated distance is held to the rules and a blank one is trusted
  cast: {g: {class: guardsman, items: [lasgun, sword], token: false}, w: {class: winx, token: false}}
  combat: [g, w]
  steps:
    - {by: g, do: move, distance: 7, refused: tooFar}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: point-blank, distance: 6, refused: outOfRange}
    - {by: g, do: attack, with: sword, target: w, distance: 2, refused: notAdjacent}
    - {by: g, do: move, distance: 6}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [5], damage: [1]}, expect: {w.wounds: 3}}
    - {by: g, do: aim, refused: noActions}

- name: losing two half actions takes the turn
  cast: {g: {class: guardsman, items: [frag-grenade]}, a: {class: unicorn}, b: {class: unicorn, at: [11, 0]}}
  combat: [g, a, b]
  steps:
    - {by: g, do: attack, with: frag-grenade, to: [10, 0], dice: {check: [5], damage: [1, 1]}}
    - {do: end-turn}
    - {by: a, do: dazzling-entrance, dice: {check: [4]}}
    - {do: end-turn}
    - {by: b, do: dazzling-entrance, dice: {check: [4]}}
    - {do: end-turn, expect: {says: Line.noTurn}}
    - {by: g, do: aim, refused: noActions}

- name: inspirations of two stats each wait for their own roll
  cast: {c: {class: commissar}, g: {class: guardsman}}
  steps:
    - {by: c, do: inspire, target: g, stat: combat, dice: {check: [5]}}
    - {by: c, do: inspire, target: g, stat: endurance, dice: {check: [5]}}
    - {by: g, do: check, stat: endurance, dice: {check: [9]}, expect: {modifier: 1}}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 1}}
