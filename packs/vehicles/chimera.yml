id: S5dvLXUo5e7wWMF5
identifier: chimera
type: vehicle
icon: apc
name: { en: Chimera, ru: Химера }
description:
  en: |
    Cramped, loud, and much better than being outside.

    Endurance 7, which is its armor, and 24 hits. The rules give this vehicle no numbers of its own beyond tank armor
    of 6 to 12, so these and its weapons are our suggestions; change them freely.

    A Vehicle Operator aboard uses its Endurance and weapons, and hits land on the vehicle. Repair mends it. If it is
    destroyed, the pilot's wounds rise to equal their hits.
  ru: |
    Тесно, шумно и всё равно лучше, чем снаружи.

    Выносливость 7 (она же броня), 24 хита. В правилах для этой машины нет чисел, кроме танковой брони от 6 до 12, так
    что характеристики и оружие — лишь наше предложение; меняйте их смело.

    Оператор на борту пользуется Выносливостью и оружием машины, а попадания достаются ей. Восстанавливается
    «Починкой». Если машина уничтожена, число ран пилота поднимается до числа его хитов.
size: 2
system:
  endurance: 7
  hits: 24
  flies: false
items:
  - id: ih90A8AfOFTrumPP
    identifier: chimera-multilaser
    type: weapon
    icon: laser-turret
    name: { en: Turret Multilaser, ru: Башенный мультилазер }
    description:
      en: |
        Several lasguns that have agreed to work together.

        Ranged weapon. Damage 1d10 + 4. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Burst: a full action and 3 shots give +1 to the check and one more hit for each point of margin, up to 3 hits
        in all. Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers are a suggestion.
      ru: |
        Несколько лазганов, которые сумели договориться.

        Оружие дальнего боя. Урон: 1d10 + 4. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и
        одной ячейки боеприпасов.

        Очередь: полное действие и 3 выстрела дают +1 к проверке и лишнее попадание за каждую единицу запаса, всего не
        больше трёх попаданий. Бортовое: из него стреляет оператор, находящийся в машине; рук оно не занимает. Числа
        даны как ориентир.
    system:
      kind: ranged
      damage: 1d10+4
      traits: [burst, mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
  - id: CD6cNDbJopEYm6oB
    identifier: chimera-flamer
    type: weapon
    icon: flamethrower
    name: { en: Hull Flamer, ru: Курсовой огнемёт }
    description:
      en: |
        The heater, installed facing outward.

        Ranged weapon. Damage 1d10 + 3. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
        check again to put it out. Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers
        are a suggestion.
      ru: |
        Печка, установленная наружу.

        Оружие дальнего боя. Урон: 1d10 + 3. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и
        одной ячейки боеприпасов.

        Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода
        она получает 1 рану и снова пробует потушить себя. Бортовое: из него стреляет оператор, находящийся в машине;
        рук оно не занимает. Числа даны как ориентир.
    system:
      kind: ranged
      damage: 1d10+3
      traits: [fire, mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
