id: JPQcdwigHvSzEWDm
identifier: knife
type: weapon
icon: bowie-knife
name: { en: Knife, ru: Нож }
description:
  en: |
    Opens tins, letters and hostilities.

    Melee weapon, one hand. Damage 1d5 + Combat.

    It can be thrown for the same damage, as a half action, up to 4 × Endurance squares. A pony can hold it in its
    teeth, at −2.
  ru: |
    Вскрывает консервы, конверты и противника.

    Оружие ближнего боя, одноручное. Урон: 1d5 + Бой.

    Можно метнуть частичным действием с тем же уроном; дальность в клетках — Выносливость × 4. Пони может держать это
    оружие в зубах со штрафом −2.
system:
  kind: melee
  damage: 1d5+C
  traits: [knife]
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
