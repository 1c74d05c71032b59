id: syt09rXCZIYUlVWf
identifier: brass-knuckles
type: weapon
icon: brass-knuckles
name: { en: Brass Knuckles, ru: Кастет }
description:
  en: |
    Four rings, and no proposal.

    Melee weapon, one hand. Damage 1d5 + Combat.

    It can be thrown for the same damage, as a half action, up to 4 × Endurance squares. A pony can hold it in its
    teeth, at −2.
  ru: |
    Четыре кольца — и никакой романтики.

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
