id: BjGQrfoMqFPylLK5
identifier: auto-shotgun
type: weapon
icon: sawed-off-shotgun
name: { en: Vanaheim Auto-shotgun, ru: "Автодробовик «Ванахейм»" }
description:
  en: |
    Clears a corridor, and widens it a little.

    Ranged weapon, one hand. Damage 1d10 + 2. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Tearing: roll damage twice and keep the better roll. Recoil: no fairy can use it. Burst: a full action and 3 shots
    give +1 to the check and one more hit for each point of margin, up to 3 hits in all. Imperial: Equestrians cannot
    start with it, but may take it as a trophy.
  ru: |
    Зачищает коридор и заодно немного его расширяет.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 2. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Разрывное: из двух бросков урона в счёт идёт больший. Отдача: феям не по силам. Очередь: полное действие и 3
    выстрела дают +1 к проверке и лишнее попадание за каждую единицу запаса, всего не больше трёх попаданий. Имперское:
    бойцам Эквестрии достаётся только как трофей.
system:
  kind: ranged
  damage: 1d10+2
  traits: [tearing, recoil, burst, imperial]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
