id: m1EyMCZHxb8IggQS
identifier: lasgun
type: weapon
icon: famas
name: { en: Lasgun, ru: Лазган }
description:
  en: |
    It has outlived six owners and has no worries about you.

    Ranged weapon, one hand. Damage 1d10 + 3. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Burst: a full action and 3 shots give +1 to the check and one more hit for each point of margin, up to 3 hits in
    all.
  ru: |
    Пережил шестерых владельцев и вас переживёт.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 3. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Очередь: полное действие и 3 выстрела дают +1 к проверке и лишнее попадание за каждую единицу запаса, всего не больше
    трёх попаданий.
system:
  kind: ranged
  damage: 1d10+3
  traits: [burst]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
