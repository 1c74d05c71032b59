id: sXSnc266T0d6h1gm
identifier: laspistol
type: weapon
icon: ray-gun
name: { en: Laspistol, ru: Лазпистолет }
description:
  en: |
    Light, dependable and handy for pointing at maps.

    Ranged weapon, one hand. Damage 1d10 + 1. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Pistol: it takes no penalty when you fire from a melee, and may join melee weapons in a multi-attack. A pony can
    hold it in its teeth, at −2.
  ru: |
    Лёгкий, безотказный, а на совещании сойдёт за указку.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 1. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Пистолет: стреляет в рукопашной без штрафа и сочетается с оружием ближнего боя во множественной атаке. Пони может
    держать его в зубах со штрафом −2.
system:
  kind: ranged
  damage: 1d10+1
  traits: [pistol]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
