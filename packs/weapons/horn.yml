id: tFJTXEaNSj1mMViQ
identifier: horn
type: weapon
icon: spiral-shell
name: { en: Horn, ru: Рог }
description:
  en: |
    Pearly, graceful and sharper than it has any need to be.

    Melee weapon. Damage 1d10 + Combat.

    Natural: it fills no slot, and a pony uses it with no penalty.
  ru: |
    Перламутровый, изящный и подозрительно острый.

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
