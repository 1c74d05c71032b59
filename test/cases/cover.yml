# Cover, on the map and off it.
- name: each of the six kinds of cover has five times its rating in points
  cast: {a: {prop: window}, b: {prop: bushes}, c: {prop: rampart}, d: {prop: tree}, e: {prop: house-wall}, f: {prop: tank-armor}}
  expect: {a.cover: 5, b.cover: 10, c.cover: 15, d.cover: 20, e.cover: 20, f.cover: 45}

- name: each kind of cover absorbs its rating, before Endurance
  cast:
    g: {class: guardsman, items: [lasgun]}
    a: {class: winx, cover: window}
    b: {class: winx, cover: bushes}
    c: {class: winx, cover: rampart, conditions: [prone]}
    d: {class: winx, cover: tree}
    e: {class: winx, cover: house-wall}
    f: {class: winx, cover: tank-armor}
  steps:
    - {by: g, do: attack, with: lasgun, target: a, dice: {check: [5], cover: [1], damage: [10]}, expect: {a.wounds: 9, a.cover: 4}}
    - {by: g, do: attack, with: lasgun, target: b, dice: {check: [5], cover: [1], damage: [10]}, expect: {b.wounds: 8, b.cover: 8}}
    - {by: g, do: attack, with: lasgun, target: c, dice: {check: [5], damage: [10]}, expect: {c.wounds: 7, c.cover: 12}}
    - {by: g, do: attack, with: lasgun, target: d, dice: {check: [5], cover: [1], damage: [10]}, expect: {d.wounds: 6, d.cover: 16}}
    - {by: g, do: attack, with: lasgun, target: e, dice: {check: [5], damage: [10]}, expect: {e.wounds: 6, e.cover: 16}}
    - {by: g, do: attack, with: lasgun, target: f, dice: {check: [5], damage: [10]}, expect: {f.wounds: 1, f.cover: 36}}

- name: a called shot doesn't get round full cover, and multiplies what gets through
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, cover: house-wall}}
  steps: [{by: g, do: attack, with: lasgun, target: w, riders: [called-shot], dice: {check: [1], damage: [7]}}]
  expect: {w.wounds: 6, w.cover: 16}

- name: each hit of a burst rolls its own cover die
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, cover: {rating: 3, share: 10}}}
  steps: [{by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], cover: [1, 2, 1], damage: [4, 4, 5]}, expect: {says: [Verdict.coverStruck, Verdict.coverMissed]}}]
  expect: {w.wounds: 7, w.cover: 9}

- name: cover loses what it absorbs, absorbs no more than it has left, and is gone at 0
  cast: {g: {class: guardsman, items: [laspistol, lasgun]}, w: {class: winx}, wall: {prop: house-wall, at: [9, 0]}}
  steps:
    - {by: g, do: attack, with: laspistol, target: w, dice: {check: [5], damage: [1]}, expect: {wall.cover: 18}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}, expect: {wall.cover: 6, w.wounds: 0}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], damage: [5, 5, 5]}, expect: {wall.cover: 0, w.wounds: 9, says: Line.destroyed}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [2]}, expect: {w.wounds: 11}}

- name: personal cover is gone after five full absorptions
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, cover: {rating: 1, share: 100}}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}, expect: {w.cover: 2, w.has: [in-cover]}}
    - {by: g, do: attack, with: lasgun, target: w, maneuver: burst, dice: {check: [1], damage: [1, 1, 1]}, expect: {w.cover: 0, w.wounds: 1, w.lacks: [in-cover]}}

- name: cover shields only whoever is adjacent to it, and only across the line of fire
  cast:
    g: {class: guardsman, items: [lasgun]}
    wall: {prop: house-wall, at: [8, 0]}
    back: {class: winx, at: [10, 0]}
    aside: {class: witch, at: [8, 1]}
  steps:
    - {by: g, do: attack, with: lasgun, target: back, dice: {check: [5], damage: [6]}}
    - {by: g, do: attack, with: lasgun, target: aside, dice: {check: [5], damage: [6]}}
  expect: {back.wounds: 6, aside.wounds: 6, wall.cover: 20}

- name: only the best cover counts
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, cover: {rating: 2, share: 100}}, wall: {prop: house-wall, at: [9, 0]}, pane: {prop: window, share: 100, at: [9, 0]}}
  steps: [{by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [9]}}]
  expect: {w.wounds: 5, wall.cover: 16, pane.cover: 5, w.cover: 10}

- name: against melee only a rampart counts
  cast:
    e: {class: earth-pony}
    walled: {class: guardsman, at: [-1, 0]}
    wall: {prop: house-wall, at: [-1, 0]}
    hidden: {class: guardsman, cover: house-wall, at: [0, 1]}
    dug: {class: guardsman, at: [1, 0]}
  steps:
    - {by: dug, do: trench-warfare, option: w}
    - {by: dug, do: take-cover, option: lie}
    - {by: e, do: attack, with: hooves, target: walled, dice: {check: [4], damage: [5]}, expect: {walled.wounds: 6, wall.cover: 20}}
    - {by: e, do: attack, with: hooves, target: hidden, dice: {check: [4], damage: [5]}, expect: {hidden.wounds: 6, hidden.cover: 20}}
    - {by: e, do: attack, with: hooves, target: dug, dice: {check: [4], damage: [5]}, expect: {dug.wounds: 3, placed: [12]}}

