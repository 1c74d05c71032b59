id: iEkbfGCalF9mN8k2
identifier: valkyrie
type: vehicle
icon: jet-fighter
name: { en: Valkyrie, ru: Валькирия }
description:
  en: |
    Delivers a squad anywhere. The return trip is not included.

    Endurance 5, which is its armor, and 20 hits. It flies. The rules give this vehicle no numbers of its own, so
    these and its weapons are our suggestions; change them freely.

    A Vehicle Operator aboard uses its Endurance and weapons, and hits land on the vehicle. Repair mends it. If it is
    destroyed, the pilot's wounds rise to equal their hits, plus 1d10 for each level of altitude.
  ru: |
    Доставит отделение куда угодно. Обратный билет не предусмотрен.

    Выносливость 5 (она же броня), 20 хитов. Летает. В правилах для этой машины нет чисел, так что характеристики и
    оружие — лишь наше предложение; меняйте их смело.

    Оператор на борту пользуется Выносливостью и оружием машины, а попадания достаются ей. Восстанавливается
    «Починкой». Если машина уничтожена, число ран пилота поднимается до числа его хитов, и к ним добавляется по 1d10
    за уровень высоты.
size: 2
system:
  endurance: 5
  hits: 20
  flies: true
items:
  - id: oIaFUexhRT8j1Nad
    identifier: valkyrie-multilaser
    type: weapon
    icon: laser-blast
    name: { en: Nose Multilaser, ru: Носовой мультилазер }
    description:
      en: |
        Underlines things on the ground.

        Ranged weapon. Damage 1d10 + 4. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Burst: a full action and 3 shots give +1 to the check and one more hit for each point of margin, up to 3 hits
        in all. Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers are a suggestion.
      ru: |
        Подчёркивает на местности всё важное.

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
  - id: uWLKk0lEHtlzLbry
    identifier: valkyrie-rockets
    type: weapon
    icon: missile-swarm
    name: { en: Rocket Pod, ru: Ракетный блок }
    description:
      en: |
        Airmail, with no signature required.

        Ranged weapon. Damage 2d10. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers are a suggestion.
      ru: |
        Авиапочта, расписываться не нужно.

        Оружие дальнего боя. Урон: 2d10. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и одной
        ячейки боеприпасов.

        Бортовое: из него стреляет оператор, находящийся в машине; рук оно не занимает. Числа даны как ориентир.
    system:
      kind: ranged
      damage: 2d10
      traits: [mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
