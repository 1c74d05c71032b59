# Hands, teeth, slots, ammunition, and moving things about.
- name: drawing is a half action, and a stowed weapon can't be used
  cast: {g: {class: guardsman, stowed: [lasgun, knife]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: lasgun, target: w, refused: notInHand}
    - {by: g, do: draw, with: lasgun, expect: {g.lasgun.carry: held}}
    - {by: g, do: draw, with: knife, refused: repeated}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}}
    - {by: g, do: aim, refused: noActions}

- name: there are two hands, and stowing frees one
  cast: {g: {class: guardsman, items: [lasgun, sword], stowed: [knife]}}
  steps:
    - {by: g, do: draw, with: knife, refused: handsFull}
    - {by: g, do: stow, with: sword, expect: {g.sword.carry: stowed}}
    - {by: g, do: draw, with: knife, expect: {g.knife.carry: held}}

- name: the heavy stubber and the hellgun take two hands, the bolter one
  cast: {s: {class: battle-sister, items: [knife], stowed: [heavy-stubber, hellgun, bolter]}, g: {class: guardsman, items: [heavy-stubber], stowed: [knife]}}
  steps:
    - {by: s, do: draw, with: heavy-stubber, refused: handsFull}
    - {by: s, do: draw, with: hellgun, refused: handsFull}
    - {by: s, do: draw, with: bolter, expect: {s.bolter.carry: held}}
    - {by: g, do: draw, with: knife, refused: handsFull}

- name: a throw from the pack needs a free hand, or for a grenade a launcher
  cast:
    full: {class: guardsman, items: [heavy-stubber], stowed: [frag-grenade, knife]}
    free: {class: guardsman, items: [lasgun], stowed: [frag-grenade], at: [0, 1]}
    launcher: {class: guardsman, items: [heavy-stubber, grenade-launcher], stowed: [frag-grenade, knife], at: [0, 2]}
    w: {class: winx, at: [10, 0]}
  steps:
    - {by: full, do: attack, with: frag-grenade, maneuver: throw, target: w, refused: noFreeHand}
    - {by: launcher, do: attack, with: knife, maneuver: throw, target: w, refused: noFreeHand}
    - {by: free, do: attack, with: frag-grenade, maneuver: throw, target: w, dice: {check: [5], damage: [2, 2]}}
    - {by: launcher, do: attack, with: frag-grenade, maneuver: throw, target: w, dice: {check: [5], damage: [2, 3]}}
  expect: {w.wounds: 3}

- name: a pony's teeth hold one pistol or knife, and the potion needs none
  cast: {e: {class: earth-pony, stowed: [sword, lasgun, knife, laspistol, dragon-breath-potion]}, g: {class: guardsman, at: [1, 0]}}
  steps:
    - {by: e, do: draw, with: sword, refused: ponyCannotHold}
    - {by: e, do: draw, with: lasgun, refused: ponyCannotHold}
    - {by: e, do: draw, with: knife}
    - {by: e, do: draw, with: laspistol, refused: teethFull}
    - {by: e, do: draw, with: dragon-breath-potion, expect: {e.dragon-breath-potion.carry: held}}
    - {by: e, do: attack, with: knife, target: g, dice: {check: [2], damage: [3]}, expect: {modifier: -2, g.wounds: 4}}

- name: only an adjacent fairy straps a weapon to a pony, who has -2 with it
  cast:
    e: {class: earth-pony, stowed: [sword]}
    w: {class: winx, items: [lasgun], at: [1, 0]}
    far: {class: witch, at: [2, 0]}
    u: {class: unicorn, at: [0, 1]}
    g: {class: guardsman, at: [-9, 0]}
  steps:
    - {by: u, do: strap, target: e, with: sword, refused: onlyFairyStraps}
    - {by: far, do: strap, target: e, with: sword, refused: notAdjacent}
    - {by: w, do: strap, target: far, with: lasgun, refused: notAPony}
    - {by: w, do: strap, target: e, with: sword, expect: {e.sword.carry: strapped}}
    - {by: w, do: strap, target: e, with: lasgun, expect: {e.lasgun.carry: strapped, w.lasgun.carry: none}}
    - {by: e, do: attack, with: lasgun, target: g, dice: {check: [2], damage: [4]}, expect: {modifier: -2, g.wounds: 4}}

