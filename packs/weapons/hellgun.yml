id: WS1lvCqdDXZijISl
identifier: hellgun
type: weapon
icon: p90
name: { en: D'laku Hellgun, ru: Хэлган Д-Лаку }
description:
  en: |
    A lasgun that has been to a very strict school.

    Ranged weapon, two hands. Damage 1d10 + 5. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Imperial: Equestrians cannot start with it, but may take it as a trophy. Only a Battle Sister may use it.
  ru: |
    Лазган, получивший очень строгое воспитание.

    Оружие дальнего боя, двуручное. Урон: 1d10 + 5. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Имперское: бойцам Эквестрии достаётся только как трофей. Доступно только Сестре Битвы.
system:
  kind: ranged
  damage: 1d10+5
  traits: [imperial, sororitas]
  blast: 0
  hands: 2
  capacity: 15
  loaded: 15
