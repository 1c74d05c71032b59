id: wVCscrp6aaVwbOKx
identifier: dagger
type: weapon
icon: plain-dagger
name: { en: Dagger, ru: Кинжал }
description:
  en: |
    A knife with a family history.

    Melee weapon, one hand. Damage 1d5 + Combat.

    It can be thrown for the same damage, as a half action, up to 4 × Endurance squares. A pony can hold it in its
    teeth, at −2.
  ru: |
    Тот же нож, только с родословной.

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
