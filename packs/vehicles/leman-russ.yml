id: r11JN26PDfwHlCOa
identifier: leman-russ
type: vehicle
icon: battle-tank
name: { en: Leman Russ, ru: Леман Русс }
description:
  en: |
    Slow, square and never late: the battle starts when it arrives.

    Endurance 10, which is its armor, and 30 hits. The rules give this vehicle no numbers of its own beyond tank armor
    of 6 to 12, so these and its weapons are our suggestions; change them freely.

    A Vehicle Operator aboard uses its Endurance and weapons, and hits land on the vehicle. Repair mends it. If it is
    destroyed, the pilot's wounds rise to equal their hits.
  ru: |
    Медленный, угловатый и никогда не опаздывает: бой начинается, когда он приедет.

    Выносливость 10 (она же броня), 30 хитов. В правилах для этой машины нет чисел, кроме танковой брони от 6 до 12,
    так что характеристики и оружие — лишь наше предложение; меняйте их смело.

    Оператор на борту пользуется Выносливостью и оружием машины, а попадания достаются ей. Восстанавливается
    «Починкой». Если машина уничтожена, число ран пилота поднимается до числа его хитов.
size: 2
system:
  endurance: 10
  hits: 30
  flies: false
items:
  - id: UnHgSqbFX6Z2YwXI
    identifier: leman-russ-cannon
    type: weapon
    icon: field-gun
    name: { en: Battle Cannon, ru: Боевое орудие }
    description:
      en: |
        Makes the maps out of date.

        Ranged weapon. Damage 2d10 + 4. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers are a suggestion.
      ru: |
        После него карты приходится перерисовывать.

        Оружие дальнего боя. Урон: 2d10 + 4. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и
        одной ячейки боеприпасов.

        Бортовое: из него стреляет оператор, находящийся в машине; рук оно не занимает. Числа даны как ориентир.
    system:
      kind: ranged
      damage: 2d10+4
      traits: [mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
  - id: zqiIYXvALBHNxJb6
    identifier: leman-russ-bolter
    type: weapon
    icon: minigun
    name: { en: Hull Heavy Bolter, ru: Курсовой тяжёлый болтер }
    description:
      en: |
        For whatever does not merit a shell.

        Ranged weapon. Damage 1d10 + 5. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Tearing: roll damage twice and keep the better roll. Burst: a full action and 3 shots give +1 to the check and
        one more hit for each point of margin, up to 3 hits in all. Mounted: it is fired by a Vehicle Operator aboard
        and needs no hands. Its numbers are a suggestion.
      ru: |
        Для всего, на что жалко снаряда.

        Оружие дальнего боя. Урон: 1d10 + 5. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и
        одной ячейки боеприпасов.

        Разрывное: из двух бросков урона в счёт идёт больший. Очередь: полное действие и 3 выстрела дают +1 к проверке
        и лишнее попадание за каждую единицу запаса, всего не больше трёх попаданий. Бортовое: из него стреляет оператор,
        находящийся в машине; рук оно не занимает. Числа даны как ориентир.
    system:
      kind: ranged
      damage: 1d10+5
      traits: [tearing, burst, mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
