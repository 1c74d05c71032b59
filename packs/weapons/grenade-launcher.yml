id: V0sGL4EH6XcD6VYo
identifier: grenade-launcher
type: weapon
icon: panzerfaust
name: { en: Grenade Launcher, ru: Подствольный гранатомёт }
description:
  en: |
    For those whose hands are full and who still have more to give.

    It lets you throw grenades with no free hand. It does no damage of its own, takes no hand and fills one slot.

    Imperial: Equestrians cannot start with it, but may take it as a trophy.
  ru: |
    Для тех, у кого руки заняты, а поделиться ещё есть чем.

    С ним для метания гранат не нужна свободная рука. Своего урона не имеет, рук не занимает, но занимает одну ячейку.

    Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: launcher
  damage: ""
  traits: [imperial]
  blast: 0
  hands: 0
  capacity: 0
  loaded: 0