- name: a weapon and an ammunition slot each fill a slot, natural weapons none
  cast: {g: {class: guardsman, items: [lasgun], stowed: [ammunition, frag-grenade]}, u: {class: unicorn}, p: {class: pegasus}, c: {class: commissar}}
  expect: {g.slots: 3, g.slots-used: 3, g.lasgun.ammo: 15, u.slots: 6, u.slots-used: 0, p.slots: 10, c.slots: 2}

- name: nothing is caught or picked up without a free slot
  cast: {c: {class: commissar, items: [laspistol], stowed: [ammunition]}, g: {class: guardsman, items: [sword, knife], at: [1, 0]}}
  steps:
    - {by: g, do: drop, with: sword}
    - {by: g, do: hand-over, with: knife, target: c}
    - {by: c, do: pick-up, with: sword, refused: noSlot}
    - {by: c, do: catch, with: knife, refused: noSlot}
    - {by: c, do: drop, with: laspistol}
    - {by: c, do: catch, with: knife, expect: {c.slots-used: 2}}

- name: reloading is a half action that spends a slot and refills to 15
  cast: {g: {class: guardsman, items: [lasgun, laspistol], ammo: {lasgun: 4, laspistol: 0}, stowed: [ammunition, ammunition]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: attack, with: laspistol, target: w, refused: empty}
    - {by: g, do: reload, with: lasgun, expect: {g.lasgun.ammo: 15, g.ammunition.quantity: 1, g.slots-used: 3}}
    - {by: g, do: reload, with: laspistol, refused: repeated}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [9]}}
    - {do: end-battle}
    - {by: g, do: reload, with: laspistol, expect: {g.laspistol.ammo: 15, g.slots-used: 2}}
    - {by: g, do: reload, with: laspistol, refused: loadedAlready}
    - {by: g, do: reload, with: lasgun, refused: noAmmunition}

- name: handing over and catching are a half action each, up to twice Endurance, and rounds go with the gun
  cast: {g: {class: guardsman, items: [lasgun], ammo: {lasgun: 7}}, c: {class: cleric, at: [6, 0]}, far: {class: pilot, at: [7, 0]}}
  combat: [g, c]
  steps:
    - {by: g, do: hand-over, with: lasgun, target: far, refused: outOfRange}
    - {by: g, do: hand-over, with: lasgun, target: c, expect: {g.lasgun.carry: offered, c.lasgun.carry: none}}
    - {by: g, do: aim, full: true, refused: oneHalfLeft}
    - {by: far, do: catch, refused: noItem}
    - {do: end-turn}
    - {by: c, do: catch, with: lasgun, expect: {g.lasgun.carry: none, c.lasgun.carry: held, c.lasgun.ammo: 7}}
    - {by: c, do: aim, full: true, refused: oneHalfLeft}

- name: dropping is free, and picking up is a full action from beside the item
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, at: [1, 0]}, far: {class: witch, at: [2, 0]}}
  combat: [g, w]
  steps:
    - {by: g, do: aim, full: true}
    - {by: g, do: drop, with: lasgun, expect: {g.lasgun.carry: ground, g.lasgun.at: [0, 0], g.slots-used: 0}}
    - {by: far, do: pick-up, with: lasgun, refused: notAdjacent}
    - {do: end-turn}
    - {by: w, do: pick-up, with: lasgun, expect: {w.lasgun.carry: held, g.lasgun.carry: none}}
    - {by: w, do: aim, refused: noActions}

- name: using an item is a half action
  cast: {g: {class: guardsman, items: [canteen]}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: use-item, with: canteen, expect: {says: Line.uses}}
    - {by: g, do: use-item, with: canteen, refused: repeated}
    - {by: g, do: aim, full: true, refused: oneHalfLeft}

- name: any object can be tossed twice Endurance for no damage, and scatters on a miss
  cast: {g: {class: guardsman, items: [canteen, sword]}, w: {class: winx, at: [6, 0]}}
  steps:
    - {by: g, do: toss, with: sword, to: [7, 0], refused: outOfRange}
    - {by: g, do: toss, with: sword, to: [6, 0], dice: {check: [5]}, expect: {g.sword.at: [6, 0], w.wounds: 0}}
    - {by: g, do: attack, maneuver: throw, with: canteen, to: [6, 0], dice: {check: [7], table: [5]}, expect: {g.canteen.at: [6, 2]}}
