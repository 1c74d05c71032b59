id: RF3lR6948lNHHOEO
identifier: katana
type: weapon
icon: katana
name: { en: Katana, ru: Катана }
description:
  en: |
    Cuts exactly as well as a sword, but looks better at sunset.

    Melee weapon, one hand. Damage 1d10 + Combat.
  ru: |
    Рубит не лучше меча, зато как смотрится на закате.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.
system:
  kind: melee
  damage: 1d10+C
  traits: []
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
