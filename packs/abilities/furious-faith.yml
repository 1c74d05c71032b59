id: h3GcgUEj9sHAL2O0
identifier: furious-faith
type: ability
icon: enlightenment
name: { en: Furious Faith, ru: Яростная вера }
description:
  en: |
    The bullet is only the envelope.

    After a hit you may check Pathos at no cost in actions. A success adds damage equal to your Pathos, once for the
    whole attack and after any multiplier; Endurance does not reduce it. You have as many uses a battle as your
    Pathos, and every check spends one, pass or fail.
  ru: |
    Пуля — всего лишь конверт для послания.

    Попав в цель, можете проверить Пафос, не тратя действия. Успех прибавляет ваш Пафос к урону — один раз за атаку,
    после всех множителей; Выносливость эту прибавку не снижает. Число попыток за бой равно Пафосу, и неудачные тоже
    расходуются.
system:
  use: { cost: rider, check: presence, target: enemy, uses: P }
  steps:
    - { kind: damage, amount: P, scope: unreduced }
