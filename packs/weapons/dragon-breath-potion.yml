id: LHbDUS7NuZCuVU66
identifier: dragon-breath-potion
type: weapon
icon: fire-bottle
name: { en: Dragon Breath Potion, ru: Зелье дыхания дракона }
description:
  en: |
    Take one sip, face the enemy, and on no account hiccup.

    Ranged weapon, one hand. Damage 1d10 + 2. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
    check again to put it out. Defiled: no servant of the Imperium will use it. A pony uses it with no penalty and no
    strapping.
  ru: |
    Отхлебнуть, повернуться к врагу и ни в коем случае не икать.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 2. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода она
    получает 1 рану и снова пробует потушить себя. Осквернено: слуги Империума им не пользуются. Пони применяет его
    без штрафа, и приматывать ничего не нужно.
system:
  kind: ranged
  damage: 1d10+2
  traits: [fire, defiled, pony-friendly]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
