- name: a grab is a half-action melee attack on an adjacent creature, with no pony penalty
  cast: {e: {class: earth-pony}, g: {class: guardsman, conditions: [prone], at: [1, 0]}, far: {class: cleric, at: [2, 0]}}
  combat: [e, g]
  steps:
    - {by: e, do: grab, target: far, refused: notAdjacent}
    - {by: e, do: grab, target: g, dice: {check: [6]}, expect: {modifier: 1, g.lacks: [grabbed]}}
    - {by: e, do: attack, with: hooves, target: g, refused: repeated}
    - {by: e, do: aim}

- name: the grabbed has no speed, is moved by nobody else, and has a bane except against the holder
  cast: {e: {class: earth-pony}, g: {class: guardsman, items: [sword], conditions: [{id: grabbed, source: e}], at: [1, 0]}, w: {class: winx, at: [2, 0]}}
  steps:
    - {by: g, do: move, to: [1, 1], refused: tooFarLimited}
    - {by: g, do: move, option: forced, to: [1, 1], refused: forbidden}
    - {by: g, do: attack, with: sword, target: e, dice: {check: [9]}, expect: {modifier: 0}}
    - {by: g, do: attack, with: sword, target: w, dice: {check: [9]}, expect: {modifier: -1}}
    - {by: g, do: check, stat: combat, dice: {check: [9]}, expect: {modifier: 0}}

- name: the holder drags his victim at half speed, or at full speed if he is the larger
  cast:
    e: {class: earth-pony}
    g: {class: guardsman, conditions: [{id: grabbed, source: e}], at: [1, 0]}
    big: {class: earth-pony, size: 2, at: [0, 10]}
    c: {class: cleric, conditions: [{id: grabbed, source: big}], at: [2, 10]}
  steps:
    - {by: e, do: move, to: [0, 4], refused: tooFarLimited}
    - {by: e, do: move, to: [0, 3], expect: {g.at: [1, 3], g.has: [grabbed]}}
    - {by: big, do: move, to: [0, 16], expect: {c.at: [2, 16], c.has: [grabbed]}}

- name: the holder shifts his victim to a free adjacent square as a half action, and releases him for free
  cast: {e: {class: earth-pony}, g: {class: guardsman, conditions: [{id: grabbed, source: e}], at: [1, 0]}, w: {class: winx, at: [0, 1]}}
  combat: [e, g]
  steps:
    - {by: e, do: shift, to: [2, 0], refused: notAdjacent}
    - {by: e, do: shift, to: [0, 1], refused: occupied}
    - {by: e, do: shift, to: [-1, 0], expect: {g.at: [-1, 0], g.has: [grabbed]}}
    - {by: e, do: aim}
    - {by: e, do: peek, refused: noActions}
    - {do: end-turn}
    - {by: e, do: release, expect: {g.lacks: [grabbed]}}
    - {by: e, do: release, refused: holdingNobody}

- name: a dazed holder can still release
  cast: {e: {class: earth-pony, conditions: [dazed]}, g: {class: guardsman, conditions: [{id: grabbed, source: e}], at: [1, 0]}}
  combat: [e, g]
  steps: [{by: e, do: release, expect: {g.lacks: [grabbed]}}]

- name: an escape is a half-action Combat check aimed at the holder
  cast: {g: {class: guardsman, conditions: [{id: grabbed, source: e}, {id: frightened, source: e}]}, e: {class: earth-pony, at: [1, 0]}}
  combat: [g, e]
  steps:
    - {by: g, do: escape, dice: {check: [5]}, expect: {modifier: -1, g.has: [grabbed]}}
    - {by: g, do: escape, refused: repeated}
    - {by: g, do: aim}

- name: a grab ends on a teleport, when the holder is pushed away, or when he dies
  cast: {e: {class: earth-pony}, g: {class: guardsman, conditions: [{id: grabbed, source: e}], at: [1, 0]}}
  steps:
    - {by: g, do: move, option: teleport, to: [1, 1], expect: {g.lacks: [grabbed]}}
    - {by: e, do: grab, target: g, dice: {check: [4]}}
    - {by: e, do: move, option: forced, to: [0, 1], expect: {g.has: [grabbed], g.at: [1, 1]}}
    - {by: e, do: move, option: forced, to: [-1, 1], expect: {g.lacks: [grabbed], g.at: [1, 1]}}
    - {by: e, do: move, to: [0, 1]}
    - {by: e, do: grab, target: g, dice: {check: [4]}}
    - {do: damage, target: e, amount: 24, expect: {g.lacks: [grabbed]}}

