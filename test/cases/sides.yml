# Turns by sides. `end-turn` with no `by` is the GM closing the side's turn.
- name: by sides, members act in any order with their own actions, and the turn ends when all are done
  settings: {turnOrder: sides}
  cast: {g: {class: guardsman}, w: {class: winx}, h: {class: guardsman, at: [0, 2]}}
  combat: [g, w, h]
  steps:
    - {by: h, do: aim}
    - {by: g, do: aim, full: true}
    - {by: h, do: move, to: [1, 2], expect: {h.at: [1, 2]}}
    - {by: h, do: move, to: [2, 2], refused: noActions}
    - {by: h, do: end-turn}
    - {by: w, do: aim, refused: notYourTurn}
    - {by: g, do: end-turn}
    - {by: g, do: move, to: [1, 0], refused: notYourTurn}
    - {by: w, do: aim}
    - {by: w, do: end-turn}
    - {by: h, do: move, to: [2, 2], expect: {h.at: [2, 2]}}

- name: by sides, an effect ends with its bearer's side's turn, and a save is rolled once a round
  settings: {turnOrder: sides}
  cast: {g: {class: guardsman}, w: {class: winx, conditions: [{id: weakened, until: end-of-turn}]}, h: {class: guardsman, at: [0, 2], conditions: [{id: slowed, until: save-ends}]}}
  combat: [g, w, h]
  steps:
    - {by: h, do: end-turn, expect: {h.has: [slowed]}}
    - {by: g, do: end-turn, dice: {save: [5]}, expect: {h.has: [slowed], w.has: [weakened]}}
    - {do: end-turn, expect: {w.lacks: [weakened]}}
    - {do: end-turn, dice: {save: [6]}, expect: {h.lacks: [slowed]}}
