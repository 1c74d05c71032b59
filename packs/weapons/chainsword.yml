id: bNYUPcGCUJjjxjWk
identifier: chainsword
type: weapon
icon: chainsaw
name: { en: Chainsword, ru: Цепной меч }
description:
  en: |
    Fencing, as understood by a sawmill.

    Melee weapon, one hand. Damage 1d10 + Combat.

    Tearing: roll damage twice and keep the better roll. Recoil: no fairy can use it. Imperial: Equestrians cannot
    start with it, but may take it as a trophy.
  ru: |
    Фехтование в понимании лесопилки.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.

    Разрывное: из двух бросков урона в счёт идёт больший. Отдача: феям не по силам. Имперское: бойцам Эквестрии
    достаётся только как трофей.
system:
  kind: melee
  damage: 1d10+C
  traits: [tearing, recoil, imperial]
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
