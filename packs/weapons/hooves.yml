id: achq3t5ypBgb1slQ
identifier: hooves
type: weapon
icon: hoof
name: { en: Hooves, ru: Копыта }
description:
  en: |
    Never stand behind a pony, however warmly it smiles.

    Melee weapon. Damage 1d10 + Combat.

    Natural: it fills no slot, and a pony uses it with no penalty.
  ru: |
    Не стойте позади пони, как бы мило та ни улыбалась.

    Оружие ближнего боя. Урон: 1d10 + Бой.

    Природное: не занимает ячейку, и пони пользуется им без штрафа.
system:
  kind: melee
  damage: 1d10+C
  traits: [natural]
  blast: 0
  hands: 0
  capacity: 0
  loaded: 0
