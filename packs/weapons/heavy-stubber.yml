id: q7uigNLiircQmGgC
identifier: heavy-stubber
type: weapon
icon: thompson-m1
name: { en: Heavy Stubber, ru: Тяжёлый стаббер }
description:
  en: |
    You curse its weight all day and forgive it in three seconds.

    Ranged weapon, two hands. Damage 1d10 + 4. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Recoil: no fairy can use it. Burst: a full action and 3 shots give +1 to the check and one more hit for each point
    of margin, up to 3 hits in all. Imperial: Equestrians cannot start with it, but may take it as a trophy.
  ru: |
    Весь день проклинаешь его вес, а прощаешь за три секунды.

    Оружие дальнего боя, двуручное. Урон: 1d10 + 4. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Отдача: феям не по силам. Очередь: полное действие и 3 выстрела дают +1 к проверке и лишнее попадание за каждую
    единицу запаса, всего не больше трёх попаданий. Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: ranged
  damage: 1d10+4
  traits: [recoil, burst, imperial]
  blast: 0
  hands: 2
  capacity: 15
  loaded: 15
