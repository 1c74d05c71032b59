id: LAs7qAa6MbKGQAmN
identifier: autopistol
type: weapon
icon: uzi
name: { en: Autopistol, ru: Автопистолет }
description:
  en: |
    Turns a full magazine into noise in no time.

    Ranged weapon, one hand. Damage 1d10 + 1. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Pistol: it takes no penalty when you fire from a melee, and may join melee weapons in a multi-attack. A pony can
    hold it in its teeth, at −2. Burst: a full action and 3 shots give +1 to the check and one more hit for each point
    of margin, up to 3 hits in all. Recoil: no fairy can use it.
  ru: |
    Быстрее всех превращает патроны в шум.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 1. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Пистолет: стреляет в рукопашной без штрафа и сочетается с оружием ближнего боя во множественной атаке. Пони может
    держать его в зубах со штрафом −2. Очередь: полное действие и 3 выстрела дают +1 к проверке и лишнее попадание за
    каждую единицу запаса, всего не больше трёх попаданий. Отдача: феям не по силам.
system:
  kind: ranged
  damage: 1d10+1
  traits: [pistol, burst, recoil]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
