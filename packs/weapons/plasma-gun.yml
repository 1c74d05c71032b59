id: BHP1f9JCAawsiAO3
identifier: plasma-gun
type: weapon
icon: plasma-bolt
name: { en: Plasma Gun, ru: Плазмаган }
description:
  en: |
    A small sun with a trigger and a bad temper.

    Ranged weapon, one hand. Damage 1d10 + 3. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
    check again to put it out. Imperial: Equestrians cannot start with it, but may take it as a trophy.
  ru: |
    Маленькое солнце со спусковым крючком и скверным нравом.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 3. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода она
    получает 1 рану и снова пробует потушить себя. Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: ranged
  damage: 1d10+3
  traits: [fire, imperial]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
