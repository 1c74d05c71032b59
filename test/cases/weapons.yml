# Each weapon's damage, and each trait.
- name: knife-type weapons roll a d5, and other blades a d10, plus Combat
  cast: {g: {class: guardsman, items: [knife, dagger, brass-knuckles, short-blade, axe, sword, katana, hammer, staff]}, tank: {vehicle: aquila, at: [1, 0]}, p: {class: pegasus, at: [-1, 0]}}
  steps:
    - {by: g, do: attack, with: knife, target: tank, dice: {check: [5], damage: [1]}, expect: {mean-damage: 2, tank.wounds: 2}}
    - {by: g, do: attack, with: dagger, target: tank, dice: {check: [5], damage: [2]}, expect: {mean-damage: 2, tank.wounds: 5}}
    - {by: g, do: attack, with: brass-knuckles, target: tank, dice: {check: [5], damage: [3]}, expect: {mean-damage: 2, tank.wounds: 9}}
    - {by: g, do: attack, with: short-blade, target: tank, dice: {check: [5], damage: [5]}, expect: {mean-damage: 2, tank.wounds: 15}}
    - {by: g, do: attack, with: axe, target: p, dice: {check: [5], damage: [6]}, expect: {mean-damage: 2.75, p.wounds: 6}}
    - {by: g, do: attack, with: katana, target: p, dice: {check: [5], damage: [6]}, expect: {p.wounds: 12}}
    - {by: g, do: attack, with: hammer, target: p, dice: {check: [5], damage: [6]}, expect: {p.wounds: 18}}
    - {by: g, do: attack, with: staff, target: p, dice: {check: [5], damage: [6]}, expect: {p.wounds: 24}}

- name: each imperial gun adds its own bonus
  cast: {s: {class: battle-sister, items: [autopistol, auto-shotgun, heavy-stubber, hellgun, bolter]}, w: {class: winx}}
  steps:
    - {by: s, do: attack, with: autopistol, target: w, dice: {check: [4], damage: [3]}, expect: {w.wounds: 1}}
    - {by: s, do: attack, with: auto-shotgun, target: w, dice: {check: [4], damage: [3, 1]}, expect: {w.wounds: 3}}
    - {by: s, do: attack, with: heavy-stubber, target: w, dice: {check: [4], damage: [3]}, expect: {w.wounds: 7}}
    - {by: s, do: attack, with: hellgun, target: w, dice: {check: [4], damage: [3]}, expect: {w.wounds: 12}}
    - {by: s, do: attack, with: bolter, target: w, dice: {check: [4], damage: [1, 3]}, expect: {w.wounds: 16}}

- name: which guns fire bursts
  cast: {s: {class: battle-sister, items: [autopistol, auto-shotgun, heavy-stubber, bolt-pistol, bolter, hellgun, plasma-gun]}, w: {class: winx}}
  steps:
    - {by: s, do: attack, with: autopistol, target: w, maneuver: burst, dice: {check: [10]}, expect: {s.autopistol.ammo: 12}}
    - {by: s, do: attack, with: auto-shotgun, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: s, do: attack, with: heavy-stubber, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: s, do: attack, with: bolt-pistol, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: s, do: attack, with: bolter, target: w, maneuver: burst, dice: {check: [10]}}
    - {by: s, do: attack, with: hellgun, target: w, maneuver: burst, refused: unsuited}
    - {by: s, do: attack, with: plasma-gun, target: w, maneuver: burst, refused: unsuited}

- name: tearing rolls twice for each hit of a burst, and in melee
  cast: {g: {class: guardsman, items: [bolt-pistol, chainsword, melta-cutter]}, p: {class: pegasus, at: [1, 0]}}
  steps:
    - {by: g, do: attack, with: bolt-pistol, target: p, maneuver: burst, dice: {check: [5], damage: [7, 2, 1, 6]}, expect: {modifier: 1, p.wounds: 5}}
    - {by: g, do: attack, with: chainsword, target: p, dice: {check: [5], damage: [4, 3]}, expect: {p.wounds: 9}}
    - {by: g, do: attack, with: melta-cutter, target: p, dice: {check: [5], damage: [1, 2], resist: [6]}, expect: {p.wounds: 11, p.has: [burning]}}

