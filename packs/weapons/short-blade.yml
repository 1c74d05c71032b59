id: VIpg0hoPpwP8TOB4
identifier: short-blade
type: weapon
icon: stiletto
name: { en: Short Blade, ru: Короткое лезвие }
description:
  en: |
    Fits a boot, a sleeve or a well-kept mane.

    Melee weapon, one hand. Damage 1d5 + Combat.

    It can be thrown for the same damage, as a half action, up to 4 × Endurance squares. A pony can hold it in its
    teeth, at −2.
  ru: |
    Прячется в сапоге, в рукаве и в ухоженной гриве.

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
