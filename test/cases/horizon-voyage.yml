- name: each dock has its modifier and price, and a failure costs half
  cast:
    m: &hand {horizon: {technology: 1, pilot: 1, science: 1}, token: false}
    s: {ship: 3, money: 5000, crew: {engineer: m}}
  steps:
    - {by: s, do: maintain, option: primitive, dice: {pool: [6]}, expect: {modifier: -3, s.money: 3000}}
    - {by: s, do: maintain, option: ordinary, dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0, s.money: 2000}}
    - {by: s, do: maintain, option: advanced, dice: {pool: [1, 1, 1, 1, 1], table: [2, 2]}, expect: {modifier: 1, s.money: 1750, s.energy: 4}}
    - {by: s, do: maintain, option: primitive, refused: tooLittle}
    - {do: undo, expect: {s.money: 2000, s.energy: 5}}

- name: a later success clears one wear result, the oldest
  cast: {m: *hand, s: {ship: 3, crew: {engineer: m}}}
  steps:
    - {do: ship-wear, target: s, option: worn-reactor}
    - {do: ship-wear, target: s, option: worn-engines}
    - {by: s, do: repair-ship, refused: nothingBroken}
    - {by: s, do: maintain, dice: {pool: [6, 6, 6, 1]}, expect: {s.energy: 5, s.effects: [worn-engines]}}

- name: nobody docks in a fight
  cast: {m: *hand, s: {ship: 3, crew: {engineer: m}}}
  combat: [s]
  steps: [{by: s, do: maintain, refused: inCombat}]

- name: a toll is paid by the ship, or shared among those aboard
  cast: {m: {horizon: {pilot: 1}, money: 400}, p: {horizon: {}, money: 400}, s: {ship: 4, money: 1000, crew: {pilot: m}, berths: {p: aboard}}}
  steps:
    - {by: s, do: jump, option: paid, money: 99, refused: badToll}
    - {by: s, do: jump, option: paid, money: 10001, refused: badToll}
    - {by: s, do: jump, option: paid, money: 1001, refused: tooLittle}
    - {by: s, do: jump, option: paid, money: 801, others: [m, p], refused: tooLittle}
    - {by: s, do: jump, option: paid, money: 301, others: [m, p], dice: {pool: [6, 1, 1, 1]}, expect: {modifier: 0, m.money: 249, p.money: 250, s.money: 1000}}
    - {by: s, do: jump, option: paid, money: 600, dice: {pool: [6, 1, 1, 1]}, expect: {s.money: 400, says: Ship.Line.jumped}}

- name: a jump on one's own plot is -1, after a science roll
  cast: {m: {horizon: {pilot: 1}}, n: *hand, s: {ship: 3, money: 0, crew: {pilot: m}, berths: {n: aboard}}}
  steps:
    - {by: s, do: plot-jump, source: m, refused: untrained}
    - {by: s, do: plot-jump, dice: {pool: [1, 1, 1, 1]}}
    - {by: s, do: jump, option: own, refused: notPlotted}
    - {by: s, do: plot-jump, dice: {pool: [6, 6, 6, 1]}, expect: {says: Ship.Line.plotted}}
    - {by: s, do: jump, option: own, dice: {pool: [6, 1, 1]}, expect: {modifier: -1, s.no-effects: [plotted]}}

- name: nobody can help with a blind jump, and its failure is the GM's to tell
  cast: {m: *hand, n: *hand, s: {ship: 3, crew: {pilot: m}}}
  steps:
    - {by: n, do: help, target: m, skill: pilot}
    - {by: s, do: jump, option: blind, dice: {pool: [1]}, expect: {modifier: -3, says: Ship.Line.jumpFailed}}
    - {do: mishap, target: s, dice: {table: [2]}, expect: {whispers: Line.drawn}}
    - {by: s, do: jump, option: paid, dice: {pool: [6, 1, 1, 1, 1]}, expect: {modifier: 1}}

- name: staying awake through a jump is 3 Darkness Points
  cast: {m: *hand, s: {ship: 3, crew: {pilot: m}}}
  steps: [{by: s, do: jump, full: true, dice: {pool: [6, 1, 1, 1]}, expect: {darkness: 3}}]

- name: a journey adds its route's Darkness Points for each week
  cast: {s: {ship: 3}}
  steps:
    - {by: s, do: journey, option: busy-route, amount: 2, expect: {darkness: 2}}
    - {by: s, do: journey, option: empty-route, amount: 3, expect: {darkness: 8}}
    - {by: s, do: journey, option: uncharted, amount: 2, expect: {darkness: 14}}
    - {by: s, do: journey, amount: 0, refused: badPoints}
    - {do: undo, expect: {darkness: 8}}

- name: a person pays for a period of living, and a ship for all aboard
  cast: {p: {horizon: {}, money: 500}, q: {horizon: {}}, s: {ship: 3, money: 100, berths: {p: aboard, q: aboard}}}
  steps:
    - {by: p, do: lifestyle, option: moderate, tier: ordinary, period: week, amount: 2, expect: {p.money: 20}}
    - {by: p, do: lifestyle, option: luxurious, tier: advanced, period: segment, refused: tooLittle}
    - {by: s, do: lifestyle, option: spartan, tier: primitive, period: day, expect: {s.money: 90}}

- name: money changes hands
  cast: {p: {horizon: {}, money: 50000}, s: {ship: 1, money: 0}}
  steps:
    - {by: p, do: transfer, target: s, money: 50001, refused: tooLittle}
    - {by: p, do: transfer, target: s, money: 20000, expect: {p.money: 30000, s.money: 20000}}
    - {by: s, do: transfer, target: p, money: 5, expect: {p.money: 30005}}
    - {do: undo, expect: {p.money: 30000, s.money: 20000}}