- name: recoil stops the whole fairy faction, and no pony
  cast: {s: {class: specialist, items: [chainsword, autopistol, auto-shotgun, heavy-stubber]}, g: {class: guardsman, at: [1, 0]}, e: {class: earth-pony, items: [autopistol], at: [2, 0]}}
  steps:
    - {by: s, do: attack, with: chainsword, target: g, refused: recoil}
    - {by: s, do: attack, with: autopistol, target: g, refused: recoil}
    - {by: s, do: attack, with: auto-shotgun, target: g, refused: recoil}
    - {by: s, do: attack, with: heavy-stubber, target: g, refused: recoil}
    - {by: e, do: attack, with: autopistol, target: g, dice: {check: [9]}, expect: {modifier: -2}}

- name: no imperial uses a defiled weapon
  cast: {i: {class: inquisitor, items: [paladin-blade, fairy-wand, dragon-breath-potion]}, s: {class: specialist, items: [paladin-blade], at: [1, 0]}}
  steps:
    - {by: i, do: attack, with: paladin-blade, target: s, refused: defiled}
    - {by: i, do: attack, with: fairy-wand, target: s, refused: defiled}
    - {by: i, do: attack, with: dragon-breath-potion, target: s, refused: defiled}
    - {by: s, do: attack, with: paladin-blade, target: i, dice: {check: [4], damage: [6], resist: [4]}, expect: {i.wounds: 7, i.has: [burning]}}

- name: sororitas weapons are the battle sister's alone
  cast: {i: {class: inquisitor, items: [hellgun, bolter]}, w: {class: winx}}
  steps:
    - {by: i, do: attack, with: hellgun, target: w, refused: sororitas}
    - {by: i, do: attack, with: bolter, target: w, expect: {refused: sororitas}}

- name: an imperial weapon serves a fairy as a trophy
  cast: {w: {class: winx}, g: {class: guardsman, items: [bolt-pistol], wounds: 21, at: [1, 0]}, c: {class: cleric, at: [9, 0]}}
  steps:
    - {by: w, do: pick-up, with: bolt-pistol, expect: {g.bolt-pistol.carry: none}}
    - {by: w, do: attack, with: bolt-pistol, target: c, dice: {check: [2], damage: [8, 1]}, expect: {modifier: 0, c.wounds: 5}}

- name: fire needs a hit but no damage, and an Endurance check keeps it off
  cast: {u: {class: unicorn, items: [dragon-breath-potion]}, c: {class: cleric}}
  steps:
    - {by: u, do: attack, with: dragon-breath-potion, target: c, dice: {check: [3]}, expect: {modifier: 0, c.lacks: [burning], u.dragon-breath-potion.ammo: 14}}
    - {by: u, do: attack, with: dragon-breath-potion, target: c, dice: {check: [2], damage: [5], resist: [4]}, expect: {c.wounds: 3, c.lacks: [burning]}}
    - {by: u, do: attack, with: dragon-breath-potion, target: c, dice: {check: [2], damage: [1], resist: [5]}, expect: {c.wounds: 3, c.has: [burning]}}

- name: a fire that isn't beaten out burns again, as the victim's own turn starts
  cast: {g: {class: guardsman}, w: {class: winx, conditions: [burning]}}
  combat: [g, w]
  steps:
    - {do: end-turn, dice: {resist: [4]}, expect: {w.wounds: 1, w.has: [burning]}}
    - {do: end-turn, expect: {w.wounds: 1}}
    - {do: end-turn, dice: {resist: [3]}, expect: {w.wounds: 2, w.lacks: [burning]}}

- name: the wand and the rainbow beam need no ammunition
  cast: {w: {class: winx, items: [fairy-wand], ammo: {fairy-wand: 0}}, u: {class: unicorn, ammo: {rainbow-beam: 0}}, g: {class: guardsman}}
  steps:
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [2], damage: [4]}, expect: {g.wounds: 3}}
    - {by: u, do: attack, with: rainbow-beam, target: g, dice: {check: [2], damage: [4]}, expect: {g.wounds: 6}}
