id: VkgnFg4DjIbbkpRK
identifier: staff
type: weapon
icon: wizard-staff
name: { en: Staff, ru: Посох }
description:
  en: |
    A support on the road and a lesson at the end of it.

    Melee weapon, one hand. Damage 1d10 + Combat.
  ru: |
    В пути — опора, на привале — воспитательное средство.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.
system:
  kind: melee
  damage: 1d10+C
  traits: []
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
