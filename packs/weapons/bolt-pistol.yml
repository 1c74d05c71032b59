id: dGga0cAMqcchl78N
identifier: bolt-pistol
type: weapon
icon: desert-eagle
name: { en: Bolt Pistol, ru: Болт-пистолет }
description:
  en: |
    Raises morale merely by leaving the holster.

    Ranged weapon, one hand. Damage 1d10 + 1. Holds 15 shots; reloading takes a half action and one slot of
    ammunition.

    Pistol: it takes no penalty when you fire from a melee, and may join melee weapons in a multi-attack. A pony can
    hold it in its teeth, at −2. Tearing: roll damage twice and keep the better roll. Burst: a full action and 3 shots
    give +1 to the check and one more hit for each point of margin, up to 3 hits in all. Imperial: Equestrians cannot
    start with it, but may take it as a trophy.
  ru: |
    Поднимает боевой дух, едва покинув кобуру.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 1. Заряда хватает на 15 выстрелов; перезарядка стоит частичного
    действия и одной ячейки боеприпасов.

    Пистолет: стреляет в рукопашной без штрафа и сочетается с оружием ближнего боя во множественной атаке. Пони может
    держать его в зубах со штрафом −2. Разрывное: из двух бросков урона в счёт идёт больший. Очередь: полное действие
    и 3 выстрела дают +1 к проверке и лишнее попадание за каждую единицу запаса, всего не больше трёх попаданий.
    Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: ranged
  damage: 1d10+1
  traits: [pistol, tearing, burst, imperial]
  blast: 0
  hands: 1
  capacity: 15
  loaded: 15
