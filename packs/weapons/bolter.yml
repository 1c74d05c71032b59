id: d7u79ZYeOwV6vZfu
identifier: bolter
type: weapon
icon: bolter-gun
name: { en: Astartes Bolter, ru: Болтер Астартес }
description:
  en: |
    Built for a giant. Faith makes up the difference.

    Ranged weapon, one hand. Damage 1d10 + 4. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Tearing: roll damage twice and keep the better roll. Burst: a full action and 3 shots give +1 to the check and one
    more hit for each point of margin, up to 3 hits in all. Recoil: no fairy can use it. Imperial: Equestrians cannot
    start with it, but may take it as a trophy. Only a Battle Sister may use it.
  ru: |
    Рассчитан на великана. Разницу покрывает вера.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 4. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Разрывное: из двух бросков урона в счёт идёт больший. Очередь: полное действие и 3 выстрела дают +1 к проверке и
    лишнее попадание за каждую единицу запаса, всего не больше трёх попаданий. Отдача: феям не по силам. Имперское:
    бойцам Эквестрии достаётся только как трофей. Доступно только Сестре Битвы.
system:
  kind: ranged
  damage: 1d10+4
  traits: [tearing, burst, recoil, imperial, sororitas]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