- name: a rampart hides nothing of one standing, half of one crouching, and all of one lying
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}, r: {prop: rampart, at: [9, 0]}}
  steps:
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [4]}, expect: {w.wounds: 4, r.cover: 15}}
    - {by: w, do: take-cover, option: crouch}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [6], damage: [4]}, expect: {w.wounds: 8, r.cover: 15}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [5], damage: [4]}, expect: {w.wounds: 9, r.cover: 12}}
    - {by: w, do: take-cover, option: lie, expect: {w.has: [prone], w.lacks: [crouching]}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [4]}, expect: {w.wounds: 10, r.cover: 9}}

- name: taking cover and peeking are half actions, and moving ends a crouch
  cast: {g: {class: guardsman}, w: {class: winx}}
  combat: [g, w]
  steps:
    - {by: g, do: take-cover, option: crouch, expect: {g.has: [crouching], g.lacks: [prone]}}
    - {by: g, do: peek, expect: {g.has: [peeking]}}
    - {by: g, do: aim, refused: noActions}
    - {do: end-turn}
    - {do: end-turn}
    - {by: g, do: move, to: [1, 0], expect: {g.lacks: [crouching]}}

- name: nobody shoots from behind full cover without peeking, which bares a tenth until he takes cover again
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, items: [fairy-wand]}, wall: {prop: house-wall, at: [9, 0]}, behind: {class: cleric, at: [20, 0]}}
  steps:
    - {by: w, do: attack, with: fairy-wand, target: g, refused: mustPeek}
    - {by: w, do: attack, with: fairy-wand, target: behind, dice: {check: [9]}}
    - {by: w, do: peek}
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [2], damage: [4]}, expect: {g.wounds: 3}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [9], damage: [5]}, expect: {w.wounds: 1}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [10], damage: [5]}, expect: {w.wounds: 6}}
    - {by: g, do: attack, with: lasgun, target: w, riders: [called-shot], dice: {check: [3], damage: [1]}, expect: {w.wounds: 7}}
    - {by: w, do: take-cover, option: crouch, expect: {w.lacks: [peeking]}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [5]}, expect: {w.wounds: 8}}

- name: partial cover needs no peeking, and peeking leaves its share alone
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, items: [fairy-wand], cover: {rating: 4, share: 50}}}
  steps:
    - {by: w, do: attack, with: fairy-wand, target: g, dice: {check: [9]}}
    - {by: w, do: peek}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [6], damage: [5]}, expect: {w.wounds: 5}}

- name: someone wholly hidden can't be shot at by an enemy who doesn't know of him
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, hidden: true}, wall: {prop: house-wall, at: [9, 0]}}
  steps: [{by: g, do: attack, with: lasgun, target: w, expect: {refused: unaware}}]

- name: a dash from cover to cover is covered throughout, and one that ends in the open is not
  cast:
    w: {class: winx, at: [10, 0]}
    first: {prop: house-wall, at: [9, 0]}
    second: {prop: house-wall, at: [9, 8]}
    g: {class: guardsman, items: [lasgun], at: [-30, 4]}
  combat: [w, g]
  steps:
    - {by: w, do: move, to: [10, 4]}
    - {by: g, do: attack, with: lasgun, target: w, override: true, dice: {check: [5], damage: [6]}, expect: {w.wounds: 2}}
    - {by: w, do: move, to: [10, 8]}
    - {do: end-turn}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {w.wounds: 4, second.cover: 16}}
    - {do: end-turn}
    - {by: w, do: move, to: [10, 4]}
    - {do: end-turn}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {w.wounds: 10}}

- name: with no map, cover is taken by name, kept by a dash and left by a walk
  cast: {w: {class: winx, token: false}, g: {class: guardsman, items: [lasgun], token: false}}
  steps:
    - {by: w, do: take-cover, option: crouch, cover: house-wall, amount: 6, share: 80, expect: {w.cover: 30}}
    - {by: w, do: move, option: dash, distance: 5}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], cover: [8], damage: [8]}, expect: {w.wounds: 2, w.cover: 24}}
    - {by: w, do: move, distance: 5, expect: {w.cover: 0, w.lacks: [in-cover]}}

- name: personal cover can be switched off against a named enemy, or for one attack
  cast: {w: {class: winx, cover: house-wall, token: false}, g: {class: guardsman, items: [lasgun], token: false}, flank: {class: pilot, items: [lasgun], token: false}}
  steps:
    - {do: cover-except, target: w, others: [flank]}
    - {by: flank, do: attack, with: lasgun, target: w, dice: {check: [4], damage: [4]}, expect: {w.wounds: 4, w.cover: 20}}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [4], damage: [4]}, expect: {w.wounds: 4, w.cover: 16}}
    - {by: g, do: attack, with: lasgun, target: w, off: [cover], dice: {check: [4], damage: [4]}, expect: {w.wounds: 8, w.cover: 16}}
    - {do: cover-except, target: w, others: []}
    - {by: flank, do: attack, with: lasgun, target: w, dice: {check: [4], damage: [4]}, expect: {w.wounds: 8, w.cover: 12}}