- name: one victim at a time
  cast: {e: {class: earth-pony}, g: {class: guardsman, at: [1, 0]}, c: {class: cleric, at: [0, 1]}}
  steps:
    - {by: e, do: grab, target: g, dice: {check: [4]}}
    - {by: e, do: grab, target: c, refused: holdingAlready}
    - {by: e, do: release}
    - {by: e, do: grab, target: c, dice: {check: [4]}, expect: {c.has: [grabbed]}}

- name: a larger victim needs a Might, Endurance less 2, of 2 or more and at least his size
  cast:
    two: {class: earth-pony, size: 2, at: [1, 0]}
    three: {class: earth-pony, size: 3, at: [-3, 0]}
    c: {class: cleric, at: [0, 0]}
    g: {class: guardsman, at: [0, 1]}
  steps:
    - {by: g, do: grab, target: two, refused: tooLarge}
    - {by: c, do: grab, target: three, refused: tooLarge}
    - {by: c, do: grab, target: two, dice: {check: [2]}, expect: {two.has: [grabbed]}}

- name: a restrained victim can't be shifted or dragged
  cast: {e: {class: earth-pony}, g: {class: guardsman, conditions: [restrained, {id: grabbed, source: e}], at: [1, 0]}}
  steps:
    - {by: e, do: shift, to: [0, 1], refused: forbidden}
    - {by: e, do: move, to: [-2, 0], expect: {g.at: [1, 0], g.lacks: [grabbed]}}

- name: a holder who flies up out of reach no longer holds anyone on the ground
  cast: {p: {class: pegasus}, g: {class: guardsman, conditions: [{id: grabbed, source: p}], at: [1, 0]}}
  steps: [{by: p, do: flight, expect: {p.altitude: 1, g.altitude: 0, g.lacks: [grabbed]}}]

- name: a grab by hand needs a holder who is adjacent, awake and holding nobody else
  cast: {g: {class: guardsman}, far: {class: winx, at: [5, 0]}, e: {class: earth-pony, at: [1, 0]}, c: {class: cleric, at: [2, 0]}}
  steps:
    - {do: afflict, target: g, condition: {id: grabbed, source: far}, refused: holderApart}
    - {do: afflict, target: g, condition: {id: grabbed, source: g}, refused: cannotHold}
    - {do: afflict, target: g, condition: {id: grabbed, source: e}, expect: {g.has: [grabbed]}}
    - {do: afflict, target: c, condition: {id: grabbed, source: e}, refused: holdsAnother}
    - {do: toggle, target: c, condition: unconscious}
    - {do: afflict, target: e, condition: {id: grabbed, source: c}, refused: cannotHold}

- name: a grab that the GM allows from afar outlasts a bystander's move, and ends when one of the two is moved
  cast: {g: {class: guardsman}, far: {class: winx, at: [5, 0]}, c: {class: cleric, at: [0, 5]}}
  steps:
    - {do: afflict, target: g, condition: {id: grabbed, source: far}, override: true}
    - {by: c, do: move, to: [1, 5], expect: {g.has: [grabbed]}}
    - {by: far, do: move, option: forced, to: [6, 0], expect: {g.lacks: [grabbed]}}

- name: in Horizon too, a grab by hand needs an adjacent holder, and outlasts a bystander's move
  cast: {a: {horizon: {}}, far: {horizon: {}, at: [5, 0]}, c: {horizon: {}, at: [0, 5]}}
  steps:
    - {do: afflict, target: a, condition: {id: grabbed, source: far}, refused: holderApart}
    - {do: afflict, target: a, condition: {id: grabbed, source: far}, override: true}
    - {by: c, do: move, to: [1, 5], expect: {a.has: [grabbed]}}
    - {by: far, do: move, option: forced, to: [6, 0], expect: {a.lacks: [grabbed]}}
