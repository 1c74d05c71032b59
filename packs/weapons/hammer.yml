id: KAc1PgwvplUUtDgR
identifier: hammer
type: weapon
icon: warhammer
name: { en: Hammer, ru: Молот }
description:
  en: |
    The short form of a long argument.

    Melee weapon, one hand. Damage 1d10 + Combat.
  ru: |
    Краткое изложение долгого спора.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.
system:
  kind: melee
  damage: 1d10+C
  traits: []
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
