id: CWSZlE41Qczd03w7
identifier: axe
type: weapon
icon: battle-axe
name: { en: Axe, ru: Топор }
description:
  en: |
    Every problem is firewood if you look at it long enough.

    Melee weapon, one hand. Damage 1d10 + Combat.
  ru: |
    Если присмотреться, любая проблема — это дрова.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.
system:
  kind: melee
  damage: 1d10+C
  traits: []
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