- name: a share runs from 10% to 100%
  cast: {w: {class: winx}}
  steps:
    - {do: set-cover, target: w, cover: tree, share: 0, refused: badShare}
    - {do: set-cover, target: w, cover: tree, share: 110, expect: {refused: badShare}}

- name: a grenade wears the cover that it lands on, as one hit does, and none beyond its radius
  cast: {g: {class: guardsman, items: [frag-grenade]}, wall: {prop: house-wall, at: [8, 0]}, far: {prop: tree, at: [12, 0]}}
  steps:
    - {by: g, do: attack, with: frag-grenade, target: wall, dice: {check: [5], damage: [6, 6]}, expect: {wall.cover: 16, far.cover: 20, never-says: Line.emptyBlast}}
    - {by: g, do: attack, with: frag-grenade, to: [9, 0], dice: {check: [5], damage: [1, 2]}, expect: {wall.cover: 13, far.cover: 17}}
    - {do: undo, expect: {wall.cover: 16, far.cover: 20}}

- name: a grenade that scatters wears the cover where it falls
  cast: {g: {class: guardsman, items: [melta-grenade]}, aimed: {prop: tree, at: [6, 0]}, hit: {prop: tree, at: [10, 0]}}
  steps: [{by: g, do: attack, with: melta-grenade, target: aimed, dice: {check: [9], table: [3], damage: [5]}}]
  expect: {aimed.cover: 20, hit.cover: 16}

- name: with no map, a grenade wears the cover that it is aimed at
  cast: {g: {class: guardsman, items: [frag-grenade], token: false}, wall: {prop: house-wall, token: false}}
  steps: [{by: g, do: attack, with: frag-grenade, target: wall, dice: {check: [5], damage: [6, 6]}}]
  expect: {wall.cover: 16}

- name: nothing is thrown or sprayed from behind full cover on the map without peeking, except the other way
  cast:
    g: {class: guardsman, items: [lasgun], stowed: [frag-grenade], at: [5, 0]}
    wall: {prop: house-wall, at: [6, 0], share: 100}
    w: {class: winx, at: [14, 0]}
  steps:
    - {by: g, do: attack, with: frag-grenade, target: w, refused: mustPeek}
    - {by: g, do: toss, with: lasgun, to: [9, 0], refused: mustPeek}
    - {by: g, do: suppressive-fire, with: lasgun, target: w, refused: mustPeek}
    - {by: g, do: attack, with: frag-grenade, to: [0, 0], dice: {check: [5]}, expect: {g.frag-grenade.ammo: 1}}
    - {by: g, do: peek}
    - {by: g, do: attack, with: frag-grenade, target: w, dice: {check: [5], damage: [4, 4]}, expect: {w.wounds: 5}}

- name: a grenade isn't thrown from behind full personal cover without peeking
  cast: {g: {class: guardsman, items: [frag-grenade], cover: {rating: 4, share: 100}}, w: {class: winx}}
  steps: [{by: g, do: attack, with: frag-grenade, target: w, refused: mustPeek}]

- name: a called shot passes sturdy partial cover, and still meets the flimsy full cover behind it
  cast:
    g: {class: guardsman, items: [lasgun]}
    w: {class: winx, at: [8, 0], cover: {rating: 9, share: 90}}
    pane: {prop: window, at: [7, 0], share: 100}
  steps: [{by: g, do: attack, with: lasgun, target: w, riders: [called-shot], dice: {check: [3], damage: [6]}}]
  expect: {w.wounds: 5, pane.cover: 4}

- name: cover that is marked dead shields nobody
  cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx, at: [8, 0]}, wall: {prop: house-wall, at: [7, 0], share: 100}}
  steps:
    - {do: toggle, target: wall, condition: dead}
    - {by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {w.wounds: 6}}

- name: falling prone ends crouching, from a power, a ruling or the HUD
  cast: {g: {class: guardsman}, w: {class: winx, items: [spasm], at: [2, 0]}}
  steps:
    - {by: g, do: take-cover, option: crouch, expect: {g.has: [crouching]}}
    - {by: w, do: cast, power: spasm, target: g, dice: {cast: [5], resist: [9]}, expect: {g.has: [prone], g.lacks: [crouching]}}
    - {do: undo, expect: {g.has: [crouching], g.lacks: [prone]}}
    - {do: afflict, target: g, condition: prone, expect: {g.has: [prone], g.lacks: [crouching]}}
    - {do: undo}
    - {do: toggle, target: g, condition: prone, expect: {g.has: [prone], g.lacks: [crouching]}}
