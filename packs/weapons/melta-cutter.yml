id: mLxdKzJnCBCyIsvt
identifier: melta-cutter
type: weapon
icon: energy-sword
name: { en: Melta Cutter, ru: Мельта-резак }
description:
  en: |
    Issued for bulkheads. Nobody checks.

    Melee weapon, one hand. Damage 1d10 + Combat.

    Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
    check again to put it out. Tearing: roll damage twice and keep the better roll. Imperial: Equestrians cannot start
    with it, but may take it as a trophy.
  ru: |
    Выдаётся для резки переборок. Проверять никто не станет.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.

    Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода она
    получает 1 рану и снова пробует потушить себя. Разрывное: из двух бросков урона в счёт идёт больший. Имперское:
    бойцам Эквестрии достаётся только как трофей.
system:
  kind: melee
  damage: 1d10+C
  traits: [fire, tearing, imperial]
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
